#include "tests/e2e/shell.h"

#include "engine/path.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A program that hangs fails its test and does not outlive it. */
enum { PATIENCE_SECONDS = 300 };

static int create_file(const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    assert_true(file >= 0);
    return file;
}

/* Closes `out` and `err`, which may be the same. */
static pid_t start_shell(const char *command, int out, int err)
{
    assert_non_null(getenv("PLAYTEST"));
    pt_text text = {0};
    pt_text_printf(&text, "playtest() { \"$PLAYTEST\" \"$@\"; }; %s", command);
    const char *script = keep_text(&text);
    pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0) {
        alarm(PATIENCE_SECONDS);
        if (dup2(out, STDOUT_FILENO) >= 0 && dup2(err, STDERR_FILENO) >= 0)
            execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    close(out);
    if (err != out)
        close(err);
    return process;
}

static int exit_status(pid_t process)
{
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

shell_result wait_for(pid_t process)
{
    int status = exit_status(process);
    return (shell_result){status, read_text(".stdout"), read_text(".stderr")};
}

shell_result shell(const char *command)
{
    return wait_for(start_shell(command, create_file(".stdout"), create_file(".stderr")));
}

const char *succeed(const char *command)
{
    shell_result result = shell(command);
    if (result.status != 0)
        fail_msg("%s: exit status %d: %s", command, result.status, result.err);
    return result.out;
}

void assert_fails(const char *command, int status, const char *part)
{
    shell_result result = shell(command);
    if (result.status != status || !strstr(result.err, part))
        fail_msg("%s: expected status %d and \"%s\", found %d and: %s", command, status, part,
                 result.status, result.err);
}

pid_t start_playtest(const char *arguments)
{
    pt_text command = {0};
    pt_text_printf(&command, "exec \"$PLAYTEST\" %s", arguments);
    return start_shell(keep_text(&command), create_file(".stdout"), create_file(".stderr"));
}

const char *on_terminal(const char *environment, const char *arguments, const char *until)
{
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    const char *name = ptsname(screen);
    int terminal = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    assert_true(terminal >= 0);

    pt_text command = {0};
    pt_text_printf(&command, "unset NO_COLOR; export TERM=xterm %s; exec \"$PLAYTEST\" %s",
                   environment, arguments);
    pid_t process = start_shell(keep_text(&command), terminal, terminal);
    pt_text shown = {0};
    char block[4096];
    for (ssize_t size; (size = read(screen, block, sizeof block)) > 0;) {
        pt_text_add_bytes(&shown, block, (size_t)size);
        if (until && strstr(pt_text_string(&shown), until))
            kill(process, SIGINT);
    }
    close(screen);
    assert_int_equal(exit_status(process), until ? PT_INTERRUPTED : PT_OK);
    return keep_text(&shown);
}

const char *line_after(const char *text, const char *heading)
{
    assert_contains(text, heading);
    const char *start = strstr(text, heading) + strlen(heading) + 1;
    pt_text line = {0};
    pt_text_add_bytes(&line, start, strcspn(start, "\n"));
    return keep_text(&line);
}

json_t *value_at(json_t *json, const char *path)
{
    pt_error error = {0};
    json_t *value = pt_path_get(json, path, &error);
    assert_no_error(&error);
    return value;
}
