#include "tests/fuzz/support/scripts.h"

#include "engine/script/script.h"
#include "sim/cli/match_flags.h"
#include "sim/replay/story.h"
#include "tests/fuzz/support/findings.h"

enum { BUDGET = 2 * 1000 * 1000, STEPS_TOLD = 30, STEPS_EXPLORED = 4 };

static bool compile(pt_match *match, pt_error *error)
{
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    if (!entry || !pt_match_compile(match, entry->game, entry->game->default_seats, error))
        return false;
    pt_script_interpret(match->rules, BUDGET);
    for (int seat = 0; seat < match->rules->seats && !pt_failed(error); seat++)
        pt_lineup_add(&match->lineup, entry, "random", error);
    return !pt_failed(error);
}

pt_table *fuzz_open_script(pt_match *match, const char *game, pt_error *error)
{
    pt_source source = {0};
    bool ready = pt_open_pack(game, &source, &match->pack, error) && compile(match, error);
    pt_source_free(&source);
    return ready ? pt_table_create(match, error) : NULL;
}

static void pass_on_failure(const pt_table *table, pt_error *error)
{
    const char *failure = pt_script_failure(table->context);
    if (failure) {
        fuzz_require(*failure != '\0', "a script fails with no message");
        pt_fail(error, "%s", failure);
    }
}

void fuzz_tell_script(pt_table *table, pt_error *error)
{
    pt_story story;
    pt_story_begin(&story, table, false);
    pt_table_start(table, 1, 1);
    bool going = true;
    for (int step = 0; step < STEPS_TOLD && going; step++)
        going = pt_table_step(table);
    pt_text told = {0};
    pt_story_end(&story, !going, &told);
    fuzz_require_printable(pt_text_string(&told));
    pt_text_free(&told);
    pass_on_failure(table, error);
}

static void require_standings(pt_context *context, const pt_state *state)
{
    double standings[PT_MAX_SEATS];
    pt_evaluate(context, state, standings);
    for (int seat = 0; seat < context->rules->seats; seat++)
        fuzz_require(standings[seat] >= 0 && standings[seat] <= 1, "a standing is out of range");
}

static void inspect(pt_context *context, const pt_state *state, pt_state *spare, pt_rng *rng)
{
    int seat = (int)pt_rng_below(rng, (uint32_t)context->rules->seats);
    json_t *saved = pt_save(context, state);
    json_t *seen = pt_observe(context, state, seat);
    fuzz_require(saved && seen, "a state cannot be saved or observed");
    pt_state_copy(context, spare, state);
    pt_sample(context, state, seat, rng, spare);
    pt_hash(context, spare);
    require_standings(context, spare);
    /* A load forgets a failure. */
    if (!pt_script_failure(context))
        pt_load(context, saved, spare, &(pt_error){0});
    json_decref(seen);
    json_decref(saved);
}

void fuzz_explore_script(pt_table *table, pt_error *error)
{
    pt_context *context = table->context;
    pt_state *spare = pt_state_create(context);
    pt_rng rng = pt_rng_seeded(1, 0);
    pt_text text = {0};
    for (int step = 0; spare && step < STEPS_EXPLORED && !pt_script_failure(context); step++) {
        inspect(context, table->state, spare, &rng);
        if (pt_who(table->state) == PT_OVER)
            break;
        int count = pt_actions(context, table->state, table->actions);
        fuzz_require(count > 0, "a game that is not over has no action");
        pt_action action = table->actions[pt_rng_below(&rng, (uint32_t)count)];
        pt_action_text(context, table->state, action, &text);
        pt_apply(context, table->state, action, table->chance, NULL);
    }
    pass_on_failure(table, error);
    pt_text_free(&text);
    pt_state_destroy(context, spare);
}
