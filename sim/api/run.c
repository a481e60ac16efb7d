#include "sim/api/handles.h"

#include "analysis/json_build.h"
#include "sim/bots/bot.h"
#include "sim/cli/bot_care.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/percent.h"
#include "sim/runs/run.h"

#include <inttypes.h>

static const pt_flag threads_flag = {.name = "--threads", .value = "N"};
static const pt_flag metrics_flag = {.name = "--metrics"};
static const pt_flag min_effect_flag = {.name = "--min-effect", .value = "P"};

static const pt_flag *const run_flags[] = {&pt_flag_agent,
                                           &pt_flag_fixed_seats,
                                           &pt_flag_move_timeout,
                                           &threads_flag,
                                           &metrics_flag,
                                           &min_effect_flag,
                                           NULL};

static bool read_flags(pt_run *run, pt_batch *batch, const char *const *flags, pt_call *call)
{
    pt_error *error = &call->error;
    pt_arguments arguments = {0};
    bool read = pt_call_read_flags(call, run_flags, flags, &arguments) &&
                pt_flag_int(&arguments, &threads_flag, 1, PT_MAX_THREADS, &batch->threads, error) &&
                pt_flag_percent(&arguments, &min_effect_flag, PT_LEAST_GAP, PT_LARGEST_GAP,
                                &run->plan.min_effect, error) &&
                pt_lineup_from_arguments(&run->match, &arguments, error);
    run->match.metrics = pt_flag_value(&arguments, &metrics_flag) != NULL;
    pt_arguments_free(&arguments);
    return read;
}

static void hold_bots_stderr(const pt_lineup *lineup)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        if (lineup->agents[i].bot)
            lineup->agents[i].bot->holds_stderr = true;
    }
}

/* The last few hundred bytes, from the start of a line if there is one. */
static const char *end_of(const char *text)
{
    enum { SHOWN_BYTES = 400 };
    size_t length = strlen(text);
    if (length <= SHOWN_BYTES)
        return text;
    const char *end = text + pt_text_fit(text, (int)(length - SHOWN_BYTES));
    const char *line_end = strchr(end, '\n');
    return line_end && line_end[1] ? line_end + 1 : end;
}

/* There is no folder to keep it in, and its end most likely says why a bot failed. */
static void add_bots_stderr(const pt_lineup *lineup, pt_error *error)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        pt_bot *bot = lineup->agents[i].bot;
        if (bot && bot->held_stderr.length > 0)
            pt_error_add(error, "\nthe standard error of agent %d ends:\n%s", i + 1,
                         end_of(pt_text_string(&bot->held_stderr)));
    }
}

static bool check_bots(void *match, const pt_text *records, const pt_batch_totals *totals,
                       pt_error *error)
{
    (void)records;
    return pt_bots_check(match, pt_tally_games(totals->tally), error);
}

static bool play(pt_run *run, pt_batch *batch, pt_error *error)
{
    pt_batch_totals totals = {0};
    uint64_t played = 0;
    if (pt_run_start(run, error) && pt_batch_run(batch, &totals, error)) {
        played = pt_tally_games(totals.tally);
        pt_run_add_games(run, &totals);
    }
    pt_tally_destroy(totals.tally);
    if (run->totals.faults > 0)
        return pt_fail_as(error, PT_CHECK_FAILED, "in game %" PRIu64 ": %s",
                          run->totals.first_fault, run->totals.fault);
    if (!pt_failed(error) && played < batch->games)
        return pt_fail_as(error, PT_INTERRUPTED, "stopped after %" PRIu64 " of %" PRIu64 " games",
                          played, batch->games);
    return !pt_failed(error) && pt_bots_review(batch, batch->games, error);
}

static void summarise(pt_run *run, const atomic_bool *stop, const char *const *flags, pt_call *call,
                      pt_text *out)
{
    pt_batch batch = {.match = &run->match,
                      .first_game = 1,
                      .games = run->plan.games,
                      .log = PT_LOG_NONE,
                      .stop = stop,
                      .deliver = check_bots,
                      .user = &run->match};
    if (!read_flags(run, &batch, flags, call))
        return;
    hold_bots_stderr(&run->match.lineup);
    if (!play(run, &batch, &call->error))
        add_bots_stderr(&run->match.lineup, &call->error);
    else if (pt_run_analyse(run, &call->error))
        pt_json_add_text(run->json, out);
}

char *playtest_run(playtest_rules *rules, uint64_t seed, uint64_t games, const char *const *flags,
                   playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    pt_text summary = {0};
    if (!pt_call_needs(&call, rules, "rules") || !pt_api_check_count(games, "games", &call.error))
        return pt_call_end_text(&call, &summary);

    /* The run's match borrows all but its lineup. */
    pt_run run = {.match = rules->match, .plan.games = games};
    run.match.lineup = (pt_lineup){0};
    run.match.seed = seed;
    summarise(&run, &rules->stop, flags, &call, &summary);
    run.match = (pt_match){.lineup = run.match.lineup};
    pt_run_free(&run);
    return pt_call_end_text(&call, &summary);
}

void playtest_set_stop(playtest_rules *rules, bool stop)
{
    atomic_store(&rules->stop, stop);
}
