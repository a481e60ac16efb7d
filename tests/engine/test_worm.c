#include "engine/worm/field.h"
#include "tests/support/conformance.h"
#include "tests/support/small_game.h"
#include "tests/support/testing.h"

static worm_state *state_of(const small_game *game)
{
    return (worm_state *)game->state;
}

static void play_at_random(const small_game *game, pt_rng *rng)
{
    pt_action actions[WORM_DIRECTIONS];
    int count = pt_actions(game->context, game->state, actions);
    pt_apply(game->context, game->state, actions[pt_rng_below(rng, (uint32_t)count)], game->chance,
             NULL);
}

static void crowded_and_odd_fields_keep_the_contract(void **unused)
{
    (void)unused;
    const char *const *packs = PT_WORDS("{'width': 4, 'height': 6, 'length': 2, 'food': 16}",
                                        "{'width': 9, 'height': 7, 'growth': 0, 'patience': 3}");
    for (; *packs; packs++) {
        for (int seats = 1; seats <= WORM_MAX_SEATS; seats++) {
            small_game game = small_game_open(&pt_worm, *packs, seats);
            conformance_tally tally;
            conformance_plan plan = {.rules = game.rules, .games = 40, .thorough_games = 1};
            pt_error error = conformance_check(&plan, &tally);
            assert_no_error(&error);
            assert_int_equal(tally.finished, 40);
            assert_int_equal(tally.resampled > 0, seats > 1);
            small_game_close(&game);
        }
    }
}

static void every_height_gives_each_worm_a_row_and_pairs_are_opposite(void **unused)
{
    (void)unused;
    for (int seats = 1; seats <= WORM_MAX_SEATS; seats++) {
        for (int height = pt_max(seats, 2); height <= 30; height++) {
            char pack[64];
            snprintf(pack, sizeof pack, "{'height': %d, 'food': 0}", height);
            small_game game = small_game_open(&pt_worm, pack, seats);
            const worm_rules *rules = worm_rules_of(game.context);
            uint32_t rows = 0;
            for (int seat = 0; seat < seats; seat++) {
                int head = state_of(&game)->worms[seat].head;
                int opposite = rules->stride * (height + 2) - 1 - head;
                rows |= UINT32_C(1) << worm_row(rules, head);
                assert_true(seats % 2 || state_of(&game)->cells[opposite] >= WORM_BODY);
            }
            assert_int_equal(__builtin_popcount(rows), seats);
            small_game_close(&game);
        }
    }
}

static void each_seat_gets_each_lane_equally_often(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_worm, "{'height': 6}", 6);
    int counts[6 * 6] = {0};
    for (uint64_t deal = 0; deal < 6000; deal++) {
        pt_chance_seed(game.chance, 1, deal);
        pt_start(game.context, game.state, game.chance, NULL);
        for (int seat = 0; seat < 6; seat++) {
            int row = worm_row(worm_rules_of(game.context), state_of(&game)->worms[seat].head);
            counts[6 * seat + row - 1]++;
        }
    }
    /* Chance passes 70 less than once in a thousand times. */
    assert_true(chi_square_of_even_counts(counts, 6 * 6) < 70);
    small_game_close(&game);
}

/* Plays one tick in `game`, and the same in `turned` with every worm in the next seat. */
static void play_with_seats_turned(const small_game *game, const small_game *turned, pt_rng *rng)
{
    int seats = game->rules->seats;
    json_t *saved = pt_save(game->context, game->state);
    json_t *worms = json_object_get(saved, "worms");
    json_array_insert(worms, 0, json_array_get(worms, (size_t)seats - 1));
    json_array_remove(worms, (size_t)seats);
    pt_error error = {0};
    assert_true(pt_load(turned->context, saved, turned->state, &error));
    json_decref(saved);
    for (int seat = 0; seat < seats; seat++)
        play_at_random(game, rng);
    for (int seat = 0; seat < seats; seat++) {
        int heading = state_of(game)->worms[(seat + seats - 1) % seats].heading;
        pt_apply(turned->context, turned->state, (pt_action)heading, turned->chance, NULL);
    }
}

static void a_tick_treats_all_seats_alike(void **unused)
{
    (void)unused;
    static const char pack[] = "{'width': 6, 'height': 8, 'length': 2, 'food': 12, 'rounds': 1}";
    int fates[WORM_FATES] = {0};
    pt_rng rng = pt_rng_seeded(1, 1);
    for (int seats = 2; seats <= WORM_MAX_SEATS; seats++) {
        small_game game = small_game_open(&pt_worm, pack, seats);
        small_game turned = small_game_open(&pt_worm, pack, seats);
        for (int tick = 0; tick < 1500; tick++) {
            if (pt_who(game.state) == PT_OVER)
                pt_start(game.context, game.state, game.chance, NULL);
            play_with_seats_turned(&game, &turned, &rng);
            for (int seat = 0; seat < seats; seat++) {
                const worm_body *worm = &state_of(&game)->worms[seat];
                assert_memory_equal(worm, &state_of(&turned)->worms[(seat + 1) % seats],
                                    sizeof *worm);
                fates[worm->fate]++;
            }
        }
        small_game_close(&game);
        small_game_close(&turned);
    }
    for (int fate = 0; fate < WORM_FATES; fate++)
        assert_true(fates[fate] > 0);
}

