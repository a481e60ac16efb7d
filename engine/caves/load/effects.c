/* Effects: a text to say, or an object with one of the keys below. */
#include "engine/caves/load/compiler.h"

enum { MAX_DEPTH = 16 };

typedef enum { SET, ADD, OPEN, CLOSE, PUT, GIVE, REMOVE, GO, END, BANISH, IF } effect_key;

static const char *const effect_keys[] = {"set",    "add", "open", "close",  "put", "give",
                                          "remove", "go",  "end",  "banish", "if",  NULL};

/* A list of ops being built. */
typedef struct {
    cav_compiler *compiler;
    const cav_condition *guard;
    int depth;
    const cav_op *first;
    cav_op *last;
} chain;

static void append(chain *ops, const pt_node *node, cav_op op)
{
    cav_compiler *compiler = ops->compiler;
    if (++compiler->effect_count > CAV_MAX_EFFECTS)
        pt_node_fail(node, "a pack has at most %d effects", CAV_MAX_EFFECTS);
    cav_op *added = cav_failed(compiler) ? NULL : cav_take(compiler, 1, sizeof *added);
    if (!added)
        return;
    *added = op;
    if (op.code != CAV_OP_IF)
        added->guard = ops->guard;
    if (op.code == CAV_OP_PART)
        added->target = cav_add_part(compiler, node);
    if (op.code != CAV_OP_SAY && op.code != CAV_OP_IF && op.code != CAV_OP_PART) {
        added->earlier = compiler->rules->last_change;
        compiler->rules->last_change = added;
    }
    if (ops->last)
        ops->last->next = added;
    else
        ops->first = added;
    ops->last = added;
}

static cav_op setting(int variable, int value)
{
    return (cav_op){.code = CAV_OP_SET, .target = variable, .value = value};
}

static void read_counters(chain *ops, const pt_node *effect, effect_key key)
{
    const cav_rules *rules = ops->compiler->rules;
    cav_section counters =
        cav_read_section(ops->compiler, effect, effect_keys[key], CAV_MAX_COUNTERS);
    for (int i = 0; i < counters.count; i++) {
        pt_node entry = cav_entry(&counters, i);
        cav_op op = {.code = key == SET ? CAV_OP_SET : CAV_OP_ADD};
        op.target = cav_find_counter(rules, &entry, counters.ids[i]);
        op.value = key == SET ? cav_read_value(rules, &entry, op.target)
                              : pt_as_int(&entry, -CAV_MAX_VALUE, CAV_MAX_VALUE, PT_REQUIRED);
        append(ops, &entry, op);
    }
}

/* The op for one gate or thing of an effect. */
static cav_op read_target(const cav_rules *rules, const pt_node *effect, const pt_node *item,
                          effect_key key)
{
    if (key == OPEN || key == CLOSE)
        return setting(cav_read_gate(rules, item), key == OPEN);
    int thing = cav_read_thing(rules, item);
    pt_node room = pt_child(effect, "in");
    if (key == GIVE && !cav_is_portable(rules, thing))
        pt_node_fail(item, "this thing is fixed, so it cannot be given; use \"put\"");
    if (key == GIVE || (key == PUT && !room.json))
        return (cav_op){.code = key == GIVE ? CAV_OP_GIVE : CAV_OP_DROP, .target = thing};
    return setting(CAV_VAR_PLACES + thing, key == PUT ? cav_read_room(rules, &room) : CAV_NOWHERE);
}

static void read_list(chain *ops, const pt_node *list);

static const cav_op *read_branch(const chain *outer, const pt_node *list,
                                 const cav_condition *guard)
{
    chain ops = {.compiler = outer->compiler, .guard = guard, .depth = outer->depth + 1};
    if (ops.depth > MAX_DEPTH)
        pt_node_fail(list, "effects lie at most %d deep", MAX_DEPTH);
    if (list->json)
        append(&ops, list, (cav_op){.code = CAV_OP_PART});
    read_list(&ops, list);
    return ops.first;
}

