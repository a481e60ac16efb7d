#include "sim/cluster/follower.h"

#include "sim/cluster/brief.h"

#include <pthread.h>
#include <stdlib.h>

enum { LEADER = 0 };

typedef struct desk {
    pt_chunk chunk;
    uint64_t result_room;
    struct desk *next_free;
} desk;

/* One batch. A thread listens to the leader while the others play. */
typedef struct {
    pt_brief brief;
    const atomic_bool *interrupted;
    atomic_bool stop;
    int threads;
    desk *desks; /* one for each thread */

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t has_news;
    desk *free_desks;
    pt_order *orders; /* a ring */
    uint64_t orders_given;
    uint64_t orders_taken;
    bool ended;
} shift;

static pt_order *order_at(const shift *self, uint64_t number)
{
    return &self->orders[number % (uint64_t)(PT_ORDERS_PER_THREAD * self->threads)];
}

static void fail(void *user, const pt_error *error)
{
    (void)user;
    pt_send_plain(LEADER, PT_SAY_FAILED, error, sizeof *error);
}

static void fail_memory(void)
{
    pt_error error = {0};
    pt_fail_memory(&error);
    fail(NULL, &error);
}

static bool make_room_for_results(desk *own)
{
    if (own->result_room < own->chunk.games) {
        free(own->chunk.results);
        own->chunk.results = malloc(own->chunk.games * sizeof(pt_result));
        own->result_room = own->chunk.results ? own->chunk.games : 0;
    }
    if (!own->chunk.results)
        fail_memory();
    return own->chunk.results != NULL;
}

/* The leader sizes the orders, by each chunk's next_size. */
static pt_chunk *take(void *user, uint64_t wanted)
{
    (void)wanted;
    shift *self = user;
    desk *own = NULL;
    pthread_mutex_lock(&self->lock);
    while (!self->ended && self->orders_taken == self->orders_given)
        pthread_cond_wait(&self->has_news, &self->lock);
    if (!self->ended) {
        const pt_order *order = order_at(self, self->orders_taken++);
        own = self->free_desks;
        self->free_desks = own->next_free;
        own->chunk.first_game = order->first_game;
        own->chunk.games = order->games;
        own->chunk.played = 0;
    }
    pthread_mutex_unlock(&self->lock);
    return own && (!self->brief.wants_results || make_room_for_results(own)) ? &own->chunk : NULL;
}

static void give_back(void *user, pt_chunk *chunk)
{
    shift *self = user;
    pt_text body = {0};
    pt_transfer transfer = {.out = &body};
    pt_order order = {chunk->first_game, chunk->games};
    PT_TRANSFER_VALUE(&transfer, order);
    pt_chunk_transfer(chunk, &self->brief.match, &transfer);
    pt_link_send(LEADER, PT_SAY_CHUNK, &body);
    pt_text_clear(&chunk->records);
    pt_text_clear(&chunk->scores);
    pt_mishap_free(&chunk->mishap);

    desk *own = (desk *)chunk;
    pthread_mutex_lock(&self->lock);
    own->next_free = self->free_desks;
    self->free_desks = own;
    pthread_mutex_unlock(&self->lock);
}

static void hear(shift *self, const pt_message *message)
{
    pthread_mutex_lock(&self->lock);
    if (message->kind == PT_SAY_END) {
        self->ended = true;
        atomic_store(&self->stop, true);
        pthread_cond_broadcast(&self->has_news);
    } else if (self->orders) {
        pt_read_plain(message, order_at(self, self->orders_given++), sizeof(pt_order));
        pthread_cond_signal(&self->has_news);
    }
    pthread_mutex_unlock(&self->lock);
}

static void *listen_to_leader(void *user)
{
    shift *self = user;
    pt_message message = {0};
    while (!self->ended) {
        if (atomic_load(self->interrupted))
            atomic_store(&self->stop, true);
        if (pt_link_receive(&message))
            hear(self, &message);
    }
    pt_text_free(&message.body);
    return NULL;
}

static bool equip(shift *self, int usual_threads, pt_error *error)
{
    int threads = self->brief.batch.threads ? self->brief.batch.threads : usual_threads;
    size_t size = (size_t)threads * sizeof(desk);
    self->brief.batch.stop = &self->stop;
    self->desks = aligned_alloc(_Alignof(desk), size);
    if (!self->desks)
        return pt_fail_memory(error);
    self->threads = threads;
    self->free_desks = memset(self->desks, 0, size);
    for (int i = 1; i < threads; i++)
        self->desks[i - 1].next_free = &self->desks[i];
    self->orders = calloc((size_t)threads * PT_ORDERS_PER_THREAD, sizeof *self->orders);
    return self->orders || pt_fail_memory(error);
}

static bool play(shift *self, pt_error *error)
{
    pthread_t listener;
    if (pthread_create(&listener, NULL, listen_to_leader, self) != 0)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot start a thread");
    pt_chunk_source source = {take, give_back, fail, self, self->brief.wants_scores, true};
    pt_play_chunks(&self->brief.batch, &source, self->threads);
    pthread_join(listener, NULL);
    return true;
}

static void work_shift(const pt_text *brief, int usual_threads, const atomic_bool *interrupted)
{
    shift self = {.interrupted = interrupted};
    pthread_mutex_init(&self.lock, NULL);
    pthread_cond_init(&self.has_news, NULL);
    pt_error error = {0};
    if (!(pt_brief_read(&self.brief, brief, &error) && equip(&self, usual_threads, &error) &&
          play(&self, &error))) {
        fail(NULL, &error);
        listen_to_leader(&self);
    }
    pt_send_plain(LEADER, PT_SAY_ENDED, NULL, 0);

    for (int i = 0; i < self.threads; i++) {
        free(self.desks[i].chunk.results);
        pt_chunk_free(&self.desks[i].chunk);
    }
    free(self.desks);
    free(self.orders);
    pt_brief_free(&self.brief);
    pthread_cond_destroy(&self.has_news);
    pthread_mutex_destroy(&self.lock);
}

void pt_follow(const pt_hello *hello, const atomic_bool *interrupted)
{
    pt_send_plain(LEADER, PT_SAY_HELLO, hello, sizeof *hello);
    pt_message message = {0};
    while (message.kind != PT_SAY_QUIT) {
        if (pt_link_receive(&message) && message.kind == PT_SAY_BRIEF)
            work_shift(&message.body, (int)hello->threads, interrupted);
    }
    pt_text_free(&message.body);
}
