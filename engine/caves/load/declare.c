/* The first pass over a pack: names and variables. */
#include "engine/caves/load/compiler.h"
#include "engine/content/ids.h"

static int add_name(cav_compiler *compiler, const char *id, const char *title, const char *group)
{
    int name = compiler->rules->base.name_count++;
    compiler->names[name] = (pt_name){id, title ? title : id, group};
    return name;
}

/* NULL if it has none. */
static const char *read_title(cav_compiler *compiler, const pt_node *entry)
{
    const char *title = pt_read_title(&compiler->rules->base.arena, entry, "");
    return *title ? title : NULL;
}

/* Returns the first name. */
static int declare_section(cav_compiler *compiler, const cav_section *section, const char *group,
                           const char *const *reserved)
{
    int first = compiler->rules->base.name_count;
    for (int i = 0; i < section->count; i++) {
        pt_node entry = cav_entry(section, i);
        pt_expect_object(&entry);
        if (reserved && pt_word_index(reserved, section->ids[i]) >= 0)
            pt_node_fail(&entry, "this id has a meaning of its own; choose another");
        add_name(compiler, section->ids[i], read_title(compiler, &entry), group);
    }
    return first;
}

static void declare_events(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    pt_node list = pt_child(&compiler->root, "events");
    rules->event_names = rules->base.name_count;
    if (!list.json && rules->is_adventure) {
        for (const char *const *word = PT_WORDS("north", "east", "south", "west", "up", "down");
             *word; word++, rules->event_count++)
            add_name(compiler, *word, NULL, "events");
        return;
    }
    if (pt_list_size(&list) < 1 || pt_list_size(&list) > CAV_MAX_EVENTS)
        pt_node_fail(&list, "expected a list of 1 to %d event words", CAV_MAX_EVENTS);
    for (int i = 0; i < pt_list_size(&list) && !cav_failed(compiler); i++) {
        pt_node item = pt_item(&list, i);
        const char *word = cav_check_word(compiler, &item, pt_as_string(&item, NULL));
        for (int earlier = 0; earlier < i; earlier++) {
            if (pt_name_equal(cav_event_word(rules, earlier), word))
                pt_node_fail(&item, "this word is in the list twice");
        }
        add_name(compiler, word, NULL, "events");
        rules->event_count++;
    }
}

static void declare_names(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    pt_node troll = pt_child(&compiler->root, "troll");
    add_name(compiler, "", "", "");
    add_name(compiler, "caves", "Caves", "rules");
    const char *title = read_title(compiler, &troll);
    rules->troll.name = add_name(compiler, "troll", title ? title : "The troll", "rules");

    const char *group = rules->is_adventure ? "rooms" : "states";
    rules->room_names =
        declare_section(compiler, &compiler->room_ids, group, PT_WORDS("carried", "nowhere")) - 1;
    rules->thing_names = declare_section(compiler, &compiler->thing_ids, "things", NULL);
    rules->ending_names = add_name(compiler, "halted", "Halted", "rules") - CAV_HALTED;
    add_name(compiler, "looped", "Effects in a circle", "rules");
    declare_section(compiler, &compiler->ending_ids, "endings", PT_WORDS("halted", "looped"));
    declare_events(compiler);
}

/* Returns its variable. */
static int add_counter(cav_compiler *compiler, const pt_node *node, cav_counter counter, int start)
{
    cav_rules *rules = compiler->rules;
    for (int i = 0; i < rules->counter_count; i++) {
        if (pt_name_equal(compiler->counters[i].id, counter.id))
            pt_node_fail(node, "a thing's counter goes by its id, and \"%s\" is taken", counter.id);
    }
    if (rules->counter_count == CAV_MAX_COUNTERS)
        pt_node_fail(node, "a pack has at most %d counters and gates", CAV_MAX_COUNTERS);
    if (cav_failed(compiler))
        return 0;
    compiler->counters[rules->counter_count++] = counter;
    compiler->start[rules->variable_count] = (uint8_t)start;
    return rules->variable_count++;
}

static int declare_counter(cav_compiler *compiler, const pt_node *node, const char *id, int owner)
{
    pt_expect_keys(node, PT_WORDS("name", "start", "most"), NULL);
    cav_counter counter = {
        .id = id,
        .title = read_title(compiler, node),
        .owner = owner,
        .most = pt_read_int(node, "most", 1, CAV_MAX_VALUE, CAV_MAX_VALUE),
    };
    return add_counter(compiler, node, counter, pt_read_int(node, "start", 0, counter.most, 0));
}

static void declare_things(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    for (int thing = 0; thing < rules->thing_count; thing++) {
        pt_node entry = cav_entry(&compiler->thing_ids, thing);
        pt_node counter = pt_child(&entry, "counter");
        rules->portable |= pt_read_bool(&entry, "fixed", false) ? 0 : cav_thing_bit(thing);
        if (counter.json)
            compiler->things[thing].counter =
                declare_counter(compiler, &counter, compiler->thing_ids.ids[thing], thing);
    }
}

static void declare_gates(cav_compiler *compiler, int room)
{
    cav_rules *rules = compiler->rules;
    pt_node entry = cav_entry(&compiler->room_ids, room - 1);
    pt_node exits = pt_child(&entry, compiler->exits_key);
    for (int event = 0; event < rules->event_count; event++) {
        pt_node way = pt_child(&exits, cav_event_word(rules, event));
        if (!pt_child(&way, "open").json)
            continue;
        pt_text id = {0};
        pt_text_printf(&id, "%s.%s", cav_room_name(rules, room)->id, cav_event_word(rules, event));
        cav_counter gate = {.owner = CAV_NONE, .most = 1, .is_gate = true};
        gate.id = pt_arena_copy(&rules->base.arena, pt_text_string(&id), compiler->error);
        pt_text_free(&id);
        add_counter(compiler, &way, gate, pt_read_bool(&way, "open", true));
    }
}

void cav_declare_all(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    declare_names(compiler);
    rules->first_counter = rules->variable_count = CAV_VAR_PLACES + rules->thing_count;
    cav_section counters =
        cav_read_section(compiler, &compiler->root, "counters", CAV_MAX_COUNTERS);
    for (int i = 0; i < counters.count; i++) {
        pt_node entry = cav_entry(&counters, i);
        declare_counter(compiler, &entry, counters.ids[i], CAV_NONE);
    }
    declare_things(compiler);
    for (int room = 1; room <= rules->room_count && !cav_failed(compiler); room++)
        declare_gates(compiler, room);
}
