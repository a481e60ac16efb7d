#include "engine/dungeon/dungeon.h"

#include "engine/dungeon/load/loader.h"
#include "engine/dungeon/play/play.h"
#include "engine/dungeon/store/store.h"
#include "engine/dungeon/view/view.h"

static void start(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink)
{
    dun_start(&(dun_play){dun_rules_of(context), (dun_state *)state, chance, sink});
}

static int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    dun_view view = dun_view_of(context, state);
    return dun_list_actions(view, view.state->phase, out);
}

static void apply(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                  const pt_sink *sink)
{
    dun_apply(&(dun_play){dun_rules_of(context), (dun_state *)state, chance, sink}, action);
}

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    dun_action_text(dun_view_of(context, state), action, out);
}

static void outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    out->wins[0] = dun_view_of(context, state).state->phase == DUN_WON ? PT_WIN : 0;
}

/* A saved state shows the maze only as far as it is known. */
static json_t *observe(pt_context *context, const pt_state *state, int seat)
{
    (void)seat;
    return dun_save(context, state);
}

static void facts(pt_context *context, const pt_state *state, int seat, pt_facts *out)
{
    (void)seat;
    const dun_state *game = dun_view_of(context, state).state;
    memcpy(out->counts, game->counts, sizeof game->counts);
}

/* From 0 to 1: how much of the deepest level's floor has been seen. */
static double explored(dun_view view)
{
    const dun_level *level = &view.rules->levels[view.state->deepest];
    int seen = 0;
    int all = 0;
    for (int y = 0; y < level->height; y++) {
        seen += __builtin_popcount(level->open[y] & view.state->seen[view.state->deepest][y]);
        all += __builtin_popcount(level->open[y]);
    }
    return (double)seen / all;
}

/* From 0 to 1: a full party, unhurt and with its spell points, is 1. */
static double vigour(dun_view view)
{
    double sum = 0;
    for (int place = 0; place < view.state->party_size; place++) {
        const dun_hero *hero = dun_member(view.state, place);
        double health = (double)hero->body.hit_points / dun_max_hit_points(view.rules, hero);
        double magic = (hero->spell_points + 1.0) / (dun_max_spell_points(view.rules, hero) + 1);
        if (dun_can_act(&hero->body))
            sum += 0.4 + 0.5 * health + 0.1 * magic;
    }
    return sum / view.rules->settings.party;
}

/* From 0 to 1: experience so far, with a part of that of the monsters that are being worn down. */
static double growth(dun_view view)
{
    const dun_fight *fight = &view.state->fight;
    double earned = view.state->counts[DUN_COUNT_EXPERIENCE];
    for (int i = 0; i < fight->group_count; i++) {
        const dun_group *group = &fight->groups[i];
        const dun_monster *monster = &view.rules->monsters[group->monster];
        double whole = dun_scaled(view.rules, monster->hit_points);
        for (const dun_body *body = group->bodies; body < group->bodies + group->size; body++)
            earned += (1 - body->hit_points / whole) * monster->experience / DUN_MAX_PARTY;
    }
    return earned / (earned + view.rules->experience[2 + view.state->deepest]);
}

/* Meeting monsters costs nothing in itself, or an agent that follows this would never set out. */
static void evaluate(pt_context *context, const pt_state *state, double *standings)
{
    dun_view view = dun_view_of(context, state);
    double depth = (view.state->deepest + explored(view)) / dun_size(view.rules, DUN_LEVELS);
    standings[0] = (0.4 + 0.5 * depth + 0.05 * growth(view)) * (0.1 + 0.9 * vigour(view));
}

const pt_game pt_dungeon = {
    .name = "dungeon",
    .summary = "Dungeon: lead a party down a maze, and slay what waits at the bottom",
    .version = 1,
    .min_seats = 1,
    .max_seats = 1,
    .default_seats = 1,
    .rules_size = sizeof(dun_rules),
    .compile = dun_compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .action_text = action_text,
    .outcome = outcome,
    .observe = observe,
    .conceal = pt_conceal_nothing,
    .sample = pt_sample_nothing,
    .facts = facts,
    .evaluate = evaluate,
    .invariants = dun_invariants,
    .save = dun_save,
    .load = dun_load,
    .hash = dun_hash,
    .view = dun_draw,
    .picks = dun_picks,
    .info = dun_info,
    .foresee = dun_foresee,
};
