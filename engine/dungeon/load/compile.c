/* First every id is declared, so that entries may name each other in any order. */
#include "engine/content/ids.h"
#include "engine/dungeon/action.h"
#include "engine/dungeon/load/loader.h"
#include "engine/dungeon/report.h"

#include <stdio.h>

static const struct {
    int least, most;
    void (*read)(dun_rules *rules, const pt_node *entry, int index);
} kinds[DUN_KINDS] = {
    [DUN_HEROES] = {1, DUN_MAX_ROSTER, NULL},
    [DUN_SPELL_SETS] = {0, DUN_MAX_SPELL_SETS, dun_read_spell_set},
    [DUN_RACES] = {1, DUN_MAX_RACES, dun_read_race},
    [DUN_PROFESSIONS] = {1, DUN_MAX_PROFESSIONS, dun_read_profession},
    [DUN_SPELLS] = {0, DUN_MAX_SPELLS, dun_read_spell},
    [DUN_ITEMS] = {0, DUN_MAX_ITEMS, dun_read_item},
    [DUN_MONSTERS] = {1, DUN_MAX_OTHERS, dun_read_monster},
    [DUN_TRAPS] = {0, DUN_MAX_OTHERS, dun_read_trap},
    [DUN_TOWNS] = {1, DUN_MAX_OTHERS, dun_read_town},
    [DUN_LEVELS] = {1, DUN_MAX_LEVELS, NULL},
};

static const pt_name own_names[1 + DUN_RULE_NAMES] = {
    {"", "", ""},
    [DUN_NAME_PARTY] = {"party", "The party", "rules"},
    [DUN_NAME_POISON] = {"poison", "Poison", "rules"},
    [DUN_NAME_POOL] = {"pool", "Deep water", "rules"},
    [DUN_NAME_CHEST] = {"chest", "A chest", "rules"},
};

static void count_names(dun_rules *rules, const pt_node *root)
{
    rules->first_names[DUN_RULES] = 1;
    rules->first_names[DUN_HEROES] = PT_COUNT(own_names);
    for (int kind = DUN_HEROES; kind < DUN_KINDS; kind++) {
        pt_node all = pt_child(root, dun_kind_words[kind]);
        int size = (int)json_object_size(all.json);
        if (!kinds[kind].read)
            size = pt_list_size(&all);
        else if (all.json && !json_is_object(all.json))
            pt_node_fail_type(&all, "entries under their ids, as in {\"my_id\": {...}}");
        if (size < kinds[kind].least || size > kinds[kind].most)
            pt_node_fail(&all, "a pack has %d to %d of these, and this one has %d",
                         kinds[kind].least, kinds[kind].most, size);
        rules->first_names[kind + 1] = rules->first_names[kind] + pt_min(size, kinds[kind].most);
    }
}

typedef struct {
    dun_rules *rules;
    pt_name *names;
    json_t *taken; /* by folded id, its group */
} registry;

/* Logs name a count's place by its id alone, so no two things of any kinds may share one. */
static void enrol(registry *all, const pt_node *entry, pt_name name, const char *text)
{
    pt_rules *base = &all->rules->base;
    pt_text folded = {0};
    pt_name_add_folded(&folded, name.id);
    const char *owner = json_string_value(json_object_get(all->taken, pt_text_string(&folded)));
    if (pt_name_equal(name.id, "me"))
        pt_node_fail(entry, "this id has a meaning of its own; choose another");
    else if (owner)
        pt_node_fail(entry, "the id \"%s\" is also among the %s; choose another", name.id, owner);
    else if (json_object_set_new_nocheck(all->taken, pt_text_string(&folded),
                                         json_string(name.group)) != 0)
        pt_fail_memory(entry->error);
    pt_text_free(&folded);
    all->rules->texts[base->name_count] = pt_arena_copy(&base->arena, text, entry->error);
    all->names[base->name_count++] = name;
}

static void declare_heroes(registry *all, const pt_node *list)
{
    for (int i = 0; i < pt_list_size(list); i++) {
        pt_node item = pt_item(list, i);
        const char *id =
            pt_arena_copy(&all->rules->base.arena, pt_as_string(&item, NULL), list->error);
        pt_check_id(&item, id);
        enrol(all, &item, (pt_name){id, id, dun_kind_words[DUN_HEROES]}, "");
    }
}

