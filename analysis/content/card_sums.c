#include "analysis/content/card_sums.h"

enum { ROOM = 32 << 20, STEP_BITS = 3, EXACT_STAGES = 2 << STEP_BITS };

static int stage_of(int round)
{
    if (round < EXACT_STAGES)
        return pt_max(round, 0);
    int shift = 31 - __builtin_clz((unsigned)round) - STEP_BITS;
    return pt_min((shift << STEP_BITS) + (round >> shift), PT_STAGES - 1);
}

/* -1 if the name is no card. */
static int deck_of(const pt_rules *rules, int name)
{
    for (int i = 0; i < rules->category_count; i++) {
        const pt_category *category = &rules->categories[i];
        int value = name - category->first_name;
        if (category->dealt && value >= 0 && value < category->size)
            return -1;
    }
    return name > 0 ? pt_deck_of(rules, name) : -1;
}

static bool list_cards(pt_card_sums *sums, pt_arena *arena, pt_error *error)
{
    const pt_rules *rules = sums->rules;
    sums->card_by_name = pt_arena_take(arena, (size_t)rules->name_count, sizeof(int), error);
    sums->cards = pt_arena_take(arena, (size_t)rules->name_count, sizeof(pt_card), error);
    if (pt_failed(error))
        return false;
    for (int name = 0; name < rules->name_count; name++) {
        int deck = deck_of(rules, name);
        sums->card_by_name[name] = deck < 0 ? -1 : sums->count;
        if (deck >= 0)
            sums->cards[sums->count++] = (pt_card){.name = name, .deck = deck};
    }
    return sums->count > 0;
}

void pt_card_sums_start(pt_card_sums *sums, const pt_rules *rules, pt_arena *arena, pt_error *error)
{
    *sums = (pt_card_sums){.rules = rules};
    if (!list_cards(sums, arena, error))
        return;
    size_t cards = (size_t)sums->count;
    size_t decks = (size_t)rules->deck_count;
    sums->all_draws = pt_arena_take(arena, cards, sizeof(uint64_t), error);
    sums->lots = pt_lots_that_fit(PT_STAGES * (cards + decks) * sizeof(uint64_t), ROOM);
    if (sums->lots == 0)
        return;
    size_t lots = (size_t)sums->lots;
    sums->draws = pt_arena_take(arena, PT_STAGES * lots * cards, sizeof(uint64_t), error);
    sums->deck_wins = pt_arena_take(arena, PT_STAGES * lots * decks, sizeof(uint64_t), error);
    sums->stage_wins = pt_arena_take(arena, PT_STAGES * cards, sizeof(uint64_t), error);
    sums->lot_wins = pt_arena_take(arena, lots * cards, sizeof(uint64_t), error);
}

/* Each of these sums is likely to miss the cache. With no branch on who won, the misses overlap. */
static void count_draws(pt_card_sums *sums, const pt_result *result, int lot)
{
    int stages = sums->stages;
    for (int i = 0; i < result->draw_count; i++) {
        int card = sums->card_by_name[result->draws[i].card];
        if (card < 0)
            continue;
        int stage = stage_of(result->draws[i].round);
        stages = pt_max(stages, stage + 1);
        sums->draws[(stage * sums->lots + lot) * sums->count + card]++;
    }
    sums->stages = stages;
}

static void add_draws(pt_card_sums *sums, const pt_result *result, uint64_t deal)
{
    int lot = sums->lots ? (int)(deal % (uint64_t)sums->lots) : 0;
    if (sums->lots > 0)
        count_draws(sums, result, lot);
    for (int i = 0; i < result->draw_count; i++) {
        const pt_draw *draw = &result->draws[i];
        int card = sums->card_by_name[draw->card];
        if (card < 0)
            continue;
        uint64_t wins = (uint64_t)result->outcome.wins[draw->seat];
        sums->all_draws[card]++;
        pt_keep_first(&sums->cards[card].first_game[wins > 0], result->game);
        if (wins == 0 || sums->lots == 0)
            continue;
        int stage = stage_of(draw->round);
        int slice = stage * sums->lots + lot;
        sums->deck_wins[slice * sums->rules->deck_count + sums->cards[card].deck] += wins;
        sums->stage_wins[stage * sums->count + card] += wins;
        sums->lot_wins[lot * sums->count + card] += wins;
    }
}

static void add_held(pt_card_sums *sums, const pt_result *result, int seat, uint64_t deal)
{
    const pt_facts *facts = &result->facts[seat];
    uint64_t holder = result->game * PT_MAX_SEATS + (uint64_t)seat;
    for (int i = 0; i < facts->held_count; i++) {
        int index = sums->card_by_name[facts->held[i]];
        if (index < 0 || sums->cards[index].last_holder == holder)
            continue;
        sums->cards[index].last_holder = holder;
        pt_deal_sums_add(&sums->cards[index].held, deal, 1, result->outcome.wins[seat]);
    }
}

void pt_card_sums_add(pt_card_sums *sums, const pt_result *result, uint64_t deal)
{
    if (sums->count == 0)
        return;
    add_draws(sums, result, deal);
    for (int seat = 0; seat < sums->rules->seats; seat++)
        add_held(sums, result, seat, deal);
}

void pt_card_sums_merge(pt_card_sums *into, const pt_card_sums *from)
{
    size_t cards = (size_t)into->count;
    for (size_t i = 0; i < cards; i++) {
        pt_keep_first(&into->cards[i].first_game[0], from->cards[i].first_game[0]);
        pt_keep_first(&into->cards[i].first_game[1], from->cards[i].first_game[1]);
        pt_sums_merge(&into->cards[i].held.sums, &from->cards[i].held.sums);
    }
    size_t stages = (size_t)from->stages;
    size_t lots = (size_t)into->lots;
    into->stages = pt_max(into->stages, from->stages);
    pt_add_all(into->all_draws, from->all_draws, cards);
    pt_add_all(into->draws, from->draws, stages * lots * cards);
    pt_add_all(into->deck_wins, from->deck_wins, stages * lots * (size_t)into->rules->deck_count);
    pt_add_all(into->stage_wins, from->stage_wins, stages * cards);
    pt_add_all(into->lot_wins, from->lot_wins, lots * cards);
}

void pt_card_sums_transfer(pt_card_sums *sums, pt_transfer *transfer)
{
    for (int i = 0; i < sums->count; i++) {
        pt_card *card = &sums->cards[i];
        pt_transfer_sums(transfer, card->first_game, sizeof card->first_game);
        pt_transfer_sums(transfer, &card->held.sums, sizeof card->held.sums);
    }
    pt_transfer_int(transfer, &sums->stages, 0, PT_STAGES);
    size_t cards = (size_t)sums->count * sizeof(uint64_t);
    size_t decks = (size_t)sums->rules->deck_count * sizeof(uint64_t);
    size_t stages = (size_t)sums->stages;
    size_t lots = (size_t)sums->lots;
    pt_transfer_sums(transfer, sums->all_draws, cards);
    if (lots == 0)
        return;
    pt_transfer_sums(transfer, sums->draws, stages * lots * cards);
    pt_transfer_sums(transfer, sums->deck_wins, stages * lots * decks);
    pt_transfer_sums(transfer, sums->stage_wins, stages * cards);
    pt_transfer_sums(transfer, sums->lot_wins, lots * cards);
}
