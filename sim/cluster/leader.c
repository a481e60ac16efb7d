#include "sim/cluster/leader.h"

#include "sim/batch/helpers.h"
#include "sim/cli/console.h"
#include "sim/cluster/brief.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

/* A slower chunk gets none queued behind it, which would only leave other ranks idle at the end. */
static const double quick_seconds = 0.05;

typedef struct {
    int usual_threads;
    uint64_t played; /* in all batches */

    int threads; /* from here on, of this batch */
    bool is_quick;
    uint64_t chunk_size;
    pt_chunk **held;
    int held_count;
} follower;

static struct {
    int ranks;
    follower *followers; /* by rank; the first is not used */
    json_t *faults;      /* own the texts of rules errors, which outlast their batch */
    int most_threads;

    /* The batch in play. One thread deals with the followers while the others play. */
    const pt_batch *batch;
    pt_ring *ring;
    pt_chunk_source source;
    pthread_t dealer;
    bool has_dealer;
    int held_count;
    int working; /* followers that have not said ENDED */
} self;

/* Dealing. */

static bool give_order(int rank)
{
    follower *each = &self.followers[rank];
    if (each->held_count >= each->threads * (each->is_quick ? PT_ORDERS_PER_THREAD : 1))
        return false;
    pt_chunk *chunk = pt_ring_try_take(self.ring, each->chunk_size);
    if (!chunk)
        return false;
    each->held[each->held_count++] = chunk;
    self.held_count++;
    pt_order order = {chunk->first_game, chunk->games};
    pt_send_plain(rank, PT_SAY_ORDER, &order, sizeof order);
    return true;
}

/* Round the table from `first`, so that all share what is scarce. */
static void give_orders(int first, int rounds)
{
    for (bool gave = true; gave && rounds > 0; rounds--) {
        gave = false;
        for (int i = 0; i < self.ranks - 1; i++)
            gave |= give_order(1 + (first - 1 + i) % (self.ranks - 1));
    }
}

static pt_chunk *release(follower *each, uint64_t first_game)
{
    for (int i = 0; i < each->held_count; i++) {
        pt_chunk *chunk = each->held[i];
        if (chunk->first_game == first_game) {
            each->held[i] = each->held[--each->held_count];
            self.held_count--;
            return chunk;
        }
    }
    return NULL;
}

static bool take_chunk(const pt_message *message, pt_error *error)
{
    follower *each = &self.followers[message->from];
    pt_transfer transfer = pt_transfer_from(&message->body, self.faults);
    pt_order order = {0};
    PT_TRANSFER_VALUE(&transfer, order);
    pt_chunk *chunk = release(each, order.first_game);
    if (chunk && !pt_chunk_prepare(chunk, self.batch))
        return pt_fail_memory(error);
    if (chunk)
        pt_chunk_transfer(chunk, self.batch->match, &transfer);
    if (!chunk || !pt_transfer_is_done(&transfer))
        return pt_fail_as(error, PT_SYSTEM_FAILED,
                          "its games cannot be read; all ranks need the same build");
    each->played += chunk->played;
    each->is_quick = chunk->seconds < quick_seconds;
    each->chunk_size = chunk->next_size > 0 ? chunk->next_size : 1;
    self.source.give_back(self.source.user, chunk);
    return true;
}

/* What it never began ends the batch there, as after a stop. */
static bool take_back_orders(follower *each, pt_error *error)
{
    while (each->held_count > 0) {
        pt_chunk *chunk = release(each, each->held[0]->first_game);
        if (!pt_chunk_prepare(chunk, self.batch))
            return pt_fail_memory(error);
        self.source.give_back(self.source.user, chunk);
    }
    return true;
}

static void hear(const pt_message *message)
{
    pt_error error = {0};
    if (message->kind == PT_SAY_CHUNK) {
        take_chunk(message, &error);
    } else if (message->kind == PT_SAY_ENDED) {
        self.working--;
        take_back_orders(&self.followers[message->from], &error);
    } else if (!pt_read_plain(message, &error, sizeof error)) {
        pt_fail_as(&error, PT_SYSTEM_FAILED, "its message cannot be read");
    }
    if (pt_failed(&error)) {
        pt_error_place(&error, "rank %d", message->from);
        self.source.fail(self.source.user, &error);
    }
}

static bool has_work(void)
{
    pt_ring_state state = pt_ring_look(self.ring);
    return state == PT_RING_HAS_GAMES || (state == PT_RING_ALL_TAKEN && self.held_count > 0);
}

