#include "engine/talisman/state/query.h"

#include "engine/talisman/state/condition.h"

bool tal_is_possession(tal_view view, int card)
{
    int type = tal_kind_of(view.rules, card)->type;
    return (type == TAL_TYPE_OBJECT || type == TAL_TYPE_FOLLOWER) &&
           !tal_is_marked(view.state, card, TAL_MARK_LINGERING);
}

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

static bool is_working(tal_view view, int seat, int hook, int card)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    if (!(kind->hooks >> hook & 1))
        return false;
    if (kind->slot != TAL_NO_SLOT)
        return tal_is_marked(view.state, card, TAL_MARK_DECLARED);
    if (view.state->cards[card].place == TAL_ON_TABLE)
        return hook == TAL_IMMUNITY || !spares(view, seat, card);
    return kind->type != TAL_TYPE_CHARACTER || !view.state->seats[seat].toad_turns;
}

int tal_next_source(tal_view view, int seat, int hook, int card)
{
    const tal_state *state = view.state;
    bool on_table = state->cards[card].place == TAL_ON_TABLE;
    card = card ? state->cards[card].next : state->first[TAL_HOLDINGS + seat];
    for (;;) {
        for (; card; card = state->cards[card].next) {
            if (is_working(view, seat, hook, card))
                return card;
        }
        if (on_table)
            return 0;
        on_table = true;
        card = state->first[TAL_ON_TABLE];
    }
}

static void add_bonuses(tal_traits *traits, const tal_kind *kind)
{
    for (int bonus = 0; bonus < TAL_LASTING_BONUSES; bonus++) {
        int sum = traits->bonuses[bonus] + kind->bonuses[bonus];
        traits->bonuses[bonus] = (int16_t)pt_clamp(sum, -TAL_MAX_VALUE, TAL_MAX_VALUE);
    }
}

static void add_holding(tal_view view, int seat, int card, tal_traits *traits)
{
    const tal_kind *kind = tal_kind_of(view.rules, card);
    if (kind->type == TAL_TYPE_CHARACTER) {
        traits->character = view.rules->card_kinds[card];
        if (view.state->seats[seat].toad_turns)
            return;
    }
    traits->hooks |= kind->hooks;
    if (kind->hooks >> TAL_LASTING_BONUS & 1)
        add_bonuses(traits, kind);
    if (tal_is_marked(view.state, card, TAL_MARK_LINGERING)) {
        traits->lingering = true;
        return;
    }
    traits->timings |= kind->use.timings;
    if (kind->type == TAL_TYPE_OBJECT)
        traits->objects++;
    if (kind->slot != TAL_NO_SLOT)
        traits->slots |= (uint8_t)(1U << kind->slot);
}

tal_traits tal_traits_of(tal_view view, int seat)
{
    tal_traits traits = {0};
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + seat)
        add_holding(view, seat, card, &traits);
    TAL_EACH_CARD (card, view.state, TAL_ON_TABLE) {
        traits.hooks |= tal_kind_of(view.rules, card)->hooks;
        if (!spares(view, seat, card))
            add_bonuses(&traits, tal_kind_of(view.rules, card));
    }
    for (int gate = 0; gate < view.rules->gate_count; gate++) {
        if (tal_holds_any(view, seat, view.rules->gates[gate]))
            traits.gates |= (uint8_t)(1U << gate);
    }
    return traits;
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
    sum->add = pt_clamp(sum->add + change->add, -TAL_MAX_VALUE, TAL_MAX_VALUE);
    sum->extra_dice = pt_min(sum->extra_dice + change->extra_dice, TAL_MAX_DICE);
    sum->rerolls = pt_max(sum->rerolls, change->rerolls);
    sum->leeway = pt_min(sum->leeway + change->leeway, TAL_MAX_MOVE);
    if (change->fixed && (!sum->fixed || change->fixed < sum->fixed))
        sum->fixed = change->fixed;
}

tal_roll_change tal_roll_change_of(tal_view view, int seat, int hook)
{
    tal_roll_change sum = {0};
    TAL_EACH_SOURCE (card, view, seat, hook) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = 0; i < kind->ability_count; i++) {
            const tal_ability *ability = &kind->abilities[i];
            if (ability->hook == hook && tal_holds(view, ability->when, seat, card))
                add_roll_change(&sum, &ability->roll);
        }
    }
    return sum;
}

int tal_toll_to(tal_view view, int space)
{
    const tal_seat *seat = &view.state->seats[view.state->active];
    const tal_turn *turn = &view.state->turn;
    int least = -1;
    for (int distance = turn->roll - turn->leeway; distance <= turn->roll; distance++) {
        const tal_routes *found = tal_routes_from(view.rules, seat->space, distance);
        for (int i = 0; i < found->count; i++) {
            const tal_route *route = &found->routes[i];
            int cost = route->space == space ? tal_route_cost(seat, route) : -1;
            if (cost >= 0 && (least < 0 || cost < least))
                least = cost;
        }
    }
    return pt_max(least, 0);
}

bool tal_in_reach(tal_view view, int seat, const tal_op *teleport, int space)
{
    const tal_space *from = &view.rules->spaces[view.state->seats[seat].space];
    const tal_space *to = &view.rules->spaces[space];
    if (to == from)
        return false;
    switch (teleport->mode) {
    case TAL_REACH_REGION:
        return to->region == from->region;
    case TAL_REACH_ACROSS:
        return tal_in_set(from->faces, to->name);
    default:
        return tal_in_set(teleport->set, to->name);
    }
}
