#include "sim/solve/blame.h"

#include "engine/reader.h"

/* Each takes a load of the whole state. */
enum { MOST_TRIALS = 8 };

typedef struct {
    pt_walker *walker;
    uint32_t parent;
    json_t *saved; /* the dead end */
    const json_t *known;
    int trials;
} inquiry;

/* The node that the dead end would be with one number put back, or 0 if play never gets there. */
static uint32_t node_with(inquiry *self, json_t *number, json_int_t earlier)
{
    pt_walker *walker = self->walker;
    json_int_t value = json_integer_value(number);
    json_integer_set(number, earlier);
    bool loads = pt_load(walker->context, self->saved, walker->next, &(pt_error){0});
    json_integer_set(number, value);
    return loads ? pt_graph_find(&walker->graph, pt_hash(walker->context, walker->next)) : 0;
}

static json_t *try_number(inquiry *self, const pt_node *number, json_int_t earlier)
{
    if (earlier == json_integer_value(number->json) || self->trials++ >= MOST_TRIALS)
        return NULL;
    uint32_t node = node_with(self, number->json, earlier);
    if (!node || self->walker->graph.nodes[node].prospect == PT_CANNOT_WIN)
        return NULL;
    pt_text path = {0};
    pt_node_path(number, &path);
    /* A number that is all that changed may just be the player's place. */
    bool is_counter = node != self->parent || json_object_get(self->known, pt_text_string(&path));
    json_t *blamed =
        is_counter ? json_pack("{ss sO}", "path", pt_text_string(&path), "value", number->json)
                   : NULL;
    pt_text_free(&path);
    return blamed;
}

/* `before` is what stood in the place of `after`, or NULL. */
static json_t *search(inquiry *self, const json_t *before, const pt_node *after)
{
    if (json_is_integer(before) && json_is_integer(after->json))
        return try_number(self, after, json_integer_value(before));
    json_t *found = NULL;
    for (size_t i = 0; !found && i < json_array_size(after->json); i++) {
        pt_node item = pt_item(after, (int)i);
        found = search(self, json_array_get(before, i), &item);
    }
    const char *key;
    json_t *value;
    json_object_foreach (after->json, key, value) {
        if (!found)
            found = search(self, json_object_get(before, key),
                           &(pt_node){.json = value, .parent = after, .key = key});
    }
    return found;
}

json_t *pt_blame_number(pt_walker *walker, uint32_t node, const json_t *known)
{
    inquiry self = {.walker = walker, .known = known, .parent = walker->graph.nodes[node].parent};
    pt_walker_go(walker, self.parent);
    json_t *before = pt_save(walker->context, walker->here);
    pt_walker_go(walker, node);
    self.saved = pt_save(walker->context, walker->here);
    json_t *blamed = search(&self, before, &(pt_node){.json = self.saved});
    json_decref(before);
    json_decref(self.saved);
    return blamed;
}
