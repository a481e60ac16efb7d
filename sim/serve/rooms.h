/* The games that a server has open, and the requests that wait for them. A game's room has the
 * latest view of each seat, so a view never waits for an agent, and a worker when it needs one. */
#ifndef PT_SIM_SERVE_ROOMS_H
#define PT_SIM_SERVE_ROOMS_H

#include "sim/serve/worker.h"

#include <sys/select.h>

enum { PT_MAX_CONNECTIONS = 256 };

typedef struct pt_rooms pt_rooms;

/* A request and its answer. Start from {0}, and free the answer. */
typedef struct pt_exchange {
    pt_order order;
    pt_http_status status; /* 0 until it is answered */
    pt_text answer;

    /* Called if the answer comes after pt_rooms_ask has returned. */
    void (*wake)(void *user);
    void *user;

    /* The rest is private. */
    struct pt_exchange *next;
    double deadline;
} pt_exchange;

/* It borrows both. NULL when out of memory. */
pt_rooms *pt_rooms_create(const pt_arguments *arguments, const char *folder);

/* Answers all who wait, and ends every worker. */
void pt_rooms_destroy(pt_rooms *rooms);

/* For a new game or a seat's request. Unless it is answered at once, it is borrowed until it is. */
void pt_rooms_ask(pt_rooms *rooms, pt_exchange *exchange);

/* The two halves of an event loop's turn, before and after select. */
void pt_rooms_watch(const pt_rooms *rooms, fd_set *readable, int *highest);
void pt_rooms_run(pt_rooms *rooms, const fd_set *readable);

#endif
