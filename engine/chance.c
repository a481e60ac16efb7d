#include "engine/chance.h"

#include "engine/reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t rank;
    int card;
} ranked_card;

/* A deck's position is `shuffles` and `drawn`; `order` is a cache of that shuffle's order. */
struct pt_deck_stream {
    const pt_deck *deck;
    uint64_t name_key;
    int shuffles;
    int drawn;
    bool sorted;
    ranked_card *order;
    uint64_t *ranks;
    int *bucket_ends;
};

uint64_t pt_card_key(const char *id, int copy)
{
    return pt_mix(pt_name_hash(id), (uint64_t)copy);
}

static bool open_deck(struct pt_deck_stream *stream, const pt_deck *deck)
{
    size_t room = (size_t)deck->size + 1;
    stream->deck = deck;
    stream->name_key = pt_name_hash(deck->name);
    stream->order = calloc(room, sizeof *stream->order);
    stream->ranks = calloc(room, sizeof *stream->ranks);
    stream->bucket_ends = calloc(room, sizeof *stream->bucket_ends);
    return stream->order && stream->ranks && stream->bucket_ends;
}

pt_chance *pt_chance_create(const pt_deck *decks, int deck_count, int seats)
{
    pt_chance *chance = calloc(1, sizeof *chance);
    if (!chance)
        return NULL;
    chance->seats = seats;
    chance->decks = calloc((size_t)deck_count + 1, sizeof *chance->decks);
    bool ready = chance->decks != NULL;
    for (int i = 0; ready && i < deck_count; i++)
        ready = open_deck(&chance->decks[chance->deck_count++], &decks[i]);
    if (ready)
        return chance;
    pt_chance_destroy(chance);
    return NULL;
}

void pt_chance_destroy(pt_chance *chance)
{
    if (!chance)
        return;
    for (int i = 0; i < chance->deck_count; i++) {
        free(chance->decks[i].order);
        free(chance->decks[i].ranks);
        free(chance->decks[i].bucket_ends);
    }
    free(chance->decks);
    free(chance);
}

static void place_deck(struct pt_deck_stream *stream, int shuffles, int drawn)
{
    stream->shuffles = shuffles;
    stream->drawn = drawn;
    stream->sorted = false;
}

static void reset(pt_chance *chance, bool cheap)
{
    chance->cheap = cheap;
    chance->steered = chance->dealer != NULL;
    chance->scripted_die_count = 0;
    chance->scripted_card_count = 0;
}

void pt_chance_seed(pt_chance *chance, uint64_t seed, uint64_t deal)
{
    reset(chance, false);
    chance->key = pt_stream_key(seed, deal);
    chance->setup = pt_rng_stream(chance->key, PT_PURPOSE_SETUP);
    for (int seat = 0; seat < chance->seats; seat++)
        chance->dice[seat] = pt_rng_stream(chance->key, PT_PURPOSE_DICE + (uint64_t)seat);
    for (int i = 0; i < chance->deck_count; i++)
        place_deck(&chance->decks[i], 0, 0);
}

void pt_chance_seed_cheap(pt_chance *chance, pt_rng *source)
{
    reset(chance, true);
    uint64_t high = pt_rng_next(source);
    chance->dice[0] = pt_rng_stream(high << 32 | pt_rng_next(source), PT_PURPOSE_DICE);
}

static void copy_deck(struct pt_deck_stream *to, const struct pt_deck_stream *from)
{
    place_deck(to, from->shuffles, from->drawn);
    to->sorted = from->sorted;
    if (from->sorted)
        memcpy(to->order, from->order, (size_t)from->deck->size * sizeof *to->order);
}

void pt_chance_copy(pt_chance *to, const pt_chance *from)
{
    struct pt_deck_stream *decks = to->decks;
    *to = *from;
    to->decks = decks;
    for (int i = 0; i < to->deck_count; i++)
        copy_deck(&decks[i], &from->decks[i]);
}

void pt_chance_set_dealer(pt_chance *chance, const pt_dealer *dealer)
{
    chance->dealer = dealer;
    chance->steered = dealer || chance->scripted_die_count > 0;
}

int pt_chance_setup(pt_chance *chance, int bound)
{
    return pt_chance_steered_die(chance, PT_SETUP_SEAT, bound) - 1;
}

static int bucket_of(uint64_t rank, int buckets)
{
    return (int)((rank >> 32) * (uint64_t)buckets >> 32);
}

