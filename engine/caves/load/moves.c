/* Passages, the verbs of things, and magic words. */
#include "engine/caves/load/compiler.h"
#include "engine/caves/play/events.h"

static const char *const move_keys[] = {"to", "if", "do", "hint", "warning", NULL};

/* Returns NULL on failure. */
static cav_move *add_move(cav_compiler *compiler, const pt_node *node, cav_move move)
{
    if (compiler->rules->move_count == CAV_MAX_MOVES)
        pt_node_fail(node, "a pack has at most %d ways, verbs and words", CAV_MAX_MOVES);
    if (cav_failed(compiler))
        return NULL;
    move.part = cav_add_part(compiler, node);
    compiler->moves[compiler->rules->move_count] = move;
    return &compiler->moves[compiler->rules->move_count++];
}

/* Finds the things that the condition asks for, and the room that it ties the move to. */
static void study_condition(const cav_compiler *compiler, cav_move *move)
{
    for (int i = 0; move->condition && i < move->condition->count; i++) {
        const cav_test *test = &move->condition->tests[i];
        bool is_near = test->kind == CAV_TEST_NEAR;
        if (test->brings)
            move->needs |= cav_thing_bit(is_near ? test->subject : test->subject - CAV_VAR_PLACES);
        else if (is_near && !move->site)
            move->site = compiler->start[CAV_VAR_PLACES + test->subject];
        else if (test->kind == CAV_TEST_RANGE && test->subject == CAV_VAR_ROOM &&
                 cav_kind_of(move->action) == CAV_DO)
            move->site = test->low;
    }
}

static void read_details(cav_compiler *compiler, const pt_node *node, cav_move *move,
                         const cav_test *first, const cav_condition *outer)
{
    pt_node condition = pt_child(node, "if");
    pt_node effects = pt_child(node, "do");
    move->condition = cav_read_condition(compiler, &condition, first, outer);
    move->effects = cav_read_effects(compiler, &effects, move->condition);
    move->hint = cav_read_text(compiler, node, "hint");
    move->warning = cav_read_text(compiler, node, "warning");
    study_condition(compiler, move);
    if (move->hint && !move->site)
        pt_node_fail(node, "a hint is shown in one room, so \"if\" needs an \"in\", or a \"near\" "
                           "with a fixed thing");
}

static int read_own_gate(const cav_rules *rules, int room, int event)
{
    const char *id = cav_room_name(rules, room)->id;
    size_t length = strlen(id);
    for (int i = 0; i < rules->counter_count; i++) {
        const char *gate = rules->counters[i].id;
        if (strncmp(gate, id, length) == 0 && gate[length] == '.' &&
            strcmp(gate + length + 1, cav_event_word(rules, event)) == 0)
            return rules->first_counter + i;
    }
    return 0;
}

static void read_passage(cav_compiler *compiler, const pt_node *node, int room, int event)
{
    const cav_rules *rules = compiler->rules;
    bool is_plain = json_is_string(node->json);
    if (!is_plain)
        pt_expect_keys(node, move_keys, PT_WORDS("open"));
    pt_node to = is_plain ? *node : pt_child(node, "to");
    cav_move passage = {
        .action = cav_action(CAV_GO, event),
        .word = cav_event_word(rules, event),
        .thing = CAV_NONE,
        .site = room,
        .to = cav_read_room(rules, &to),
        .name = rules->room_names + room,
    };
    cav_move *move = add_move(compiler, node, passage);
    int gate = read_own_gate(rules, room, event);
    cav_test is_open = cav_test_gate(gate, true);
    if (move)
        read_details(compiler, node, move, gate ? &is_open : NULL,
                     cav_only(compiler, cav_test_room(room)));
}

