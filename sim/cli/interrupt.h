#ifndef PT_SIM_CLI_INTERRUPT_H
#define PT_SIM_CLI_INTERRUPT_H

#include <stdatomic.h>

/* From now on, Ctrl-C and SIGTERM set the returned flag and no longer end the program. */
const atomic_bool *pt_catch_interrupts(void);

/* The same, and so does a terminal that closes, except under nohup. */
const atomic_bool *pt_catch_hang_ups_too(void);

#endif
