/* A run's plan: what it was asked to do, beyond its match. */
#ifndef PT_SIM_LOG_PLAN_H
#define PT_SIM_LOG_PLAN_H

#include "analysis/compare/ladder.h"
#include "sim/log/recorder.h"
#include "sim/log/shard.h"

/* The range of a precision and of a least effect. */
#define PT_LEAST_GAP 0.0001
#define PT_LARGEST_GAP 0.5

/* Start from {0}. It owns all that it points to. */
typedef struct {
    uint64_t games; /* the most; a precision or a test may end the run sooner */
    uint64_t deal;  /* 0, or that of a live game which came from another run */
    pt_shard shard; /* the share of those games that this folder has */
    pt_log_level log;
    json_t *command; /* NULL, or the words after the program's name that give the same games */

    double min_effect; /* 0 for the default */
    double precision;  /* 0 for none */
    char *cross_check; /* NULL, or the second agent's spec */
    json_t *require;   /* NULL, or a list of requirements as they were typed */

    json_t *comparison; /* NULL, or a comparison's openings; written, and never read back */
    bool has_test;
    pt_sprt_plan test;
    pt_ladder ladder;
} pt_run_plan;

/* How many games come before those that the plan plays, and the most that it plays. */
static inline uint64_t pt_plan_skipped(const pt_run_plan *plan)
{
    return pt_shard_skipped(plan->shard, plan->games);
}

static inline uint64_t pt_plan_share(const pt_run_plan *plan)
{
    return pt_shard_games(plan->shard, plan->games);
}

/* The top-level keys of run.json that these two deal with; ends in NULL. */
extern const char *const pt_run_plan_keys[];

/* Both come after the match has been saved to the same object, or loaded from it. */
bool pt_run_plan_save(const pt_run_plan *plan, const pt_match *match, json_t *object,
                      pt_error *error);
bool pt_run_plan_load(pt_run_plan *plan, pt_match *match, const pt_node *object);

void pt_run_plan_free(pt_run_plan *plan);

#endif
