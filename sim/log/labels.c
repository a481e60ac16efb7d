#include "sim/log/labels.h"

#include "engine/names.h"
#include "sim/log/write.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Maps each card's id to whether another card shares it. */
static json_t *find_shared_ids(const pt_rules *rules, const bool *cards)
{
    json_t *shared = json_object();
    for (int i = 1; i < rules->name_count; i++) {
        const char *id = rules->names[i].id;
        bool seen = json_object_get(shared, id) != NULL;
        if (cards[i] && json_object_set(shared, id, json_boolean(seen)) != 0) {
            json_decref(shared);
            return NULL;
        }
    }
    return shared;
}

int pt_labels_find_folded(const pt_labels *labels, const char *label)
{
    pt_text folded = {0};
    pt_name_add_folded(&folded, label);
    int name = folded.failed ? 0 : pt_labels_find(labels, pt_text_string(&folded));
    pt_text_free(&folded);
    return name;
}

int pt_labels_find_quoted(const pt_labels *labels, const char *quoted, size_t length)
{
    return pt_max(pt_known_find(&labels->spelt, XXH3_64bits(quoted, length)), 0);
}

static bool assign(pt_labels *labels, int name, const char *label)
{
    pt_text folded = {0};
    pt_text *quoted = &labels->quoted[name];
    pt_name_add_folded(&folded, label);
    pt_text_reserve(quoted, PT_LABEL_ROOM);
    pt_write_string(quoted, label);
    pt_known_add(&labels->spelt, XXH3_64bits(quoted->bytes, quoted->length), name);
    if (quoted->length > labels->longest)
        labels->longest = quoted->length;
    bool assigned =
        json_object_set_new(labels->names, label, json_integer(name)) == 0 &&
        json_object_set_new(labels->names, pt_text_string(&folded), json_integer(name)) == 0 &&
        !folded.failed && !quoted->failed && !labels->spelt.failed;
    pt_text_free(&folded);
    return assigned;
}

/* Names of one group may share an id too, and only their numbers tell those apart. */
static bool add_label(pt_labels *labels, const pt_rules *rules, int index, const json_t *shared)
{
    const pt_name *name = &rules->names[index];
    pt_text label = {0};
    if (json_is_true(json_object_get(shared, name->id)) || pt_labels_find_folded(labels, name->id))
        pt_text_printf(&label, "%s.", name->group);
    pt_text_add(&label, name->id);
    while (!label.failed && pt_labels_find_folded(labels, pt_text_string(&label)))
        pt_text_printf(&label, "#%d", index);
    bool added = !label.failed && assign(labels, index, pt_text_string(&label));
    pt_text_free(&label);
    return added;
}

static bool add_labels(pt_labels *labels, const pt_rules *rules, bool cards, const json_t *shared)
{
    for (int i = 1; i < rules->name_count; i++) {
        if (labels->is_card[i] == cards && !add_label(labels, rules, i, shared))
            return false;
    }
    return true;
}

bool pt_labels_make(pt_labels *labels, const pt_rules *rules, pt_error *error)
{
    labels->quoted = calloc((size_t)rules->name_count + 1, sizeof *labels->quoted);
    labels->is_card = calloc((size_t)rules->name_count + 1, sizeof *labels->is_card);
    labels->names = json_object();
    if (!labels->quoted || !labels->is_card || !labels->names)
        return pt_fail_memory(error);
    labels->count = rules->name_count;
    for (int i = 1; i < rules->name_count; i++)
        labels->is_card[i] = pt_deck_of(rules, i) >= 0;

    /* Cards have the first pick of the plain ids. */
    json_t *shared = find_shared_ids(rules, labels->is_card);
    bool made = shared && add_labels(labels, rules, true, shared) &&
                add_labels(labels, rules, false, shared);
    json_decref(shared);
    return made || pt_fail_memory(error);
}

void pt_labels_free(pt_labels *labels)
{
    for (int i = 0; i < labels->count; i++)
        pt_text_free(&labels->quoted[i]);
    free(labels->quoted);
    free(labels->is_card);
    json_decref(labels->names);
    pt_known_free(&labels->spelt);
    *labels = (pt_labels){0};
}
