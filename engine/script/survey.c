#include "engine/script/survey.h"

#include "engine/script/rules.h"

enum { MOST_GAMES = 50, MOST_STEPS = 3000, MOST_STEPS_A_GAME = 1000 };

static void show(pt_context *context, const pt_state *state, const char *question)
{
    const pt_script_state *own = (const pt_script_state *)state;
    if (!own->fault)
        json_decref(pt_vm_ask(context->kept, question, own->slot, NULL, &(pt_error){0}));
}

void pt_script_survey_setup(pt_context *context, pt_state *state)
{
    pt_chance *chance = pt_rules_create_chance(context->rules);
    if (!chance)
        return;
    pt_chance_seed(chance, 0, 0);
    pt_start(context, state, chance, NULL);
    show(context, state, "learn_setup");
    pt_chance_destroy(chance);
}

/* Returns how many steps it took. */
static int survey_game(pt_context *context, pt_state *state, pt_chance *chance, uint64_t game)
{
    const pt_script_state *own = (const pt_script_state *)state;
    pt_rng rng = pt_rng_seeded(game, 0);
    pt_chance_seed(chance, 0, game);
    pt_start(context, state, chance, NULL);
    show(context, state, "learn_play");
    int steps = 0;
    for (; steps < MOST_STEPS_A_GAME && pt_who(state) != PT_OVER; steps++) {
        uint32_t choice = pt_rng_below(&rng, (uint32_t)own->status.action_count);
        pt_apply(context, state, own->actions[choice], chance, NULL);
        show(context, state, "learn_play");
    }
    return steps;
}

void pt_script_survey_play(pt_context *context, pt_state *state)
{
    pt_chance *chance = pt_rules_create_chance(context->rules);
    int steps = 0;
    for (uint64_t game = 1; chance && game <= MOST_GAMES && steps < MOST_STEPS; game++)
        steps += survey_game(context, state, chance, game);
    pt_chance_destroy(chance);
}