static void read_if(chain *ops, const pt_node *effect)
{
    pt_node condition = pt_child(effect, "if");
    pt_node then = pt_child(effect, "then");
    pt_node otherwise = pt_child(effect, "else");
    if (!then.json && !otherwise.json)
        pt_node_fail(effect, "an \"if\" needs a \"then\" or an \"else\"");
    cav_op op = {.code = CAV_OP_IF};
    op.guard = cav_read_condition(ops->compiler, &condition, NULL, ops->guard);
    op.then = read_branch(ops, &then, op.guard);
    op.otherwise = read_branch(ops, &otherwise, ops->guard);
    append(ops, effect, op);
}

/* Returns the effect's key, or -1 on failure. */
static int find_key(const pt_node *effect)
{
    if (!pt_expect_keys(effect, effect_keys, PT_WORDS("in", "then", "else")))
        return -1;
    int found = -1;
    for (int key = 0; effect_keys[key]; key++) {
        if (!pt_child(effect, effect_keys[key]).json)
            continue;
        if (found >= 0)
            pt_node_fail(effect, "\"%s\" and \"%s\" are two effects; give each its own {...}",
                         effect_keys[found], effect_keys[key]);
        found = key;
    }
    if (found < 0)
        pt_node_fail_type(effect, "an effect: a text to say, or one such as {\"go\": \"hall\"}");
    else if (found == IF)
        pt_expect_keys(effect, PT_WORDS("if", "then", "else"), NULL);
    else
        pt_expect_keys(effect, PT_WORDS(effect_keys[found]), found == PUT ? PT_WORDS("in") : NULL);
    return pt_failed(effect->error) ? -1 : found;
}

static void read_effect(chain *ops, const pt_node *effect, effect_key key)
{
    const cav_rules *rules = ops->compiler->rules;
    pt_node value = pt_child(effect, effect_keys[key]);
    if (key == SET || key == ADD) {
        read_counters(ops, effect, key);
    } else if (key == IF) {
        read_if(ops, effect);
    } else if (key == GO) {
        append(ops, effect, (cav_op){CAV_OP_GO, .target = cav_read_room(rules, &value)});
    } else if (key == END) {
        int ending = cav_read_ending(rules, &value, CAV_OWN_ENDINGS);
        append(ops, effect, (cav_op){CAV_OP_END, .target = ending});
    } else if (key == BANISH) {
        pt_as_word(&value, PT_WORDS("troll"), PT_REQUIRED);
        append(ops, effect, setting(CAV_VAR_TROLL, CAV_NOWHERE));
    } else {
        for (int i = 0; i < pt_list_size(&value) && !cav_failed(ops->compiler); i++) {
            pt_node item = pt_item(&value, i);
            append(ops, &item, read_target(rules, effect, &item, key));
        }
    }
}

static void read_list(chain *ops, const pt_node *list)
{
    for (int i = 0; i < pt_list_size(list) && !cav_failed(ops->compiler); i++) {
        pt_node effect = pt_item(list, i);
        if (json_is_string(effect.json)) {
            append(ops, &effect, (cav_op){CAV_OP_SAY, .text = cav_as_text(ops->compiler, &effect)});
            continue;
        }
        int key = find_key(&effect);
        if (key >= 0)
            read_effect(ops, &effect, (effect_key)key);
    }
}

const cav_op *cav_read_effects(cav_compiler *compiler, const pt_node *list,
                               const cav_condition *guard)
{
    chain ops = {.compiler = compiler, .guard = guard};
    read_list(&ops, list);
    return ops.first;
}

const cav_op *cav_read_hook(cav_compiler *compiler, const pt_node *object, const char *key,
                            cav_test guard)
{
    pt_node list = pt_child(object, key);
    return list.json ? cav_read_effects(compiler, &list, cav_only(compiler, guard)) : NULL;
}
