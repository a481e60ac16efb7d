#include "engine/dungeon/query.h"
#include "engine/dungeon/store/store.h"

static bool hold(bool holds, pt_error *error, const char *who, const char *otherwise)
{
    return holds || pt_fail_as(error, PT_CHECK_FAILED, "%s %s", who, otherwise);
}

static void check_body(const dun_body *body, int most, const char *who, pt_error *error)
{
    hold(body->hit_points >= 0 && body->hit_points <= most, error, who,
         "has hit points out of range");
    hold(dun_lives(body) || !(body->poisoned || body->paralysed), error, who,
         "is dead, and so cannot be poisoned or paralysed");
}

static void check_hero(const dun_rules *rules, const dun_hero *hero, const char *who,
                       pt_error *error)
{
    check_body(&hero->body, dun_max_hit_points(rules, hero), who, error);
    hold(hero->spell_points >= 0 && hero->spell_points <= dun_max_spell_points(rules, hero), error,
         who, "has spell points out of range");
    for (int slot = 0; slot < DUN_SLOTS; slot++) {
        if (hero->gear[slot] == DUN_NONE)
            continue;
        const dun_item *item = &rules->items[hero->gear[slot]];
        hold(item->slot == slot, error, who, "has an item in a slot that it is not for");
        hold(item->users >> hero->profession & 1, error, who,
             "has gear that is not for its profession");
    }
}

static void check_people(dun_view view, pt_error *error)
{
    const dun_state *state = view.state;
    for (int hero = 0; hero < dun_size(view.rules, DUN_HEROES); hero++) {
        if (state->roster[hero].level > 0)
            check_hero(view.rules, &state->roster[hero], dun_id(view.rules, DUN_HEROES, hero),
                       error);
    }
    for (int place = 0; place < state->party_size; place++) {
        const char *who = dun_id(view.rules, DUN_HEROES, state->party[place]);
        hold(dun_member(state, place)->level > 0, error, who,
             "is in the party but not on the roster");
        hold(dun_place_of(state, state->party[place]) == place, error, who,
             "is in the party twice");
    }
    bool stands = dun_count_able(state) > 0;
    if (state->phase == DUN_LOST)
        hold(!stands, error, "the party", "is lost, but somebody in it can act");
    else if (state->phase >= DUN_IN_CAMP)
        hold(stands, error, "the party", "is out or in camp with nobody who can act");
}

static void check_place(dun_view view, pt_error *error)
{
    const dun_state *state = view.state;
    const dun_town *town = &view.rules->towns[state->town];
    hold(dun_level_of(view)->open[state->y] >> state->x & 1, error, "the party", "is in a wall");
    hold(state->phase == DUN_IN_CAMP || state->sheltered == (state->phase < DUN_IN_CAMP), error,
         "in_town", "does not go with the phase");
    bool at_gate = state->level == town->level && dun_is_at(state, (dun_cell){town->x, town->y});
    hold(!state->sheltered || at_gate, error, "the party", "is in a town that lies elsewhere");
    hold(state->chest_trap == DUN_NONE || state->phase == DUN_AT_CHEST, error, "a chest's trap",
         "is known with no chest");
    hold(state->gold >= 0, error, "the party", "is in debt");
}

static void check_fight(dun_view view, pt_error *error)
{
    const dun_fight *fight = &view.state->fight;
    int living = 0;
    for (const dun_group *group = fight->groups; group < fight->groups + fight->group_count;
         group++) {
        int most = dun_scaled(view.rules, view.rules->monsters[group->monster].hit_points);
        for (int i = 0; i < group->size; i++)
            check_body(&group->bodies[i], most, dun_id(view.rules, DUN_MONSTERS, group->monster),
                       error);
        living += dun_count_living(group);
    }
    const dun_feature *feature = dun_feature_here(view);
    hold(living > 0, error, "the fight", "has no monster left");
    hold(dun_next_to_order(view.state) != DUN_NONE, error, "the fight", "has nobody left to order");
    hold(!fight->in_lair || (feature && feature->type == DUN_LAIR), error, "the fight",
         "is in a lair, and there is none here");
}

bool dun_invariants(pt_context *context, const pt_state *state, pt_error *error)
{
    dun_view view = dun_view_of(context, state);
    check_people(view, error);
    check_place(view, error);
    if (view.state->phase == DUN_IN_FIGHT)
        check_fight(view, error);
    return !pt_failed(error);
}
