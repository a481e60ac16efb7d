#include "sim/realtime/client/tty.h"

#include "sim/cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, PARTING_MS = 500 };

/* The other screen, with no cursor and no wrapping; and back again. */
static const char enter_codes[] = "\033[?1049h\033[?25l\033[?7l\033[0m\033[2J";
static const char leave_codes[] = "\033[0m\033[?7h\033[?25h\033[?1049l";

/* Those that end a program, but for the ones that the front turns into an orderly stop. */
static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT,   SIGTRAP, SIGSYS,
                                    SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU};

/* Signal handlers need these. */
static int terminal = -1;
static struct termios cooked;
static struct sigaction old_actions[PT_COUNT(fatal_signals)];
static volatile sig_atomic_t is_raw, wants_suspend, wants_redraw;

/* Safe in a signal handler. A terminal that takes no output gets its modes back all the same. */
static void restore(void)
{
    if (!is_raw)
        return;
    is_raw = false;
    struct pollfd output = {.fd = terminal, .events = POLLOUT};
    size_t left = sizeof leave_codes - 1;
    for (int tries = 0; left > 0 && tries < 3; tries++) {
        if (poll(&output, 1, PARTING_MS) == 0)
            tcflush(terminal, TCOFLUSH);
        ssize_t size = write(terminal, leave_codes + sizeof leave_codes - 1 - left, left);
        left -= size > 0 ? (size_t)size : 0;
    }
    tcflush(terminal, TCIFLUSH);
    tcsetattr(terminal, TCSANOW, &cooked);
}

static void on_fatal_signal(int number)
{
    restore();
    for (int i = 0; i < PT_COUNT(fatal_signals); i++) {
        if (fatal_signals[i] == number)
            sigaction(number, &old_actions[i], NULL);
    }
    raise(number);
}

static void on_passing_signal(int number)
{
    if (number == SIGTSTP)
        wants_suspend = true;
    else
        wants_redraw = true;
}

static void catch_passing_signal(int number)
{
    struct sigaction action = {.sa_handler = on_passing_signal, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

/* The handler has a stack of its own, since a crash may be that the usual one is full. */
static void catch_signals(void)
{
    static char spare_stack[64 * 1024];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < PT_COUNT(fatal_signals); i++) {
        sigaction(fatal_signals[i], NULL, &old_actions[i]);
        if (old_actions[i].sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &action, NULL);
    }
    catch_passing_signal(SIGTSTP);
    catch_passing_signal(SIGCONT);
    catch_passing_signal(SIGWINCH);
    atexit(restore);
}

/* It is opened afresh, since to unblock the descriptor that we share would unblock the shell's. */
int pt_tty_open(pt_error *error)
{
    if (!isatty(STDIN_FILENO) || !pt_is_terminal(stdout)) {
        pt_fail(error, "playing in real time needs a terminal that can move its cursor, on both "
                       "standard input and standard output");
        return -1;
    }
    int mode = O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    const char *name = ttyname(STDIN_FILENO);
    terminal = name ? open(name, mode) : -1;
    if (terminal < 0)
        terminal = open("/dev/tty", mode);
    if (terminal < 0)
        pt_fail_as(error, PT_SYSTEM_FAILED, "cannot open the terminal: %s", strerror(errno));
    else
        catch_signals();
    return terminal;
}

void pt_tty_close(void)
{
    if (terminal < 0)
        return;
    restore();
    signal(SIGTSTP, SIG_DFL);
    close(terminal);
    terminal = -1;
}

static void suspend(void)
{
    restore();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_passing_signal(SIGTSTP);
}

static bool is_in_background(void)
{
    pid_t foreground = tcgetpgrp(terminal);
    return foreground > 0 && foreground != getpgrp();
}

/* Ctrl-C and Ctrl-Z still raise their signals, and Ctrl-S no longer stops the output. */
static void make_raw(void)
{
    if (!is_raw && tcgetattr(terminal, &cooked) != 0)
        return;
    struct termios raw = cooked;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    is_raw = true;
    tcsetattr(terminal, TCSANOW, &raw);
}

pt_tty_state pt_tty_hold(pt_text *unsent)
{
    if (wants_suspend) {
        wants_suspend = false;
        suspend();
    }
    if (is_in_background()) {
        pt_text_clear(unsent);
        wants_redraw = true;
        return PT_TTY_AWAY;
    }
    if (is_raw && !wants_redraw)
        return PT_TTY_HELD;
    wants_redraw = false;
    pt_text_clear(unsent);
    pt_text_add(unsent, is_raw ? "\033[0m\033[2J" : enter_codes);
    make_raw();
    return PT_TTY_FRESH;
}

void pt_tty_size(int *columns, int *rows)
{
    struct winsize size = {0};
    ioctl(terminal, TIOCGWINSZ, &size);
    *columns = size.ws_col > 0 ? size.ws_col : USUAL_COLUMNS;
    *rows = size.ws_row > 0 ? size.ws_row : USUAL_ROWS;
}
