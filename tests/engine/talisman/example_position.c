/* Setting and reading an example's position, by paths into the saved state. */
#include "engine/talisman/state/query.h"
#include "tests/engine/talisman/example_parts.h"

#include <stdio.h>

typedef struct {
    char text[160];
} state_path;

static state_path seat_path(int seat, const char *key)
{
    state_path path;
    snprintf(path.text, sizeof path.text, "seats.%d.%s", seat, key);
    return path;
}

static state_path cards_path(const char *space)
{
    state_path path;
    snprintf(path.text, sizeof path.text, "board.%s.cards", space);
    return path;
}

json_t *state_value(const char *path)
{
    pt_error error = {0};
    json_t *value = pt_get(example_context(), example_state(), path, &error);
    fail_example_on(&error);
    return value;
}

/* Takes over `value`. */
static void set_value(state_path path, json_t *value)
{
    pt_error error = {0};
    pt_set(example_context(), example_state(), path.text, value, &error);
    json_decref(value);
    fail_example_on(&error);
}

void set(int seat, const char *number, int value)
{
    set_value(seat_path(seat, number), json_integer(value));
}

void align(int seat, const char *alignment)
{
    set_value(seat_path(seat, "alignment"), json_string(alignment));
}

void put(int seat, const char *space)
{
    set_value(seat_path(seat, "space"), json_string(space));
}

static void add_card(state_path path, json_t *id)
{
    json_t *pile = state_value(path.text);
    json_array_append(pile, id);
    set_value(path, pile);
}

void give(int seat, const char *cards)
{
    json_t *ids = split_list(cards);
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id) {
        bool is_spell =
            json_object_get(json_object_get(example_pack(), "spells"), json_string_value(id));
        add_card(seat_path(seat, is_spell ? "spells" : "holdings"), id);
    }
    json_decref(ids);
}

void lay(const char *space, const char *cards)
{
    json_t *ids = split_list(cards);
    size_t index;
    json_t *id;
    json_array_foreach (ids, index, id)
        add_card(cards_path(space), id);
    json_decref(ids);
}

static void assert_number(const char *what, int found, int expected)
{
    if (found != expected)
        fail_example("%s: expected %d, found %d", what, expected, found);
}

void assert_has(int seat, const char *number, int value)
{
    state_path path = seat_path(seat, number);
    json_t *json = state_value(path.text);
    int found = (int)json_integer_value(json);
    assert_true(json_is_integer(json));
    json_decref(json);
    assert_number(path.text, found, value);
}

void assert_totals(int seat, int strength, int craft)
{
    const tal_seat *player =
        &tal_view_of(example_context(), example_state()).state->seats[seat - 1];
    assert_number("total strength", tal_stat(player, TAL_STRENGTH), strength);
    assert_number("total craft", tal_stat(player, TAL_CRAFT), craft);
}

/* Without the number of the copy, or anything that the card bears. */
static json_t *id_of(const json_t *entry)
{
    const char *label =
        json_string_value(json_is_object(entry) ? json_object_get(entry, "card") : entry);
    return json_stringn(label, strcspn(label, "#"));
}

/* `path` leads to a name, a card or a list of cards. */
static void assert_ids(const char *path, const char *expected)
{
    json_t *value = state_value(path);
    json_t *ids = json_array();
    if (!json_is_array(value))
        json_array_append_new(ids, id_of(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_append_new(ids, id_of(json_array_get(value, i)));
    json_decref(value);
    assert_same_items(path, ids, expected);
}

void assert_alignment(int seat, const char *alignment)
{
    assert_ids(seat_path(seat, "alignment").text, alignment);
}

void assert_at(int seat, const char *space)
{
    assert_ids(seat_path(seat, "space").text, space);
}

void assert_holds(int seat, const char *cards)
{
    assert_ids(seat_path(seat, "holdings").text, cards);
}

void assert_hand(int seat, const char *cards)
{
    assert_ids(seat_path(seat, "spells").text, cards);
}

void assert_lying(const char *space, const char *cards)
{
    assert_ids(cards_path(space).text, cards);
}

void assert_discarded(const char *cards)
{
    assert_ids("discards", cards);
}