static void each_free_cell_has_one_rank(void **unused)
{
    (void)unused;
    small_game game =
        small_game_open(&pt_worm, "{'width': 120, 'height': 120, 'length': 60, 'food': 16}", 6);
    const worm_rules *rules = worm_rules_of(game.context);
    int rank = 0;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        if (state_of(&game)->cells[cell] == WORM_FREE)
            assert_int_equal(worm_free_cell(rules, state_of(&game), rank++), cell);
    }
    assert_int_equal(rank, 120 * 120 - 6 * 60 - 16);
    small_game_close(&game);
}

static void a_sample_draws_a_hidden_choice_evenly(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_worm, "{}", 2);
    small_game_play(&game, "up");
    pt_state *sample = pt_state_create(game.context);
    const worm_body *worm = &((worm_state *)sample)->worms[0];
    pt_rng rng = pt_rng_seeded(1, 1);
    int turns[3] = {0};
    for (int i = 0; i < 3000; i++) {
        pt_sample(game.context, game.state, 0, &rng, sample);
        assert_int_equal(worm->choice, WORM_UP);
        pt_sample(game.context, game.state, 1, &rng, sample);
        assert_int_not_equal(worm->choice, worm_reverse(worm->heading));
        turns[(worm->choice - worm->heading + 5) % WORM_DIRECTIONS]++;
    }
    assert_true(chi_square_of_even_counts(turns, 3) < 13.8);
    pt_state_destroy(game.context, sample);
    small_game_close(&game);
}

/* Both run straight at the far wall, 21 cells on, and crash in the 22nd tick of each round. */
static void seats_that_press_nothing_play_out_a_match(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_worm, "{'rounds': 2}", 2);
    const pt_real_time *clock = game.rules->real_time;
    int pauses = 0;
    while (pt_who(game.state) != PT_OVER) {
        pauses += pt_who(game.state) == 0 && clock->wants_pause(game.context, game.state);
        pt_action action = clock->idle(game.context, game.state);
        assert_true(pt_is_legal(game.context, game.state, action));
        pt_apply(game.context, game.state, action, game.chance, NULL);
    }
    assert_int_equal(pt_turn(game.state), 22 + 1 + 22);
    assert_int_equal(pauses, 3);
    small_game_close(&game);
}

static void assert_edit_refused(const small_game *game, const char *path, const char *value,
                                const char *part)
{
    pt_error error = {0};
    json_t *json = parse_test_json(value);
    assert_false(pt_set(game->context, game->state, path, json, &error));
    json_decref(json);
    if (!strstr(error.message, part))
        fail_msg("%s = %s: %s", path, value, error.message);
}

static void impossible_states_and_settings_are_refused(void **unused)
{
    (void)unused;
    small_game game = small_game_open(&pt_worm, "{'height': 3}", 1);
    assert_edit_refused(&game, "worms.1.body", "'lll'", "(0, 2) is in the wall");
    assert_edit_refused(&game, "worms.1.body", "'lr'", "(3, 2) is taken already");
    assert_edit_refused(&game, "worms.1.body", "''", "the letters u, d, l and r");
    assert_edit_refused(&game, "worms.1.heading", "'left'", "its own neck");
    assert_edit_refused(&game, "worms.1.choice", "'up'", "before the mover");
    assert_edit_refused(&game, "food", "[[2, 2]]", "(2, 2) is taken already");
    assert_edit_refused(&game, "food", "[[5, 1], [6, 1]]", "at most 1");
    assert_edit_refused(&game, "mover", "0", "the match is over exactly when");
    small_game_close(&game);

    pt_error error = {0};
    json_t *pack = parse_test_json("{'height': 5}");
    assert_null(pt_rules_compile(&pt_worm, pack, 6, &error));
    assert_refused(&error, "height",
                   "each of 6 worms starts in a row of its own, and there are 5 rows");
    json_decref(pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowded_and_odd_fields_keep_the_contract),
        cmocka_unit_test(every_height_gives_each_worm_a_row_and_pairs_are_opposite),
        cmocka_unit_test(each_seat_gets_each_lane_equally_often),
        cmocka_unit_test(a_tick_treats_all_seats_alike),
        cmocka_unit_test(each_free_cell_has_one_rank),
        cmocka_unit_test(a_sample_draws_a_hidden_choice_evenly),
        cmocka_unit_test(seats_that_press_nothing_play_out_a_match),
        cmocka_unit_test(impossible_states_and_settings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
