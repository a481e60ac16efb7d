/* Edits one place in a tree of JSON, mostly with what the seeds hold at places like it. */
#include "tests/fuzz/mutator/mutator.h"

#include <stdio.h>

/* A value, and where it hangs. */
typedef struct {
    json_t *parent; /* NULL for the root */
    json_t *value;
    const char *name; /* in a parent that is an object */
    size_t index;
    char key[FUZZ_KEY_SIZE]; /* as fuzz_mutator files values */
} place;

static const json_int_t edges[] = {
    0,         1,          2,         -1,        6,          7,
    31,        32,         63,        64,        99,         100,
    127,       128,        -128,      255,       256,        1000,
    10000,     32767,      32768,     65535,     65536,      99999,
    1000000,   1000000000, INT32_MAX, INT32_MIN, UINT32_MAX, 1000000000000,
    INT64_MAX, INT64_MIN,
};

static const double fractions[] = {0.5, -0.5, 1e-9, 1e-320, 0.999999, 1e19, 1e308, -1e308};

static size_t children_of(const json_t *value)
{
    return json_object_size(value) + json_array_size(value);
}

static place child_of(const place *parent, size_t index)
{
    place child = {.parent = parent->value, .index = index};
    if (json_is_array(parent->value)) {
        child.value = json_array_get(parent->value, index);
        snprintf(child.key, sizeof child.key, "[%.60s", parent->key);
        return child;
    }
    void *member = json_object_iter(parent->value);
    for (size_t i = 0; i < index; i++)
        member = json_object_iter_next(parent->value, member);
    child.name = json_object_iter_key(member);
    child.value = json_object_iter_value(member);
    snprintf(child.key, sizeof child.key, "%.60s", child.name);
    return child;
}

/* A walk from the root, so that one long list does not take all the edits. Of two children it
 * prefers one with children, so that deep places get their share. */
static place pick_place(fuzz_mutator *mutator, json_t *root)
{
    place here = {.value = root};
    while (children_of(here.value) > 0 && fuzz_pick(mutator, here.parent ? 6 : 20) != 0) {
        size_t count = children_of(here.value);
        place child = child_of(&here, fuzz_pick(mutator, count));
        if (children_of(child.value) == 0 && fuzz_pick(mutator, 2) == 0)
            child = child_of(&here, fuzz_pick(mutator, count));
        here = child;
    }
    return here;
}

static const char *pick_key(fuzz_mutator *mutator)
{
    const char *key = json_string_value(fuzz_pick_item(mutator, mutator->keys));
    return key ? key : "";
}

/* The caller owns the results of these. */

static json_t *learnt_value(fuzz_mutator *mutator, const char *key)
{
    json_t *value = fuzz_pick_item(mutator, json_object_get(mutator->values, key));
    return value ? json_deep_copy(value) : json_null();
}

static json_t *edge_value(fuzz_mutator *mutator)
{
    if (fuzz_pick(mutator, 8) == 0)
        return json_real(fractions[fuzz_pick(mutator, PT_COUNT(fractions))]);
    return json_integer(edges[fuzz_pick(mutator, PT_COUNT(edges))]);
}

static json_t *edited_string(fuzz_mutator *mutator, const char *string)
{
    if (fuzz_pick(mutator, 3) == 0)
        return json_copy(fuzz_pick_item(mutator, mutator->words));
    pt_text text = {0};
    pt_text_add(&text, string);
    fuzz_mutate_text(mutator, &text);
    json_t *edited = json_string(pt_text_string(&text));
    pt_text_free(&text);
    return edited ? edited : json_string("");
}

static json_t *value_of_same_type(fuzz_mutator *mutator, const json_t *value)
{
    if (json_is_string(value))
        return edited_string(mutator, json_string_value(value));
    if (json_is_boolean(value))
        return json_boolean(json_is_false(value));
    if (json_is_object(value))
        return json_object();
    if (json_is_array(value))
        return json_array();
    json_int_t whole = json_integer_value(value);
    if (json_is_integer(value) && whole > INT32_MIN && whole < INT32_MAX && fuzz_pick(mutator, 2))
        return json_integer(whole + (json_int_t)fuzz_pick(mutator, 5) - 2);
    return edge_value(mutator);
}

