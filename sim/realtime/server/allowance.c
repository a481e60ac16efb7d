#include "sim/realtime/server/allowance.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/time.h>

static atomic_bool is_spent;

static void on_spent(int number)
{
    (void)number;
    atomic_store(&is_spent, true);
}

const atomic_bool *pt_allowance_begin(int ms)
{
    atomic_store(&is_spent, false);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = on_spent, .sa_flags = SA_RESTART}, NULL);
    struct itimerval timer = {.it_value = {.tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000L}};
    setitimer(ITIMER_PROF, &timer, NULL);
    return &is_spent;
}

void pt_allowance_end(void)
{
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
}
