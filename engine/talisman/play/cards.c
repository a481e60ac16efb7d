#include "engine/talisman/play/cards.h"

static void refill(tal_play *play, int deck, int seat, int cause)
{
    const tal_rules *rules = play->rules;
    tal_state *state = play->state;
    for (int card = rules->first_cards[deck]; card < rules->first_cards[deck + 1]; card++) {
        if (state->cards[card].place == TAL_DISCARDED)
            tal_place_card(rules, state, card, TAL_IN_DECK);
    }
    if (!state->deck_sizes[deck])
        return;
    pt_chance_shuffle(play->chance, deck);
    if (deck == TAL_DECK_SPELLS)
        state->spell_shuffles++;
    TAL_REPORT(play, TAL_EVENT_SHUFFLE, seat, cause, .values = {state->deck_sizes[deck]});
}

int tal_draw(tal_play *play, int deck, int seat, int place, int cause)
{
    tal_state *state = play->state;
    if (!state->deck_sizes[deck])
        refill(play, deck, seat, cause);
    if (!state->deck_sizes[deck])
        return 0;
    int first = play->rules->first_cards[deck];
    pt_draw_pile pile = {&state->cards[first].place, sizeof(tal_card), state->deck_sizes[deck]};
    int card = first + pt_chance_draw(play->chance, deck, &pile);
    tal_move_card(play->rules, state, card, place);
    if (play->sink && play->sink->draw)
        play->sink->draw(play->sink->user, seat, play->rules->card_kinds[card], state->base.round);
    return card;
}

void tal_stock_card(tal_play *play, int card, int seat)
{
    const tal_kind *kind = tal_kind_of(play->rules, card);
    int name = play->rules->card_kinds[card];
    play->state->cards[card].counters = kind->counters;
    for (int i = 0; i < kind->holds; i++) {
        int held = tal_draw(play, kind->holds_deck, seat, TAL_ON_CARD, name);
        if (!held)
            return;
        play->state->cards[held].holder = (uint16_t)card;
        if (kind->holds_deck == TAL_DECK_PURCHASE)
            pt_chance_shuffle(play->chance, TAL_DECK_PURCHASE);
        TAL_REPORT(play, TAL_EVENT_HOLD, seat, name, .subject = play->rules->card_kinds[held]);
        tal_stock_card(play, held, seat);
    }
}

int tal_draw_face_up(tal_play *play, int deck, int seat, int place, int cause)
{
    int card = tal_draw(play, deck, seat, place, cause);
    if (card) {
        TAL_REPORT(play, TAL_EVENT_DRAW, seat, cause, .subject = play->rules->card_kinds[card]);
        tal_stock_card(play, card, seat);
    }
    return card;
}

static int first_held_by(const tal_state *state, int holder)
{
    TAL_EACH_CARD (card, state, TAL_ON_CARD) {
        if (state->cards[card].holder == holder)
            return card;
    }
    return 0;
}

void tal_discard(tal_play *play, int card)
{
    const tal_rules *rules = play->rules;
    tal_state *state = play->state;
    int from = state->cards[card].place;
    bool is_stock = tal_kind_of(rules, card)->deck == TAL_DECK_PURCHASE;
    tal_move_card(rules, state, card, is_stock ? TAL_IN_DECK : TAL_DISCARDED);
    for (int held = first_held_by(state, card); held; held = first_held_by(state, card)) {
        if (from >= TAL_BOARD && tal_kind_of(rules, held)->type != TAL_TYPE_SPELL)
            tal_move_card(rules, state, held, from);
        else
            tal_discard(play, held);
    }
}

static void report_bonus(const tal_play *play, int seat, int card)
{
    const tal_seat *owner = tal_seat_at(play, seat);
    if (!(tal_kind_of(play->rules, card)->traits.hooks >> TAL_LASTING_BONUS & 1))
        return;
    TAL_REPORT(play, TAL_EVENT_BONUS, seat, play->rules->card_kinds[card],
               .values = {tal_stat(owner, TAL_STRENGTH), tal_stat(owner, TAL_CRAFT),
                          tal_carry_limit(play->rules, owner),
                          tal_spell_limit(play->rules, owner)});
}

void tal_give_card(tal_play *play, int seat, int card)
{
    tal_state *state = play->state;
    if (tal_kind_of(play->rules, card)->type == TAL_TYPE_SPELL) {
        tal_move_card(play->rules, state, card, TAL_HANDS + seat);
        state->cards[card].known = (uint8_t)((1U << play->rules->base.seats) - 1);
    } else if (state->seats[seat].toad_turns) {
        tal_drop_card(play, seat, card);
    } else {
        tal_move_card(play->rules, state, card, TAL_HOLDINGS + seat);
        if (play->reporting)
            report_bonus(play, seat, card);
    }
}