static void *deal(void *unused)
{
    pt_message message = {.from = 1};
    while (has_work()) {
        give_orders(message.from, INT_MAX);
        if (pt_link_receive(&message))
            hear(&message);
    }
    for (int rank = 1; rank < self.ranks; rank++)
        pt_send_plain(rank, PT_SAY_END, NULL, 0);
    while (self.working > 0) {
        if (pt_link_receive(&message))
            hear(&message);
    }
    pt_text_free(&message.body);
    return unused;
}

/* Helping with a batch. */

static bool gather(const pt_batch *batch, int *chunks, pt_error *error)
{
    *chunks = 0;
    for (int rank = 1; rank < self.ranks; rank++) {
        follower *each = &self.followers[rank];
        int threads = batch->threads ? batch->threads : each->usual_threads;
        size_t room = (size_t)threads * PT_ORDERS_PER_THREAD;
        free((void *)each->held);
        *each = (follower){.usual_threads = each->usual_threads,
                           .played = each->played,
                           .threads = threads,
                           .chunk_size = 1,
                           .held = (pt_chunk **)calloc(room, sizeof(pt_chunk *))};
        if (!each->held)
            return pt_fail_memory(error);
        *chunks += (int)room;
    }
    return true;
}

static bool send_briefs(int threads, pt_error *error)
{
    pt_text brief = {0};
    bool written = pt_brief_write(self.batch, &brief, error);
    for (int rank = 1; written && rank < self.ranks; rank++) {
        pt_send_plain(rank, PT_SAY_BRIEF, brief.bytes, brief.length);
        threads += self.followers[rank].threads;
        self.working++;
    }
    self.most_threads = pt_max(self.most_threads, threads);
    pt_text_free(&brief);
    return written;
}

static void start(const pt_batch *batch, pt_ring *ring, int threads)
{
    self.batch = batch;
    self.ring = ring;
    self.source = pt_ring_source(ring);
    self.held_count = 0;
    self.has_dealer = false;
    pt_error error = {0};
    if (send_briefs(threads, &error)) {
        /* Each has a part in even a short batch, so one that cannot play is always found out. */
        give_orders(1, 1);
        self.has_dealer = pthread_create(&self.dealer, NULL, deal, NULL) == 0;
    }
    if (self.has_dealer)
        return;
    pt_fail_as(&error, PT_SYSTEM_FAILED, "cannot start a thread");
    self.source.fail(self.source.user, &error);
}

static void finish(uint64_t own_games)
{
    self.followers[0].played += own_games;
    if (self.has_dealer)
        pthread_join(self.dealer, NULL);
    else if (self.working > 0)
        deal(NULL);
}

/* The first and last words. */

static void check_hello(const pt_message *message, const pt_hello *own, pt_error *error)
{
    pt_hello hello;
    if (!pt_read_plain(message, &hello, sizeof hello) ||
        memcmp(hello.version, own->version, sizeof hello.version) != 0)
        pt_fail(error, "rank %d runs another version of playtest than rank 0's %s", message->from,
                own->version);
    else if (hello.command != own->command)
        pt_fail(error, "rank %d was given another command than rank 0", message->from);
    else if (self.followers)
        self.followers[message->from].usual_threads = (int)hello.threads;
}

bool pt_lead(int ranks, const pt_hello *own, pt_error *error)
{
    static const pt_helpers helpers = {gather, start, finish};
    self.followers = calloc((size_t)ranks, sizeof *self.followers);
    self.ranks = self.followers ? ranks : 0;
    pt_message message = {0};
    for (int heard = 1; heard < ranks;) {
        if (pt_link_receive(&message)) {
            check_hello(&message, own, error);
            heard++;
        }
    }
    pt_text_free(&message.body);
    self.faults = json_object();
    if (!self.followers || !self.faults)
        return pt_fail_memory(error);
    pt_batch_use_helpers(&helpers);
    return !pt_failed(error);
}

void pt_leader_say_shares(void)
{
    uint64_t fewest = UINT64_MAX;
    uint64_t most = 0;
    for (int rank = 0; rank < self.ranks; rank++) {
        uint64_t played = self.followers[rank].played;
        fewest = played < fewest ? played : fewest;
        most = played > most ? played : most;
    }
    if (most > 0)
        pt_say("%d ranks with %d threads in all played %" PRIu64 " to %" PRIu64 " games each",
               self.ranks, self.most_threads, fewest, most);
}

void pt_leader_quit(int ranks)
{
    pt_batch_use_helpers(NULL);
    for (int rank = 1; rank < ranks; rank++)
        pt_send_plain(rank, PT_SAY_QUIT, NULL, 0);
    for (int rank = 1; rank < self.ranks; rank++)
        free((void *)self.followers[rank].held);
    free(self.followers);
    json_decref(self.faults);
    memset(&self, 0, sizeof self);
}
