#include "sim/live/typed.h"

#include <inttypes.h>

bool pt_live_menu(const pt_live *live, pt_menu *menu, pt_error *error)
{
    *menu = (pt_menu){0};
    return live->options == 0 ||
           pt_menu_open(menu, live->table->context, live->table->state, error);
}

static bool read_in(pt_context *context, const pt_state *state, const char *typed,
                    pt_action *action, pt_error *error)
{
    pt_menu menu;
    int index = 0;
    bool read =
        pt_menu_open(&menu, context, state, error) && pt_menu_pick(&menu, typed, &index, error);
    if (read)
        *action = menu.actions[index];
    pt_menu_free(&menu);
    return read;
}

bool pt_live_read(const pt_live *live, const char *typed, pt_action *action, pt_error *error)
{
    if (live->options == 0)
        return pt_fail(error, "the game is over");
    return read_in(live->table->context, live->table->state, typed, action, error);
}

static pt_action action_at(const pt_live *live, uint64_t step)
{
    pt_action action;
    memcpy(&action, live->steps.bytes + step * sizeof action, sizeof action);
    return action;
}

/* A number or a word means what it meant then, so the position is needed again. */
static void go_back(const pt_live *live, uint64_t at, pt_state *state, pt_chance *chance)
{
    const pt_table *table = live->table;
    pt_chance_seed(chance, live->match.seed, table->deal);
    if (table->origin.state)
        pt_state_copy(table->context, state, table->origin.state);
    else
        pt_start(table->context, state, chance, NULL);
    for (uint64_t step = 0; step < at; step++)
        pt_apply(table->context, state, action_at(live, step), chance, NULL);
}

static bool was_played(const pt_live *live, const pt_state *state, uint64_t at, const char *typed,
                       int seat)
{
    int mover = pt_who(state);
    pt_action action = 0;
    return pt_live_is_person(live, mover) && (seat == PT_OVER || seat == mover) &&
           read_in(live->table->context, state, typed, &action, &(pt_error){0}) &&
           action == action_at(live, at);
}

bool pt_live_check_repeat(const pt_live *live, uint64_t at, const char *typed, int *seat,
                          pt_error *error)
{
    uint64_t now = pt_live_steps(live);
    if (at >= now)
        return pt_fail_as(error, PT_CHECK_FAILED,
                          "the game is at step %" PRIu64 ", and has not passed step %" PRIu64, now,
                          at);
    pt_context *context = live->table->context;
    pt_state *state = pt_state_create(context);
    pt_chance *chance = pt_rules_create_chance(live->match.rules);
    if (state && chance) {
        go_back(live, at, state, chance);
        if (was_played(live, state, at, typed, *seat))
            *seat = pt_who(state);
        else
            pt_fail_as(error, PT_CHECK_FAILED,
                       "another action was played at step %" PRIu64
                       ", and the game is now at step %" PRIu64,
                       at, now);
    } else {
        pt_fail_memory(error);
    }
    pt_chance_destroy(chance);
    pt_state_destroy(context, state);
    return !pt_failed(error);
}