static json_t *value_of_any_type(fuzz_mutator *mutator, json_t *root, json_t *value)
{
    switch (fuzz_pick(mutator, 5)) {
    case 0:
        return json_null();
    case 1:
        return json_pack("[O]", value);
    case 2:
        return edge_value(mutator);
    case 3:
        return json_deep_copy(pick_place(mutator, root).value);
    default:
        return learnt_value(mutator, pick_key(mutator));
    }
}

static void replace(const place *spot, json_t *value)
{
    if (spot->name)
        json_object_set_new(spot->parent, spot->name, value);
    else
        json_array_set_new(spot->parent, spot->index, value);
}

static void cut(const place *spot)
{
    if (spot->name)
        json_object_del(spot->parent, spot->name);
    else
        json_array_remove(spot->parent, spot->index);
}

/* Moves a member to another name, or an item to another position. */
static void move(fuzz_mutator *mutator, const place *spot)
{
    json_t *value = json_incref(spot->value);
    json_t *name = spot->name ? edited_string(mutator, spot->name) : NULL;
    cut(spot);
    if (name)
        json_object_set_new(spot->parent, json_string_value(name), value);
    else
        json_array_insert_new(spot->parent, fuzz_pick(mutator, children_of(spot->parent) + 1),
                              value);
    json_decref(name);
}

/* Now and then so often that a fixed capacity is reached. */
static void repeat(fuzz_mutator *mutator, const place *spot)
{
    enum { MOST_COPIES = 300, MOST_BYTES = 30000 };
    size_t size = json_dumpb(spot->value, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY);
    size_t copies = fuzz_pick(mutator, 4) == 0 ? fuzz_pick(mutator, MOST_COPIES) : 0;
    for (size_t i = 0; i <= copies && i * size < MOST_BYTES; i++) {
        char name[FUZZ_KEY_SIZE + 24];
        snprintf(name, sizeof name, "%s%zu", spot->key, i);
        if (spot->name)
            json_object_set_new(spot->parent, name, json_deep_copy(spot->value));
        else
            json_array_insert_new(spot->parent, spot->index, json_deep_copy(spot->value));
    }
}

/* Gives an object a member of one like it, or a list an item of one like it. */
static void grow(fuzz_mutator *mutator, const place *spot)
{
    if (json_is_array(spot->value)) {
        size_t index = fuzz_pick(mutator, json_array_size(spot->value) + 1);
        json_array_insert_new(spot->value, index, learnt_value(mutator, child_of(spot, 0).key));
        return;
    }
    place donor = {.value = fuzz_pick_item(mutator, json_object_get(mutator->objects, spot->key))};
    if (donor.value && fuzz_pick(mutator, 3) != 0) {
        place member = child_of(&donor, fuzz_pick(mutator, children_of(donor.value)));
        json_object_set_new(spot->value, member.name, json_deep_copy(member.value));
    } else {
        const char *key = pick_key(mutator);
        json_object_set_new(spot->value, key, learnt_value(mutator, key));
    }
}

void fuzz_mutate_json(fuzz_mutator *mutator, json_t *root)
{
    place spot = pick_place(mutator, root);
    bool can_grow = json_is_object(spot.value) || json_is_array(spot.value);
    if (!spot.parent || (can_grow && fuzz_pick(mutator, 2) == 0)) {
        grow(mutator, &spot);
        return;
    }
    size_t percent = fuzz_pick(mutator, 100);
    if (percent < 35)
        replace(&spot, value_of_same_type(mutator, spot.value));
    else if (percent < 65)
        replace(&spot, learnt_value(mutator, spot.key));
    else if (percent < 75)
        replace(&spot, value_of_any_type(mutator, root, spot.value));
    else if (percent < 86)
        cut(&spot);
    else if (percent < 93)
        move(mutator, &spot);
    else
        repeat(mutator, &spot);
}
