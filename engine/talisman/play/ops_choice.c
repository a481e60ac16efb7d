/* The ops that ask their seat to choose. */
#include "engine/talisman/parts/reach.h"
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/loot.h"
#include "engine/talisman/play/ops.h"
#include "engine/talisman/play/seats.h"

static int gold_of(tal_view view, const tal_frame *frame)
{
    return view.state->seats[frame->seat].own[TAL_GOLD];
}

static void offer_healing(tal_view view, const tal_frame *frame, const tal_op *op,
                          tal_offers *offers)
{
    int most = pt_min(op->amount, tal_wounds(view.rules, &view.state->seats[frame->seat]));
    for (int lives = 1; lives <= most && lives * op->price <= gold_of(view, frame); lives++)
        tal_offer(offers, tal_action(TAL_HEAL, lives));
}

static void heal(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    int lives = tal_object_of(action);
    tal_pay(play, frame->seat, TAL_GOLD, lives * op->price, op->cause);
    tal_gain(play, frame->seat, TAL_LIVES, lives, op->cause);
}

static void offer_options(tal_view view, const tal_frame *frame, const tal_op *op,
                          tal_offers *offers)
{
    for (int i = 0; i < op->branch_count; i++) {
        const tal_branch *option = &op->branches[i];
        if (option->price <= gold_of(view, frame) &&
            tal_holds(view, option->when, frame->seat, frame->card))
            tal_offer(offers, tal_action(TAL_CHOOSE, i));
    }
}

static void choose(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    const tal_branch *option = &op->branches[tal_object_of(action)];
    TAL_REPORT(play, TAL_EVENT_CHOOSE, frame->seat, op->cause, .subject = option->name);
    if (PT_UNLIKELY(play->reporting))
        tal_reach_branch(play, op, tal_object_of(action));
    tal_pay(play, frame->seat, TAL_GOLD, option->price, op->cause);
    frame->at = option->body;
}

static void offer_wares(tal_view view, const tal_frame *frame, const tal_op *op, tal_offers *offers)
{
    const int *kinds = &view.rules->first_kinds[TAL_DECK_PURCHASE];
    if (view.state->seats[frame->seat].toad_turns)
        return;
    for (int kind = kinds[0]; kind < kinds[1]; kind++) {
        if (tal_in_set(op->set, kind) &&
            tal_price_in(view.rules, op, kind) <= gold_of(view, frame) &&
            tal_find_in_deck(view, kind))
            tal_offer(offers, tal_action(TAL_BUY, kind));
    }
}

static void buy(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    int kind = tal_object_of(action);
    int price = tal_price_in(play->rules, op, kind);
    int card = tal_find_in_deck(tal_look(play), kind);
    int16_t *gold = &tal_seat_at(play, frame->seat)->own[TAL_GOLD];
    *gold = (int16_t)(*gold - price);
    tal_count(play, frame->seat, TAL_COUNT_PURCHASES, kind);
    TAL_REPORT(play, TAL_EVENT_BUY, frame->seat, op->cause, .subject = kind, .values = {price});
    tal_give_card(play, frame->seat, card);
    tal_stock_card(play, card, frame->seat);
}

static void offer_possessions(tal_view view, const tal_frame *frame, const tal_op *op,
                              tal_offers *offers)
{
    tal_verb verb = op->code == TAL_OP_SELL ? TAL_SELL : TAL_GIVE_UP;
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + frame->seat) {
        int kind = view.rules->card_kinds[card];
        if (tal_in_set(op->set, kind) && tal_is_possession(view, card) &&
            kind != view.rules->card_kinds[frame->card])
            tal_offer_once(offers, tal_action(verb, kind));
    }
}

static void sell(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    int kind = tal_object_of(action);
    int16_t *gold = &tal_seat_at(play, frame->seat)->own[TAL_GOLD];
    *gold = (int16_t)pt_min(*gold + op->price, TAL_MAX_VALUE);
    TAL_REPORT(play, TAL_EVENT_SELL, frame->seat, op->cause, .subject = kind,
               .values = {op->price});
    tal_discard(play, tal_find_possession(tal_look(play), frame->seat, kind));
}

static void give_up(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    int kind = tal_object_of(action);
    TAL_REPORT(play, TAL_EVENT_GIVE_UP, frame->seat, op->cause, .subject = kind);
    tal_discard(play, tal_find_possession(tal_look(play), frame->seat, kind));
}

static void offer_to_seize(tal_view view, const tal_frame *frame, const tal_op *op,
                           tal_offers *offers)
{
    if (tal_card_is_live(view.state, frame))
        offer_possessions(view, frame, op, offers);
}

