/* Reads a saved state. What a scenario would rather not spell out has a default. */
#include "engine/dungeon/action.h"
#include "engine/dungeon/load/loader.h"
#include "engine/dungeon/query.h"
#include "engine/dungeon/report.h"
#include "engine/dungeon/store/store.h"

enum { PLAIN_STAT = 10 };

typedef struct {
    const dun_rules *rules;
    dun_state *state;
    pt_action *scratch;
} restorer;

static int require_thing(const dun_rules *rules, dun_kind kind, const pt_node *object,
                         const char *key)
{
    pt_node id = pt_child(object, key);
    return dun_as_thing(rules, kind, &id);
}

/* The size of a list that may hold `least` to `most` items; after a failure, 0. */
static int size_within(const pt_node *list, int least, int most)
{
    int size = pt_list_size(list);
    if (size < least || size > most)
        pt_node_fail(list, "expected a list of %d to %d, found %d", least, most, size);
    return pt_failed(list->error) ? 0 : size;
}

static dun_body read_body(const pt_node *node, int most)
{
    dun_body body = {.hit_points = pt_read_int(node, "hit_points", 0, most, most)};
    body.poisoned = pt_read_bool(node, "poisoned", false);
    body.paralysed = pt_read_bool(node, "paralysed", false);
    return body;
}

static void read_hero(const dun_rules *rules, const pt_node *node, dun_hero *hero)
{
    pt_expect_keys(node,
                   PT_WORDS("hit_points", "poisoned", "paralysed", "race", "profession", "level",
                            "experience", "spell_points", "stats"),
                   dun_slot_words);
    hero->race = require_thing(rules, DUN_RACES, node, "race");
    hero->profession = require_thing(rules, DUN_PROFESSIONS, node, "profession");
    hero->level = pt_read_int(node, "level", 1, rules->settings.top_level, 1);
    hero->experience =
        pt_read_int(node, "experience", 0, DUN_MAX_NUMBER, rules->experience[hero->level]);
    dun_read_stats(node, "stats", PLAIN_STAT, hero->stats);
    for (int slot = 0; slot < DUN_SLOTS; slot++)
        hero->gear[slot] = dun_read_thing(rules, DUN_ITEMS, node, dun_slot_words[slot]);
    int most = dun_max_spell_points(rules, hero);
    hero->spell_points = pt_read_int(node, "spell_points", 0, most, most);
    hero->body = read_body(node, dun_max_hit_points(rules, hero));
}

static void read_people(const restorer *to, const pt_node *root)
{
    pt_node roster = pt_child(root, "roster");
    pt_expect_object(&roster);
    const char *id;
    json_t *value;
    json_object_foreach (roster.json, id, value) {
        pt_node node = pt_child(&roster, id);
        int hero = dun_find_id(to->rules, DUN_HEROES, id, &node);
        if (to->state->enrolled >> hero & 1)
            pt_node_fail(&node, "this hero is on the roster already");
        to->state->enrolled |= 1U << hero;
        read_hero(to->rules, &node, &to->state->roster[hero]);
    }
    pt_node party = pt_child(root, "party");
    to->state->party_size = size_within(&party, 0, to->rules->settings.party);
    for (int place = 0; place < to->state->party_size; place++) {
        pt_node member = pt_item(&party, place);
        to->state->party[place] = dun_as_thing(to->rules, DUN_HEROES, &member);
        if (to->state->roster[to->state->party[place]].level == 0)
            pt_node_fail(&member, "this hero is not on the roster");
    }
}

static void read_bag(const restorer *to, const pt_node *root)
{
    pt_node bag = pt_child(root, "bag");
    pt_expect_object(&bag);
    const char *id;
    json_t *value;
    json_object_foreach (bag.json, id, value) {
        pt_node node = pt_child(&bag, id);
        int item = dun_find_id(to->rules, DUN_ITEMS, id, &node);
        if (to->state->bag[item] > 0)
            pt_node_fail(&node, "this item is in the bag already");
        to->state->bag[item] = (uint8_t)pt_as_int(&node, 0, DUN_MAX_COPIES, 0);
        to->state->in_bag[item / 32] |= (uint32_t)(to->state->bag[item] > 0) << item % 32;
    }
}