static void read_passages(cav_compiler *compiler, int room)
{
    cav_rules *rules = compiler->rules;
    pt_node entry = cav_entry(&compiler->room_ids, room - 1);
    cav_section exits = cav_read_section(compiler, &entry, compiler->exits_key, CAV_MAX_EVENTS);
    for (int i = 0; i < exits.count; i++) {
        pt_node way = cav_entry(&exits, i);
        cav_find_event(rules, &way, exits.ids[i]);
    }
    compiler->rooms[room].passages.first = rules->move_count;
    for (int event = 0; event < rules->event_count; event++) {
        pt_node way = pt_child(&exits.node, cav_event_word(rules, event));
        if (way.json)
            read_passage(compiler, &way, room, event);
    }
    compiler->rooms[room].passages.end = rules->move_count;
}

/* A text or a list is short for {"do": ...}. */
static void read_deed(cav_compiler *compiler, const pt_node *node, cav_move deed)
{
    const cav_rules *rules = compiler->rules;
    if (pt_word_index(PT_WORDS("go", "take", "drop", "look", "help"), deed.word) >= 0)
        pt_node_fail(node, "this word has a meaning of its own; choose another");
    if (json_is_object(node->json))
        pt_expect_keys(node, move_keys, NULL);
    pt_node to = pt_child(node, "to");
    deed.to = to.json ? cav_read_room(rules, &to) : CAV_NOWHERE;
    deed.action = cav_action(CAV_DO, rules->move_count - rules->passage_count);
    cav_move *move = add_move(compiler, node, deed);
    if (!move)
        return;
    cav_test at_hand = {0};
    if (deed.thing != CAV_NONE)
        at_hand = deed.throws ? cav_test_carried(deed.thing) : cav_test_near(rules, deed.thing);
    read_details(compiler, node, move, deed.thing != CAV_NONE ? &at_hand : NULL, NULL);
    if (!json_is_object(node->json))
        move->effects = cav_read_effects(compiler, node, move->condition);
}

static cav_span read_deeds(cav_compiler *compiler, const cav_section *section, int thing)
{
    const cav_rules *rules = compiler->rules;
    bool is_verb = thing != CAV_NONE;
    int first = rules->move_count;
    for (int i = 0; i < section->count; i++) {
        pt_node entry = cav_entry(section, i);
        cav_move deed = {
            .word = section->ids[i],
            .thing = thing,
            .eats = is_verb && pt_name_equal(section->ids[i], "eat"),
            .throws = is_verb && pt_name_equal(section->ids[i], "throw"),
            .name = is_verb ? rules->thing_names + thing : CAV_NAME_GAME,
        };
        if (deed.throws && !cav_is_portable(rules, thing))
            pt_node_fail(&entry, "this thing is fixed, so it cannot be thrown");
        if (entry.json)
            read_deed(compiler, &entry, deed);
    }
    return (cav_span){first, rules->move_count};
}

static void list_puzzles(cav_compiler *compiler)
{
    const cav_rules *rules = compiler->rules;
    int *next = cav_take(compiler, rules->move_count, sizeof *next);
    for (int room = 1; next && room <= rules->room_count; room++) {
        compiler->rooms[room].puzzles = next;
        for (int move = rules->passage_count; move < rules->move_count; move++) {
            if (compiler->moves[move].site == room) {
                *next++ = move;
                compiler->rooms[room].puzzle_count++;
            }
        }
    }
}

void cav_read_moves(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    for (int room = 1; room <= rules->room_count; room++)
        read_passages(compiler, room);
    rules->passage_count = rules->move_count;
    for (int thing = 0; thing < rules->thing_count; thing++) {
        pt_node entry = cav_entry(&compiler->thing_ids, thing);
        cav_section verbs = cav_read_section(compiler, &entry, "verbs", CAV_MAX_EVENTS);
        compiler->things[thing].deeds = read_deeds(compiler, &verbs, thing);
    }
    rules->magic_words = read_deeds(compiler, &compiler->word_ids, CAV_NONE);
    list_puzzles(compiler);
}
