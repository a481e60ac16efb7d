/* For pipe2 and syscall. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "sim/bots/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Each pipe's index is also its descriptor in the keeper. */
enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPE_COUNT };
enum { READ_END, WRITE_END };
enum { CANNOT_RUN = 126 };

void pt_close(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static int shell_status(int status)
{
    return WIFSIGNALED(status) ? PT_KILLED_BY + WTERMSIG(status) : WEXITSTATUS(status);
}

/* The keeper is a fork of a program with threads, so it makes only system calls. */

static void close_from(int first)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    for (int descriptor = first; (rlim_t)descriptor < limit.rlim_cur; descriptor++)
        close(descriptor);
}

static void keep_only(int ends[PIPE_COUNT])
{
    /* An end may sit where another must go, so all move out of the way first. */
    for (int i = 0; i < PIPE_COUNT; i++)
        ends[i] = ends[i] < PIPE_COUNT ? fcntl(ends[i], F_DUPFD, PIPE_COUNT) : ends[i];
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (dup2(ends[i], i) < 0)
            _exit(CANNOT_RUN);
    }
    close_from(PIPE_COUNT);
}

static _Noreturn void become_command(const char *command)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(LIFELINE);
    signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", "--", command, (char *)NULL);
    _exit(CANNOT_RUN);
}

/* Reaps orphans that have exited. The shell is left unreaped, so that its id stays its group's. */
static bool has_exited(pid_t shell)
{
    for (;;) {
        siginfo_t exited = {0};
        waitid(P_ALL, 0, &exited, WEXITED | WNOHANG | WNOWAIT);
        if (exited.si_pid == 0 || exited.si_pid == shell)
            return exited.si_pid == shell;
        waitpid(exited.si_pid, NULL, 0);
    }
}

static void wait_for_an_end(pid_t shell)
{
    sigset_t child_exits;
    sigemptyset(&child_exits);
    sigaddset(&child_exits, SIGCHLD);
    struct pollfd watched[] = {
        {.fd = LIFELINE, .events = POLLIN},
        {.fd = signalfd(-1, &child_exits, SFD_NONBLOCK), .events = POLLIN},
    };
    while (!watched[0].revents && !has_exited(shell)) {
        poll(watched, 2, -1);
        struct signalfd_siginfo notice;
        while (read(watched[1].fd, &notice, sizeof notice) > 0)
            continue;
    }
}

/* Kills the first few of the keeper's children, and returns how many. */
static int kill_children(void)
{
    int list = open("/proc/thread-self/children", O_RDONLY);
    if (list < 0)
        return 0;
    char ids[4096];
    ssize_t size = read(list, ids, sizeof ids);
    close(list);
    int killed = 0;
    pid_t child = 0;
    for (ssize_t i = 0; i < size; i++) {
        if (ids[i] >= '0' && ids[i] <= '9') {
            child = child * 10 + (ids[i] - '0');
        } else if (child > 0) {
            killed += kill(child, SIGKILL) == 0;
            child = 0;
        }
    }
    return killed;
}

static int kill_descendants(pid_t shell)
{
    int status = 0;
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    waitpid(shell, &status, 0);
    /* Those that left the group become our children as their parents die. */
    for (int killed; (killed = kill_children()) > 0;) {
        while (killed-- > 0)
            waitpid(-1, NULL, 0);
    }
    return shell_status(status);
}

static _Noreturn void become_keeper(const char *command, int ends[PIPE_COUNT])
{
    /* A signal to our group, our terminal or our name must not take the keeper with us. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid();
    prctl(PR_SET_NAME, "bot-keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    signal(SIGCHLD, SIG_DFL);
    keep_only(ends);

    pid_t shell = fork();
    if (shell < 0)
        _exit(CANNOT_RUN);
    if (shell == 0)
        become_command(command);
    for (int stream = INPUT; stream <= ERRORS; stream++)
        close(stream);
    wait_for_an_end(shell);
    _exit(kill_descendants(shell));
}

/* Our side. */

/* Five descriptors for each thread and seat soon pass the usual soft limit of 1,024. */
static bool open_pipe(int ends[2])
{
    if (pipe2(ends, O_CLOEXEC) == 0)
        return true;
    struct rlimit limit;
    if (errno != EMFILE || getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    return pipe2(ends, O_CLOEXEC) == 0;
}

static int take(int *end)
{
    int descriptor = *end;
    *end = -1;
    return descriptor;
}

static int take_unblocked(int *end)
{
    fcntl(*end, F_SETFL, O_NONBLOCK);
    return take(end);
}

bool pt_keeper_start(pt_child_process *child, const char *command)
{
    int pipes[PIPE_COUNT][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    bool opened = true;
    for (int i = 0; i < PIPE_COUNT && opened; i++)
        opened = open_pipe(pipes[i]);
    pid_t keeper = opened ? fork() : -1;
    if (keeper == 0)
        become_keeper(command, (int[]){pipes[INPUT][READ_END], pipes[OUTPUT][WRITE_END],
                                       pipes[ERRORS][WRITE_END], pipes[LIFELINE][READ_END]});
    int reason = errno;
    if (keeper > 0)
        *child = (pt_child_process){
            .keeper = keeper,
            .input = take_unblocked(&pipes[INPUT][WRITE_END]),
            .output = take_unblocked(&pipes[OUTPUT][READ_END]),
            .errors = take_unblocked(&pipes[ERRORS][READ_END]),
            .input_reader = take(&pipes[INPUT][READ_END]),
            .lifeline = take(&pipes[LIFELINE][WRITE_END]),
        };
    for (int i = 0; i < PIPE_COUNT; i++) {
        pt_close(&pipes[i][READ_END]);
        pt_close(&pipes[i][WRITE_END]);
    }
    errno = reason;
    return keeper > 0;
}

int pt_keeper_stop(pt_child_process *child)
{
    int status = 0;
    pt_close(&child->lifeline);
    while (waitpid(child->keeper, &status, 0) < 0 && errno == EINTR)
        continue;
    child->keeper = 0;
    pt_close(&child->input);
    pt_close(&child->input_reader);
    pt_close(&child->output);
    return shell_status(status);
}
