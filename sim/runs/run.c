#include "sim/runs/run.h"

#include "analysis/checks/precision.h"
#include "analysis/compare/standings.h"
#include "analysis/json_build.h"
#include "sim/runs/require.h"

#include <inttypes.h>

void pt_run_set_folder(pt_run *run, const char *path)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    pt_text_clear(&run->folder);
    pt_text_add_bytes(&run->folder, path, length);
    pt_text_string(&run->folder); /* ends it in a zero */
}

void pt_run_choose_folder(pt_run *run, const char *out)
{
    pt_shard shard = run->plan.shard;
    pt_text usual = {0};
    pt_text_printf(&usual, "results/%s-%" PRIu64, run->match.rules->game->name, run->match.seed);
    if (shard.count > 0)
        pt_text_printf(&usual, "/shard-%d-of-%d", shard.index, shard.count);
    pt_run_set_folder(run, out ? out : pt_text_string(&usual));
    run->folder.failed |= usual.failed;
    pt_text_free(&usual);
}

const char *pt_run_folder_path(const pt_run *run)
{
    return run->folder.length > 0 ? run->folder.bytes : "";
}

static pt_tally *create_tally(const pt_run *run, bool is_part)
{
    const pt_lineup *lineup = &run->match.lineup;
    pt_tally_plan plan = {.agent_count = lineup->agent_count,
                          .block_games = pt_schedule_block_games(&lineup->schedule),
                          .is_part = is_part};
    return pt_tally_create_as(run->match.rules, plan);
}

bool pt_run_start(pt_run *run, pt_error *error)
{
    const pt_lineup *lineup = &run->match.lineup;
    pt_tally_destroy(run->totals.tally);
    pt_contest_destroy(run->contest);
    run->contest = NULL;
    run->totals = (pt_batch_totals){.tally = create_tally(run, false)};
    if (!run->totals.tally || run->folder.failed)
        return pt_fail_memory(error);
    if (!pt_lineup_compares(lineup))
        return true;
    run->contest = pt_contest_create(&lineup->schedule, run->match.rules->no_chance,
                                     run->plan.has_test ? &run->plan.test : NULL);
    return run->contest || pt_fail_memory(error);
}

pt_tally *pt_run_create_part(const pt_run *run)
{
    return create_tally(run, true);
}

pt_tally *pt_run_create_whole(const pt_run *run)
{
    return create_tally(run, false);
}

void pt_run_add_games(pt_run *run, const pt_batch_totals *more)
{
    pt_batch_totals *totals = &run->totals;
    pt_tally_merge(totals->tally, more->tally);
    if (more->faults > 0 && (totals->faults == 0 || more->first_fault < totals->first_fault)) {
        totals->first_fault = more->first_fault;
        totals->fault = more->fault;
    }
    totals->faults += more->faults;
    totals->decided = more->decided;
}

uint64_t pt_run_games(const pt_run *run)
{
    return run->totals.tally ? pt_tally_games(run->totals.tally) : 0;
}

static void forget_analysis(pt_run *run)
{
    json_decref(run->json);
    pt_summary_destroy(run->summary);
    run->json = NULL;
    run->caution = NULL;
    run->summary = NULL;
}

static bool add_standings(pt_run *run, const char *const *agents)
{
    pt_contest_standings(run->contest, &run->standings);
    json_t *keys = pt_standings_json(&run->standings, agents);
    if (run->plan.ladder.agent)
        pt_json_put(&keys, "ladder", pt_ladder_json(&run->plan.ladder, &run->standings));
    return json_object_update_new(run->json, keys) == 0;
}

static bool note_shard(pt_run *run)
{
    const pt_run_plan *plan = &run->plan;
    uint64_t skipped = pt_plan_skipped(plan);
    json_t *note = json_sprintf("This is shard %d of %d, with games %" PRIu64 " to %" PRIu64
                                " of %" PRIu64 ". Merge the shards for the whole run's figures.",
                                plan->shard.index, plan->shard.count, skipped + 1,
                                skipped + pt_plan_share(plan), plan->games);
    run->caution = json_string_value(note);
    return json_array_insert_new(json_object_get(run->json, "notes"), 0, note) == 0 &&
           json_object_set_new(run->json, "shard", pt_shard_json(plan->shard)) == 0;
}

bool pt_run_analyse(pt_run *run, pt_error *error)
{
    forget_analysis(run);
    pt_run_label label = {
        .game = run->match.rules->game->name,
        .seed = run->match.seed,
        .agents = (const char *const *)run->match.lineup.specs,
        .min_effect = run->plan.min_effect,
        .position = run->match.start ? &run->match.start_label : NULL,
    };
    run->summary = pt_summary_create(run->totals.tally, &label, error);
    if (!run->summary)
        return false;
    run->json = pt_summary_json(run->summary);
    if (run->json && run->plan.precision > 0) {
        pt_precision precision = pt_precision_of(run->json, run->match.rules, run->plan.precision);
        pt_json_put(&run->json, "precision", pt_precision_json(&precision));
    }
    if (!run->json || (run->contest && !add_standings(run, label.agents)) ||
        (run->plan.shard.count > 0 && !note_shard(run)))
        return pt_fail_memory(error);
    return pt_requirements_put(run->json, run->plan.require, &run->match, error);
}

bool pt_run_is_complete(const pt_run *run)
{
    uint64_t games = pt_run_games(run);
    bool precise =
        json_is_true(json_object_get(json_object_get(run->json, "precision"), "reached"));
    return games == pt_plan_share(&run->plan) || run->totals.decided ||
           (precise && games == pt_precision_next_look(games - 1));
}

void pt_run_free(pt_run *run)
{
    forget_analysis(run);
    pt_contest_destroy(run->contest);
    pt_tally_destroy(run->totals.tally);
    json_decref(run->faults);
    pt_run_plan_free(&run->plan);
    pt_match_free(&run->match);
    pt_text_free(&run->folder);
}