static void declare_levels(registry *all, const pt_node *list)
{
    pt_arena *arena = &all->rules->base.arena;
    for (int i = 0; i < pt_list_size(list); i++) {
        pt_node entry = pt_item(list, i);
        pt_expect_object(&entry);
        char id[32];
        char title[256];
        const char *given = pt_read_title(arena, &entry, "");
        snprintf(id, sizeof id, "level_%d", i + 1);
        snprintf(title, sizeof title, "Level %d%s%.200s", i + 1, *given ? ", " : "", given);
        pt_name name = {pt_arena_copy(arena, id, list->error),
                        pt_arena_copy(arena, title, list->error), dun_kind_words[DUN_LEVELS]};
        enrol(all, &entry, name, pt_read_string(&entry, "text", ""));
    }
}

static void declare_entries(registry *all, const pt_node *object, dun_kind kind)
{
    pt_arena *arena = &all->rules->base.arena;
    int count;
    const char **ids = pt_read_ids(arena, object, true, &count);
    for (int i = 0; i < count; i++) {
        pt_node entry = pt_child(object, ids[i]);
        pt_name name = pt_read_name(arena, &entry, dun_kind_words[kind]);
        enrol(all, &entry, name, pt_read_string(&entry, "text", ""));
    }
}

static void *take(dun_rules *rules, int count, size_t size, pt_error *error)
{
    return pt_arena_take(&rules->base.arena, (size_t)count, size, error);
}

static void declare_names(dun_rules *rules, const pt_node *root)
{
    int count = rules->first_names[DUN_KINDS];
    registry all = {rules, take(rules, count, sizeof(pt_name), root->error), json_object()};
    rules->texts = take(rules, count, sizeof *rules->texts, root->error);
    rules->base.names = all.names;
    for (int name = 0; name < PT_COUNT(own_names) && !pt_failed(root->error); name++)
        enrol(&all, root, own_names[name], "");
    for (int kind = DUN_HEROES; kind < DUN_KINDS && !pt_failed(root->error); kind++) {
        pt_node section = pt_child(root, dun_kind_words[kind]);
        if (kind == DUN_HEROES)
            declare_heroes(&all, &section);
        else if (kind == DUN_LEVELS)
            declare_levels(&all, &section);
        else
            declare_entries(&all, &section, (dun_kind)kind);
    }
    json_decref(all.taken);
}

static void make_room(dun_rules *rules, pt_error *error)
{
    rules->races = take(rules, dun_size(rules, DUN_RACES), sizeof(dun_race), error);
    rules->professions =
        take(rules, dun_size(rules, DUN_PROFESSIONS), sizeof(dun_profession), error);
    rules->spells = take(rules, dun_size(rules, DUN_SPELLS), sizeof(dun_spell), error);
    rules->items = take(rules, dun_size(rules, DUN_ITEMS), sizeof(dun_item), error);
    rules->monsters = take(rules, dun_size(rules, DUN_MONSTERS), sizeof(dun_monster), error);
    rules->traps = take(rules, dun_size(rules, DUN_TRAPS), sizeof(dun_trap), error);
    rules->towns = take(rules, dun_size(rules, DUN_TOWNS), sizeof(dun_town), error);
    rules->levels = take(rules, dun_size(rules, DUN_LEVELS), sizeof(dun_level), error);
}

static void read_entries(dun_rules *rules, const pt_node *root, dun_kind kind)
{
    pt_node section = pt_child(root, dun_kind_words[kind]);
    for (int i = 0; i < dun_size(rules, kind) && !pt_failed(root->error); i++) {
        pt_node entry = pt_child(&section, dun_id(rules, kind, i));
        kinds[kind].read(rules, &entry, i);
    }
}