/* Ranks are uniform, so one bucket per card leaves a nearly sorted list, in linear time. */
static void spread_into_buckets(struct pt_deck_stream *stream, uint64_t key)
{
    int size = stream->deck->size;
    int *ends = stream->bucket_ends;
    memset(ends, 0, ((size_t)size + 1) * sizeof *ends);
    for (int card = 0; card < size; card++) {
        stream->ranks[card] = pt_scramble(key ^ stream->deck->card_keys[card]);
        ends[bucket_of(stream->ranks[card], size) + 1]++;
    }
    for (int bucket = 1; bucket < size; bucket++)
        ends[bucket] += ends[bucket - 1];
    for (int card = 0; card < size; card++) {
        uint64_t rank = stream->ranks[card];
        stream->order[ends[bucket_of(rank, size)]++] = (ranked_card){rank, card};
    }
}

static void sort_deck(const pt_chance *chance, struct pt_deck_stream *stream)
{
    uint64_t deck_key = pt_mix(pt_mix(chance->key, PT_PURPOSE_DECK), stream->name_key);
    spread_into_buckets(stream, pt_mix(deck_key, (uint64_t)stream->shuffles));
    for (int i = 1; i < stream->deck->size; i++) {
        ranked_card moving = stream->order[i];
        int at = i;
        for (; at > 0 && stream->order[at - 1].rank > moving.rank; at--)
            stream->order[at] = stream->order[at - 1];
        stream->order[at] = moving;
    }
    stream->sorted = true;
}

static int draw_in_order(pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    struct pt_deck_stream *stream = &chance->decks[deck];
    for (;;) {
        if (!stream->sorted)
            sort_deck(chance, stream);
        while (stream->drawn < stream->deck->size) {
            int card = stream->order[stream->drawn++].card;
            if (pt_pile_holds(pile, card))
                return card;
        }
        /* Only an edited state has cards in its pile that this order has passed. */
        pt_chance_shuffle(chance, deck);
    }
}

static int draw_cheaply(pt_rng *rng, int size, const pt_draw_pile *pile)
{
    /* Guessing beats counting until the pile is nearly empty. */
    while (pile->count >= 8) {
        int card = (int)pt_rng_below(rng, (uint32_t)size);
        if (pt_pile_holds(pile, card))
            return card;
    }
    int skip = (int)pt_rng_below(rng, (uint32_t)pile->count);
    int card = 0;
    while (!pt_pile_holds(pile, card) || skip-- > 0)
        card++;
    return card;
}

static int draw_scripted(pt_chance *chance, const pt_deck *deck, const pt_draw_pile *pile)
{
    const char **script = chance->scripted_cards;
    for (int card = 0; card < deck->size; card++) {
        if (pt_pile_holds(pile, card) && pt_name_equal(deck->card_ids[card], script[0])) {
            size_t left = (size_t)--chance->scripted_card_count;
            memmove((void *)script, (const void *)(script + 1), left * sizeof *script);
            return card;
        }
    }
    return -1;
}

int pt_chance_own_draw(pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    if (PT_UNLIKELY(chance->scripted_card_count)) {
        int card = draw_scripted(chance, chance->decks[deck].deck, pile);
        if (card >= 0)
            return card;
    }
    if (chance->cheap)
        return draw_cheaply(&chance->dice[0], chance->decks[deck].deck->size, pile);
    return draw_in_order(chance, deck, pile);
}

int pt_chance_draw(pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    if (PT_UNLIKELY(chance->dealer))
        return chance->dealer->draw(chance->dealer->user, chance, deck, pile);
    return pt_chance_own_draw(chance, deck, pile);
}

void pt_chance_shuffle(pt_chance *chance, int deck)
{
    struct pt_deck_stream *stream = &chance->decks[deck];
    if (!chance->cheap)
        place_deck(stream, stream->shuffles % PT_MAX_COUNTER + 1, 0);
}

static int take_scripted_die(pt_chance *chance)
{
    int *script = chance->scripted_dice;
    int face = script[0];
    memmove(script, script + 1, (size_t)--chance->scripted_die_count * sizeof *script);
    return face;
}

int pt_chance_own_die(pt_chance *chance, int seat, int sides)
{
    pt_rng *stream = &chance->setup;
    if (seat != PT_SETUP_SEAT) {
        int next = chance->scripted_die_count ? chance->scripted_dice[0] : 0;
        if (next >= 1 && next <= sides)
            return take_scripted_die(chance);
        stream = &chance->dice[seat];
    }
    return 1 + (int)pt_rng_below(chance->cheap ? &chance->dice[0] : stream, (uint32_t)sides);
}

