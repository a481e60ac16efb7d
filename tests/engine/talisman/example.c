/* The game that an example plays, and the running of examples. */
#include "tests/engine/talisman/example_parts.h"

#include "engine/talisman/talisman.h"
#include "tests/engine/talisman/example_pack.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_EXAMPLES = 128, SEED = 1 };

typedef struct {
    void (*body)(void);
} example_body;

static struct CMUnitTest examples[MAX_EXAMPLES];
static example_body bodies[MAX_EXAMPLES];
static int example_count;

static struct {
    json_t *pack;
    pt_rules *rules;
    pt_context *context;
    pt_state *state; /* NULL until the game starts */
    pt_chance *chance;

    int dice[PT_MAX_SCRIPTED]; /* not yet handed to `chance` */
    int die_count;
    bool dice_held_back;
    json_t *cards; /* all that were scripted; `chance` borrows their ids */
    size_t cards_drawn;
} game;

void fail_example(const char *format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    print_events();
    fail_msg("%s", message);
}

void fail_example_on(const pt_error *error)
{
    if (pt_failed(error))
        fail_example("%s: %s", error->path, error->message);
}

json_t *split_list(const char *list)
{
    json_t *items = json_array();
    for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
        size_t length = strcspn(list, ",");
        json_array_append_new(items, json_stringn(list, length));
        list += length;
    }
    return items;
}

static bool remove_item(json_t *list, const json_t *item)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), item))
            return json_array_remove(list, i) == 0;
    }
    return false;
}

void assert_same_items(const char *what, json_t *found, const char *expected)
{
    char text[1024] = "";
    json_dumpb(found, text, sizeof text - 1, 0);
    json_t *wanted = split_list(expected);
    bool same = json_array_size(wanted) == json_array_size(found);
    for (size_t i = 0; i < json_array_size(wanted); i++)
        same = same && remove_item(found, json_array_get(wanted, i));
    json_decref(wanted);
    json_decref(found);
    if (!same)
        fail_example("%s: expected [%s], found %s", what, expected, text);
}

static void hear_event(void *user, const pt_event *event)
{
    (void)user;
    record_event(game.rules, event);
}

static void hear_draw(void *user, int seat, int card, int round)
{
    (void)user, (void)seat, (void)round;
    const char *id = game.rules->names[card].id;
    const char *scripted = json_string_value(json_array_get(game.cards, game.cards_drawn++));
    if (!scripted || strcmp(scripted, id) != 0)
        fail_example("%s was drawn, but the script has %s", id, scripted ? scripted : "no card");
}

static void compile_pack(void)
{
    pt_error error = {0};
    json_t *fixed = json_object_get(json_object_get(example_pack(), "setup"), "characters");
    int seats = pt_max((int)json_array_size(fixed), 2);
    game.rules = pt_rules_compile(&pt_talisman, example_pack(), seats, &error);
    fail_example_on(&error);
    game.context = pt_context_create(game.rules);
    game.chance = pt_rules_create_chance(game.rules);
}

static void check_invariants(void)
{
    pt_error error = {0};
    pt_invariants(game.context, game.state, &error);
    fail_example_on(&error);
}

json_t *example_pack(void)
{
    if (!game.pack)
        game.pack = create_example_pack();
    return game.pack;
}

pt_context *example_context(void)
{
    if (!game.rules)
        compile_pack();
    return game.context;
}

pt_state *example_state(void)
{
    if (game.state)
        return game.state;
    game.state = pt_state_create(example_context());
    game.cards = json_array();
    pt_chance_seed(game.chance, SEED, 1);
    pt_start(game.context, game.state, game.chance, &(pt_sink){.event = hear_event});
    check_invariants();
    return game.state;
}

static void end_game(void)
{
    pt_state_destroy(game.context, game.state);
    json_decref(game.cards);
    game.state = NULL;
    game.cards = NULL;
    game.cards_drawn = 0;
    game.die_count = 0;
    game.dice_held_back = false;
    forget_events();
}

static void drop_rules(void)
{
    pt_chance_destroy(game.chance);
    pt_context_destroy(game.context);
    pt_rules_destroy(game.rules);
    game.chance = NULL;
    game.context = NULL;
    game.rules = NULL;
}

void restart(void)
{
    int unused = game.die_count + (game.state ? pt_chance_script_left(game.chance) : 0);
    if (unused)
        fail_example("%d scripted dice or cards were not used", unused);
    end_game();
}

void pin(const char *path, const char *json)
{
    restart();
    drop_rules();
    edit_pack(example_pack(), path, json);
}

void seat_characters(const char *ids)
{
    pin("setup.characters", "[]");
    json_object_set_new(json_object_get(example_pack(), "setup"), "characters", split_list(ids));
}

void define_omen(const char *effects)
{
    pin("adventure.omen.effects", effects);
}

void script_dice(const int *faces)
{
    for (; *faces; faces++) {
        assert_true(game.die_count < PT_MAX_SCRIPTED);
        game.dice[game.die_count++] = *faces;
    }
}

void draws(const char *cards)
{
    example_state();
    json_t *ids = split_list(cards);
    json_array_extend(game.cards, ids);
    for (size_t i = 0; i < json_array_size(ids); i++)
        assert_true(pt_chance_script_card(game.chance, json_string_value(json_array_get(ids, i))));
    json_decref(ids);
}

