/* Cards are hashed one by one, by kind, and added up, so neither their order nor their copy numbers
 * count. */
#include "engine/talisman/state/hash.h"

#include "engine/talisman/state/piles.h"

static uint64_t four_bytes(unsigned a, unsigned b, unsigned c, unsigned d)
{
    return a | b << 8 | c << 16 | d << 24;
}

static uint64_t four_halves(uint16_t a, uint16_t b, uint16_t c, uint16_t d)
{
    return a | (uint64_t)b << 16 | (uint64_t)c << 32 | (uint64_t)d << 48;
}

/* A spell's age matters only beside the deck's, and only while some seat has not seen it. */
static uint16_t time_of(tal_view view, const tal_card *card)
{
    if (!tal_is_hand(card->place))
        return card->marks & TAL_MARK_LINGERING ? card->turns_left : 0;
    bool seen_by_all = card->known == (1U << view.rules->base.seats) - 1;
    return seen_by_all ? 0 : (uint16_t)(view.state->spell_shuffles - card->age);
}

static inline uint64_t hash_face(tal_view view, int card)
{
    const tal_card *face = &view.state->cards[card];
    return pt_scramble(four_halves(0, 0, view.rules->card_kinds[card], time_of(view, face)) |
                       four_bytes(face->place, face->marks, face->known, face->counters));
}

/* With all that its holder holds, since two holders may be alike in every other way. */
static uint64_t hash_held(tal_view view, int card)
{
    const tal_card *cards = view.state->cards;
    uint64_t hash = hash_face(view, card);
    TAL_EACH_CARD (other, view.state, TAL_ON_CARD) {
        if (cards[other].holder == cards[card].holder)
            hash += hash_face(view, other);
    }
    for (; cards[card].place == TAL_ON_CARD; card = cards[card].holder)
        hash = pt_mix(hash, hash_face(view, cards[card].holder));
    return hash;
}

/* Which cards have left their decks is too random to branch on, so they are listed first. */
static uint64_t hash_cards(tal_view view)
{
    uint16_t drawn[TAL_MAX_CARDS + 1];
    size_t count = 0;
#pragma GCC unroll 4
    for (int card = 1; card < view.rules->card_end; card++) {
        drawn[count] = (uint16_t)card;
        count += view.state->cards[card].place != TAL_IN_DECK;
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += hash_face(view, drawn[i]);
    TAL_EACH_CARD (card, view.state, TAL_ON_CARD)
        sum += hash_held(view, card);
    return sum;
}

static uint64_t hash_gold(tal_view view)
{
    uint64_t hash = 0;
    for (int space = 0; space < view.rules->space_count; space++) {
        if (view.state->gold_on[space])
            hash = pt_mix(hash, four_halves((uint16_t)space, view.state->gold_on[space], 0, 0));
    }
    return hash;
}

static uint64_t hash_seat(const tal_seat *seat)
{
    const int16_t *own = seat->own;
    uint64_t numbers = four_halves((uint16_t)own[TAL_STRENGTH], (uint16_t)own[TAL_CRAFT],
                                   (uint16_t)own[TAL_LIVES], (uint16_t)own[TAL_GOLD]);
    uint64_t rest = four_halves(0, 0, (uint16_t)own[TAL_EXPERIENCE], seat->casts) |
                    four_bytes(seat->space, seat->alignment, seat->missed_turns, seat->toad_turns);
    return pt_mix(pt_scramble(numbers), rest);
}

static uint64_t hash_turn(const tal_state *state)
{
    const tal_turn *turn = &state->turn;
    unsigned winner = state->status == TAL_FINISHED ? state->winner : 0;
    uint64_t game = four_bytes(state->status, winner, state->active, state->depth);
    unsigned flags = (turn->moved ? 1U : 0) | (turn->over ? 2U : 0) | (turn->again ? 4U : 0);
    return pt_mix(state->culprit,
                  game << 32 | four_bytes(turn->roll, turn->leeway, turn->visits, flags));
}

static uint64_t hash_battle(const tal_battle *battle)
{
    uint64_t terms =
        four_bytes(battle->stat, battle->seats[TAL_DEFENDER], battle->space, battle->result);
    return pt_mix(pt_scramble(terms),
                  four_halves(battle->foe, (uint16_t)battle->boosts[TAL_ATTACKER],
                              (uint16_t)battle->boosts[TAL_DEFENDER], 0));
}

static uint64_t hash_frame(tal_view view, const tal_frame *frame)
{
    uint64_t fields = four_halves(0, 0, frame->at, 0) |
                      four_bytes(frame->step, frame->seat, frame->other, frame->count);
    return frame->card ? fields + hash_face(view, frame->card) : fields;
}

uint64_t tal_hash(pt_context *context, const pt_state *state)
{
    tal_view view = tal_view_of(context, state);
    uint64_t hash = hash_turn(view.state);
    for (int seat = 0; seat < view.rules->base.seats; seat++)
        hash = pt_mix(hash, hash_seat(&view.state->seats[seat]));
    for (int i = 0; i < view.state->depth; i++)
        hash = pt_mix(hash, hash_frame(view, &view.state->frames[i]));
    if (view.state->battle.raging)
        hash = pt_mix(hash, hash_battle(&view.state->battle));
    return pt_mix(pt_mix(hash, hash_gold(view)), hash_cards(view));
}
