#include "sim/cli/interrupt.h"

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

static atomic_bool interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    atomic_store(&interrupted, true);
}

static void catch_signal(int signal_number)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

const atomic_bool *pt_catch_interrupts(void)
{
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    return &interrupted;
}

const atomic_bool *pt_catch_hang_ups_too(void)
{
    struct sigaction action;
    bool under_nohup = sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
    if (!under_nohup)
        catch_signal(SIGHUP);
    return pt_catch_interrupts();
}
