/* Saved positions with random edits. Each must be refused with a reason, or else be as sound as
 * one that play had reached. The sanitizers make the most of this test. */
#include "agents/seat.h"
#include "agents/talisman/heuristic.h"
#include "engine/talisman/play/steps.h"
#include "tests/engine/talisman/odd_pack.h"
#include "tests/engine/talisman/pack.h"

#include <stdlib.h>

enum { KEPT_PER_STEP = 6, STEPS_PLAYED_ON = 30 };

typedef struct {
    odd_game *game;
    pt_rng rng;
    pt_action *actions;
    void *agent;
    json_t *positions;
    json_t *values; /* under each key, what the positions have had there */
    int kept[TAL_STEPS];
} editor;

static size_t below(editor *edit, size_t bound)
{
    return pt_rng_below(&edit->rng, (uint32_t)bound);
}

static json_t *any_item(editor *edit, json_t *list)
{
    return json_array_get(list, below(edit, json_array_size(list)));
}

static const char *any_key(editor *edit, json_t *object)
{
    void *cursor = json_object_iter(object);
    for (size_t skip = below(edit, json_object_size(object)); skip > 0; skip--)
        cursor = json_object_iter_next(object, cursor);
    return json_object_iter_key(cursor);
}

/* A list's items count as values of its key too, so that they can join other lists. */
static void collect_values(editor *edit, const char *key, json_t *value)
{
    if (!json_object_get(edit->values, key))
        json_object_set_new(edit->values, key, json_array());
    json_array_append(json_object_get(edit->values, key), value);
    const char *inner_key;
    size_t index;
    json_t *inner;
    json_object_foreach (value, inner_key, inner)
        collect_values(edit, inner_key, inner);
    json_array_foreach (value, index, inner)
        collect_values(edit, key, inner);
}

static void keep_if_rare(editor *edit)
{
    const tal_state *state = (const tal_state *)edit->game->state;
    bool rare = !state->depth && json_array_size(edit->positions) % 8 == 0;
    for (int i = 0; i < state->depth; i++)
        rare |= edit->kept[state->frames[i].step] < KEPT_PER_STEP;
    if (!rare)
        return;
    for (int i = 0; i < state->depth; i++)
        edit->kept[state->frames[i].step]++;
    json_t *saved = pt_save(edit->game->context, edit->game->state);
    json_array_append_new(edit->positions, saved);
    collect_values(edit, "state", saved);
}

static void play_at_random(editor *edit, const pt_sink *sink)
{
    odd_game *game = edit->game;
    int count = pt_actions(game->context, game->state, edit->actions);
    assert_in_range(count, 1, game->rules->max_actions);
    pt_action action = edit->actions[below(edit, (size_t)count)];
    pt_apply(game->context, game->state, action, game->chance, sink);
}

/* Early positions are passed over, as they have little in them. */
static void collect_positions(editor *edit)
{
    odd_game *game = edit->game;
    for (uint64_t deal = 1; deal <= 300; deal++) {
        pt_chance_seed(game->chance, 1, deal);
        pt_start(game->context, game->state, game->chance, NULL);
        while (pt_who(game->state) != PT_OVER && pt_turn(game->state) < 200) {
            play_at_random(edit, NULL);
            if (pt_turn(game->state) > 20 && below(edit, 8) == 0)
                keep_if_rare(edit);
        }
    }
}

/* Mostly one that some position has under the same key, as those get furthest. */
static json_t *make_value(editor *edit, const char *key)
{
    static const int numbers[] = {-9999, -1, 0, 1, 2, 3, 4, 5, 7, 8, 9, 24, 99, 255, 9999, 65535};
    size_t way = below(edit, 8);
    if (way == 0)
        return json_integer(numbers[below(edit, PT_COUNT(numbers))]);
    if (way == 1 || !json_object_get(edit->values, key))
        key = any_key(edit, edit->values);
    return json_deep_copy(any_item(edit, json_object_get(edit->values, key)));
}

static void change_within(editor *edit, const char *key, json_t *part);

static bool goes_deeper(editor *edit, const json_t *part)
{
    return (json_is_object(part) || json_is_array(part)) && below(edit, 5) > 0;
}

static void change_list(editor *edit, const char *key, json_t *list)
{
    size_t index = below(edit, json_array_size(list) + 1);
    json_t *item = json_array_get(list, index);
    if (goes_deeper(edit, item)) {
        change_within(edit, key, item);
        return;
    }
    size_t way = item ? below(edit, 3) : 0;
    if (way > 0)
        json_array_remove(list, index);
    if (way < 2)
        json_array_insert_new(list, index, make_value(edit, key));
}

static void change_object(editor *edit, json_t *object)
{
    bool adds = !json_object_size(object) || below(edit, 10) == 0;
    const char *key = any_key(edit, adds ? edit->values : object);
    json_t *part = json_object_get(object, key);
    if (goes_deeper(edit, part))
        change_within(edit, key, part);
    else if (below(edit, 8) == 0)
        json_object_del(object, key);
    else
        json_object_set_new(object, key, make_value(edit, key));
}

static void change_within(editor *edit, const char *key, json_t *part)
{
    if (json_is_array(part))
        change_list(edit, key, part);
    else if (json_is_object(part))
        change_object(edit, part);
}

