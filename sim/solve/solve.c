#include "sim/solve/solve.h"

#include "sim/cli/shell.h"
#include "sim/solve/memory.h"
#include "sim/solve/mistakes.h"
#include "sim/solve/quest.h"
#include "sim/solve/roam.h"
#include "sim/solve/survey.h"

bool pt_fail_chance(const pt_rules *rules, pt_error *error)
{
    pt_fail(error, "solve needs a game without chance in play, and %s has chance",
            rules->game->name);
    if (!rules->chance_off)
        return false;
    pt_text setting = {0};
    pt_shell_add(&setting, rules->chance_off);
    pt_error_add(error, "; turn it off with --set%s", pt_text_string(&setting));
    pt_text_free(&setting);
    return false;
}

/* Takes `value`. */
static void put(pt_walker *walker, json_t *solution, const char *key, json_t *value)
{
    if (json_object_set_new(solution, key, value) != 0)
        pt_fail_memory(walker->error);
}

/* A run stops a game that is to move in a turn after its last. */
static bool is_past_turn_limit(pt_walker *walker, uint32_t win)
{
    if (win == PT_ROOT)
        return false;
    /* A kept state may have come by a longer way, so this plays from the start. */
    json_decref(pt_walker_way(walker, walker->graph.nodes[win].parent));
    return pt_turn(walker->here) > walker->plan->table->match->max_turns;
}

/* `win` is 0 if none is known. */
static void put_win(pt_walker *walker, json_t *solution, const pt_survey *survey, uint32_t win)
{
    json_t *way = win ? pt_walker_way(walker, win) : NULL;
    /* The survey met every win of up to `depth` actions, and finds the nearest first. */
    size_t length = json_array_size(way);
    bool is_shortest = way && (survey->win || length == (size_t)survey->depth + 1);
    json_t *unfound = survey->complete ? json_false() : json_null();
    put(walker, solution, "winnable", way ? json_true() : unfound);
    put(walker, solution, "shortest", way ? json_integer((json_int_t)length) : json_null());
    put(walker, solution, "shortest_proved", json_boolean(is_shortest));
    put(walker, solution, "win", way ? way : json_null());
    put(walker, solution, "past_turn_limit", json_boolean(win && is_past_turn_limit(walker, win)));
}

static void put_content(pt_walker *walker, json_t *solution)
{
    json_t *parts = json_object();
    if (pt_coverage_note_categories(&walker->coverage, walker->context, walker->start,
                                    walker->error) &&
        pt_coverage_merge(&walker->coverage, parts, walker->error))
        put(walker, solution, "content", pt_coverage_json(parts));
    json_decref(parts);
}

static void search(pt_walker *walker, json_t *solution)
{
    pt_survey survey = pt_survey_states(walker);
    if (pt_failed(walker->error))
        return;
    put(walker, solution, "partial", json_boolean(!survey.complete));
    put(walker, solution, "states", json_integer(survey.states));
    put(walker, solution, "depth", json_integer(survey.depth));
    put(walker, solution, "dead_ends", json_integer(survey.dead_ends));
    put(walker, solution, "losses", json_integer(survey.losses));
    put(walker, solution, "mistakes", pt_list_mistakes(walker));

    uint32_t win = survey.win;
    if (!win && !survey.complete && pt_walker_may_go_on(walker))
        win = pt_quest_for_win(walker);
    put_win(walker, solution, &survey, win);
    if (!survey.complete)
        pt_roam(walker, win, survey.states);
    put_content(walker, solution);
    put(walker, solution, "interrupted", json_boolean(atomic_load(walker->plan->stop)));
}

json_t *pt_solve(const pt_solve_plan *plan, pt_error *error)
{
    const pt_match *match = plan->table->match;
    const pt_rules *rules = match->rules;
    /* A game that declares neither is watched, and refused once it does use chance. */
    if (rules->chance_off && !rules->no_chance_in_play) {
        pt_fail_chance(rules, error);
        return NULL;
    }
    json_t *solution = json_pack("{si ss sI}", "format", 1, "game", rules->game->name, "memory_mib",
                                 (json_int_t)(plan->memory / PT_MIB));
    pt_walker walker;
    if (pt_walker_open(&walker, plan, error)) {
        put(&walker, solution, "seed", walker.used_chance ? pt_json_u64(match->seed) : json_null());
        search(&walker, solution);
    }
    pt_walker_close(&walker);
    if (!pt_failed(error))
        return solution;
    json_decref(solution);
    return NULL;
}
