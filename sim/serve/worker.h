/* A worker: a process that holds one game. So an agent may think for as long as it likes, and a
 * script may fail, loop or use up its memory, while the server and the other games go on. All that
 * it has told of is in its save, so it may be killed at any moment and started again. */
#ifndef PT_SIM_SERVE_WORKER_H
#define PT_SIM_SERVE_WORKER_H

#include "sim/cli/arguments.h"
#include "sim/serve/request.h"

/* Server and worker are forks of one program, so they send each other these as they are. */
typedef struct {
    uint64_t ticket;
    int seat;
    pt_request request;
} pt_order;

typedef enum {
    PT_NOTE_VIEW,    /* a seat's view has changed */
    PT_NOTE_REPLY,   /* to an order; with no body, the seat's view answers it */
    PT_NOTE_RESTING, /* nothing more will happen until the next order */
    PT_NOTE_FAILED,  /* the last word, which answers all who wait */
} pt_note_kind;

/* A body of `size` bytes follows it. */
typedef struct {
    pt_note_kind kind;
    pt_http_status status;
    int seat;
    uint64_t ticket, step;
    size_t size;
} pt_note;

typedef struct {
    const pt_arguments *arguments;
    const char *folder;
    pt_token game;
    const pt_order *creation; /* NULL to open the game's save */
    int channel;
} pt_worker_plan;

_Noreturn void pt_worker_run(const pt_worker_plan *plan);

#endif
