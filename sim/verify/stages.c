#include "sim/verify/stages.h"

#include "sim/cli/match_flags.h"
#include "sim/verify/changes.h"

#include <stdlib.h>

enum {
    /* Each holds compiled rules. With more edits than this, neighbours share a stage. */
    MOST_STAGES = 256,
    MOST_NAMED = 3,
};

/* The order in which edits are tried: an entry must be there for as long as another names it. */
typedef enum { REWORDED, ADDED, CHANGED, REMOVED, EDIT_KINDS } edit_kind;

typedef struct {
    const char *section; /* NULL for a value at the top of the pack */
    const char *key;
    json_t *before; /* either may be NULL */
    json_t *after;
} edit;

typedef struct {
    pt_stages *stages;
    const pt_catalogue_entry *catalogue;
    json_t *manifest;
    const pt_match *stored;
    edit *edits; /* those that no stage has yet */
    int count;
    pt_error *error;
} builder;

/* Finding the edits. */

static edit_kind kind_of(const edit *item)
{
    if (!item->before || !item->after)
        return item->after ? ADDED : REMOVED;
    return pt_has_changes(item->before, item->after, PT_CHANGES_BUT_WORDING) ? CHANGED : REWORDED;
}

static void find_edits(builder *self, const char *section, json_t *before, json_t *after,
                       edit_kind kind)
{
    edit item = {.section = section};
    json_object_foreach (before, item.key, item.before) {
        item.after = json_object_get(after, item.key);
        if (!section && json_is_object(item.before) && json_is_object(item.after))
            find_edits(self, item.key, item.before, item.after, kind);
        else if (!json_equal(item.before, item.after) && kind_of(&item) == kind)
            self->edits[self->count++] = item;
    }
    item.before = NULL;
    json_object_foreach (after, item.key, item.after) {
        if (kind == ADDED && !json_object_get(before, item.key))
            self->edits[self->count++] = item;
    }
}

static size_t count_entries(json_t *pack)
{
    size_t count = 0;
    const char *key;
    json_t *section;
    json_object_foreach (pack, key, section)
        count += 1 + json_object_size(section);
    return count;
}

/* Making a stage. */

/* The pack shares all else with earlier stages, so it gets a section of its own to change. */
static bool apply_edit(json_t *pack, const edit *item)
{
    json_t *parent = pack;
    if (item->section) {
        parent = json_copy(json_object_get(pack, item->section));
        if (json_object_set_new(pack, item->section, parent) != 0)
            return false;
    }
    if (!item->after)
        return json_object_del(parent, item->key) == 0;
    return json_object_set(parent, item->key, item->after) == 0;
}

/* Whether the run stopped its games where the pack says, and not where the user did. */
static bool has_packs_limit(const builder *self)
{
    size_t index;
    json_t *word;
    json_array_foreach (json_object_get(self->manifest, "command"), index, word) {
        if (json_is_string(word) && strcmp(json_string_value(word), pt_flag_max_turns.name) == 0)
            return false;
    }
    return self->stored->max_turns == self->stored->rules->turn_limit;
}

static bool load_match(const builder *self, const edit *edits, int count, pt_match *match,
                       pt_error *error)
{
    const pt_stages *stages = self->stages;
    const pt_match *last = stages->count ? &stages->items[stages->count - 1].match : self->stored;
    json_t *manifest = json_copy(self->manifest);
    json_t *pack = json_copy(last->pack.json);
    bool built = json_object_set_new(manifest, "rules", pack) == 0;
    for (int i = 0; built && i < count; i++)
        built = apply_edit(pack, &edits[i]);
    pt_node root = {.json = manifest, .error = error};
    bool loaded = (built || pt_fail_memory(error)) &&
                  pt_match_load(match, self->catalogue, &root, PT_AGENT_NAMES);
    json_decref(manifest);
    if (!loaded)
        pt_match_free(match);
    else if (has_packs_limit(self))
        match->max_turns = match->rules->turn_limit;
    return loaded;
}

