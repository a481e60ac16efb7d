/* Messages between the ranks that a launcher such as mpirun has started. This is all that differs
 * in a build with MPI: the library has no_link.c, and `make MPI=1` links mpi_link.c before it.
 *
 * Any thread may call these. None spins, and a link that breaks ends all ranks. */
#ifndef PT_SIM_CLUSTER_LINK_H
#define PT_SIM_CLUSTER_LINK_H

#include "engine/error.h"
#include "engine/text.h"

/* Start from {0}, and free its body. */
typedef struct {
    int from;
    int kind;
    pt_text body;
} pt_message;

/* The process is one of `ranks`, as its launcher says. */
bool pt_link_open(int ranks, pt_error *error);

/* Waits until all that was sent has gone. */
void pt_link_close(void);

/* Takes over the body, leaving it {0}, and returns at once. Messages to a rank arrive in order. */
void pt_link_send(int to, int kind, pt_text *body);

/* Gets a message if there is one, and otherwise sleeps briefly: the longer it has been quiet, the
 * longer the sleep. What was sent moves on only while this is called, by one thread at a time. */
bool pt_link_receive(pt_message *message);

#endif
