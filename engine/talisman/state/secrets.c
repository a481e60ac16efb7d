/* Hiding the spells that a seat has not seen, and dealing them afresh.
 *
 * The spell deck is refilled from its discards, which everyone has seen. So a spell drawn before a
 * refill cannot be one that came after it, and spells change places only with those of their age.
 */
#include "engine/talisman/state/secrets.h"

#include "engine/talisman/state/piles.h"

/* What is public about a spell in a hand. */
typedef struct {
    uint16_t age;
    uint8_t place;
    uint8_t known;
} hand_slot;

static bool is_unseen(const tal_card *card, int seat)
{
    return tal_is_hand(card->place) && !(card->known >> seat & 1);
}

/* The sizes of the hand and the deck are public, so they stay as they are. */
static void hide_hand(tal_state *state, int place, int seat)
{
    uint16_t *link = &state->first[place];
    while (*link) {
        tal_card *card = &state->cards[*link];
        if (is_unseen(card, seat)) {
            *link = card->next;
            *card = (tal_card){.place = TAL_IN_DECK};
        } else {
            link = &card->next;
        }
    }
}

void tal_conceal(pt_context *context, const pt_state *state, int seat, pt_state *out)
{
    tal_state *known = (tal_state *)out;
    pt_state_copy(context, out, state);
    for (unsigned rivals = known->spellbearers & ~(1U << seat); rivals; rivals &= rivals - 1) {
        hide_hand(known, TAL_HANDS + pt_lowest_bit(rivals), seat);
        tal_refresh_hand_timings(tal_rules_of(context), known, pt_lowest_bit(rivals));
    }
}

static bool comes_before(hand_slot a, hand_slot b)
{
    if (a.age != b.age)
        return a.age < b.age;
    return a.place != b.place ? a.place < b.place : a.known < b.known;
}

/* Sorts them by what is public, because the order of a hand tells of its spells. */
static int find_unseen_slots(const tal_rules *rules, const tal_state *state, int seat,
                             hand_slot *slots)
{
    int count = 0;
    for (int rival = 0; rival < rules->base.seats; rival++) {
        TAL_EACH_CARD (card, state, TAL_HANDS + rival) {
            const tal_card *spell = &state->cards[card];
            if (!is_unseen(spell, seat))
                continue;
            hand_slot slot = {spell->age, spell->place, spell->known};
            int at = count++;
            for (; at > 0 && comes_before(slot, slots[at - 1]); at--)
                slots[at] = slots[at - 1];
            slots[at] = slot;
        }
    }
    return count;
}

/* Puts the unseen spells of one age into the deck, and lists all that are of that age there. */
static int gather_pool(const tal_rules *rules, tal_state *state, int seat, int age, uint16_t *pool)
{
    const int *spells = &rules->first_cards[TAL_DECK_SPELLS];
    int size = 0;
    for (int card = spells[0]; card < spells[1]; card++) {
        const tal_card *spell = &state->cards[card];
        if (is_unseen(spell, seat) && spell->age == age) {
            tal_place_card(rules, state, card, TAL_IN_DECK);
            pool[size++] = (uint16_t)card;
        } else if (spell->place == TAL_IN_DECK && age == state->spell_shuffles) {
            pool[size++] = (uint16_t)card;
        }
    }
    return size;
}

/* Fills the slots that have the first one's age, and returns how many those are. */
static int deal_age(const tal_rules *rules, tal_state *state, int seat, const hand_slot *slots,
                    int count, pt_rng *rng)
{
    uint16_t pool[TAL_MAX_CARDS];
    int size = gather_pool(rules, state, seat, slots[0].age, pool);
    int dealt = 0;
    for (; size > 0 && dealt < count && slots[dealt].age == slots[0].age; dealt++) {
        uint32_t pick = pt_rng_below(rng, (uint32_t)size);
        int card = pool[pick];
        pool[pick] = pool[--size];
        tal_place_card(rules, state, card, slots[dealt].place);
        state->cards[card].known = slots[dealt].known;
        state->cards[card].age = slots[dealt].age;
    }
    return dealt;
}

void tal_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng, pt_state *out)
{
    const tal_rules *rules = tal_rules_of(context);
    tal_state *sample = (tal_state *)out;
    pt_state_copy(context, out, state);
    uint8_t unsettled = sample->unsettled;

    hand_slot slots[TAL_MAX_CARDS];
    int count = find_unseen_slots(rules, sample, seat, slots);
    for (int dealt = 0; dealt < count;)
        dealt += deal_age(rules, sample, seat, slots + dealt, count - dealt, rng);
    sample->unsettled = unsettled; /* no hand has changed its size */
}
