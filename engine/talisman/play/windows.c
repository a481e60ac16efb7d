#include "engine/talisman/play/windows.h"

#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/seats.h"
#include "engine/talisman/state/odds.h"

/* In a battle only the fighters can be aimed at, and in a rival's turn only that rival. */
static bool is_target(tal_view view, const tal_frame *window, const tal_use *use, int rival)
{
    const tal_state *state = view.state;
    if (rival == window->seat || !tal_is_alive(&state->seats[rival]))
        return false;
    if (window->count == TAL_IN_RIVAL_TURN && rival != state->active)
        return false;
    bool in_battle = window->count == TAL_IN_BATTLE || window->count == TAL_IN_RIVAL_BATTLE;
    if (in_battle && tal_side_of(&state->battle, rival) < 0)
        return false;
    if (use->target == TAL_RIVAL_HERE)
        return state->seats[rival].space == state->seats[window->seat].space;
    return use->target == TAL_ANY_RIVAL ||
           tal_region_of(view, rival) == tal_region_of(view, window->seat);
}

static bool is_usable(tal_view view, const tal_frame *window, int card)
{
    const tal_use *use = &tal_kind_of(view.rules, card)->use;
    return use->timings >> window->count & 1 &&
           !tal_is_marked(view.state, card, TAL_MARK_USED | TAL_MARK_LINGERING) &&
           tal_holds(view, use->when, window->seat, card);
}

static void offer_targets(tal_view view, const tal_frame *window, tal_verb verb, int kind,
                          tal_offers *offers)
{
    const tal_use *use = &view.rules->kinds[kind].use;
    if (use->target == TAL_NO_TARGET) {
        tal_offer(offers, tal_action(verb, kind));
        return;
    }
    for (int rival = 0; rival < view.rules->base.seats; rival++) {
        if (is_target(view, window, use, rival))
            tal_offer(offers, tal_detailed_action(verb, kind, rival + 1));
    }
}

static void offer_pile(tal_view view, const tal_frame *window, tal_verb verb, tal_offers *offers)
{
    int last = 0;
    TAL_EACH_CARD (card, view.state, (verb == TAL_CAST ? TAL_HANDS : TAL_HOLDINGS) + window->seat) {
        int kind = view.rules->card_kinds[card];
        if (kind != last && is_usable(view, window, card)) {
            offer_targets(view, window, verb, kind, offers);
            last = kind;
        }
    }
}

static void offer_window(tal_view view, const tal_frame *window, tal_offers *offers)
{
    const tal_seat *seat = &view.state->seats[window->seat];
    tal_offer(offers, tal_action(TAL_PASS, 0));
    if (tal_may_train(view.rules, seat, window->count)) {
        for (int measure = 0; measure < TAL_EXPERIENCE; measure++)
            tal_offer(offers, tal_action(TAL_TRAIN, measure));
    }
    if (tal_may_use(seat, window->count))
        offer_pile(view, window, TAL_USE, offers);
    if (seat->hand_timings >> window->count & 1 && tal_may_cast(view, window->seat))
        offer_pile(view, window, TAL_CAST, offers);
}

bool tal_has_use(tal_play *play, int timing, int seat)
{
    tal_frame window = {.seat = (uint8_t)seat, .count = (uint8_t)timing};
    tal_offers offers = {play->scratch, 0};
    offer_pile(tal_look(play), &window, TAL_USE, &offers);
    return offers.count > 0;
}

static bool moment_has_passed(const tal_state *state, const tal_frame *window)
{
    switch (window->count) {
    case TAL_IN_TURN:
    case TAL_IN_RIVAL_TURN:
        return state->turn.over || state->turn.moved;
    case TAL_IN_SPELL:
        return tal_find_cast(state) < 0;
    case TAL_IN_LOSING_LIFE:
        return tal_find_wound(state, window->seat) < 0;
    default:
        return state->turn.over || state->battle.result != TAL_UNDECIDED;
    }
}

static void reopen(tal_play *play, tal_frame *frame)
{
    tal_frame window = *frame;
    tal_pop(play);
    if (!moment_has_passed(play->state, &window))
        tal_start_window(play, window.count, window.seat);
}

static void report_use(const tal_play *play, int type, int aimed_type, int seat, pt_action action)
{
    int kind = tal_object_of(action);
    int target = tal_target_of(action);
    bool aimed = target != TAL_NOBODY;
    TAL_REPORT(play, aimed ? aimed_type : type, seat, kind, .subject = kind,
               .other = aimed ? target : 0);
}

static void cast(tal_play *play, int seat, pt_action action)
{
    int card = tal_spell_to_show(tal_look(play), seat, tal_object_of(action));
    tal_seat_at(play, seat)->casts++;
    tal_count(play, seat, TAL_COUNT_SPELLS_CAST, tal_object_of(action));
    report_use(play, TAL_EVENT_CAST, TAL_EVENT_CAST_ON, seat, action);
    tal_move_card(play->rules, play->state, card, TAL_IN_PLAY);
    tal_frame *frame = tal_push(play, TAL_STEP_CAST_ANSWERS, seat);
    frame->card = (uint16_t)card;
    frame->other = (uint8_t)tal_target_of(action);
}

static void use(tal_play *play, const tal_frame *window, pt_action action)
{
    tal_state *state = play->state;
    int kind = tal_object_of(action);
    int card = tal_find_card(tal_look(play), TAL_HOLDINGS + window->seat, kind);
    while (!is_usable(tal_look(play), window, card))
        card = state->cards[card].next;
    state->cards[card].marks |= TAL_MARK_USED;
    state->turn.cards_used = true;
    if (play->rules->kinds[kind].type == TAL_TYPE_CHARACTER)
        report_use(play, TAL_EVENT_ABILITY, TAL_EVENT_ABILITY_ON, window->seat, action);
    else
        report_use(play, TAL_EVENT_USE, TAL_EVENT_USE_ON, window->seat, action);
    tal_start_effects(play, play->rules->kinds[kind].use.effects, window->seat,
                      tal_target_of(action), card);
}

static void train(tal_play *play, int seat, int measure)
{
    int cost = play->rules->constants.experience_cost;
    tal_pay(play, seat, TAL_EXPERIENCE, cost, TAL_RULE_EXPERIENCE);
    tal_gain(play, seat, measure, 1, TAL_RULE_EXPERIENCE);
}

static void answer_window(tal_play *play, tal_frame *frame, pt_action action)
{
    tal_verb verb = tal_verb_of(action);
    frame->step = TAL_STEP_WINDOW_OPEN;
    if (verb == TAL_PASS)
        tal_pop(play);
    else if (verb == TAL_TRAIN)
        train(play, frame->seat, tal_object_of(action));
    else if (verb == TAL_CAST)
        cast(play, frame->seat, action);
    else
        use(play, frame, action);
}

const tal_step tal_step_window_open = {.run = reopen, .max_count = TAL_TIMINGS - 1};
const tal_step tal_step_window = {
    .offer = offer_window,
    .answer = answer_window,
    .max_count = TAL_TIMINGS - 1,
};
