#include "engine/dungeon/query.h"
#include "tests/agents/seated.h"
#include "tests/support/testing.h"

#define DELVER PT_WORDS("delver")

static const dun_state *state_of(const seated *game)
{
    return (const dun_state *)game->table->state;
}

/* A standard error is 4 points here. */
static void wins_the_shipped_pack_about_half_the_time(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon", NULL, DELVER);
    int wins = 0;
    for (uint64_t number = 1; number <= 150; number++) {
        pt_table_start(game.table, number, number);
        pt_table_play(game.table, NULL);
        assert_int_equal(game.table->result.outcome.end, PT_END_FINISHED);
        wins += game.table->result.outcome.wins[0] == PT_WIN;
    }
    assert_in_range(wins, 50, 100);
    seated_close(&game);
}

static void plays_another_pack_far_better_than_chance(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon-tiny", NULL, DELVER);
    assert_true(seated_wins(&game, 200) > 100);
    seated_close(&game);
    seated_open(&game, "dungeon-tiny", NULL, PT_WORDS("random"));
    assert_true(seated_wins(&game, 200) < 10);
    seated_close(&game);
}

static void finishes_on_odd_packs(void **unused)
{
    (void)unused;
    static const char *const settings[] = {
        "rules.party=1",         "rules.front_rank=1",
        "rules.gold=0",          "rules.recovery=0",
        "rules.resale=100",      "towns.skirting.inn=900",
        "rules.top_level=1",     "rules.escape=0",
        "levels.*.encounters=0", "towns.skirting.clinic.dead=5000",
        "rules.retraining=0",    "towns.skirting.shop=[]",
    };
    for (int i = 0; i < PT_COUNT(settings); i++) {
        seated game;
        seated_open(&game, "dungeon-tiny", settings[i], DELVER);
        for (uint64_t number = 1; number <= 30; number++) {
            pt_table_start(game.table, number, number);
            pt_table_play(game.table, NULL);
            if (game.table->result.outcome.end != PT_END_FINISHED)
                fail_msg("with %s, game %d does not finish", settings[i], (int)number);
        }
        seated_close(&game);
    }
}

/* The first two recruits are one of 6 × 6 pairs. 66.6 is chi-square's 0.1% point at 35 degrees. */
static void recruits_each_profession_evenly_and_independently(void **unused)
{
    (void)unused;
    seated game;
    seated_open(&game, "dungeon", "professions.*.recruited=true", DELVER);
    enum { KINDS = 6 };
    int pairs[KINDS * KINDS] = {0};
    for (uint64_t number = 1; number <= 3600; number++) {
        pt_table_start(game.table, number, number);
        while (state_of(&game)->party_size < 2)
            pt_table_step(game.table);
        pairs[KINDS * state_of(&game)->roster[0].profession +
              state_of(&game)->roster[1].profession]++;
    }
    assert_true(chi_square_of_even_counts(pairs, PT_COUNT(pairs)) < 66.6);
    seated_close(&game);
}

/* The second pack lacks a wall beside the stairs, and so has a short cut to them. */
static void does_not_use_a_part_of_the_map_that_it_has_not_seen(void **unused)
{
    (void)unused;
    seated plain;
    seated other;
    seated_open(&plain, "dungeon", NULL, DELVER);
    seated_open(&other, "dungeon", "levels.1.map.7=\"#...###^#.#...###.#\"", DELVER);
    int steps = 0;
    for (uint64_t number = 1; number <= 5; number++) {
        pt_table_start(plain.table, number, number);
        pt_table_start(other.table, number, number);
        for (; !dun_has_seen(state_of(&plain), 0, 12, 6) && pt_table_step(plain.table); steps++) {
            pt_table_step(other.table);
            assert_true(pt_hash(plain.table->context, plain.table->state) ==
                        pt_hash(other.table->context, other.table->state));
        }
    }
    assert_true(steps > 400);
    seated_close(&plain);
    seated_close(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_the_shipped_pack_about_half_the_time),
        cmocka_unit_test(plays_another_pack_far_better_than_chance),
        cmocka_unit_test(finishes_on_odd_packs),
        cmocka_unit_test(recruits_each_profession_evenly_and_independently),
        cmocka_unit_test(does_not_use_a_part_of_the_map_that_it_has_not_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
