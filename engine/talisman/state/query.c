#include "engine/talisman/state/query.h"

#include "engine/talisman/state/condition.h"

#include <limits.h>

int tal_find_card(tal_view view, int place, int kind)
{
    TAL_EACH_CARD (card, view.state, place) {
        if (view.rules->card_kinds[card] == kind)
            return card;
    }
    return 0;
}

int tal_find_in_deck(tal_view view, int kind)
{
    int first = view.rules->kinds[kind].first_card;
    for (int card = first; card < first + view.rules->kinds[kind].copies; card++) {
        if (view.state->cards[card].place == TAL_IN_DECK)
            return card;
    }
    return 0;
}

bool tal_holds_any(tal_view view, int seat, tal_set set)
{
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + seat) {
        if (tal_in_set(set, view.rules->card_kinds[card]))
            return true;
    }
    return false;
}

static bool spares(tal_view view, int seat, int table_card)
{
    return tal_immunity_to(view, seat, view.rules->card_kinds[table_card]).source != 0;
}

static bool is_working(tal_view view, int seat, int card)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    bool is_idle_gear =
        kind->slot != TAL_NO_SLOT && !tal_is_marked(view.state, card, TAL_MARK_DECLARED);
    return !is_idle_gear &&
           !(view.state->seats[seat].toad_turns && kind->type == TAL_TYPE_CHARACTER);
}

static bool has_hook(tal_view view, int card, int hook)
{
    return tal_kind_of(view.rules, card)->traits.hooks >> hook & 1;
}

static int next_on_table(tal_view view, int seat, int hook, int card)
{
    for (; card; card = view.state->cards[card].next) {
        if (has_hook(view, card, hook) && is_working(view, seat, card) &&
            (hook == TAL_IMMUNITY || !spares(view, seat, card)))
            return card;
    }
    return 0;
}

int tal_next_source(tal_view view, int seat, int hook, int card)
{
    const tal_state *state = view.state;
    if (PT_UNLIKELY(state->cards[card].place == TAL_ON_TABLE))
        return next_on_table(view, seat, hook, state->cards[card].next);
    card = card ? state->cards[card].next : state->first[TAL_HOLDINGS + seat];
    for (; card; card = state->cards[card].next) {
        if (has_hook(view, card, hook) && is_working(view, seat, card))
            return card;
    }
    card = state->first[TAL_ON_TABLE];
    return PT_UNLIKELY(card) ? next_on_table(view, seat, hook, card) : 0;
}

/* A lingering card lends its abilities, but cannot be carried or used. */
static tal_traits lingering_traits(tal_view view, int seat, int card)
{
    bool on_table = view.state->cards[card].place == TAL_ON_TABLE;
    tal_traits traits = tal_kind_of(view.rules, card)->traits;
    if (on_table && spares(view, seat, card))
        memset(traits.sums, 0, sizeof traits.sums);
    traits.objects = 0;
    traits.lingering = !on_table;
    traits.timings = traits.slots[TAL_STRENGTH] = traits.slots[TAL_CRAFT] = 0;
    if (on_table)
        traits.types = traits.gates = 0;
    return traits;
}

tal_traits tal_traits_of(tal_view view, int seat)
{
    bool is_toad = view.state->seats[seat].toad_turns;
    tal_traits sum = {0};
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + seat) {
        tal_traits traits = tal_kind_of(view.rules, card)->traits;
        if (PT_UNLIKELY(tal_is_marked(view.state, card, TAL_MARK_LINGERING)))
            traits = lingering_traits(view, seat, card);
        else if (PT_UNLIKELY(is_toad && traits.character))
            traits = (tal_traits){.types = traits.types, .character = traits.character};
        tal_add_traits(&sum, &traits);
    }
    TAL_EACH_CARD (card, view.state, TAL_ON_TABLE) {
        tal_traits traits = lingering_traits(view, seat, card);
        tal_add_traits(&sum, &traits);
    }
    return sum;
}

tal_immunity tal_immunity_to(tal_view view, int seat, int name)
{
    tal_immunity found = {0};
    TAL_EACH_SOURCE (card, view, seat, TAL_IMMUNITY) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = 0; i < kind->ability_count; i++) {
            const tal_ability *ability = &kind->abilities[i];
            if (ability->hook != TAL_IMMUNITY || !tal_in_set(ability->immune, name))
                continue;
            found = (tal_immunity){view.rules->card_kinds[card], ability->optional};
            if (!found.optional)
                return found;
        }
    }
    return found;
}

static void add_roll_change(tal_roll_change *sum, const tal_roll_change *change)
{
    sum->add += change->add;
    sum->extra_dice += change->extra_dice;
    sum->rerolls = pt_max(sum->rerolls, change->rerolls);
    sum->leeway += change->leeway;
    if (change->fixed && (!sum->fixed || change->fixed < sum->fixed))
        sum->fixed = change->fixed;
}

void tal_add_unsummed_roll_changes(tal_view view, int seat, int hook, tal_roll_change *sum)
{
    TAL_EACH_SOURCE (card, view, seat, hook) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = 0; i < kind->ability_count; i++) {
            const tal_ability *ability = &kind->abilities[i];
            if (ability->hook == hook && !ability->summed &&
                tal_holds(view, ability->when, seat, card))
                add_roll_change(sum, &ability->roll);
        }
    }
}

int tal_toll_to(tal_view view, int space)
{
    const tal_seat *seat = &view.state->seats[view.state->active];
    const tal_turn *turn = &view.state->turn;
    int least = INT_MAX;
    for (int distance = turn->roll; distance >= turn->roll - turn->leeway; distance--) {
        const tal_routes *found = tal_routes_from(view.rules, seat->space, distance);
        if (tal_has_space(&found->free_spaces, space))
            return 0;
        for (const tal_route *route = found->routes; route < found->routes + found->count;
             route++) {
            if (!tal_has_space(&route->spaces, space) ||
                route->gates & ~(unsigned)seat->traits.gates)
                continue;
            least = pt_min(least, tal_route_cost(seat, route));
        }
    }
    return least <= seat->own[TAL_GOLD] ? least : 0;
}

tal_spaces tal_reach(const tal_rules *rules, const tal_op *teleport, int from)
{
    tal_spaces reach = teleport->spaces;
    if (teleport->mode == TAL_REACH_REGION)
        reach = rules->spaces[from].region_spaces;
    else if (teleport->mode == TAL_REACH_ACROSS)
        reach = rules->spaces[from].faces;
    tal_remove_space(&reach, from);
    return reach;
}
