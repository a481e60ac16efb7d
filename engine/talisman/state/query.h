/* Questions about a position, for the rules and for agents. None of them reads a secret. */
#ifndef PT_ENGINE_TALISMAN_QUERY_H
#define PT_ENGINE_TALISMAN_QUERY_H

#include "engine/talisman/state/state.h"

/* Strength or craft, with what cards add. A toad has 1 of each. */
static inline int tal_stat(const tal_seat *seat, int stat)
{
    if (seat->toad_turns)
        return 1;
    return pt_clamp(seat->own[stat] + seat->traits.bonuses[stat], 0, TAL_MAX_VALUE);
}

static inline const tal_character *tal_character_of(const tal_rules *rules, const tal_seat *seat)
{
    return rules->kinds[seat->traits.character].character;
}

/* How many lives healing can restore. */
static inline int tal_wounds(const tal_rules *rules, const tal_seat *seat)
{
    return pt_max(tal_character_of(rules, seat)->lives - seat->own[TAL_LIVES], 0);
}

static inline int tal_carry_limit(const tal_rules *rules, const tal_seat *seat)
{
    return pt_max(rules->constants.carry + seat->traits.bonuses[TAL_BONUS_CARRY], 0);
}

/* A toad keeps its spells, so this goes by the character's craft. */
static inline int tal_spell_limit(const tal_rules *rules, const tal_seat *seat)
{
    const tal_constants *constants = &rules->constants;
    int craft = seat->own[TAL_CRAFT] + seat->traits.bonuses[TAL_BONUS_CRAFT];
    int limit = constants->spell_limits[pt_clamp(craft, 0, constants->spell_limit_count - 1)];
    return pt_max(limit + seat->traits.bonuses[TAL_BONUS_SPELLS], 0);
}

static inline bool tal_has_hook(const tal_seat *seat, int hook)
{
    return seat->traits.hooks >> hook & 1;
}

static inline int tal_region_of(tal_view view, int seat)
{
    return view.rules->spaces[view.state->seats[seat].space].region;
}

/* Whether a card in someone's holdings is an object or follower that can change hands. */
static inline bool tal_is_possession(tal_view view, int card)
{
    int type = tal_kind_of(view.rules, card)->type;
    return (type == TAL_TYPE_OBJECT || type == TAL_TYPE_FOLLOWER) &&
           !tal_is_marked(view.state, card, TAL_MARK_LINGERING);
}

/* The first card of `kind` in a place that is a list, or 0. */
int tal_find_card(tal_view view, int place, int kind);

/* A card of `kind` in its deck's draw pile, or 0. Not for spells, whose deck is secret. */
int tal_find_in_deck(tal_view view, int kind);

bool tal_holds_any(tal_view view, int seat, tal_set set);

/* The cards whose abilities at `hook` work for a seat now: its holdings, then the table. Gear
 * counts only while declared, and a toad's character not at all. Start from card 0. */
int tal_next_source(tal_view view, int seat, int hook, int card);

#define TAL_EACH_SOURCE(card, view, seat, hook)                   \
    for (int card = tal_next_source(view, seat, hook, 0); (card); \
         (card) = tal_next_source(view, seat, hook, card))

tal_traits tal_traits_of(tal_view view, int seat);

typedef struct {
    int source; /* the kind that gives it; 0 if there is none */
    bool optional;
} tal_immunity;

/* To the card or space with this name. One that always holds is preferred. */
tal_immunity tal_immunity_to(tal_view view, int seat, int name);

/* False only if there is no immunity. */
static inline bool tal_may_be_immune(tal_view view, int seat, int name)
{
    return view.state->seats[seat].traits.wards & view.rules->wards[name];
}

void tal_add_unsummed_roll_changes(tal_view view, int seat, int hook, tal_roll_change *sum);

/* All changes to one kind of roll, added up. */
static inline tal_roll_change tal_roll_change_of(tal_view view, int seat, int hook)
{
    const tal_traits *traits = &view.state->seats[seat].traits;
    tal_roll_change sum = {
        .add = traits->roll_adds[hook - TAL_MOVE_ROLL],
        .extra_dice = traits->extra_dice[hook - TAL_MOVE_ROLL],
        .leeway = traits->leeway,
    };
    if (PT_UNLIKELY(traits->unsummed >> hook & 1))
        tal_add_unsummed_roll_changes(view, seat, hook, &sum);
    return sum;
}

/* Whether a seat could cast now, if it held the right spell. */
static inline bool tal_may_cast(tal_view view, int seat)
{
    const tal_seat *caster = &view.state->seats[seat];
    const tal_constants *constants = &view.rules->constants;
    int limit =
        seat == view.state->active ? constants->casts_in_own_turn : constants->casts_in_rival_turn;
    return (caster->spells > 0) & (caster->casts < limit) & !caster->toad_turns &
           !view.rules->spaces[caster->space].forbids_spells;
}

/* What a seat pays on a route. */
static inline int tal_route_cost(const tal_seat *seat, const tal_route *route)
{
    return (route->toll > 0) *
           pt_max(route->toll - seat->traits.bonuses[TAL_BONUS_TOLL_DISCOUNT], 0);
}

static inline bool tal_route_is_open(const tal_seat *seat, const tal_route *route)
{
    bool can_pay = tal_route_cost(seat, route) <= seat->own[TAL_GOLD];
    bool has_keys = !(route->gates & ~(unsigned)seat->traits.gates);
    return can_pay & has_keys;
}

/* The least that the active seat pays to reach `space` with its roll; 0 if it cannot get there. */
int tal_toll_to(tal_view view, int space);

/* Where a teleport from a space can end. */
tal_spaces tal_reach(const tal_rules *rules, const tal_op *teleport, int from);

#endif
