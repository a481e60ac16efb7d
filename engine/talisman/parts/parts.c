#include "engine/talisman/parts/parts.h"

#include "engine/path.h"
#include "engine/reader.h"

#include <stdlib.h>

typedef struct {
    tal_rules *rules;
    tal_parts *parts;
    const char **paths;
    json_t *pack;
    pt_text path;
    pt_error *error;
} lister;

static void *take(const lister *list, int count, size_t size)
{
    return pt_arena_take(&list->rules->base.arena, (size_t)count + 1, size, list->error);
}

static int *take_table(const lister *list, int count)
{
    int *table = take(list, count, sizeof *table);
    for (int i = 0; table && i < count; i++)
        table[i] = TAL_NO_PART;
    return table;
}

static const char *path_of(lister *list, const char *owner, const char *key, const char *id)
{
    pt_text_clear(&list->path);
    pt_text_printf(&list->path, "%s.%s%s%s", owner, key, id ? "." : "", id ? id : "");
    return pt_text_string(&list->path);
}

/* `path` lives as long as the rules. */
static int add_lasting(lister *list, const char *path)
{
    list->paths[list->rules->base.part_count] = path;
    return list->rules->base.part_count++;
}

static int add(lister *list, const char *owner, const char *key, const char *id)
{
    const char *path = path_of(list, owner, key, id);
    return add_lasting(list, pt_arena_copy(&list->rules->base.arena, path, list->error));
}

/* The keys under OWNER.KEY, in the order that the compiler read them. NULL after an error. */
static const char **keys_at(lister *list, const char *owner, const char *key, int *count)
{
    pt_node object = {.json =
                          pt_path_get(list->pack, path_of(list, owner, key, NULL), list->error)};
    const char **keys = (const char **)take(list, (int)json_object_size(object.json), sizeof *keys);
    *count = pt_failed(list->error) ? 0 : (int)json_object_size(object.json);
    if (*count)
        pt_sorted_keys(&object, keys);
    return keys;
}

static void list_abilities(lister *list, int kind, const char *owner)
{
    int count;
    const char **ids = keys_at(list, owner, "abilities", &count);
    list->parts->of_first_ability[kind] = list->rules->base.part_count;
    for (int i = 0; i < count; i++)
        add(list, owner, "abilities", ids[i]);
}

/* A card with no copies has been left out on purpose. */
static void list_name(lister *list, int name)
{
    const tal_rules *rules = list->rules;
    const tal_kind *kind = name < rules->kind_end ? &rules->kinds[name] : NULL;
    if (kind && kind->copies == 0 && kind->deck != TAL_DECK_FOES)
        return;
    int part = add(list, rules->base.names[name].group, tal_id(rules, name), NULL);
    list->parts->of_name[name] = part;
    if (kind && kind->ability_count)
        list_abilities(list, name, list->paths[part]);
}

/* The compiler has made sure that each key is a total or a range of them. */
static void list_rows(lister *list, const tal_op *roll, int *totals)
{
    int count;
    const char **keys = keys_at(list, roll->path, "table", &count);
    for (int i = 0; i < count; i++) {
        char *end;
        long low = strtol(keys[i], &end, 10);
        long high = *end ? strtol(end + 1, NULL, 10) : low;
        int part = add(list, roll->path, "table", keys[i]);
        for (long total = low; total <= high; total++)
            totals[total] = part;
    }
}

static int count_branches(const tal_op *op)
{
    return op->code == TAL_OP_IF ? 2 : op->branch_count;
}

static void list_op(lister *list, int at)
{
    const tal_op *op = &list->rules->ops[at];
    if (list->parts->of_name[op->cause] == TAL_NO_PART)
        return;
    list->parts->of_op[at] = add_lasting(list, op->path);
    int *branches = count_branches(op) ? take_table(list, count_branches(op)) : NULL;
    list->parts->of_branch[at] = branches;
    if (branches && op->code == TAL_OP_ROLL)
        list_rows(list, op, branches);
    for (int i = 0; branches && op->code == TAL_OP_CHOOSE && i < op->branch_count; i++)
        branches[i] = add(list, op->path, "options", tal_id(list->rules, op->branches[i].name));
    if (branches && op->code == TAL_OP_IF) {
        branches[TAL_BRANCH_THEN] = add(list, op->path, "then", NULL);
        branches[TAL_BRANCH_ELSE] = add(list, op->path, "else", NULL);
    }
}

static int most_parts(const tal_rules *rules)
{
    int most = tal_end_of_causes(rules) + rules->op_end;
    for (int kind = TAL_FIRST_KIND; kind < rules->kind_end; kind++)
        most += rules->kinds[kind].ability_count;
    for (int at = 1; at < rules->op_end; at++)
        most += count_branches(&rules->ops[at]);
    return most;
}

bool tal_declare_parts(tal_rules *rules, json_t *pack, pt_error *error)
{
    lister list = {.rules = rules, .pack = pack, .error = error};
    rules->base.parts = list.paths = (const char **)take(&list, most_parts(rules), sizeof(char *));
    rules->parts = list.parts = take(&list, 1, sizeof *list.parts);
    if (pt_failed(error))
        return false;
    *list.parts = (tal_parts){
        .of_name = take_table(&list, rules->base.name_count),
        .of_first_ability = take_table(&list, rules->kind_end),
        .of_op = take_table(&list, rules->op_end),
        .of_branch = (int **)take(&list, rules->op_end, sizeof(int *)),
    };
    if (!list.parts->of_name || !list.parts->of_first_ability || !list.parts->of_op)
        return false;
    for (int name = TAL_FIRST_KIND; name < tal_end_of_causes(rules) && !pt_failed(error); name++)
        list_name(&list, name);
    for (int at = 1; at < rules->op_end && !pt_failed(error); at++)
        list_op(&list, at);
    if (list.path.failed)
        pt_fail_memory(error);
    pt_text_free(&list.path);
    return !pt_failed(error);
}