/* Fills the stack almost or quite to its limit with finished effects, where it has an effect. */
static void deepen(editor *edit, json_t *stack)
{
    size_t depth = TAL_MAX_FRAMES - below(edit, 4);
    for (size_t i = 0; i < json_array_size(stack); i++) {
        if (!json_object_get(json_array_get(stack, i), "effect"))
            continue;
        while (json_array_size(stack) < depth)
            json_array_insert_new(stack, i, json_pack("{ss si}", "step", "effect", "seat", 1));
        return;
    }
}

/* The stack and the seats have the most to go wrong, so they get a share of their own. */
static json_t *make_edited_position(editor *edit)
{
    static const char *const favourites[] = {"stack", "stack", "seats"};
    json_t *saved = json_deep_copy(any_item(edit, edit->positions));
    for (size_t changes = 1 + below(edit, 2); changes > 0; changes--) {
        size_t way = below(edit, PT_COUNT(favourites) + 2);
        if (way < PT_COUNT(favourites))
            change_within(edit, favourites[way], json_object_get(saved, favourites[way]));
        else
            change_object(edit, saved);
    }
    if (below(edit, 4) == 0)
        deepen(edit, json_object_get(saved, "stack"));
    return saved;
}

static void read_event(void *user, const pt_event *event)
{
    pt_text text = {0};
    pt_event_text(user, event, &text);
    assert_true(text.length > 0);
    pt_text_free(&text);
}

static void check_reloading(odd_game *game)
{
    json_t *saved = pt_save(game->context, game->state);
    pt_load(game->context, saved, game->spare, &game->error);
    json_decref(saved);
    assert_no_error(&game->error);
    assert_memory_equal(game->state, game->spare, game->rules->state_size);
}

static void check_choosing(editor *edit)
{
    odd_game *game = edit->game;
    int seat = pt_who(game->state);
    int count = pt_actions(game->context, game->state, edit->actions);
    pt_text text = {0};
    for (int i = 0; i < count; i++)
        pt_action_text(game->context, game->state, edit->actions[i], &text);
    pt_text_free(&text);
    pt_sample(game->context, game->state, seat, &edit->rng, game->spare);
    assert_true(pt_invariants(game->context, game->spare, &game->error));
    if (count < 2)
        return;
    pt_seat knowledge = {.context = game->context, .state = game->state, .seat = seat};
    pt_decision decision = {&knowledge, seat, count, edit->actions, &edit->rng};
    assert_in_range(pt_talisman_heuristic.choose(edit->agent, &decision), 0, count - 1);
}

static void check_playing_on(editor *edit, const json_t *edited)
{
    odd_game *game = edit->game;
    pt_sink sink = {.event = read_event, .user = game->rules};
    json_t *observed = pt_observe(game->context, game->state, 0);
    assert_non_null(observed);
    json_decref(observed);
    for (int step = 0; step < STEPS_PLAYED_ON && pt_who(game->state) != PT_OVER; step++) {
        if (step < 3)
            check_choosing(edit);
        play_at_random(edit, &sink);
        if (!pt_invariants(game->context, game->state, &game->error)) {
            json_dumpf(edited, stderr, 0);
            assert_no_error(&game->error);
        }
    }
}

/* Returns whether it loaded. */
static bool try_an_edit(editor *edit)
{
    odd_game *game = edit->game;
    json_t *edited = make_edited_position(edit);
    pt_error refusal = {0};
    bool loaded = pt_load(game->context, edited, game->state, &refusal);
    assert_int_equal(refusal.status, loaded ? PT_OK : PT_BAD_INPUT);
    if (loaded) {
        check_reloading(game);
        check_playing_on(edit, edited);
    } else {
        assert_true(refusal.path[0] && refusal.message[0]);
    }
    json_decref(edited);
    return loaded;
}

/* Returns how many of the steps were on the stack of some position. */
static int try_edits(json_t *pack, int seats, int edits)
{
    editor edit = {
        .game = odd_game_create(pack, seats),
        .rng = pt_rng_seeded(1, (uint64_t)seats),
        .positions = json_array(),
        .values = json_object(),
    };
    edit.actions = calloc((size_t)edit.game->rules->max_actions, sizeof *edit.actions);
    pt_options options = {0};
    for (int i = 0; i < pt_talisman_heuristic.option_count; i++)
        options.values[i] = pt_talisman_heuristic.options[i].fallback;
    edit.agent = pt_talisman_heuristic.create(edit.game->context, &options, &edit.game->error);
    collect_positions(&edit);

    int loaded = 0;
    for (int i = 0; i < edits; i++)
        loaded += try_an_edit(&edit);
    assert_in_range(loaded, edits / 10, edits - edits / 10);

    pt_talisman_heuristic.destroy(edit.agent);
    free(edit.actions);
    json_decref(edit.positions);
    json_decref(edit.values);
    odd_game_destroy(edit.game);
    int steps = 0;
    for (int step = 0; step < TAL_STEPS; step++)
        steps += edit.kept[step] > 0;
    return steps;
}

static void edits_in_every_step_are_refused_or_sound(void **unused)
{
    (void)unused;
    json_t *pack = odd_pack();
    json_object_set_new(pack, "setup", parse_test_json("{'pause_before_turns': true}"));
    /* No choice is ever made while the turn is at turn_begin. */
    assert_int_equal(try_edits(pack, 3, 8000), TAL_STEPS - 1);
}

static void edits_in_the_shipped_pack_are_refused_or_sound(void **unused)
{
    (void)unused;
    try_edits(talisman_pack(), 4, 800);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_in_every_step_are_refused_or_sound),
        cmocka_unit_test(edits_in_the_shipped_pack_are_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
