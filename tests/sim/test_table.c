#include "sim/table/table.h"

#include "agents/random.h"
#include "sim/table/digest.h"
#include "sim/table/saved_game.h"
#include "tests/sim/same_result.h"
#include "tests/sim/toy_match.h"
#include "tests/support/toy_game.h"

static pt_table *open_table(const pt_match *match)
{
    pt_error error = {0};
    pt_table *table = pt_table_create(match, &error);
    assert_no_error(&error);
    return table;
}

/* Its lists are gone with the table. */
static pt_result play(const pt_match *match, uint64_t game, uint64_t deal)
{
    pt_table *table = open_table(match);
    pt_table_start(table, game, deal);
    assert_true(pt_table_play(table, NULL));
    pt_result result = table->result;
    pt_table_destroy(table);
    return result;
}

static void rotates_agents_unless_seats_are_fixed(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "", PT_WORDS("greedy", "Random", "random:"));
    assert_int_equal(match.lineup.agent_count, 2);
    static const int expected[][3] = {{0, 1, 1}, {1, 0, 1}, {1, 1, 0}, {0, 1, 1}};
    for (uint64_t game = 1; game <= 4; game++) {
        pt_result result = play(&match, game, game);
        assert_memory_equal(result.agents, expected[game - 1], sizeof expected[0]);
    }
    match.lineup.fixed_seats = true;
    pt_result result = play(&match, 2, 2);
    assert_memory_equal(result.agents, expected[0], sizeof expected[0]);
    pt_match_free(&match);
}

static void the_seated_agent_is_the_one_that_plays(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "", PT_WORDS("random", "idle", "idle"));
    for (uint64_t game = 1; game <= 6; game++)
        assert_int_equal(play(&match, game, game).outcome.wins[(game - 1) % 3], PT_WIN);
    pt_match_free(&match);
}

static void stops_at_each_limit(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "'turn_limit': 6", PT_WORDS("idle", "idle", "idle"));
    pt_result result = play(&match, 1, 1);
    assert_int_equal(result.outcome.end, PT_END_TURN_LIMIT);
    assert_int_equal(result.steps, 6);
    assert_int_equal(result.turns, 6);
    assert_int_equal(result.rounds, 2);

    match.max_turns = 7;
    assert_int_equal(play(&match, 1, 1).rounds, 3);

    match.max_actions = 4;
    result = play(&match, 1, 1);
    assert_int_equal(result.outcome.end, PT_END_ACTION_LIMIT);
    assert_int_equal(result.steps, 4);
    pt_match_free(&match);
}

static void a_game_that_ends_on_its_last_turn_is_finished(void **state)
{
    (void)state;
    pt_match match =
        toy_match("toy", "'turn_limit': 2, 'first_seat_lead': 30", PT_WORDS("idle", "idle"));
    match.max_actions = 2;
    assert_int_equal(play(&match, 1, 1).outcome.end, PT_END_FINISHED);
    pt_match_free(&match);
}

static void counts_forced_actions_as_steps_alone(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "'goal': 300", PT_WORDS("random", "random"));
    pt_result result = play(&match, 1, 1);
    int stumbles = result.facts[0].counts[0] + result.facts[1].counts[0];
    assert_true(stumbles > 0);
    assert_int_equal(result.decisions, result.turns);
    assert_int_equal(result.steps, result.turns + stumbles);
    pt_match_free(&match);
}

/* The game as the seeding rules describe it, played with the engine alone. */
static uint64_t final_position(const pt_match *match, uint64_t game, uint64_t deal)
{
    pt_context *context = pt_context_create(match->rules);
    pt_state *state = pt_state_create(context);
    pt_chance *chance = pt_rules_create_chance(match->rules);
    uint64_t key = pt_stream_key(match->seed, game);
    pt_rng streams[] = {pt_rng_stream(key, PT_PURPOSE_AGENT),
                        pt_rng_stream(key, PT_PURPOSE_AGENT + 1)};
    pt_chance_seed(chance, match->seed, deal);
    pt_start(context, state, chance, NULL);
    pt_action actions[3 + TOY_KINDS];
    for (int count; (count = pt_actions(context, state, actions)) > 0;) {
        pt_decision decision = {.count = count, .actions = actions, .rng = &streams[pt_who(state)]};
        int index = count > 1 ? pt_random_agent.choose(NULL, &decision) : 0;
        pt_apply(context, state, actions[index], chance, NULL);
    }
    uint64_t hash = pt_hash(context, state);
    pt_chance_destroy(chance);
    pt_state_destroy(context, state);
    pt_context_destroy(context);
    return hash;
}

static void keys_chance_by_deal_and_agents_by_game_and_seat(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "", PT_WORDS("random", "random"));
    pt_table *table = open_table(&match);
    for (uint64_t game = 1; game <= 20; game++) {
        pt_table_start(table, game, 100 + game / 2);
        pt_table_play(table, NULL);
        assert_int_equal(pt_hash(table->context, table->state),
                         final_position(&match, game, 100 + game / 2));
    }
    pt_table_destroy(table);
    pt_match_free(&match);
}

