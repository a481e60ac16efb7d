#include "sim/check/check.h"

#include "sim/check/coverage.h"
#include "sim/check/evidence.h"
#include "sim/check/guard.h"
#include "sim/check/hunt.h"
#include "sim/check/shrink.h"
#include "sim/cli/match_flags.h"

enum { CHECK_FORMAT = 1 };

/* The quick games after each full one, and the full steps that make a few seconds' work. A script's
 * steps cost more, and each of its games starts a VM on the other thread. */
enum { QUICK_GAMES = 48, ENOUGH_STEPS = 4000, SCRIPT_SHARE = 8 };

/* An agent that searches takes longer than any check, so there is no quick game to be had. */
static int count_quick_games(const pt_check_setup *setup, const pt_lineup *lineup)
{
    for (int agent = 0; setup->agent_count > 0 && agent < lineup->agent_count; agent++) {
        const pt_agent_type *type = lineup->agents[agent].type;
        for (int i = 0; i < type->option_count; i++) {
            if (type->options[i].budget)
                return 0;
        }
    }
    return QUICK_GAMES;
}

static bool is_seated(const pt_check_tables *laid, const pt_agent_type *type)
{
    for (int table = 0; table < laid->count; table++) {
        for (int i = 0; i < laid->tables[table].agent_count; i++) {
            if (laid->tables[table].agents[i].type == type)
                return true;
        }
    }
    return false;
}

static json_t *describe(const pt_check_options *options, const pt_check_tables *laid, bool passed)
{
    json_t *players = json_array();
    int played = options->games && options->games < (uint64_t)laid->count ? (int)options->games
                                                                          : laid->count;
    for (int i = 0; i < played; i++)
        json_array_append_new(players, json_integer(laid->rules[i]->seats));
    json_t *agents = json_array();
    for (int i = 0; i < laid->lineup.agent_count; i++) {
        if (is_seated(laid, laid->lineup.agents[i].type))
            json_array_append_new(agents, json_string(laid->lineup.specs[i]));
    }
    return json_pack("{si ss so so sO so sb}", "format", CHECK_FORMAT, "game",
                     options->setup.entry->game->name, "seed", pt_json_u64(options->setup.seed),
                     "players", players, "skipped", laid->skipped, "agents", agents, "passed",
                     passed);
}

static json_t *describe_success(const pt_hunt_result *found)
{
    const pt_hunt_tally *tally = &found->tally;
    return json_pack("{sI sI sI sI sI so}", "games", (json_int_t)tally->games, "steps",
                     (json_int_t)tally->steps, "quick_games", (json_int_t)tally->quick_games,
                     "quick_steps", (json_int_t)tally->quick_steps, "unfinished",
                     (json_int_t)tally->unfinished, "coverage", pt_coverage_json(found->parts));
}

typedef struct {
    const pt_check_options *options;
    const pt_check_table *tables;
    pt_case *failure;
    json_t *scenario; /* what is told of it, once it is written */
    pt_error *error;
} inquest;

static bool shrink_and_write(void *user)
{
    inquest *self = user;
    const pt_case *failure = self->failure;
    bool repeats;
    pt_text path = {0};
    pt_text_add(&path, self->options->scenario);
    if (pt_shrink(self->failure, self->tables, &repeats, self->error) && repeats &&
        pt_write_evidence(failure, self->options->setup.pack, self->options->game, &path,
                          self->error))
        self->scenario = json_pack("{so si si sb}", "file", pt_argument_json(pt_text_string(&path)),
                                   "players", failure->table->rules->seats, "actions",
                                   failure->count, "from_position", failure->state != NULL);
    pt_text_free(&path);
    return !pt_failed(self->error);
}

/* A scenario has no agents, so it cannot show one's fault. */
static json_t *describe_failure(inquest *self)
{
    const pt_case *failure = self->failure;
    pt_case first = *failure; /* only its numbers are read */
    if (failure->breach != PT_BREACH_AGENT)
        pt_guard_run(shrink_and_write, self);
    const char *kind = pt_breach_names[failure->breach];
    const char *message = failure->finding.message + strlen(kind) + strlen(": ");
    return json_pack("{s{ss so sI si si so?}}", "failure", "kind", kind, "message",
                     pt_argument_json(message), "game", (json_int_t)first.deal, "players",
                     first.table->rules->seats, "step", first.count, "scenario", self->scenario);
}

static json_t *hunt_at(const pt_check_options *options, const pt_check_tables *laid,
                       pt_error *error)
{
    int share = laid->tables[0].rules->keeper ? SCRIPT_SHARE : 1;
    pt_hunt_plan plan = {
        .tables = laid->tables,
        .table_count = laid->count,
        .games = options->games,
        .quick_games = count_quick_games(&options->setup, &laid->lineup) / share,
        .enough_steps = (uint64_t)(ENOUGH_STEPS / share),
        .threads = options->threads,
        .shows_progress = options->shows_progress,
    };
    pt_hunt_result found = {0};
    json_t *result = NULL;
    if (pt_hunt(&plan, &found, error)) {
        bool passed = found.failure.breach == PT_HOLDS;
        inquest failed = {options, laid->tables, &found.failure, NULL, error};
        result = describe(options, laid, passed);
        if (json_object_update_new(result, passed ? describe_success(&found)
                                                  : describe_failure(&failed)) != 0) {
            json_decref(result);
            result = NULL;
            pt_fail_memory(error);
        }
    }
    pt_hunt_result_free(&found);
    return result;
}

json_t *pt_check(const pt_check_options *options, pt_error *error)
{
    pt_check_tables laid = {0};
    json_t *result =
        pt_check_tables_lay(&laid, &options->setup, error) ? hunt_at(options, &laid, error) : NULL;
    pt_check_tables_free(&laid);
    return result;
}
