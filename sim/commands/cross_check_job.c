#include "sim/commands/cross_check_job.h"

#include "sim/bots/bot.h"
#include "sim/cli/match_flags.h"
#include "sim/load/files.h"

const pt_flag pt_flag_cross_check = {
    "--cross-check", "SPEC",
    "play the same deals again with this agent in all seats, and see which findings hold", false};
const pt_flag pt_flag_cross_check_games = {
    "--cross-check-games", "N", "how many games it plays (default: as many as the run)", false};

/* Through JSON, so that no file is read twice and the two cannot differ. */
static bool copy_match(pt_match *copy, const pt_match *match, pt_error *error)
{
    pt_node saved = {.json = json_object(), .error = error};
    bool copied = pt_match_save(match, saved.json, error) &&
                  pt_match_load(copy, pt_catalogue, &saved, PT_AGENT_NAMES);
    json_decref(saved.json);
    copy->metrics = match->metrics;
    copy->pack.given_as = json_incref(match->pack.given_as);
    json_array_extend(copy->pack.edits, match->pack.edits);
    return copied;
}

static bool seat_agent(pt_match *match, const char *spec, pt_error *error)
{
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    pt_lineup_free(&match->lineup);
    while (match->lineup.seats < match->rules->seats && !pt_failed(error))
        pt_lineup_add(&match->lineup, entry, spec, error);
    if (!pt_failed(error))
        pt_table_destroy(pt_table_create(match, error));
    return !pt_failed(error) || pt_error_place(error, "%s", pt_flag_cross_check.name);
}

static bool read_move_timeout(const pt_run_job *second, pt_error *error)
{
    pt_bot *bot = second->run.match.lineup.agents[0].bot;
    return !bot || pt_move_timeout_from_arguments(&bot->move_timeout, second->arguments, error);
}

static bool name_agent(pt_run *first, const pt_run *second, pt_error *error)
{
    const pt_lineup *lineup = &first->match.lineup;
    const char *spec = second->match.lineup.specs[0];
    if (lineup->agent_count == 1 && strcmp(lineup->specs[0], spec) == 0)
        return pt_fail(error, "--cross-check: %.200s plays the run itself; name another agent",
                       spec);
    first->plan.cross_check = strdup(spec);
    return first->plan.cross_check || pt_fail_memory(error);
}

bool pt_cross_check_set_up(pt_run_job *second, pt_run_job *first, pt_error *error)
{
    const pt_arguments *arguments = first->arguments;
    const char *spec = pt_flag_value(arguments, &pt_flag_cross_check);
    if (!spec)
        return !pt_flag_value(arguments, &pt_flag_cross_check_games) ||
               pt_fail(error,
                       "--cross-check-games belongs to a cross-check; add --cross-check AGENT");
    pt_run *run = &second->run;
    if (!pt_flag_count(arguments, &pt_flag_cross_check_games, 1, PT_MAX_GAMES, &run->plan.games,
                       error) ||
        !copy_match(&run->match, &first->run.match, error) || !seat_agent(&run->match, spec, error))
        return false;
    return read_move_timeout(second, error) && name_agent(&first->run, run, error);
}

bool pt_cross_check_play(pt_run_job *second, const pt_run_job *first, pt_error *error)
{
    pt_run *run = &second->run;
    const pt_run_plan *plan = &first->run.plan;
    if (run->plan.games == 0)
        run->plan.games = pt_run_games(&first->run);
    run->plan.log = plan->log;
    run->plan.min_effect = plan->min_effect;
    run->plan.command = json_incref(plan->command);
    second->batch.threads = first->batch.threads;
    pt_file_path(&run->folder, pt_run_folder_path(&first->run), PT_CROSS_CHECK_FOLDER);
    return pt_run_job_open(second, error) && pt_run_job_play(second, error) &&
           pt_run_job_write(second, error);
}
