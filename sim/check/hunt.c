#include "sim/check/hunt.h"

#include "sim/check/coverage.h"
#include "sim/check/guard.h"
#include "sim/cli/progress.h"

#include <omp.h>
#include <stdatomic.h>

/* Very short games are doubled no further than this. */
enum { ENOUGH_GAMES = 250 };

typedef struct {
    const pt_hunt_plan *plan;
    pt_hunt_result *result;
    pt_error *error;
    pt_progress progress;
    _Atomic uint64_t next;
    _Atomic uint64_t end; /* lowered to a sitting that fails, since those after it do not matter */
} hunter;

/* What one sitting found. */
typedef struct {
    uint64_t number;
    pt_sitting sitting;
    pt_coverage coverage;
    pt_hunt_tally tally;
    pt_error error;
} report;

static void count_game(report *found, bool is_full)
{
    pt_hunt_tally *tally = &found->tally;
    *(is_full ? &tally->games : &tally->quick_games) += 1;
    *(is_full ? &tally->steps : &tally->quick_steps) += (uint64_t)found->sitting.steps;
    tally->unfinished += pt_who(found->sitting.state) != PT_OVER;
}

static void play_sitting(hunter *self, report *found)
{
    pt_sink sink = pt_coverage_sink(&found->coverage);
    uint64_t size = (uint64_t)self->plan->quick_games + 1;
    for (uint64_t i = 0; i < size && found->number < atomic_load(&self->end); i++) {
        pt_check_game game = {
            .game = found->number * size + i + 1, .full_interval = i == 0, .sink = &sink};
        pt_mix_agents(found->sitting.table, &game);
        if (!pt_sitting_play(&found->sitting, &game, &found->error) ||
            !pt_coverage_note_categories(&found->coverage, found->sitting.context,
                                         found->sitting.state, &found->error))
            return;
        count_game(found, i == 0);
    }
}

static void merge(hunter *self, const report *found)
{
    pt_hunt_result *result = self->result;
    if (found->number >= atomic_load(&self->end))
        return;
    if (found->sitting.breach != PT_HOLDS) {
        pt_case_from_sitting(&result->failure, &found->sitting, &found->error, self->error);
        atomic_store(&self->end, found->number);
    } else if (pt_failed(&found->error)) {
        *self->error = found->error;
    } else {
        result->tally.games += found->tally.games;
        result->tally.steps += found->tally.steps;
        result->tally.quick_games += found->tally.quick_games;
        result->tally.quick_steps += found->tally.quick_steps;
        result->tally.unfinished += found->tally.unfinished;
        pt_coverage_merge(&found->coverage, result->parts, self->error);
        pt_progress_update(&self->progress, result->tally.games);
    }
    if (pt_failed(self->error))
        atomic_store(&self->end, 0);
}

static bool work(void *user)
{
    hunter *self = user;
    for (;;) {
        report found = {.number = atomic_fetch_add(&self->next, 1)};
        if (found.number >= atomic_load(&self->end))
            return true;
        const pt_hunt_plan *plan = self->plan;
        const pt_check_table *table = &plan->tables[found.number % (uint64_t)plan->table_count];
        if (pt_sitting_open(&found.sitting, table, &found.error) &&
            pt_coverage_open(&found.coverage, table->rules, &found.error))
            play_sitting(self, &found);
#pragma omp critical(pt_hunt)
        merge(self, &found);
        pt_coverage_free(&found.coverage);
        pt_sitting_close(&found.sitting);
    }
}

static int count_threads(const pt_hunt_plan *plan)
{
    return plan->threads ? plan->threads : omp_get_max_threads();
}

/* Goes on until `games` have been played in all. Returns false if the hunt is over. */
static bool play_up_to(hunter *self, uint64_t games)
{
    atomic_store(&self->next, self->result->tally.games);
    atomic_store(&self->end, games);
    self->progress = pt_progress_start(games);
    self->progress.shown &= self->plan->shows_progress;
#pragma omp parallel num_threads(count_threads(self->plan)) default(none) shared(self)
    pt_guard_run(work, self);
    pt_progress_end(&self->progress);
    return !pt_failed(self->error) && self->result->failure.breach == PT_HOLDS;
}

bool pt_hunt(const pt_hunt_plan *plan, pt_hunt_result *result, pt_error *error)
{
    hunter self = {.plan = plan, .result = result, .error = error};
    result->parts = json_object();
    if (!result->parts)
        return pt_fail_memory(error);
    uint64_t games = plan->games ? plan->games : (uint64_t)plan->table_count;
    while (play_up_to(&self, games) && !plan->games && result->tally.steps < plan->enough_steps &&
           games < ENOUGH_GAMES)
        games *= 2;
    return !pt_failed(error);
}

void pt_hunt_result_free(pt_hunt_result *result)
{
    pt_case_free(&result->failure);
    json_decref(result->parts);
    *result = (pt_hunt_result){0};
}