static void hand_over_dice(void)
{
    for (int i = 0; i < game.die_count; i++)
        assert_true(pt_chance_script_die(game.chance, game.dice[i]));
    game.die_count = 0;
}

/* A scripted die leaves the streams of dice where they were. */
static json_t *dice_streams(void)
{
    json_t *saved = pt_chance_save(game.chance);
    json_t *streams = json_incref(json_object_get(saved, "dice"));
    json_decref(saved);
    assert_non_null(streams);
    return streams;
}

static void assert_mover(int seat)
{
    if (pt_who(example_state()) + 1 != seat)
        fail_example("expected seat %d to act, not seat %d", seat, pt_who(game.state) + 1);
}

static void play_one(const char *text)
{
    if (text[0] && text[1] == ':') {
        assert_mover(text[0] - '0');
        text += strlen("1: ");
    }
    pt_error error = {0};
    pt_action action = 0;
    pt_action_parse(example_context(), example_state(), text, &action, &error);
    fail_example_on(&error);
    if (!game.dice_held_back)
        hand_over_dice();
    json_t *before = dice_streams();
    pt_apply(game.context, game.state, action, game.chance,
             &(pt_sink){.event = hear_event, .draw = hear_draw});
    json_t *after = dice_streams();
    bool all_scripted = json_equal(before, after);
    json_decref(before);
    json_decref(after);
    if (!all_scripted)
        fail_example("\"%s\" rolled a die that was not scripted", text);
    check_invariants();
}

void play(const char *actions)
{
    json_t *texts = split_list(actions);
    for (size_t i = 0; i < json_array_size(texts); i++)
        play_one(json_string_value(json_array_get(texts, i)));
    json_decref(texts);
}

static bool is_offered(const char *text)
{
    pt_error error = {0};
    pt_action action;
    return pt_action_parse(example_context(), example_state(), text, &action, &error);
}

void assert_offered(const char *action, bool offered)
{
    if (is_offered(action) != offered)
        fail_example("\"%s\" should%s be legal", action, offered ? "" : " not");
}

void assert_legal(int seat, const char *actions)
{
    assert_mover(seat);
    pt_action *legal = calloc((size_t)game.rules->max_actions, sizeof *legal);
    int count = pt_actions(game.context, game.state, legal);
    json_t *texts = json_array();
    pt_text text = {0};
    for (int i = 0; i < count; i++) {
        pt_text_clear(&text);
        pt_action_text(game.context, game.state, legal[i], &text);
        json_array_append_new(texts, json_string(pt_text_string(&text)));
    }
    pt_text_free(&text);
    free(legal);
    assert_same_items("the legal actions", texts, actions);
}

void assert_turn_of(int seat)
{
    assert_legal(seat, "start");
}

void start_turn(void)
{
    play("start");
}

void roll_to_move(int die)
{
    example_state();
    assert_true(pt_chance_script_die(game.chance, die));
    game.dice_held_back = true;
    start_turn();
    while (is_offered("pass") || is_offered("roll"))
        play(is_offered("pass") ? "pass" : "roll");
    game.dice_held_back = false;
}

static const char *space_before(const char *space)
{
    const char *id;
    json_t *region;
    json_object_foreach (json_object_get(example_pack(), "regions"), id, region) {
        json_t *ring = json_object_get(region, "ring");
        size_t size = json_array_size(ring);
        for (size_t i = 0; i < size; i++) {
            if (strcmp(json_string_value(json_array_get(ring, (i + 1) % size)), space) == 0)
                return json_string_value(json_array_get(ring, i));
        }
    }
    fail_example("%s is in no ring", space);
    return NULL;
}

static void step_onto(const char *space)
{
    put(pt_who(example_state()) + 1, space_before(space));
    roll_to_move(1);
    char move[128];
    snprintf(move, sizeof move, "move %s", space);
    play(move);
}

void land_on(const char *space)
{
    step_onto(space);
    if (is_offered("explore"))
        play("explore");
}

void meet(const char *cards)
{
    draws(cards);
    land_on("fields_1");
}

void attack(int rival, const char *stat)
{
    char path[32];
    snprintf(path, sizeof path, "seats.%d.space", rival);
    json_t *space = state_value(path);
    step_onto(json_string_value(space));
    json_decref(space);
    char actions[64];
    snprintf(actions, sizeof actions, "attack seat %d, fight with %s", rival, stat);
    play(actions);
}

void idle_turn(void)
{
    land_on("causeway");
}

static void run_example(void **state)
{
    const example_body *example = *state;
    example->body();
    restart();
}

static int clean_up(void **state)
{
    (void)state;
    end_game();
    drop_rules();
    json_decref(game.pack);
    game.pack = NULL;
    return 0;
}

void register_example(const char *name, void (*body)(void))
{
    if (example_count == MAX_EXAMPLES)
        abort();
    bodies[example_count].body = body;
    examples[example_count] = (struct CMUnitTest){
        .name = name,
        .test_func = run_example,
        .teardown_func = clean_up,
        .initial_state = &bodies[example_count],
    };
    example_count++;
}

int run_examples(void)
{
    return _cmocka_run_group_tests("examples", examples, (size_t)example_count, NULL, NULL);
}
