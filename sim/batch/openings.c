#include "sim/batch/openings.h"

bool pt_reaches_a_choice(pt_context *context, pt_state *state, pt_chance *chance)
{
    for (int step = 0; step < PT_MAX_ACTIONS; step++) {
        int options = pt_actions(context, state, context->scratch);
        if (options != 1)
            return options > 1;
        pt_apply(context, state, context->scratch[0], chance, NULL);
    }
    return false;
}

/* Returns an index into table->actions, or -1 if all of them end the game. It reorders them. */
static int pick_quiet_action(pt_table *table, int options, pt_state *scratch, pt_rng *rng)
{
    for (int left = options; left > 0; left--) {
        int pick = (int)pt_rng_below(rng, (uint32_t)left);
        pt_action action = table->actions[pick];
        pt_state_copy(table->context, scratch, table->state);
        pt_apply(table->context, scratch, action, table->chance, NULL);
        if (pt_reaches_a_choice(table->context, scratch, table->chance))
            return pick;
        table->actions[pick] = table->actions[left - 1];
        table->actions[left - 1] = action;
    }
    return -1;
}

static void play_random(pt_table *table, int moves, pt_state *scratch)
{
    pt_rng rng = pt_rng_stream(pt_stream_key(table->match->seed, table->deal), PT_PURPOSE_OPENING);
    while (table->result.decisions < (uint64_t)moves) {
        int options = pt_table_options(table);
        int pick = options == 1 ? 0 : pick_quiet_action(table, options, scratch, &rng);
        if (pick < 0)
            return;
        pt_table_move(table, table->actions[pick], options);
    }
}

static void play_listed(pt_table *table, const pt_openings *openings)
{
    pt_opening opening = openings->listed[(table->deal - 1) % openings->count];
    for (uint32_t i = 0; i < opening.length; i++) {
        int options = pt_table_options(table);
        if (options == 0)
            return;
        pt_table_move(table, openings->actions[opening.start + i], options);
    }
}

void pt_openings_play(const pt_openings *openings, pt_table *table, pt_state *scratch)
{
    if (openings->count > 0)
        play_listed(table, openings);
    else
        play_random(table, openings->random_moves, scratch);
    table->opening = table->result.decisions;
}