int pt_chance_steered_die(pt_chance *chance, int seat, int sides)
{
    if (chance->dealer)
        return chance->dealer->die(chance->dealer->user, chance, seat, sides);
    return pt_chance_own_die(chance, seat, sides);
}

bool pt_chance_script_die(pt_chance *chance, int face)
{
    if (chance->scripted_die_count == PT_MAX_SCRIPTED)
        return false;
    chance->scripted_dice[chance->scripted_die_count++] = face;
    chance->steered = true;
    return true;
}

bool pt_chance_script_card(pt_chance *chance, const char *id)
{
    if (chance->scripted_card_count == PT_MAX_SCRIPTED)
        return false;
    chance->scripted_cards[chance->scripted_card_count++] = id;
    return true;
}

int pt_chance_script_left(const pt_chance *chance)
{
    const pt_dealer *dealer = chance->dealer;
    int forced = dealer && dealer->waiting ? dealer->waiting(dealer->user) : 0;
    return forced + chance->scripted_die_count + chance->scripted_card_count;
}

json_t *pt_rng_save(const pt_rng *rng)
{
    return json_pack("{so so}", "state", pt_json_u64(rng->state), "increment",
                     pt_json_u64(rng->increment));
}

pt_rng pt_rng_load(const pt_node *saved)
{
    pt_expect_keys(saved, PT_WORDS("state", "increment"), NULL);
    pt_rng rng = {.state = pt_read_u64(saved, "state")};
    rng.increment = pt_read_u64(saved, "increment");
    if (rng.increment % 2 == 0)
        pt_node_fail(saved, "a stream's increment must be odd");
    return rng;
}

json_t *pt_chance_save(const pt_chance *chance)
{
    json_t *dice = json_array();
    for (int seat = 0; seat < chance->seats; seat++)
        json_array_append_new(dice, pt_rng_save(&chance->dice[seat]));
    json_t *decks = json_object();
    for (int i = 0; i < chance->deck_count; i++) {
        const struct pt_deck_stream *stream = &chance->decks[i];
        json_t *position =
            json_pack("{si si}", "shuffles", stream->shuffles, "drawn", stream->drawn);
        json_object_set_new(decks, stream->deck->name, position);
    }
    return json_pack("{so so so so}", "key", pt_json_u64(chance->key), "setup",
                     pt_rng_save(&chance->setup), "dice", dice, "decks", decks);
}

/* Reads the saved deck positions; moves the decks there only if `apply` is set. */
static void load_decks(pt_chance *chance, const pt_node *decks, bool apply)
{
    for (int i = 0; i < chance->deck_count; i++) {
        struct pt_deck_stream *stream = &chance->decks[i];
        pt_node position = pt_child(decks, stream->deck->name);
        pt_expect_keys(&position, PT_WORDS("shuffles", "drawn"), NULL);
        int shuffles = pt_read_int(&position, "shuffles", 0, PT_MAX_COUNTER, PT_REQUIRED);
        int drawn = pt_read_int(&position, "drawn", 0, stream->deck->size, PT_REQUIRED);
        if (apply)
            place_deck(stream, shuffles, drawn);
    }
}

static void expect_only_known_decks(const pt_chance *chance, const pt_node *decks)
{
    if (pt_expect_object(decks) && json_object_size(decks->json) > (size_t)chance->deck_count)
        pt_node_fail(decks, "this names a deck that the rules do not have");
}

bool pt_chance_load(pt_chance *chance, json_t *saved, pt_error *error)
{
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root, PT_WORDS("key", "setup", "dice", "decks"), NULL);
    pt_node setup = pt_child(&root, "setup");
    pt_node dice = pt_child(&root, "dice");
    pt_node decks = pt_child(&root, "decks");

    pt_chance loaded = *chance;
    reset(&loaded, false);
    loaded.key = pt_read_u64(&root, "key");
    loaded.setup = pt_rng_load(&setup);
    if (pt_list_size(&dice) != chance->seats)
        return pt_node_fail(&dice, "expected a stream for each of %d seats", chance->seats);
    for (int seat = 0; seat < chance->seats; seat++) {
        pt_node stream = pt_item(&dice, seat);
        loaded.dice[seat] = pt_rng_load(&stream);
    }
    expect_only_known_decks(chance, &decks);
    load_decks(chance, &decks, false);
    if (pt_failed(error))
        return false;
    *chance = loaded;
    load_decks(chance, &decks, true);
    return true;
}
