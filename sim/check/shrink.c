/* A case that begins at the start of a game is best: a saved position may already hold the harm
 * that a bug has done, and would then still fail once the bug is fixed. So short games and dropping
 * actions come first, and a saved position last. */
#include "sim/check/shrink.h"

#include "sim/check/guard.h"

#include <inttypes.h>
#include <limits.h>

enum {
    WHOLE = INT_MAX, /* as a window */
    LOOK_BACK = 100, /* longer than nearly any stretch that the other thread plays */
    SHORT_FULL_GAMES = 150,
    SHORT_QUICK_GAMES = 3000,
    ENOUGH_SHORT_FAILURES = 8,
    TRIES_IN_A_PASS = 120,
};

typedef struct {
    pt_case *best;
    pt_case trial;
    const pt_check_table *tables;
    bool shows_quickly; /* quick checks are enough to see the breach */
    int tries_left;
    pt_error *error;
} shrinker;

static bool begin_trial(shrinker *self)
{
    return !pt_failed(self->error) && pt_case_copy(&self->trial, self->best, self->error);
}

static void adopt_trial(shrinker *self)
{
    pt_case swapped = *self->best;
    *self->best = self->trial;
    self->trial = swapped;
}

/* Adopts the trial if it shows the same breach. The first playing drops what is not legal, so that
 * the second knows which action is the last. */
static bool judge(shrinker *self, int window)
{
    pt_case *trial = &self->trial;
    self->tries_left--;
    if (!pt_case_play(trial, PT_RIGOUR_QUICK, 0, self->error))
        return false;
    bool looks_closer = window > 1 || (!self->shows_quickly && trial->breach == PT_HOLDS);
    if (looks_closer && !pt_case_play(trial, PT_RIGOUR_EXHAUSTIVE, window, self->error))
        return false;
    /* Without an action, a saved position shows only that it was saved after the harm. */
    if (trial->breach != self->best->breach || (trial->state && trial->count == 0))
        return false;
    adopt_trial(self);
    return true;
}

/* A game that cannot end was noticed long after it became so. */
static void find_point_of_no_return(shrinker *self)
{
    int low = 0;
    for (int probe = 0; low < self->best->count && begin_trial(self);
         probe = (low + self->best->count) / 2) {
        self->trial.count = probe;
        if (!judge(self, 0))
            low = probe + 1;
    }
}

/* Finds the game's first breach as a scenario would see it. Returns false if there is none. */
static bool find_first_breach(shrinker *self)
{
    pt_case *trial = &self->trial;
    if (self->best->breach == PT_BREACH_ENDING)
        find_point_of_no_return(self);
    if (!begin_trial(self))
        return false;
    if (trial->breach != PT_BREACH_ENDING)
        pt_case_play(trial, PT_RIGOUR_FULL, WHOLE, self->error);
    if (!pt_case_play(trial, PT_RIGOUR_EXHAUSTIVE, LOOK_BACK, self->error) ||
        trial->breach == PT_HOLDS)
        return false;
    adopt_trial(self);
    self->shows_quickly = begin_trial(self) &&
                          pt_case_play(trial, PT_RIGOUR_QUICK, 0, self->error) &&
                          trial->breach == self->best->breach;
    return true;
}

static bool is_plainer(const pt_case *a, const pt_case *b)
{
    if (a->table != b->table)
        return a->table < b->table;
    return a->count < b->count;
}

/* Each has a sitting of its own, because a breach ends one. Returns how many games it played. */
static int play_until_breach(shrinker *self, const pt_check_table *table, int first, int games)
{
    pt_sitting sitting;
    pt_error finding = {0};
    pt_check_game plan = {.max_steps = PT_SHORT_CASE, .full_interval = !self->shows_quickly};
    int played = 0;
    bool holds = pt_sitting_open(&sitting, table, self->error);
    while (holds && played < games) {
        plan.game = (uint64_t)first + (uint64_t)played++;
        pt_mix_agents(table, &plan);
        holds = pt_sitting_play(&sitting, &plan, &finding);
    }
    if (sitting.breach != PT_HOLDS &&
        pt_case_from_sitting(&self->trial, &sitting, &finding, self->error) &&
        (self->best->count > PT_SHORT_CASE || is_plainer(&self->trial, self->best)))
        judge(self, WHOLE);
    pt_sitting_close(&sitting);
    return played;
}

