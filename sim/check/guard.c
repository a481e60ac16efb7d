#include "sim/check/guard.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SIGNAL_STACK_SIZE = 1 << 16 };

/* A guarded thread. */
typedef struct post {
    struct post *next;
    char doing[160];
    atomic_bool progressed;
    int idle_seconds;
} post;

static const struct {
    int number;
    const char *name;
} crashes[] = {
    {SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
    {SIGILL, "SIGILL"},   {SIGABRT, "SIGABRT"},
};

static _Thread_local post *own_post;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t disarmed = PTHREAD_COND_INITIALIZER;
static struct {
    bool armed;
    int patience;
    const char *advice;
    post *posts;
    pthread_t watchdog;
    struct sigaction old_actions[PT_COUNT(crashes)];
} guard;

/* Safe in a signal handler. Only the first thread to get here speaks. */
static void give_up(const post *where, const char *what, const char *detail)
{
    static atomic_flag speaking = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&speaking))
        pause();
    const char *const words[] = {"playtest: ", where->doing, ": ",         what,
                                 detail,       "\n",         guard.advice, "\n"};
    for (int i = 0; i < PT_COUNT(words); i++) {
        if (write(STDERR_FILENO, words[i], strlen(words[i])) < 0)
            break;
    }
    _exit(PT_CHECK_FAILED);
}

static void on_crash(int number)
{
    int index = 0;
    while (crashes[index].number != number)
        index++;
    if (own_post)
        give_up(own_post, "the game crashed with ", crashes[index].name);
    sigaction(number, &guard.old_actions[index], NULL);
    raise(number);
}

/* It counts its own ticks and not the clock, so a program that was suspended is not taken to hang.
 */
static void *watch(void *unused)
{
    (void)unused;
    pthread_mutex_lock(&lock);
    while (guard.armed) {
        struct timespec tick;
        clock_gettime(CLOCK_REALTIME, &tick);
        tick.tv_sec++;
        if (pthread_cond_timedwait(&disarmed, &lock, &tick) != ETIMEDOUT)
            continue;
        for (post *at = guard.posts; at; at = at->next) {
            at->idle_seconds = atomic_exchange(&at->progressed, false) ? 0 : at->idle_seconds + 1;
            if (at->idle_seconds >= guard.patience)
                give_up(at, "the game hangs", ": one step does not return");
        }
    }
    pthread_mutex_unlock(&lock);
    return NULL;
}

bool pt_guard_arm(int patience, const char *advice, pt_error *error)
{
    guard.patience = patience;
    guard.advice = advice;
    guard.armed = true;
    if (pthread_create(&guard.watchdog, NULL, watch, NULL) != 0) {
        guard.armed = false;
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot start a thread");
    }
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < PT_COUNT(crashes); i++)
        sigaction(crashes[i].number, &action, &guard.old_actions[i]);
    return true;
}

void pt_guard_disarm(void)
{
    if (!guard.armed)
        return;
    for (int i = 0; i < PT_COUNT(crashes); i++)
        sigaction(crashes[i].number, &guard.old_actions[i], NULL);
    pthread_mutex_lock(&lock);
    guard.armed = false;
    pthread_cond_signal(&disarmed);
    pthread_mutex_unlock(&lock);
    pthread_join(guard.watchdog, NULL);
}

typedef struct {
    bool (*work)(void *user);
    void *user;
    post *post;
    bool result;
} job;

/* The handler gets a stack of its own, or it could not tell of endless recursion. */
static void *run_job(void *user)
{
    job *given = user;
    char room[SIGNAL_STACK_SIZE];
    stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
    stack_t old_stack;
    bool has_stack = given->post && sigaltstack(&stack, &old_stack) == 0;
    own_post = given->post;
    given->result = given->work(given->user);
    own_post = NULL;
    if (has_stack)
        sigaltstack(&old_stack, NULL);
    return NULL;
}

bool pt_guard_run(bool (*work)(void *user), void *user)
{
    post here = {.doing = "before any game", .progressed = true};
    pthread_mutex_lock(&lock);
    here.next = guard.posts;
    guard.posts = &here;
    pthread_mutex_unlock(&lock);

    job given = {work, user, &here, false};
    run_job(&given);

    pthread_mutex_lock(&lock);
    post **link = &guard.posts;
    while (*link != &here)
        link = &(*link)->next;
    *link = here.next;
    pthread_mutex_unlock(&lock);
    return given.result;
}

bool pt_guard_on_new_thread(bool (*work)(void *user), void *user)
{
    job given = {work, user, own_post, false};
    pthread_t thread;
    return pthread_create(&thread, NULL, run_job, &given) == 0 && pthread_join(thread, NULL) == 0 &&
           given.result;
}

void pt_guard_describe(const char *format, ...)
{
    if (!own_post)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(own_post->doing, sizeof own_post->doing, format, arguments);
    va_end(arguments);
}

void pt_guard_progress(void)
{
    if (own_post)
        atomic_store_explicit(&own_post->progressed, true, memory_order_relaxed);
}
