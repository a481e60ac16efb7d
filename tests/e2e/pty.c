#include "tests/e2e/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* A program that hangs fails its test and does not outlive it. */
enum { PATIENCE_SECONDS = 120 };

/* A session's leader gets the first terminal that it opens as its own, and so hears Ctrl-C. */
static void become_program(const char *terminal_name, const char *script)
{
    alarm(2 * PATIENCE_SECONDS);
    signal(SIGINT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    int terminal = setsid() < 0 ? -1 : open(terminal_name, O_RDWR);
    if (terminal >= 0 && dup2(terminal, STDIN_FILENO) >= 0 && dup2(terminal, STDOUT_FILENO) >= 0 &&
        dup2(terminal, STDERR_FILENO) >= 0)
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(127);
}

pty pty_start(const char *environment, const char *arguments)
{
    assert_non_null(getenv("PLAYTEST"));
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    assert_int_equal(fcntl(screen, F_SETFD, FD_CLOEXEC), 0);
    struct winsize size = {.ws_row = PTY_ROWS, .ws_col = PTY_COLUMNS};
    assert_int_equal(ioctl(screen, TIOCSWINSZ, &size), 0);
    const char *name = ptsname(screen);
    assert_non_null(name);

    pt_text command = {0};
    pt_text_printf(&command, "unset NO_COLOR; export TERM=xterm %s; exec \"$PLAYTEST\" %s",
                   environment, arguments);
    const char *script = keep_text(&command);
    pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        become_program(name, script);
    return (pty){.process = process, .screen = screen};
}

void pty_type(pty *terminal, const char *keys)
{
    assert_int_equal(write(terminal->screen, keys, strlen(keys)), strlen(keys));
}

/* Returns false once the program has ended or fallen silent. */
static bool read_more(pty *terminal)
{
    struct pollfd screen = {.fd = terminal->screen, .events = POLLIN};
    char block[4096];
    bool ready = poll(&screen, 1, PATIENCE_SECONDS * 1000) > 0;
    ssize_t size = ready ? read(terminal->screen, block, sizeof block) : 0;
    for (ssize_t i = 0; i < size; i++) {
        if (block[i] != '\r')
            pt_text_add_char(&terminal->shown, block[i]);
    }
    return size > 0;
}

static const char *unseen(pty *terminal)
{
    return pt_text_string(&terminal->shown) + terminal->seen;
}

static const char *take(pty *terminal, size_t length)
{
    pt_text part = {0};
    pt_text_add_bytes(&part, unseen(terminal), length);
    terminal->seen += length;
    return keep_text(&part);
}

const char *pty_expect(pty *terminal, const char *text)
{
    const char *found;
    while (!(found = strstr(unseen(terminal), text))) {
        if (!read_more(terminal)) {
            kill(terminal->process, SIGKILL);
            fail_msg("expected \"%s\" on the terminal, found: %s", text, unseen(terminal));
            return "";
        }
    }
    return take(terminal, (size_t)(found - unseen(terminal)) + strlen(text));
}

const char *pty_finish(pty *terminal, int status)
{
    while (read_more(terminal))
        continue;
    int ending = 0;
    assert_int_equal(waitpid(terminal->process, &ending, 0), terminal->process);
    close(terminal->screen);
    const char *rest = take(terminal, strlen(unseen(terminal)));
    pt_text_free(&terminal->shown);
    int found = WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
    if (found != status)
        fail_msg("expected status %d, found %d after: %s", status, found, rest);
    return rest;
}
