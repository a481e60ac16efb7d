#include "sim/script/crew.h"

#include "sim/script/watch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

typedef enum { WORKING, PLAYING, LEFT_BEHIND } activity;
typedef enum { NO_NEWS, HAS_ENDED, IS_STUCK } news;

typedef struct roll roll;

typedef struct {
    roll *roll;
    pthread_t thread;
    news news;
    struct seat *seat;
} member;

/* On its thread's own stack, which lasts for as long as that thread is stuck. */
typedef struct seat {
    _Atomic activity activity;
    void *notes;
} seat;

struct roll {
    const pt_crew *crew;
    member *members;
    int count;
    pthread_mutex_t lock; /* guards each member's news */
    pthread_cond_t has_news;
};

static _Thread_local seat *own_seat;

static void report(member *self, news what)
{
    roll *all = self->roll;
    pthread_mutex_lock(&all->lock);
    self->news = what;
    pthread_cond_signal(&all->has_news);
    pthread_mutex_unlock(&all->lock);
}

static bool leave_behind(void *user)
{
    member *self = user;
    if (!atomic_compare_exchange_strong(&self->seat->activity, &(activity){PLAYING}, LEFT_BEHIND))
        return false;
    report(self, IS_STUCK);
    return true;
}

static void *serve(void *user)
{
    member *self = user;
    seat mine = {.activity = WORKING};
    own_seat = self->seat = &mine;
    pt_watch_set_rescuer(leave_behind, self);
    self->roll->crew->work(self->roll->crew->user);
    own_seat = self->seat = NULL;
    report(self, HAS_ENDED);
    return NULL;
}

/* Waits for a member that has news, and takes it. */
static news next_news(roll *all, member **from)
{
    pthread_mutex_lock(&all->lock);
    news what = NO_NEWS;
    while (what == NO_NEWS) {
        for (int i = 0; i < all->count && what == NO_NEWS; i++) {
            *from = &all->members[i];
            what = (*from)->news;
            (*from)->news = NO_NEWS;
        }
        if (what == NO_NEWS)
            pthread_cond_wait(&all->has_news, &all->lock);
    }
    pthread_mutex_unlock(&all->lock);
    return what;
}

bool pt_crew_run(const pt_crew *crew, pt_error *error)
{
    roll all = {.crew = crew, .members = calloc((size_t)crew->threads, sizeof(member))};
    if (!all.members)
        return pt_fail_memory(error);
    pthread_mutex_init(&all.lock, NULL);
    pthread_cond_init(&all.has_news, NULL);
    for (; all.count < crew->threads; all.count++) {
        member *next = &all.members[all.count];
        next->roll = &all;
        if (pthread_create(&next->thread, NULL, serve, next) != 0)
            break;
    }
    for (int i = 0; i < all.count; i++) {
        member *from = NULL;
        if (next_news(&all, &from) == HAS_ENDED)
            pthread_join(from->thread, NULL);
        else
            crew->take_over(crew->user, from->seat->notes);
    }
    pthread_cond_destroy(&all.has_news);
    pthread_mutex_destroy(&all.lock);
    free(all.members);
    return all.count > 0 || pt_fail_as(error, PT_SYSTEM_FAILED, "cannot start a thread");
}

void pt_crew_begin_play(void *notes)
{
    if (!own_seat)
        return;
    own_seat->notes = notes;
    atomic_store_explicit(&own_seat->activity, PLAYING, memory_order_release);
}

void pt_crew_end_play(void)
{
    if (!own_seat || atomic_exchange(&own_seat->activity, WORKING) != LEFT_BEHIND)
        return;
    for (;;)
        pause();
}
