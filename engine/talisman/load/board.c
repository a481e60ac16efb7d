/* Compiling the spaces, the rings that they form and the crossings between them. */
#include "engine/talisman/load/compiler.h"

static void declare_space(tal_compiler *compiler, const pt_node *entry)
{
    int name = tal_declare(compiler, entry, "spaces");
    compiler->spaces[compiler->rules->space_count++] = (tal_space){
        .name = (uint16_t)name,
        .region = TAL_NOWHERE,
        .thrown_to = TAL_NOWHERE,
    };
    tal_index_word(compiler, compiler->space_words, entry->key, name);
    tal_index_tags(compiler, compiler->space_words, entry, name);
}

static void declare_region(tal_compiler *compiler, const pt_node *entry, int region)
{
    pt_node ring = pt_child(entry, "ring");
    pt_expect_keys(entry, PT_WORDS("name", "text", "ring"), NULL);
    pt_read_string(entry, "name", "");
    pt_read_string(entry, "text", "");
    if (!pt_list_size(&ring))
        pt_node_fail(&ring, "expected the ids of one or more spaces, in order");
    for (int i = 0; i < pt_list_size(&ring) && !tal_failed(compiler); i++) {
        pt_node id = pt_item(&ring, i);
        tal_space *space = &compiler->spaces[tal_read_space(compiler, &id)];
        if (space->region != TAL_NOWHERE)
            pt_node_fail(&id, "this space is in a ring already, and may be listed only once");
        space->region = (uint8_t)region;
        tal_index_word(compiler, compiler->space_words, entry->key, space->name);
    }
}

void tal_declare_spaces(tal_compiler *compiler)
{
    int count;
    pt_node spaces = pt_child(&compiler->root, "spaces");
    const char **ids = tal_read_ids(compiler, &spaces, false, &count);
    if (count < 1 || count > TAL_MAX_SPACES)
        pt_node_fail(&spaces, "expected 1 to %d spaces, found %d", TAL_MAX_SPACES, count);
    for (int i = 0; i < count && !tal_failed(compiler); i++) {
        pt_node entry = pt_child(&spaces, ids[i]);
        declare_space(compiler, &entry);
    }
    pt_node regions = pt_child(&compiler->root, "regions");
    ids = tal_read_ids(compiler, &regions, false, &count);
    for (int i = 0; i < count && !tal_failed(compiler); i++) {
        pt_node entry = pt_child(&regions, ids[i]);
        declare_region(compiler, &entry, i);
    }
}

/* Facing is mutual, so either space may state it. */
static void read_facing(tal_compiler *compiler, const pt_node *entry, int space)
{
    pt_node list = pt_child(entry, "faces");
    for (int i = 0; i < pt_list_size(&list); i++) {
        pt_node id = pt_item(&list, i);
        int other = tal_read_space(compiler, &id);
        tal_add_space(&compiler->spaces[space].faces, other);
        tal_add_space(&compiler->spaces[other].faces, space);
    }
}

static void gather_region(tal_compiler *compiler, tal_space *space)
{
    for (int other = 0; other < compiler->rules->space_count; other++) {
        if (compiler->spaces[other].region == space->region)
            tal_add_space(&space->region_spaces, other);
    }
}

static void read_space(tal_compiler *compiler, const pt_node *entry, tal_space *space)
{
    pt_expect_keys(entry, PT_WORDS("name", "text", "tags", "effects", "faces", "stop", "thrown_to"),
                   PT_WORDS("enemy_bonus", "forbids_spells"));
    if (space->region == TAL_NOWHERE)
        pt_node_fail(entry, "this space is in no ring; add it to one under \"regions\"");
    pt_node thrown_to = pt_child(entry, "thrown_to");
    if (thrown_to.json)
        space->thrown_to = (uint8_t)tal_read_space(compiler, &thrown_to);
    space->stop = pt_read_bool(entry, "stop", false);
    space->forbids_spells = pt_read_bool(entry, "forbids_spells", false);
    space->enemy_bonus =
        (int16_t)pt_read_int(entry, "enemy_bonus", -TAL_MAX_AMOUNT, TAL_MAX_AMOUNT, 0);
    tal_scope scope = {space->name, TAL_SCOPE_SPACE | TAL_SCOPE_MEETING | TAL_SCOPE_OWN_TURN};
    space->effects = tal_read_effects(compiler, entry, "effects", scope);
}

