#include "sim/script/watch.h"

#include "engine/script/script.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

enum {
    TICK_NANOSECONDS = 50 * 1000 * 1000,
    /* With the compiler off, only a slow built-in function outlasts the budget of instructions. */
    INTERPRETED_PATIENCE = 6,
};

typedef struct {
    bool (*rescue)(void *user);
    void *user;
    bool interprets;
    bool loads;
} thread_terms;

/* A watched context. */
typedef struct post {
    struct post *next;
    const pt_context *context;
    thread_terms terms;
    clockid_t clock; /* of the thread that made it */
    uint64_t pulse;
    double since; /* by that clock, when the pulse was first seen */
    bool rescued;
} post;

static _Thread_local thread_terms own_terms;

static pt_watch_plan plan = {.patience = PT_USUAL_PATIENCE};
static atomic_bool has_strays;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static post *posts;
static bool is_watching;

static bool is_stuck(post *at)
{
    struct timespec used;
    if (at->rescued || clock_gettime(at->clock, &used) != 0)
        return false;
    double now = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
    uint64_t pulse = pt_script_pulse(at->context);
    if (pulse != at->pulse || pulse % 2 == 0) {
        at->pulse = pulse;
        at->since = now;
    }
    return now - at->since > plan.patience * (at->terms.interprets ? INTERPRETED_PATIENCE : 1);
}

static void inspect(post *at)
{
    if (!is_stuck(at))
        return;
    if (at->terms.loads)
        plan.give_up_loading(at->context);
    /* Set first, because the rescuer's own thread may get to its clean-up at once. */
    atomic_store(&has_strays, true);
    at->rescued = at->terms.rescue && at->terms.rescue(at->terms.user);
    if (!at->rescued)
        plan.give_up(at->context);
}

static void *watch(void *unused)
{
    for (bool has_posts = true; has_posts;) {
        nanosleep(&(struct timespec){.tv_nsec = TICK_NANOSECONDS}, NULL);
        pthread_mutex_lock(&lock);
        for (post *at = posts; at; at = at->next)
            inspect(at);
        has_posts = is_watching = posts != NULL;
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

/* Without the memory or a thread for it, a sound script still plays, unwatched. */
static void add_post(const pt_context *context, bool interprets, bool loads)
{
    post *added = calloc(1, sizeof *added);
    if (!added || pthread_getcpuclockid(pthread_self(), &added->clock) != 0) {
        free(added);
        return;
    }
    added->context = context;
    added->terms = own_terms;
    added->terms.interprets = interprets;
    added->terms.loads = loads;
    pthread_mutex_lock(&lock);
    added->next = posts;
    posts = added;
    pthread_t thread;
    if (!is_watching && pthread_create(&thread, NULL, watch, NULL) == 0) {
        pthread_detach(thread);
        is_watching = true;
    }
    pthread_mutex_unlock(&lock);
}

static void remove_post(const pt_context *context)
{
    pthread_mutex_lock(&lock);
    post **link = &posts;
    while (*link && (*link)->context != context)
        link = &(*link)->next;
    post *found = *link;
    if (found)
        *link = found->next;
    pthread_mutex_unlock(&lock);
    free(found);
}

static void add_compiled(const pt_context *context)
{
    add_post(context, false, false);
}

static void add_interpreted(const pt_context *context)
{
    add_post(context, true, false);
}

static void add_loading(const pt_context *context)
{
    add_post(context, true, true);
}

void pt_watch_arm(pt_watch_plan given)
{
    plan = given;
}

double pt_watch_patience(void)
{
    return plan.patience;
}

void pt_watch_settle(void)
{
    for (bool is_busy = true; is_busy;) {
        pthread_mutex_lock(&lock);
        is_busy = is_watching;
        pthread_mutex_unlock(&lock);
        if (is_busy)
            nanosleep(&(struct timespec){.tv_nsec = TICK_NANOSECONDS / 10}, NULL);
    }
}

const pt_onlooker *pt_watch_loading(void)
{
    static const pt_onlooker onlooker = {add_loading, remove_post};
    return plan.give_up_loading ? &onlooker : NULL;
}

void pt_watch_interpret(pt_rules *rules)
{
    static const pt_onlooker onlooker = {add_interpreted, remove_post};
    pt_script_interpret(rules, (int64_t)(PT_SCRIPT_BUDGET * plan.patience / PT_USUAL_PATIENCE));
    rules->onlooker = plan.give_up ? &onlooker : NULL;
}

void pt_watch_rules(pt_rules *rules)
{
    static const pt_onlooker onlooker = {add_compiled, remove_post};
    if (!plan.give_up || !pt_is_scripted(rules))
        return;
    rules->onlooker = &onlooker;
    if (plan.interprets)
        pt_watch_interpret(rules);
}

void pt_watch_set_rescuer(bool (*rescue)(void *user), void *user)
{
    own_terms = (thread_terms){.rescue = rescue, .user = user};
}

bool pt_watch_has_strays(void)
{
    return atomic_load(&has_strays);
}
