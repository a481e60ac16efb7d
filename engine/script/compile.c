/* Turns what a script declares into the engine's rules. The runtime has checked it all. */
#include "engine/script/rules.h"

#include "engine/json_fields.h"

#include <stdlib.h>

typedef struct {
    pt_rules *rules;
    pt_error *error;
} compiler;

static const char *keep(const compiler *self, const json_t *string)
{
    return pt_arena_copy(&self->rules->arena, json_string_value(string), self->error);
}

static const char *text_at(const compiler *self, const json_t *object, const char *key)
{
    return keep(self, json_object_get(object, key));
}

/* Room for an item of `size` for each in the list, and one more. */
static void *take(const compiler *self, const json_t *list, size_t size)
{
    return pt_arena_take(&self->rules->arena, json_array_size(list) + 1, size, self->error);
}

static void compile_names(const compiler *self, const json_t *list)
{
    pt_name *names = take(self, list, sizeof *names);
    self->rules->names = names;
    self->rules->name_count = (int)json_array_size(list);
    for (size_t i = 0; names && i < json_array_size(list); i++) {
        const json_t *name = json_array_get(list, i);
        names[i] = (pt_name){text_at(self, name, "id"), text_at(self, name, "title"),
                             text_at(self, name, "group")};
    }
}

static void compile_events(const compiler *self, const json_t *list)
{
    pt_event_type *types = take(self, list, sizeof *types);
    self->rules->event_types = types;
    self->rules->event_type_count = (int)json_array_size(list);
    for (size_t i = 0; types && i < json_array_size(list); i++) {
        const json_t *type = json_array_get(list, i);
        const json_t *values = json_object_get(type, "values");
        types[i] = (pt_event_type){
            .name = text_at(self, type, "name"),
            .text = text_at(self, type, "text"),
            .heading = pt_flag_field(type, "heading"),
        };
        for (size_t value = 0; value < json_array_size(values); value++)
            types[i].values[value] = keep(self, json_array_get(values, value));
    }
}

/* A card's copies stand together in the list. */
static pt_deck compile_deck(const compiler *self, const json_t *deck)
{
    const json_t *cards = json_object_get(deck, "cards");
    uint64_t *keys = take(self, cards, sizeof *keys);
    const char **ids = (const char **)take(self, cards, sizeof *ids);
    int size = (int)json_array_size(cards);
    for (int i = 0, copy = 0; keys && ids && i < size; i++) {
        ids[i] = keep(self, json_array_get(cards, (size_t)i));
        copy = i > 0 && strcmp(ids[i], ids[i - 1]) == 0 ? copy + 1 : 0;
        keys[i] = pt_card_key(ids[i], copy);
    }
    return (pt_deck){text_at(self, deck, "name"), size, keys, ids};
}

static void compile_decks(const compiler *self, const json_t *list)
{
    pt_deck *decks = take(self, list, sizeof *decks);
    self->rules->decks = decks;
    self->rules->deck_count = (int)json_array_size(list);
    for (size_t i = 0; decks && i < json_array_size(list); i++) {
        decks[i] = compile_deck(self, json_array_get(list, i));
        self->rules->max_held += decks[i].size;
    }
}

static void compile_categories(const compiler *self, const json_t *list)
{
    self->rules->category_count = (int)json_array_size(list);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *category = json_array_get(list, i);
        self->rules->categories[i] = (pt_category){
            .name = text_at(self, category, "name"),
            .first_name = pt_int_field(category, "first_name"),
            .size = pt_int_field(category, "size"),
            .dealt = pt_flag_field(category, "dealt"),
        };
    }
}

static const bool *compile_exempt(const compiler *self, const json_t *names)
{
    bool *exempt = take(self, names, sizeof *exempt);
    for (size_t i = 0; exempt && i < json_array_size(names); i++)
        exempt[i] = pt_flag_field(json_array_get(names, i), "absent");
    return exempt;
}

static void compile_counts(const compiler *self, const json_t *list, const bool *exempt)
{
    pt_rules *rules = self->rules;
    const char **names = (const char **)take(self, list, sizeof *names);
    pt_use *uses = take(self, list, sizeof *uses);
    rules->count_names = names;
    rules->count_count = (int)json_array_size(list);
    rules->uses = uses;
    for (int i = 0; names && uses && i < rules->count_count; i++) {
        const json_t *count = json_array_get(list, (size_t)i);
        names[i] = text_at(self, count, "name");
        if (json_object_get(count, "verb"))
            uses[rules->use_count++] =
                (pt_use){i, text_at(self, count, "of"), text_at(self, count, "verb"), exempt};
    }
}

static void compile_manifest(const compiler *self, const json_t *manifest)
{
    pt_rules *rules = self->rules;
    rules->max_actions = pt_int_field(manifest, "max_actions");
    rules->state_size = sizeof(pt_script_state) + (size_t)rules->max_actions * sizeof(pt_action);
    rules->keeper = &pt_script_keeper;
    rules->turn_limit = pt_int_field(manifest, "turn_limit");
    rules->may_reach_limit = pt_flag_field(manifest, "endless");
    rules->has_points = pt_flag_field(manifest, "has_points");
    rules->no_chance = !pt_flag_field(manifest, "has_chance");
    rules->no_secrets = !pt_flag_field(manifest, "has_secrets");

    const json_t *names = json_object_get(manifest, "names");
    compile_names(self, names);
    compile_events(self, json_object_get(manifest, "events"));
    compile_decks(self, json_object_get(manifest, "decks"));
    compile_categories(self, json_object_get(manifest, "categories"));
    compile_counts(self, json_object_get(manifest, "counts"), compile_exempt(self, names));
}

static const char *keep_pack(const compiler *self, const json_t *pack)
{
    char *text = json_dumps(pack, JSON_COMPACT);
    if (!text) {
        pt_fail_memory(self->error);
        return NULL;
    }
    const char *kept = pt_arena_copy(&self->rules->arena, text, self->error);
    free(text);
    return kept;
}

bool pt_script_compile(pt_rules *header, json_t *pack, pt_error *error)
{
    pt_script_trial trial = {
        .question = "prepare",
        .number = header->seats,
        .pack = pack,
        .onlooker = ((const pt_script *)header->game)->onlooker,
    };
    json_t *manifest = pt_script_try(trial, error);
    if (!manifest)
        return false;
    compiler self = {header, error};
    compile_manifest(&self, manifest);
    pt_script_rules *rules = (pt_script_rules *)header;
    rules->has_turn = json_is_true(json_object_get(manifest, "has_turn"));
    json_decref(manifest);

    rules->pack = keep_pack(&self, pack);
    rules->has_facts = header->category_count || header->count_count || header->deck_count;
    rules->faults = pt_arena_take(&header->arena, 1, sizeof *rules->faults, error);
    return !pt_failed(error);
}

void pt_script_interpret(pt_rules *rules, int64_t instructions)
{
    if (!pt_is_scripted(rules))
        return;
    ((pt_script_rules *)rules)->interpreted = true;
    ((pt_script_rules *)rules)->budget = instructions;
}

void pt_script_put_under_test(pt_rules *rules)
{
    if (pt_is_scripted(rules))
        ((pt_script_rules *)rules)->under_test = true;
}

bool pt_is_scripted(const pt_rules *rules)
{
    return rules->keeper == &pt_script_keeper;
}

bool pt_script_may_keep_secrets(const pt_rules *rules)
{
    return pt_is_scripted(rules) && !rules->no_secrets &&
           ((const pt_script_rules *)rules)->has_turn;
}
