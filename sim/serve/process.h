/* The server's end of a worker. Nothing here waits for it. */
#ifndef PT_SIM_SERVE_PROCESS_H
#define PT_SIM_SERVE_PROCESS_H

#include "sim/serve/worker.h"

#include <sys/types.h>

/* Start from {0}, which is not running. */
typedef struct {
    pid_t id;
    int channel;
    pt_text inbox;
    size_t taken; /* of the inbox */
} pt_process;

/* It forks, so the program must have no other thread. The worker dies when the server does. */
bool pt_process_start(pt_process *process, pt_worker_plan plan);

/* Kills it, if it runs. */
void pt_process_stop(pt_process *process);

bool pt_process_send(pt_process *process, const pt_order *order);

/* Takes in what has arrived. False once the worker has gone. */
bool pt_process_receive(pt_process *process);

/* The body of the next whole note, or NULL. It is valid until the next call of any of these. */
const char *pt_process_next(pt_process *process, pt_note *note);

#endif