static void read_group(const dun_rules *rules, const pt_node *node, dun_group *group)
{
    pt_expect_keys(node, PT_WORDS("monster", "bodies"), NULL);
    group->monster = require_thing(rules, DUN_MONSTERS, node, "monster");
    pt_node bodies = pt_child(node, "bodies");
    group->size = size_within(&bodies, 1, DUN_MAX_GROUP_SIZE);
    for (int i = 0; i < group->size; i++) {
        pt_node body = pt_item(&bodies, i);
        pt_expect_keys(&body, PT_WORDS("hit_points", "poisoned", "paralysed"), NULL);
        group->bodies[i] =
            read_body(&body, dun_scaled(rules, rules->monsters[group->monster].hit_points));
    }
}

static void read_order(const restorer *to, const pt_node *node)
{
    dun_view view = {to->rules, to->state};
    int place = dun_next_to_order(to->state);
    const char *wanted = pt_as_string(node, NULL);
    int count = place == DUN_NONE ? 0 : dun_list_orders(view, place, to->scratch);
    pt_text text = {0};
    pt_action found = 0;
    for (int i = 0; i < count && !found; i++) {
        pt_text_clear(&text);
        dun_action_text(view, to->scratch[i], &text);
        if (pt_name_equal(pt_text_string(&text), wanted) &&
            dun_unpack(to->scratch[i]).deed != DUN_RUN)
            found = to->scratch[i];
    }
    pt_text_free(&text);
    if (found)
        to->state->fight.orders[place] = found;
    else
        pt_node_fail(node, "the next hero cannot be given this order");
}

static void read_fight(const restorer *to, const pt_node *root)
{
    dun_fight *fight = &to->state->fight;
    pt_node node = pt_child(root, "fight");
    if (to->state->phase != DUN_IN_FIGHT) {
        if (node.json)
            pt_node_fail(&node, "there is a fight only in the phase \"fight\"");
        return;
    }
    pt_expect_keys(&node, PT_WORDS("groups", "orders", "protection", "blessing", "in_lair"), NULL);
    fight->protection = pt_read_int(&node, "protection", 0, DUN_MAX_BOOST, 0);
    fight->blessing = pt_read_int(&node, "blessing", 0, DUN_MAX_BOOST, 0);
    fight->in_lair = pt_read_bool(&node, "in_lair", false);
    pt_node groups = pt_child(&node, "groups");
    fight->group_count = size_within(&groups, 1, DUN_MAX_GROUPS);
    for (int i = 0; i < fight->group_count; i++) {
        pt_node group = pt_item(&groups, i);
        read_group(to->rules, &group, &fight->groups[i]);
    }
    pt_node orders = pt_child(&node, "orders");
    for (int i = 0; i < pt_list_size(&orders) && !pt_failed(root->error); i++) {
        pt_node order = pt_item(&orders, i);
        read_order(to, &order);
    }
}

static void read_known_row(const restorer *to, const pt_node *row, int level, int y)
{
    const dun_level *map = &to->rules->levels[level];
    const char *cells = pt_as_string(row, NULL);
    if (strlen(cells) != (size_t)map->width)
        pt_node_fail(row, "expected a row of %d cells", map->width);
    for (int x = 0; x < map->width && !pt_failed(row->error); x++) {
        to->state->seen[level][y] |= (uint32_t)(cells[x] != '?') << x;
        if ((cells[x] == 'x' || cells[x] == 'T') && map->feature_at[y][x] != DUN_NONE)
            to->state->cleared[level] |= 1U << map->feature_at[y][x];
        char known = dun_known_cell((dun_view){to->rules, to->state}, level, x, y);
        if (cells[x] != known)
            pt_node_fail(row, "by the pack's map, column %d is %c, or ? if it is unseen", x + 1,
                         known);
    }
}

/* A level with no map is one of which nothing has been seen. The party sees the cells around it. */
static void read_maps(const restorer *to, const pt_node *root)
{
    dun_state *state = to->state;
    pt_node maps = pt_child(root, "maps");
    int count = size_within(&maps, 0, dun_size(to->rules, DUN_LEVELS));
    state->deepest = pt_max(count - 1, pt_max(state->level, to->rules->towns[state->town].level));
    for (int level = 0; level < count; level++) {
        pt_node rows = pt_item(&maps, level);
        int height = to->rules->levels[level].height;
        for (int y = 0; y < size_within(&rows, height, height); y++) {
            pt_node row = pt_item(&rows, y);
            read_known_row(to, &row, level, y);
        }
    }
    for (int y = state->y - 1; y <= state->y + 1; y++)
        state->seen[state->level][y] |= 7U << (state->x - 1);
}