static void the_hash_covers_number_choices_and_outcome(void **state)
{
    (void)state;
    uint64_t choices = pt_digest_choice(pt_digest_choice(0, 0), 1);
    pt_result base = {.game = 1};
    uint64_t hashes[] = {
        pt_digest_game(choices, &base, 2),
        pt_digest_game(pt_digest_choice(pt_digest_choice(0, 1), 0), &base, 2),
        pt_digest_game(pt_digest_choice(0, 1), &base, 2),
        pt_digest_game(pt_digest_choice(choices, 0), &base, 2),
        pt_digest_game(choices, &(pt_result){.game = 2}, 2),
        pt_digest_game(choices, &(pt_result){.game = 1, .outcome.end = PT_END_TURN_LIMIT}, 2),
        pt_digest_game(choices, &(pt_result){.game = 1, .outcome.wins = {PT_WIN, 0}}, 2),
        pt_digest_game(choices, &(pt_result){.game = 1, .outcome.wins = {0, PT_WIN}}, 2),
        pt_digest_game(choices, &(pt_result){.game = 1, .outcome.scores = {0, -1}}, 2),
    };
    for (int i = 0; i < PT_COUNT(hashes); i++) {
        for (int j = 0; j < i; j++)
            assert_int_not_equal(hashes[i], hashes[j]);
    }
}

static json_t *save_through_text(const pt_table *table)
{
    pt_error error = {0};
    json_t *saved = pt_game_save(table, &error);
    assert_no_error(&error);
    assert_int_equal(json_dump_file(saved, "saved.json", 0), 0);
    json_decref(saved);
    return parse_strict(read_text("saved.json"));
}

static void assert_plays_on_to(json_t *saved, const pt_result *expected)
{
    pt_error error = {0};
    pt_match match = {0};
    pt_table *table = pt_game_load(&match, toy_catalogue, saved, &error);
    assert_no_error(&error);
    pt_table_play(table, NULL);
    assert_int_equal(table->result.hash, expected->hash);
    assert_int_equal(table->result.steps, expected->steps);
    assert_int_equal(table->result.decisions, expected->decisions);
    assert_int_equal(table->result.rounds, expected->rounds);
    assert_same_result(match.rules, &table->result, expected);
    pt_table_destroy(table);
    pt_match_free(&match);
}

static void a_game_saved_at_any_step_plays_on_identically(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "'goal': 150", PT_WORDS("random", "greedy", "random"));
    pt_table *table = open_table(&match);
    pt_table *unbroken = open_table(&match);
    for (uint64_t game = 1; game <= 3; game++) {
        match.max_turns = game == 3 ? 30 : 1000;
        pt_table_start(unbroken, game, game + 5);
        pt_table_play(unbroken, NULL);
        pt_table_start(table, game, game + 5);
        do {
            assert_plays_on_to(save_through_text(table), &unbroken->result);
        } while (pt_table_step(table));
        assert_int_equal(table->result.hash, unbroken->result.hash);
    }
    pt_table_destroy(unbroken);
    pt_table_destroy(table);
    pt_match_free(&match);
}

static void assert_save_refused(const pt_table *table, const char *key, const char *value,
                                const char *part)
{
    json_t *saved = save_through_text(table);
    json_object_set_new(saved, key, parse_test_json(value));
    pt_error error = {0};
    pt_match match = {0};
    assert_null(pt_game_load(&match, toy_catalogue, saved, &error));
    pt_error_place(&error, "saved.json");
    assert_refused_with(&error, part);
    pt_match_free(&match);
}

static void a_damaged_save_is_refused(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "", PT_WORDS("random", "random"));
    pt_table *table = open_table(&match);
    pt_table_start(table, 1, 1);
    assert_save_refused(table, "agents", "['exec:true', 'random']", "may not start a program");
    assert_save_refused(table, "agents", "['plugin:a.so', 'random']", "or load a plugin");
    assert_save_refused(table, "format", "2", "needs a newer playtest");
    assert_save_refused(table, "game", "'tou'", "game: unknown game \"tou\"");
    assert_save_refused(table, "agents", "['random']", "agents: expected one agent for each");
    assert_save_refused(table, "agents", "['random', 'x']", "agents: unknown agent \"x\"");
    assert_save_refused(table, "rules", "{'format': 1, 'game': 'toy', 'goal': 0}", "rules: goal: ");
    assert_save_refused(table, "table", "{}", "table.game: missing");
    assert_save_refused(table, "state", "null", "state: missing");
    assert_save_refused(table, "chance", "[]", "chance: expected an object");
    assert_save_refused(table, "sead", "1", "did you mean \"seed\"?");
    pt_table_destroy(table);
    pt_match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(rotates_agents_unless_seats_are_fixed),
        scratch_test(the_seated_agent_is_the_one_that_plays),
        scratch_test(stops_at_each_limit),
        scratch_test(a_game_that_ends_on_its_last_turn_is_finished),
        scratch_test(counts_forced_actions_as_steps_alone),
        scratch_test(keys_chance_by_deal_and_agents_by_game_and_seat),
        cmocka_unit_test(the_hash_covers_number_choices_and_outcome),
        scratch_test(a_game_saved_at_any_step_plays_on_identically),
        scratch_test(a_damaged_save_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