static void describe(pt_stage *stage, const edit *edits, int count, pt_error *error)
{
    stage->changes = json_array();
    for (int i = 0; i < count; i++) {
        pt_node root = {.error = error};
        pt_node section = {.error = error, .parent = &root, .key = edits[i].section};
        pt_node entry = {.json = edits[i].before,
                         .error = error,
                         .parent = section.key ? &section : &root,
                         .key = edits[i].key};
        pt_change_kinds kinds =
            kind_of(&edits[i]) == CHANGED ? PT_CHANGES_BUT_WORDING : PT_CHANGES_ALL;
        pt_list_changes(&entry, edits[i].after, kinds, stage->changes);
        if (i >= MOST_NAMED)
            continue;
        pt_text_printf(&stage->name, "%s%s%s%s", i > 0 ? ", " : "", section.key ? section.key : "",
                       section.key ? "." : "", entry.key);
    }
    if (count > MOST_NAMED)
        pt_text_printf(&stage->name, " and %d more", count - MOST_NAMED);
    if (!pt_text_reserve(&stage->name, 1))
        pt_fail_memory(error);
    pt_text_string(&stage->name); /* ends it, for threads that only read */
}

/* Makes a stage of `count` edits from `first` on, if the rules are valid with them. */
static bool add_stage(builder *self, int first, int count, pt_error *refusal)
{
    pt_stage *stage = &self->stages->items[self->stages->count];
    edit *edits = &self->edits[first];
    if (!load_match(self, edits, count, &stage->match, refusal))
        return false;
    self->stages->count++;
    describe(stage, edits, count, self->error);
    self->count -= count;
    memmove(edits, edits + count, (size_t)(self->count - first) * sizeof *edits);
    return true;
}

/* Returns whether it added any. One stage is kept for whatever is left at the end. */
static bool add_valid_stages(builder *self, int share)
{
    int before = self->stages->count;
    for (int first = 0; first < self->count && self->stages->count < MOST_STAGES;) {
        int count = pt_min(share, self->count - first);
        if (!add_stage(self, first, count, &(pt_error){0}))
            first += count;
    }
    return self->stages->count > before;
}

static bool build(builder *self, json_t *today)
{
    /* Wording is unlikely to be to blame for anything, so all of it shares one stage. */
    find_edits(self, NULL, self->stored->pack.json, today, REWORDED);
    if (self->count > 0)
        add_stage(self, 0, self->count, &(pt_error){0});
    for (edit_kind kind = ADDED; kind < EDIT_KINDS; kind++)
        find_edits(self, NULL, self->stored->pack.json, today, kind);
    int share = 1 + self->count / MOST_STAGES;
    while (add_valid_stages(self, share))
        continue;
    if (self->count > 0 && !add_stage(self, 0, self->count, self->error))
        pt_error_place(self->error, "the run does not fit today's rules");
    return !pt_failed(self->error);
}

/* Compiles the pack itself, which knows the file or the flag to blame for a fault. */
static bool check_pack(const pt_pack *today, const pt_match *stored, pt_error *error)
{
    const char *name = pt_pack_game(today);
    const pt_game *game = today->own ? today->own->entry.game : stored->rules->game;
    if (name && !pt_packs_are_akin(today, &stored->pack))
        return pt_fail(error, "the run is of %s, and these rules are for %.200s",
                       stored->rules->game->name, name);
    pt_rules_destroy(pt_pack_compile(today, game, stored->rules->seats, error));
    return !pt_failed(error);
}

bool pt_stages_make(pt_stages *stages, const pt_catalogue_entry *catalogue, json_t *manifest,
                    const pt_match *stored, const pt_pack *today, pt_error *error)
{
    if (!check_pack(today, stored, error))
        return false;
    size_t most_edits = count_entries(stored->pack.json) + count_entries(today->json);
    builder self = {
        .stages = stages,
        .catalogue = catalogue,
        .manifest = manifest,
        .stored = stored,
        .edits = calloc(most_edits + 1, sizeof *self.edits),
        .error = error,
    };
    stages->items = calloc(MOST_STAGES + 1, sizeof *stages->items);
    bool made = self.edits && stages->items ? build(&self, today->json) : pt_fail_memory(error);
    free(self.edits);
    return made;
}

void pt_stages_free(pt_stages *stages)
{
    for (int i = 0; i < stages->count; i++) {
        pt_match_free(&stages->items[i].match);
        pt_text_free(&stages->items[i].name);
        json_decref(stages->items[i].changes);
    }
    free(stages->items);
    *stages = (pt_stages){0};
}