static int16_t read_name(const dun_rules *rules, const pt_node *node, int first)
{
    const char *id = pt_as_string(node, first == 0 ? "" : NULL);
    for (int name = first; name < rules->base.name_count; name++) {
        if (strcmp(rules->base.names[name].id, id) == 0)
            return (int16_t)name;
    }
    pt_node_fail_type(node, "the id of something in the pack");
    return 0;
}

static void read_report(const restorer *to, const pt_node *root)
{
    const char *types[DUN_EVENTS + 1] = {0};
    for (int i = 0; i < DUN_EVENTS; i++)
        types[i] = dun_event_types[i].name;
    pt_node report = pt_child(root, "report");
    to->state->report_size = size_within(&report, 0, DUN_MAX_REPORT);
    for (int i = 0; i < to->state->report_size; i++) {
        pt_node node = pt_item(&report, i);
        pt_expect_keys(&node, PT_WORDS("event", "subject", "cause", "amount"), NULL);
        pt_node subject = pt_child(&node, "subject");
        pt_node cause = pt_child(&node, "cause");
        dun_entry *entry = &to->state->report[i];
        entry->type = (int16_t)pt_read_word(&node, "event", types, PT_REQUIRED);
        entry->subject = read_name(to->rules, &subject, 0);
        entry->cause = read_name(to->rules, &cause, 1);
        entry->amount = pt_read_int(&node, "amount", 0, DUN_MAX_NUMBER, 0);
    }
    to->state->unreported = pt_read_int(root, "unreported", 0, DUN_MAX_NUMBER, 0);
}

static void read_whereabouts(const restorer *to, const pt_node *root)
{
    dun_state *state = to->state;
    state->header.turn = pt_read_int(root, "turn", 1, DUN_MAX_NUMBER, PT_REQUIRED);
    state->header.round = state->header.turn;
    state->phase = (dun_phase)pt_read_word(root, "phase", dun_phase_words, PT_REQUIRED);
    state->header.mover = state->phase >= DUN_WON ? PT_OVER : 0;
    state->sheltered = pt_read_bool(root, "in_town", false);
    state->town = require_thing(to->rules, DUN_TOWNS, root, "town");
    state->level = pt_read_int(root, "level", 1, dun_size(to->rules, DUN_LEVELS), PT_REQUIRED) - 1;
    const dun_level *level = &to->rules->levels[state->level];
    state->x = pt_read_int(root, "column", 2, level->width - 1, PT_REQUIRED) - 1;
    state->y = pt_read_int(root, "row", 2, level->height - 1, PT_REQUIRED) - 1;
}

bool dun_load(pt_context *context, json_t *saved, pt_state *loaded, pt_error *error)
{
    restorer to = {dun_rules_of(context), (dun_state *)loaded, context->scratch};
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root,
                   PT_WORDS("turn", "phase", "in_town", "town", "level", "column", "row", "gold",
                            "party", "roster", "bag", "fight", "chest_trap", "maps", "report",
                            "unreported", "counts"),
                   NULL);
    read_whereabouts(&to, &root);
    to.state->gold = pt_read_int(&root, "gold", 0, DUN_MAX_NUMBER, PT_REQUIRED);
    to.state->chest_trap = dun_read_thing(to.rules, DUN_TRAPS, &root, "chest_trap");
    read_people(&to, &root);
    read_bag(&to, &root);
    read_fight(&to, &root);
    read_maps(&to, &root);
    read_report(&to, &root);
    pt_node counts = pt_child(&root, "counts");
    pt_expect_keys(&counts, dun_count_words, NULL);
    for (int i = 0; i < DUN_COUNTS; i++)
        to.state->counts[i] = pt_read_int(&counts, dun_count_words[i], 0, DUN_MAX_NUMBER, 0);
    return !pt_failed(error);
}
