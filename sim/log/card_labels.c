#include "sim/log/card_labels.h"

#include "sim/log/write.h"

#include <stdlib.h>

static bool is_card(const pt_rules *rules, const pt_name *name)
{
    for (int deck = 0; deck < rules->deck_count; deck++) {
        if (strcmp(rules->decks[deck].name, name->group) == 0)
            return true;
    }
    return false;
}

/* Maps each card's id to whether another card shares it. */
static json_t *find_shared_ids(const pt_rules *rules)
{
    json_t *shared = json_object();
    for (int i = 1; i < rules->name_count; i++) {
        const pt_name *name = &rules->names[i];
        bool seen = json_object_get(shared, name->id) != NULL;
        if (is_card(rules, name) && json_object_set(shared, name->id, json_boolean(seen)) != 0) {
            json_decref(shared);
            return NULL;
        }
    }
    return shared;
}

static bool write_label(pt_text *out, const pt_name *name, const json_t *shared)
{
    pt_text label = {0};
    if (json_is_true(json_object_get(shared, name->id)))
        pt_text_printf(&label, "%s.", name->group);
    pt_text_add(&label, name->id);
    pt_write_string(out, pt_text_string(&label));
    bool written = !label.failed && !out->failed;
    pt_text_free(&label);
    return written;
}

pt_text *pt_card_labels_create(const pt_rules *rules)
{
    pt_text *labels = calloc((size_t)rules->name_count + 1, sizeof *labels);
    json_t *shared = find_shared_ids(rules);
    bool written = labels && shared;
    for (int i = 1; written && i < rules->name_count; i++)
        written = write_label(&labels[i], &rules->names[i], shared);
    json_decref(shared);
    if (written)
        return labels;
    pt_card_labels_destroy(labels, rules);
    return NULL;
}

void pt_card_labels_destroy(pt_text *labels, const pt_rules *rules)
{
    for (int i = 0; labels && i < rules->name_count; i++)
        pt_text_free(&labels[i]);
    free(labels);
}