static void try_short_games(shrinker *self)
{
    int tables = (int)(self->best->table - self->tables) + 1;
    int games = (self->shows_quickly ? SHORT_QUICK_GAMES : SHORT_FULL_GAMES) / tables;
    for (const pt_check_table *table = self->tables; table <= self->best->table; table++) {
        int played = 0;
        for (int i = 0; i < ENOUGH_SHORT_FAILURES && played < games && !pt_failed(self->error); i++)
            played += play_until_breach(self, table, played + 1, games - played);
    }
}

static void try_fewer_players(shrinker *self)
{
    for (const pt_check_table *table = self->tables; table < self->best->table; table++) {
        if (!begin_trial(self))
            return;
        self->trial.table = table;
        judge(self, 1);
    }
}

static bool try_without(shrinker *self, int first, int count)
{
    pt_case *trial = &self->trial;
    if (!begin_trial(self))
        return false;
    trial->count -= count;
    memmove(trial->actions + first, trial->actions + first + count,
            (size_t)(trial->count - first) * sizeof(pt_action));
    return judge(self, 1);
}

/* Drops runs of actions, from long ones to single ones. A whole round can often go where one action
 * cannot, so a short case tries runs of every length at every place. */
static void drop_actions(shrinker *self)
{
    self->tries_left = TRIES_IN_A_PASS;
    int run = self->best->count;
    while (run >= 1 && self->tries_left > 0) {
        bool is_short = self->best->count <= PT_SHORT_CASE;
        int stride = is_short && run <= self->best->table->rules->seats ? 1 : run;
        for (int first = 0; first + run <= self->best->count && self->tries_left > 0;) {
            if (pt_failed(self->error))
                return;
            first += try_without(self, first, run) ? 0 : stride;
        }
        run = pt_min(is_short ? run - 1 : run / 2, self->best->count);
    }
}

/* Puts the first legal action in place of each that makes no difference, but for the last. */
static void simplify_actions(shrinker *self)
{
    for (int i = 0; i + 1 < self->best->count && begin_trial(self); i++) {
        self->trial.actions[i] = PT_FIRST_LEGAL;
        judge(self, 1);
    }
}

static void try_saved_positions(shrinker *self)
{
    static const int kept[] = {1, 2, 4, 8, PT_SHORT_CASE};
    for (int i = 0; i < PT_COUNT(kept) && self->best->count > PT_SHORT_CASE; i++) {
        if (begin_trial(self) && pt_case_cut(&self->trial, kept[i], self->error))
            judge(self, WHOLE);
    }
}

/* The search looked closely only at last actions, and a scenario looks at all. */
static void confirm(shrinker *self, const pt_case *fallback)
{
    if (self->best->count <= PT_SHORT_CASE && begin_trial(self) && !judge(self, WHOLE))
        pt_case_copy(self->best, fallback, self->error);
}

static void shrink_by(shrinker *self, void (*pass)(shrinker *self))
{
    pt_case before = {0};
    const pt_check_table *table = self->best->table;
    pt_guard_describe("seed %" PRIu64 ", a shorter form of game %" PRIu64 ", %d players",
                      table->seed, self->best->deal, table->rules->seats);
    if (pt_case_copy(&before, self->best, self->error)) {
        pass(self);
        confirm(self, &before);
    }
    pt_case_free(&before);
}

bool pt_shrink(pt_case *failure, const pt_check_table *tables, bool *repeats, pt_error *error)
{
    shrinker self = {.best = failure, .tables = tables, .error = error};
    *repeats = find_first_breach(&self);
    if (*repeats) {
        /* A game that is cut short is not held to end. */
        if (failure->breach != PT_BREACH_ENDING)
            try_short_games(&self);
        shrink_by(&self, try_fewer_players);
        shrink_by(&self, drop_actions);
        try_saved_positions(&self);
    }
    if (*repeats && failure->count <= PT_SHORT_CASE) {
        shrink_by(&self, simplify_actions);
        shrink_by(&self, drop_actions);
    }
    pt_case_free(&self.trial);
    return !pt_failed(error);
}
