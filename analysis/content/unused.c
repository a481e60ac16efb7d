#include "analysis/content/unused.h"

#include "analysis/maths.h"

#include <math.h>

typedef struct {
    const pt_card_sums *cards;
    const pt_place_sums *places;
    double games;
    double deals;
    pt_unused_list found;
} search;

/* The search of one group for one kind of use. */
typedef struct {
    const char *verb;
    int first_found;
    int members;
    double uses;
} group_search;

static void look_at(search *all, group_search *group, int name, double uses)
{
    all->found.looked_at++;
    group->members++;
    group->uses += uses;
    if (uses == 0)
        all->found.list[all->found.count++] =
            (pt_unused){.name = &all->cards->rules->names[name], .verb = group->verb};
}

static void end_group(search *all, const group_search *group)
{
    const double rare = 0.01;
    double rate = rare;
    if (group->uses > 0)
        rate = fmin(rare, group->uses / group->members / all->games / 10);
    double p_value = pt_exp(-fmin(rate * all->deals, 100));
    for (int i = group->first_found; i < all->found.count; i++)
        all->found.list[i].p_value = p_value;
}

/* A designer who gave a card no copies knows that it is never drawn. */
static bool has_copies(const pt_rules *rules, const pt_card *card)
{
    const pt_deck *deck = &rules->decks[card->deck];
    for (int i = 0; i < deck->size; i++) {
        if (strcmp(deck->card_ids[i], rules->names[card->name].id) == 0)
            return true;
    }
    return false;
}

/* A card may reach a hand without a draw, as a starting possession does. */
static uint64_t times_seen(const pt_card_sums *cards, int card)
{
    return cards->all_draws[card] ? cards->all_draws[card] : cards->cards[card].held.sums.seats;
}

/* Such a card is listed once, under that use: it is never bought, say, rather than never drawn. */
static bool has_own_use(const pt_rules *rules, int name)
{
    for (int i = 0; i < rules->use_count; i++) {
        if (pt_use_covers(rules, &rules->uses[i], name))
            return true;
    }
    return false;
}

static void search_deck(search *all, int deck)
{
    const pt_card_sums *cards = all->cards;
    group_search group = {.verb = "drawn", .first_found = all->found.count};
    for (int i = 0; i < cards->count; i++) {
        const pt_card *card = &cards->cards[i];
        if (card->deck != deck || has_own_use(cards->rules, card->name))
            continue;
        uint64_t uses = times_seen(cards, i);
        if (uses > 0 || has_copies(cards->rules, card))
            look_at(all, &group, card->name, (double)uses);
    }
    end_group(all, &group);
}

static void search_use(search *all, const pt_use *use)
{
    const pt_rules *rules = all->cards->rules;
    group_search group = {.verb = use->verb, .first_found = all->found.count};
    for (int name = 1; name < rules->name_count; name++) {
        if (pt_use_covers(rules, use, name))
            look_at(all, &group, name,
                    (double)pt_place_times(all->places, use->count, name)->total);
    }
    end_group(all, &group);
}

pt_unused_list pt_unused_find(const pt_card_sums *cards, const pt_place_sums *places,
                              uint64_t games, uint64_t deals, pt_arena *arena, pt_error *error)
{
    const pt_rules *rules = cards->rules;
    search all = {.cards = cards, .places = places, .games = (double)games, .deals = (double)deals};
    size_t most = (size_t)rules->name_count * (size_t)(1 + rules->use_count);
    all.found.list = pt_arena_take(arena, most, sizeof(pt_unused), error);
    if (!all.found.list)
        return all.found;
    for (int deck = 0; deck < rules->deck_count; deck++)
        search_deck(&all, deck);
    for (int i = 0; i < rules->use_count; i++)
        search_use(&all, &rules->uses[i]);
    return all.found;
}
