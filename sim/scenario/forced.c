#include "sim/scenario/forced.h"

#include "sim/scenario/match.h"

#include <stdlib.h>

enum { VALUE, LAYER, PATH };

static json_t *value_at(const json_t *queue, size_t index)
{
    return json_array_get(json_array_get(queue, index), VALUE);
}

static int copy_number(const pt_deck *deck, int card)
{
    int number = 1;
    for (int earlier = 0; earlier < card; earlier++)
        number += strcmp(deck->card_ids[earlier], deck->card_ids[card]) == 0;
    return number;
}

/* The first card with this name, or -1. A NULL pile stands for the whole deck. */
static int find_card(const pt_deck *deck, const pt_draw_pile *pile, const char *name)
{
    for (int card = 0; card < deck->size; card++) {
        const char *id = deck->card_ids[card];
        if ((pile && !pt_pile_holds(pile, card)) || !pt_text_matches(id, name))
            continue;
        if (pt_name_equal(id, name) ||
            strtol(strrchr(name, '#') + 1, NULL, 10) == copy_number(deck, card))
            return card;
    }
    return -1;
}

void pt_forced_add_card_name(pt_text *out, const pt_deck *deck, const pt_draw_pile *pile, int card)
{
    pt_text_add(out, deck->card_ids[card]);
    if (find_card(deck, pile, deck->card_ids[card]) != card)
        pt_text_printf(out, "#%d", copy_number(deck, card));
}

static void note_unforced_die(pt_forced *forced, int seat, int sides, json_int_t waiting)
{
    pt_error *fault = &forced->fault;
    forced->ran_out = true;
    if (pt_failed(fault) || (forced->seeded && !waiting))
        return;
    if (seat == PT_SETUP_SEAT)
        pt_fail(fault, "the set-up picks one of %d", sides);
    else
        pt_fail(fault, "seat %d rolls a die of %d sides", seat + 1, sides);
    if (waiting)
        pt_error_add(fault, ", but the next forced die is %lld", waiting);
    else
        pt_error_add(fault, " that nobody forced; add it to \"dice\", or give a \"seed\"");
}

/* A forced result takes the place of the stream's, so that the rest of a seed's luck is kept. */
static int deal_die(void *user, pt_chance *chance, int seat, int sides)
{
    pt_forced *forced = user;
    int own = pt_chance_own_die(chance, seat, sides);
    json_int_t face = json_integer_value(value_at(forced->dice, 0));
    if (face >= 1 && face <= sides) {
        json_array_remove(forced->dice, 0);
        return (int)face;
    }
    note_unforced_die(forced, seat, sides, face);
    return own;
}

static void note_unforced_draw(pt_forced *forced, const pt_deck *deck)
{
    forced->ran_out = true;
    if (pt_failed(&forced->fault) || forced->seeded)
        return;
    pt_fail(&forced->fault, "a card that nobody forced is drawn from the %s deck", deck->name);
    const char *waiting = json_string_value(value_at(forced->cards, 0));
    if (waiting)
        pt_error_add(&forced->fault, ", which does not hold \"%.200s\" now", waiting);
    pt_error_add(&forced->fault, "; add it to \"cards\", or give a \"seed\"");
}

static int deal_card(void *user, pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    pt_forced *forced = user;
    const pt_deck *cards = &forced->rules->decks[deck];
    int own = pt_chance_own_draw(chance, deck, pile);
    for (size_t i = 0; i < json_array_size(forced->cards); i++) {
        int card = find_card(cards, pile, json_string_value(value_at(forced->cards, i)));
        if (card >= 0) {
            json_array_remove(forced->cards, i);
            return card;
        }
    }
    note_unforced_draw(forced, cards);
    return own;
}

static int count_waiting(const void *user)
{
    const pt_forced *forced = user;
    return (int)(json_array_size(forced->dice) + json_array_size(forced->cards));
}

bool pt_forced_open(pt_forced *forced, pt_error *error)
{
    forced->dealer = (pt_dealer){deal_die, deal_card, count_waiting, forced};
    forced->dice = json_array();
    forced->cards = json_array();
    return (forced->dice && forced->cards) || pt_fail_memory(error);
}

bool pt_forced_copy(pt_forced *copy, const pt_forced *forced, pt_error *error)
{
    *copy = (pt_forced){.rules = forced->rules, .seeded = forced->seeded};
    return (pt_forced_open(copy, error) && json_array_extend(copy->dice, forced->dice) == 0 &&
            json_array_extend(copy->cards, forced->cards) == 0) ||
           pt_fail_memory(error);
}

void pt_forced_free(pt_forced *forced)
{
    json_decref(forced->dice);
    json_decref(forced->cards);
}

static bool enqueue(json_t *queue, const pt_node *item, int layer)
{
    if (pt_failed(item->error))
        return false;
    pt_text path = {0};
    pt_node_path(item, &path);
    json_t *entry = json_pack("[Ois]", item->json, layer, pt_text_string(&path));
    pt_text_free(&path);
    return json_array_append_new(queue, entry) == 0 || pt_fail_memory(item->error);
}

static void check_card(const pt_rules *rules, const pt_node *item)
{
    pt_suggestion suggestion = {.wanted = pt_as_string(item, NULL)};
    for (int deck = 0; deck < rules->deck_count; deck++) {
        if (find_card(&rules->decks[deck], NULL, suggestion.wanted) >= 0)
            return;
    }
    for (int i = 0; i < rules->deck_count; i++) {
        const pt_deck *deck = &rules->decks[i];
        for (int card = 0; card < deck->size; card++) {
            if (copy_number(deck, card) == 1)
                pt_suggestion_offer(&suggestion, deck->card_ids[card]);
        }
    }
    pt_node_fail_unknown(item, "card", &suggestion);
}

bool pt_forced_add(pt_forced *forced, const pt_node *owner, int layer)
{
    enum { MOST_SIDES = 1000000000 };
    pt_node dice = pt_child(owner, "dice");
    for (int i = 0; i < pt_list_size(&dice); i++) {
        pt_node item = pt_item(&dice, i);
        pt_as_int(&item, 1, MOST_SIDES, PT_REQUIRED);
        if (!enqueue(forced->dice, &item, layer))
            return false;
    }
    pt_node cards = pt_child(owner, "cards");
    for (int i = 0; i < pt_list_size(&cards); i++) {
        pt_node item = pt_item(&cards, i);
        check_card(forced->rules, &item);
        if (!enqueue(forced->cards, &item, layer))
            return false;
    }
    return true;
}

bool pt_forced_check_used(const pt_forced *forced, pt_scenario *scenario)
{
    int left = count_waiting(forced);
    if (left == 0)
        return true;
    json_t *die = json_array_get(forced->dice, 0);
    json_t *first = die ? die : json_array_get(forced->cards, 0);
    json_t *value = json_array_get(first, VALUE);
    pt_node root = {.error = &scenario->error};
    pt_node place = {.error = root.error,
                     .parent = &root,
                     .key = json_string_value(json_array_get(first, PATH))};
    scenario->in_use = scenario->layers[json_integer_value(json_array_get(first, LAYER))].document;
    if (die)
        pt_node_fail(&place, "the forced die %lld is never rolled", json_integer_value(value));
    else
        pt_node_fail(&place, "the forced card \"%s\" is never drawn", json_string_value(value));
    if (left > 1)
        pt_error_add(root.error, ", and %d more %s left over", left - 1, left == 2 ? "is" : "are");
    return false;
}