static void seize(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    int kind = tal_object_of(action);
    int card = tal_find_possession(tal_look(play), frame->seat, kind);
    TAL_REPORT(play, TAL_EVENT_GIVE_UP, frame->seat, op->cause, .subject = kind);
    TAL_REPORT(play, TAL_EVENT_HOLD, frame->seat, op->cause, .subject = kind);
    tal_move_card(play->rules, play->state, card, TAL_ON_CARD);
    play->state->cards[card].holder = frame->card;
}

static void offer_destinations(tal_view view, const tal_frame *frame, const tal_op *op,
                               tal_offers *offers)
{
    tal_offer_moves(offers, tal_reach(view.rules, op, view.state->seats[frame->seat].space));
}

static void teleport(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    tal_travel(play, frame, op, tal_object_of(action));
}

static void offer_theft(tal_view view, const tal_frame *frame, const tal_op *op, tal_offers *offers)
{
    if (tal_has_target(view.state, frame))
        tal_offer_loot(view, frame->other, op->mode, offers);
}

static void steal(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    tal_take_loot(play, frame->seat, frame->other, tal_object_of(action), op->cause);
}

static void offer_held(tal_view view, const tal_frame *frame, const tal_op *op, tal_offers *offers)
{
    const tal_seat *seat = &view.state->seats[frame->seat];
    bool has_room = seat->spells < tal_spell_limit(view.rules, seat);
    if (op->price > gold_of(view, frame) || !tal_card_is_live(view.state, frame))
        return;
    TAL_EACH_CARD (card, view.state, TAL_ON_CARD) {
        bool is_spell = tal_kind_of(view.rules, card)->type == TAL_TYPE_SPELL;
        if (view.state->cards[card].holder == frame->card && (has_room || !is_spell))
            tal_offer_once(offers, tal_action(TAL_TAKE, view.rules->card_kinds[card]));
    }
}

/* Any kind will do if `kind` is 0. */
static int find_held(tal_view view, int holder, int kind)
{
    TAL_EACH_CARD (card, view.state, TAL_ON_CARD) {
        if (view.state->cards[card].holder == holder &&
            (!kind || view.rules->card_kinds[card] == kind))
            return card;
    }
    return 0;
}

/* What cannot be kept is laid on the space, to be met. A card that came holding others goes with
 * the last of them. */
static void claim(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    int name = tal_object_of(action);
    const tal_kind *kind = &play->rules->kinds[name];
    int card = find_held(tal_look(play), frame->card, name);
    tal_pay(play, frame->seat, TAL_GOLD, op->price, op->cause);
    TAL_REPORT(play, TAL_EVENT_TAKE, frame->seat, op->cause, .subject = name);
    if (kind->type == TAL_TYPE_SPELL || (kind->disposition == TAL_KEEP && !kind->effects))
        tal_give_card(play, frame->seat, card);
    else
        tal_move_card(play->rules, play->state, card,
                      TAL_BOARD + tal_seat_at(play, frame->seat)->space);
    if (tal_kind_of(play->rules, frame->card)->holds && !find_held(tal_look(play), frame->card, 0))
        tal_discard_source(play, frame, op->cause);
}

static void offer_banishing(tal_view view, const tal_frame *frame, const tal_op *op,
                            tal_offers *offers)
{
    for (int space = 0; space < view.rules->space_count; space++) {
        if (view.rules->spaces[space].region != tal_region_of(view, frame->seat))
            continue;
        TAL_EACH_CARD (card, view.state, TAL_BOARD + space) {
            int kind = view.rules->card_kinds[card];
            if (tal_in_set(op->set, kind))
                tal_offer_once(offers, tal_detailed_action(TAL_BANISH, kind, space));
        }
    }
}

static void banish(tal_play *play, tal_frame *frame, const tal_op *op, pt_action action)
{
    int kind = tal_object_of(action);
    TAL_REPORT(play, TAL_EVENT_DISCARD, frame->seat, op->cause, .subject = kind);
    tal_discard(play, tal_find_card(tal_look(play), TAL_BOARD + tal_detail_of(action), kind));
}

const tal_op_choice tal_op_choices[TAL_OP_CODES] = {
    [TAL_OP_HEALER] = {.offer = offer_healing, .answer = heal},
    [TAL_OP_CHOOSE] = {.offer = offer_options, .answer = choose},
    [TAL_OP_SHOP] = {.offer = offer_wares, .answer = buy, .repeats = true},
    [TAL_OP_SELL] = {.offer = offer_possessions, .answer = sell, .repeats = true},
    [TAL_OP_GIVE_UP] = {.offer = offer_possessions, .answer = give_up},
    [TAL_OP_SEIZE] = {.offer = offer_to_seize, .answer = seize},
    [TAL_OP_TELEPORT] = {.offer = offer_destinations, .answer = teleport},
    [TAL_OP_STEAL] = {.offer = offer_theft, .answer = steal},
    [TAL_OP_CLAIM] = {.offer = offer_held, .answer = claim},
    [TAL_OP_BANISH] = {.offer = offer_banishing, .answer = banish},
};