static void read_spaces(tal_compiler *compiler)
{
    const tal_rules *rules = compiler->rules;
    pt_node spaces = pt_child(&compiler->root, "spaces");
    for (int space = 0; space < rules->space_count && !tal_failed(compiler); space++) {
        pt_node entry = pt_child(&spaces, tal_id(rules, rules->spaces[space].name));
        read_space(compiler, &entry, &compiler->spaces[space]);
        read_facing(compiler, &entry, space);
        gather_region(compiler, &compiler->spaces[space]);
    }
}

static void add_link(tal_map *map, int from, int to, int toll, unsigned gates)
{
    map->links[map->count++] = (tal_link){(uint8_t)from, (uint8_t)to, (uint8_t)gates, toll};
}

static void link_ring(tal_compiler *compiler, const pt_node *ring, tal_map *map)
{
    int size = pt_list_size(ring);
    for (int i = 0; i < size && size > 1; i++) {
        pt_node id = pt_item(ring, i);
        pt_node next_id = pt_item(ring, (i + 1) % size);
        int space = tal_read_space(compiler, &id);
        int next = tal_read_space(compiler, &next_id);
        add_link(map, space, next, 0, 0);
        if (size > 2)
            add_link(map, next, space, 0, 0);
    }
}

static unsigned read_gate(tal_compiler *compiler, const pt_node *crossing)
{
    tal_rules *rules = compiler->rules;
    pt_node needs = pt_child(crossing, "needs");
    if (!needs.json)
        return 0;
    if (rules->gate_count == TAL_MAX_GATES) {
        pt_node_fail(&needs, "at most %d crossings can need a card", TAL_MAX_GATES);
        return 0;
    }
    rules->gates[rules->gate_count] = tal_read_set(compiler, &needs, TAL_SELECT_CARDS, NULL);
    return 1U << rules->gate_count++;
}

static void link_crossing(tal_compiler *compiler, const pt_node *entry, tal_map *map)
{
    pt_expect_keys(entry, PT_WORDS("name", "text", "from", "to", "toll", "needs", "one_way"), NULL);
    pt_read_string(entry, "name", "");
    pt_read_string(entry, "text", "");
    pt_node from_id = pt_child(entry, "from");
    pt_node to_id = pt_child(entry, "to");
    int from = tal_read_space(compiler, &from_id);
    int to = tal_read_space(compiler, &to_id);
    if (from == to)
        pt_node_fail(entry, "a crossing joins two different spaces");
    int toll = pt_read_int(entry, "toll", 0, TAL_MAX_AMOUNT, 0);
    add_link(map, from, to, toll, read_gate(compiler, entry));
    if (!pt_read_bool(entry, "one_way", false))
        add_link(map, to, from, 0, 0);
}

void tal_read_board(tal_compiler *compiler)
{
    read_spaces(compiler);
    tal_map map = {0};
    int count;
    pt_node regions = pt_child(&compiler->root, "regions");
    const char **ids = tal_read_ids(compiler, &regions, false, &count);
    for (int i = 0; i < count; i++) {
        pt_node region = pt_child(&regions, ids[i]);
        pt_node ring = pt_child(&region, "ring");
        link_ring(compiler, &ring, &map);
    }
    pt_node crossings = pt_child(&compiler->root, "crossings");
    ids = tal_read_ids(compiler, &crossings, true, &count);
    if (count > TAL_MAX_CROSSINGS)
        pt_node_fail(&crossings, "a board has at most %d crossings", TAL_MAX_CROSSINGS);
    for (int i = 0; i < count && !tal_failed(compiler); i++) {
        pt_node entry = pt_child(&crossings, ids[i]);
        link_crossing(compiler, &entry, &map);
    }
    if (!tal_failed(compiler))
        tal_find_routes(compiler, &map);
}