void tal_give_from_stock(tal_play *play, int seat, int kind, int cause)
{
    int card = tal_find_in_deck(tal_look(play), kind);
    TAL_REPORT(play, card ? TAL_EVENT_TAKE : TAL_EVENT_SOLD_OUT, seat, cause, .subject = kind);
    if (card) {
        tal_give_card(play, seat, card);
        tal_stock_card(play, card, seat);
    }
}

bool tal_is_being_visited(const tal_state *state, int space)
{
    for (int i = 0; i < state->depth; i++) {
        if (tal_is_visit_step(state->frames[i].step) && state->frames[i].at == space)
            return true;
    }
    return false;
}

/* Nobody could fetch a Talisman back from the Tower, so things are thrown out as characters are. */
static int drop_space(const tal_play *play, int seat)
{
    int space = tal_seat_at(play, seat)->space;
    int thrown_to = play->rules->spaces[space].thrown_to;
    return thrown_to == TAL_NOWHERE ? space : thrown_to;
}

/* Leaves the seat's traits stale. */
static void lay_down(tal_play *play, int seat, int card)
{
    int space = drop_space(play, seat);
    int name = play->rules->card_kinds[card];
    TAL_REPORT(play, TAL_EVENT_DROP, seat, name, .subject = name);
    tal_place_card(play->rules, play->state, card, TAL_BOARD + space);
    if (tal_is_being_visited(play->state, space))
        play->state->cards[card].marks = TAL_MARK_MET;
}

void tal_drop_card(tal_play *play, int seat, int card)
{
    int from = play->state->cards[card].place;
    lay_down(play, seat, card);
    tal_refresh_place(play->rules, play->state, from);
}

void tal_drop_everything(tal_play *play, int seat)
{
    tal_state *state = play->state;
    tal_seat *owner = &state->seats[seat];
    for (int card = state->first[TAL_HOLDINGS + seat]; card;) {
        int next = state->cards[card].next;
        if (tal_is_possession(tal_look(play), card))
            lay_down(play, seat, card);
        card = next;
    }
    tal_refresh_place(play->rules, state, TAL_HOLDINGS + seat);
    uint16_t *gold = &state->gold_on[drop_space(play, seat)];
    *gold = (uint16_t)pt_min(*gold + owner->own[TAL_GOLD], TAL_MAX_VALUE);
    owner->own[TAL_GOLD] = 0;
}

void tal_report_shown(const tal_play *play, int seat, tal_set set, int name)
{
    TAL_EACH_CARD (card, play->state, TAL_HOLDINGS + seat) {
        int kind = play->rules->card_kinds[card];
        if (set && tal_in_set(set, kind)) {
            TAL_REPORT(play, TAL_EVENT_SHOW, seat, kind, .subject = name);
            return;
        }
    }
}

static void report_spell(const tal_play *play, int seat, int card, int cause)
{
    uint32_t rivals = ((1U << play->rules->base.seats) - 1) & ~(1U << seat);
    TAL_REPORT(play, TAL_EVENT_GAIN_SPELL, seat, cause, .subject = play->rules->card_kinds[card],
               .audience = 1U << seat);
    TAL_REPORT(play, TAL_EVENT_GAIN_HIDDEN_SPELL, seat, cause, .audience = rivals,
               .stand_in = true);
}

void tal_draw_spells(tal_play *play, int seat, int count, int cause)
{
    const tal_seat *caster = tal_seat_at(play, seat);
    for (; count > 0 && caster->spells < tal_spell_limit(play->rules, caster); count--) {
        int card = tal_draw(play, TAL_DECK_SPELLS, seat, TAL_HANDS + seat, cause);
        if (!card)
            return;
        play->state->cards[card].known = (uint8_t)(1U << seat);
        play->state->cards[card].age = play->state->spell_shuffles;
        report_spell(play, seat, card, cause);
    }
}

int tal_random_spell(tal_play *play, int seat)
{
    int card = play->state->first[TAL_HANDS + seat];
    int spells = tal_seat_at(play, seat)->spells;
    int skip = spells > 1 ? pt_chance_die(play->chance, seat, spells) - 1 : 0;
    for (; skip > 0; skip--)
        card = play->state->cards[card].next;
    return tal_spell_to_show(tal_look(play), seat, play->rules->card_kinds[card]);
}

static bool is_better_known(const tal_card *a, const tal_card *b)
{
    if (a->known != b->known)
        return __builtin_popcount(a->known) > __builtin_popcount(b->known);
    return a->age < b->age;
}

int tal_spell_to_show(tal_view view, int seat, int kind)
{
    const tal_card *cards = view.state->cards;
    int best = 0;
    TAL_EACH_CARD (card, view.state, TAL_HANDS + seat) {
        if (view.rules->card_kinds[card] == kind &&
            (!best || is_better_known(&cards[card], &cards[best])))
            best = card;
    }
    return best;
}

int tal_find_possession(tal_view view, int seat, int kind)
{
    TAL_EACH_CARD (card, view.state, TAL_HOLDINGS + seat) {
        if (view.rules->card_kinds[card] == kind && tal_is_possession(view, card))
            return card;
    }
    return 0;
}