static void read_settings(dun_rules *rules, const pt_node *root)
{
    dun_settings *set = &rules->settings;
    int levels = dun_size(rules, DUN_LEVELS);
    int most_heroes = pt_min(DUN_MAX_PARTY, dun_size(rules, DUN_HEROES));
    const struct {
        const char *key;
        int *value;
        int low, high, fallback;
    } fields[] = {
        {"monster_strength", &set->monster_strength, 1, 10000, 100},
        {"party", &set->party, 1, most_heroes, most_heroes},
        {"front_rank", &set->front_rank, 1, DUN_MAX_PARTY, 3},
        {"gold", &set->gold, 0, DUN_MAX_PRICE, 0},
        {"stat_die", &set->stat_die, 1, DUN_MAX_STAT, 6},
        {"first_level", &set->first_level, 1, DUN_MAX_POINTS, 20},
        {"level_growth", &set->level_growth, 0, 1000, 50},
        {"top_level", &set->top_level, 1, DUN_MAX_RANK, 20},
        {"ambush", &set->ambush, 0, 100, 10},
        {"escape", &set->escape, 0, 100, 60},
        {"recovery", &set->recovery, 0, 100, 5},
        {"parry", &set->parry, 0, DUN_MAX_MODIFIER, 4},
        {"chest", &set->chest, 0, 100, 30},
        {"chest_trapped", &set->chest_trapped, 0, 100, 60},
        {"chest_item", &set->chest_item, 0, 100, 50},
        {"resale", &set->resale, 0, 100, 50},
        {"retraining", &set->retraining, 0, DUN_MAX_PRICE, 0},
        {"muster_level", &set->muster_level, 0, levels, 0},
        {"turn_limit", &set->turn_limit, 1, 1000000, 10000},
    };
    const char *keys[PT_COUNT(fields) + 1] = {0};
    for (int i = 0; i < PT_COUNT(fields); i++)
        keys[i] = fields[i].key;
    pt_node node = pt_child(root, "rules");
    if (node.json)
        pt_expect_keys(&node, keys, NULL);
    for (int i = 0; i < PT_COUNT(fields); i++)
        *fields[i].value =
            pt_read_int(&node, keys[i], fields[i].low, fields[i].high, fields[i].fallback);
    pt_node muster = pt_child(&node, "muster_level");
    if (set->muster_level == 1)
        pt_node_fail(&muster,
                     "a party is always counted as it sets out; give a deeper level, or 0");
}

static void tabulate_experience(dun_rules *rules)
{
    int64_t cost = rules->settings.first_level;
    for (int level = 2; level < PT_COUNT(rules->experience); level++) {
        int64_t total = rules->experience[level - 1] + cost;
        rules->experience[level] = total < DUN_MAX_NUMBER ? (int)total : DUN_MAX_NUMBER;
        if (cost < DUN_MAX_NUMBER)
            cost += cost * rules->settings.level_growth / 100;
    }
}

static void write_spellbook(dun_rules *rules, int profession, pt_error *error)
{
    int spells = dun_size(rules, DUN_SPELLS);
    int *book = take(rules, spells, sizeof(int), error);
    int count = 0;
    for (int level = 1; book && level <= DUN_MAX_RANK; level++) {
        for (int spell = 0; spell < spells; spell++) {
            if (rules->spells[spell].level == level &&
                rules->professions[profession].spell_sets >> rules->spells[spell].set & 1)
                book[count++] = spell;
        }
    }
    rules->spellbooks[profession] = (dun_list){book, count};
}

static void finish_professions(dun_rules *rules, const pt_node *root)
{
    for (int i = 0; i < dun_size(rules, DUN_PROFESSIONS); i++) {
        for (int race = 0; rules->professions[i].recruited && race < dun_size(rules, DUN_RACES);
             race++)
            rules->recruits[rules->recruit_count++] =
                dun_pack((dun_move){DUN_RECRUIT, .target = race, .thing = i});
        write_spellbook(rules, i, root->error);
    }
    pt_node professions = pt_child(root, "professions");
    if (rules->recruit_count == 0)
        pt_node_fail(&professions, "none of these is \"recruited\", so there can be no party");
}

bool dun_compile(pt_rules *base, json_t *pack, pt_error *error)
{
    dun_rules *rules = (dun_rules *)base;
    pt_node root = {.json = pack, .error = error};
    pt_expect_keys(&root, dun_kind_words, PT_WORDS("format", "game", "name", "text"));
    pt_read_string(&root, "name", "");
    pt_read_string(&root, "text", "");
    count_names(rules, &root);
    declare_names(rules, &root);
    make_room(rules, error);
    if (pt_failed(error))
        return false;
    read_settings(rules, &root);
    for (int kind = DUN_SPELL_SETS; kind < DUN_LEVELS; kind++)
        read_entries(rules, &root, (dun_kind)kind);
    dun_read_levels(rules, &root);
    if (pt_failed(error))
        return false;
    tabulate_experience(rules);
    finish_professions(rules, &root);
    dun_declare_facts(rules, error);

    base->state_size = sizeof(dun_state);
    base->max_actions = dun_most_actions(rules);
    base->turn_limit = rules->settings.turn_limit;
    base->no_secrets = true;
    base->event_types = dun_event_types;
    base->event_type_count = DUN_EVENTS;
    return !pt_failed(error);
}
