/* Compiles a pack. One with "rooms" is an adventure, and one with "states" a bare machine. */
#include "engine/caves/load/compile.h"

#include "engine/caves/load/compiler.h"
#include "engine/caves/play/events.h"
#include "engine/content/ids.h"

enum { MAX_TURNS = 1000000, MAX_POINTS = 10000, MAX_MAP_SIZE = 100, MAX_WORDS = 250 };

/* Names beside those of the pack's entries: nothing, the game, the troll and two endings. */
enum { OWN_NAMES = 5 };

static const char *const count_names[] = {
    [CAV_COUNT_ROOMS] = "rooms_visited", [CAV_COUNT_TAKEN] = "things_taken",
    [CAV_COUNT_DEATHS] = "deaths",       [CAV_COUNT_LOSSES] = "losses",
    [CAV_COUNT_STUCK] = "stuck",
};

static bool read_sections(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    const pt_node *root = &compiler->root;
    rules->is_adventure = !pt_child(root, "states").json;
    compiler->exits_key = rules->is_adventure ? "exits" : "on";
    pt_expect_keys(
        root,
        PT_WORDS("format", "game", "intro", "start", "events", "turns", "counters", "endings"),
        rules->is_adventure
            ? PT_WORDS("rooms", "things", "words", "synonyms", "carry", "darkness", "troll")
            : PT_WORDS("states", "synonyms"));
    compiler->room_ids =
        cav_read_section(compiler, root, rules->is_adventure ? "rooms" : "states", CAV_MAX_ROOMS);
    compiler->thing_ids = cav_read_section(compiler, root, "things", CAV_MAX_THINGS);
    compiler->word_ids = cav_read_section(compiler, root, "words", MAX_WORDS);
    compiler->ending_ids = cav_read_section(compiler, root, "endings", CAV_MAX_ENDINGS);
    rules->room_count = compiler->room_ids.count;
    rules->thing_count = compiler->thing_ids.count;
    rules->ending_count = CAV_OWN_ENDINGS + compiler->ending_ids.count;
    if (rules->room_count == 0)
        pt_node_fail(&compiler->room_ids.node,
                     "a pack needs at least one of \"rooms\", or of \"states\" if it is a machine");
    return !cav_failed(compiler);
}

static bool take_tables(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    int entries = rules->room_count + rules->thing_count + rules->ending_count;
    int most_parts = entries + CAV_MAX_MOVES + CAV_MAX_EFFECTS + 1;
    rules->base.names = compiler->names =
        cav_take(compiler, OWN_NAMES + entries + CAV_MAX_EVENTS, sizeof(pt_name));
    rules->base.parts = compiler->parts =
        (const char **)cav_take(compiler, most_parts, sizeof(char *));
    rules->rooms = compiler->rooms = cav_take(compiler, rules->room_count + 1, sizeof(cav_room));
    rules->things = compiler->things = cav_take(compiler, rules->thing_count, sizeof(cav_thing));
    rules->counters = compiler->counters =
        cav_take(compiler, CAV_MAX_COUNTERS, sizeof(cav_counter));
    rules->moves = compiler->moves = cav_take(compiler, CAV_MAX_MOVES, sizeof(cav_move));
    rules->start = compiler->start =
        cav_take(compiler, CAV_VAR_PLACES + CAV_MAX_THINGS + CAV_MAX_COUNTERS, 1);
    return !cav_failed(compiler);
}

static void read_map_place(const pt_node *entry, cav_room *room)
{
    pt_node place = pt_child(entry, "map");
    if (!place.json)
        return;
    if (pt_list_size(&place) != 2)
        pt_node_fail_type(&place, "a column and a row, such as [3, 1]");
    pt_node column = pt_item(&place, 0);
    pt_node row = pt_item(&place, 1);
    room->x = pt_as_int(&column, 1, MAX_MAP_SIZE, PT_REQUIRED);
    room->y = pt_as_int(&row, 1, MAX_MAP_SIZE, PT_REQUIRED);
}

static void read_room(cav_compiler *compiler, int index)
{
    cav_room *room = &compiler->rooms[index];
    pt_node entry = cav_entry(&compiler->room_ids, index - 1);
    pt_expect_keys(&entry,
                   PT_WORDS("name", "text", "map", compiler->exits_key, "on_entry", "on_exit"),
                   compiler->rules->is_adventure ? PT_WORDS("dark") : NULL);
    room->part = cav_add_part(compiler, &entry);
    room->text = cav_read_text(compiler, &entry, "text");
    room->dark = pt_read_bool(&entry, "dark", false);
    read_map_place(&entry, room);
    room->on_entry = cav_read_hook(compiler, &entry, "on_entry", cav_test_room(index));
    room->on_exit = cav_read_hook(compiler, &entry, "on_exit", cav_test_room(index));
}

static void read_thing(cav_compiler *compiler, int index, int *carried)
{
    cav_rules *rules = compiler->rules;
    cav_thing *thing = &compiler->things[index];
    pt_node entry = cav_entry(&compiler->thing_ids, index);
    pt_expect_keys(&entry, PT_WORDS("name", "text", "in", "fixed", "light", "points", "counter"),
                   PT_WORDS("verbs", "on_take", "each_turn"));
    if (!cav_is_portable(rules, index))
        pt_refuse_keys(&entry, PT_WORDS("on_take", "points"),
                       "this thing is fixed, so it is never taken or carried");
    pt_node in = pt_child(&entry, "in");
    int place = cav_read_place(rules, &in);
    if (place == CAV_CARRIED && !cav_is_portable(rules, index))
        pt_node_fail(&in, "a fixed thing cannot be carried");
    if (place == CAV_CARRIED && ++*carried > rules->carry)
        pt_node_fail(&in, "the player starts with more things than the %d of \"carry\"",
                     rules->carry);
    compiler->start[CAV_VAR_PLACES + index] = (uint8_t)place;
    thing->part = cav_add_part(compiler, &entry);
    thing->text = cav_read_text(compiler, &entry, "text");
    thing->points = pt_read_int(&entry, "points", 0, MAX_POINTS, 0);
    thing->on_take = cav_read_hook(compiler, &entry, "on_take", cav_test_carried(index));
    thing->each_turn = cav_read_hook(compiler, &entry, "each_turn", cav_test_near(rules, index));
    rules->lights |= pt_read_bool(&entry, "light", false) ? cav_thing_bit(index) : 0;
    rules->restless |= thing->each_turn ? cav_thing_bit(index) : 0;
    rules->base.has_points |= thing->points > 0;
}

