/* What rank 0, the leader, and its followers say to each other.
 *
 * A follower says HELLO once. For each batch it gets a BRIEF, then ORDERs, each of which it answers
 * with a CHUNK, and then END, which it answers with ENDED. Last comes QUIT. */
#ifndef PT_SIM_CLUSTER_MESSAGES_H
#define PT_SIM_CLUSTER_MESSAGES_H

#include "sim/batch/play.h"
#include "sim/cluster/link.h"

enum {
    PT_SAY_HELLO,
    PT_SAY_BRIEF,
    PT_SAY_ORDER,
    PT_SAY_CHUNK,
    PT_SAY_FAILED, /* with a pt_error */
    PT_SAY_END,    /* abandons what is still in play */
    PT_SAY_ENDED,
    PT_SAY_QUIT,
};

/* One in play, and one that waits so that the thread need not. */
enum { PT_ORDERS_PER_THREAD = 2 };

typedef struct {
    char version[32];
    uint64_t command; /* a hash of its words */
    int64_t threads;  /* unless a batch says */
} pt_hello;

typedef struct {
    uint64_t first_game;
    uint64_t games;
} pt_order;

/* Sends a value that holds no pointers, or with a size of 0 nothing but the kind. */
void pt_send_plain(int to, int kind, const void *value, size_t size);

/* Returns false if the message is of another size. */
bool pt_read_plain(const pt_message *message, void *value, size_t size);

/* The body of a CHUNK is its order and then this: what the chunk came to, and what the match's bots
 * have to tell. A chunk that is to be read is prepared. */
void pt_chunk_transfer(pt_chunk *chunk, const pt_match *match, pt_transfer *transfer);

#endif