static void read_endings(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    cav_ending *endings = cav_take(compiler, rules->ending_count, sizeof *endings);
    if (!endings)
        return;
    rules->endings = endings;
    endings[CAV_HALTED].text = "No transition leaves this state, so the machine halts.";
    endings[CAV_LOOPED].text = "\"go\" effects set one another off without end";
    for (int i = CAV_OWN_ENDINGS; i < rules->ending_count; i++) {
        pt_node entry = cav_entry(&compiler->ending_ids, i - CAV_OWN_ENDINGS);
        pt_expect_keys(&entry, PT_WORDS("name", "text", "wins"), NULL);
        const char *text = cav_read_text(compiler, &entry, "text");
        endings[i] = (cav_ending){
            .text = text ? text : cav_ending_name(rules, i)->title,
            .wins = pt_read_bool(&entry, "wins", false),
            .part = cav_add_part(compiler, &entry),
        };
    }
}

static void read_synonyms(cav_compiler *compiler)
{
    cav_section section = cav_read_section(compiler, &compiler->root, "synonyms", MAX_WORDS);
    cav_synonym *synonyms = cav_take(compiler, section.count, sizeof *synonyms);
    for (int i = 0; synonyms && i < section.count; i++) {
        pt_node entry = cav_entry(&section, i);
        const char *meaning = cav_check_word(compiler, &entry, pt_as_string(&entry, NULL));
        if (!cav_failed(compiler) && !cav_knows_word(compiler->rules, meaning))
            pt_node_fail(&entry, "\"%s\" is no verb, thing, event or word of this pack", meaning);
        synonyms[i] = (cav_synonym){section.ids[i], meaning};
    }
    compiler->rules->synonyms = synonyms;
    compiler->rules->synonym_count = section.count;
}

static void read_content(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    const pt_node *root = &compiler->root;
    pt_node start = pt_child(root, "start");
    compiler->start[CAV_VAR_ROOM] = (uint8_t)cav_read_room(rules, &start);
    rules->intro = cav_read_text(compiler, root, "intro");
    rules->carry = pt_read_int(root, "carry", 1, CAV_MAX_THINGS, 4);
    rules->base.turn_limit = pt_read_int(root, "turns", 1, MAX_TURNS, 1000);
    read_endings(compiler);
    for (int room = 1; room <= rules->room_count; room++)
        read_room(compiler, room);
    for (int thing = 0, carried = 0; thing < rules->thing_count; thing++)
        read_thing(compiler, thing, &carried);
    rules->darkness =
        cav_read_hook(compiler, root, "darkness", (cav_test){CAV_TEST_DARK, .wanted = true});
    cav_read_moves(compiler);
    cav_read_troll(compiler);
    read_synonyms(compiler);
}

static void declare_facts(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    pt_use *uses = cav_take(compiler, 2, sizeof *uses);
    bool *is_fixed = cav_take(compiler, rules->base.name_count, sizeof *is_fixed);
    if (cav_failed(compiler))
        return;
    for (int thing = 0; thing < rules->thing_count; thing++)
        is_fixed[rules->thing_names + thing] = !cav_is_portable(rules, thing);
    uses[0] = (pt_use){CAV_COUNT_ROOMS, cav_room_name(rules, 1)->group, "visited", NULL};
    uses[1] = (pt_use){CAV_COUNT_TAKEN, "things", "taken", is_fixed};
    rules->base.uses = uses;
    rules->base.use_count = 2;
    rules->base.count_names = count_names;
    rules->base.count_count = PT_COUNT(count_names);
}

static void declare_play(cav_rules *rules)
{
    pt_rules *base = &rules->base;
    rules->sightings = rules->variable_count;
    rules->marks = rules->sightings + rules->thing_count;
    size_t bytes = (size_t)(cav_mark_bit(rules, CAV_MADE, rules->move_count) + 7) / 8;
    base->state_size = sizeof(cav_state) + (bytes + 3) / 4 * 4;
    /* A thing can be dropped and thrown, and there are `look` and `help`. */
    int deeds = rules->move_count - rules->passage_count;
    base->max_actions = rules->event_count + 2 * rules->thing_count + deeds + 2;
    base->may_reach_limit = true;
    base->no_chance = base->no_chance_in_play = base->no_secrets = !rules->troll.wanders;
    base->chance_off = rules->troll.wanders ? "troll.wanders=false" : NULL;
    base->event_types = cav_event_types;
    base->event_type_count = CAV_EVENT_TYPES;
}

bool cav_compile(pt_rules *base, json_t *pack, pt_error *error)
{
    cav_compiler compiler = {
        .rules = (cav_rules *)base, .error = error, .root = {.json = pack, .error = error}};
    if (!read_sections(&compiler) || !take_tables(&compiler))
        return false;
    cav_declare_all(&compiler);
    if (pt_failed(error))
        return false;
    read_content(&compiler);
    declare_facts(&compiler);
    declare_play(compiler.rules);
    return !pt_failed(error);
}
