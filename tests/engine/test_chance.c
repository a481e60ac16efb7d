#include "engine/chance.h"
#include "engine/path.h"
#include "tests/support/testing.h"

#include <stdio.h>
#include <string.h>

enum { MAX_CARDS = 200, SEATS = 3 };

/* Chance passes these with probability 0.999, at 23 and 129 degrees of freedom. */
static const double CHI_SQUARE_23 = 49.73;
static const double CHI_SQUARE_129 = 184.4;

/* Two decks with the same cards, "c0", "c1" and so on, and where each card is. */
typedef struct {
    char id_bytes[MAX_CARDS][16];
    const char *ids[MAX_CARDS];
    uint64_t keys[MAX_CARDS];
    int labels[MAX_CARDS]; /* the number in each card's id */
    pt_deck decks[2];
    uint8_t drawn[2][MAX_CARDS];
    pt_chance *chance;
} card_table;

/* Leaves out the card labelled `missing`, unless that is -1. */
static void set_table(card_table *table, int labels, int missing)
{
    int size = 0;
    for (int label = 0; label < labels; label++) {
        if (label == missing)
            continue;
        snprintf(table->id_bytes[size], sizeof table->id_bytes[size], "c%d", label);
        table->ids[size] = table->id_bytes[size];
        table->keys[size] = pt_card_key(table->ids[size], 0);
        table->labels[size++] = label;
    }
    table->decks[0] = (pt_deck){"red", size, table->keys, table->ids};
    table->decks[1] = (pt_deck){"blue", size, table->keys, table->ids};
    table->chance = pt_chance_create(table->decks, 2, SEATS);
    assert_non_null(table->chance);
}

static void deal(card_table *table, uint64_t number)
{
    memset(table->drawn, 0, sizeof table->drawn);
    pt_chance_seed(table->chance, 7, number);
}

static void deal_cheaply(card_table *table, pt_rng *rng)
{
    memset(table->drawn, 0, sizeof table->drawn);
    pt_chance_seed_cheap(table->chance, rng);
}

static void reshuffle(card_table *table, int deck)
{
    memset(table->drawn[deck], 0, sizeof table->drawn[deck]);
    pt_chance_shuffle(table->chance, deck);
}

/* Returns the card's label. */
static int draw(card_table *table, int deck)
{
    pt_draw_pile pile = {table->drawn[deck], 1, 0};
    for (int card = 0; card < table->decks[deck].size; card++)
        pile.count += !table->drawn[deck][card];
    int card = pt_chance_draw(table->chance, deck, &pile);
    assert_in_range(card, 0, (unsigned)table->decks[deck].size - 1);
    assert_false(table->drawn[deck][card]);
    table->drawn[deck][card] = 1;
    return table->labels[card];
}

/* Draws all of a deck of 4, and numbers the order from 0 to 23. */
static int draw_order_of_4(card_table *table, int deck)
{
    int order = 0;
    unsigned left = 0xf;
    for (int size = 4; size > 0; size--) {
        unsigned card = 1U << draw(table, deck);
        order = order * size + __builtin_popcount(left & (card - 1));
        left &= ~card;
    }
    return order;
}

static void every_order_is_as_likely_and_independent(void **unused)
{
    (void)unused;
    card_table table;
    set_table(&table, 4, -1);
    int first[24] = {0};
    int after_shuffle[24] = {0};
    int in_other_deck[24] = {0};
    int cheap[24] = {0};
    pt_rng rng = pt_rng_seeded(1, 1);
    for (uint64_t number = 1; number <= 24000; number++) {
        deal(&table, number);
        int order = draw_order_of_4(&table, 0);
        first[order]++;
        in_other_deck[(24 + draw_order_of_4(&table, 1) - order) % 24]++;
        reshuffle(&table, 0);
        after_shuffle[(24 + draw_order_of_4(&table, 0) - order) % 24]++;
        deal_cheaply(&table, &rng);
        cheap[draw_order_of_4(&table, 0)]++;
    }
    assert_true(chi_square_of_even_counts(first, 24) < CHI_SQUARE_23);
    assert_true(chi_square_of_even_counts(in_other_deck, 24) < CHI_SQUARE_23);
    assert_true(chi_square_of_even_counts(after_shuffle, 24) < CHI_SQUARE_23);
    assert_true(chi_square_of_even_counts(cheap, 24) < CHI_SQUARE_23);
    pt_chance_destroy(table.chance);
}

static void each_card_of_a_large_deck_is_as_likely(void **unused)
{
    (void)unused;
    card_table table;
    set_table(&table, 130, -1);
    int in_order[130] = {0};
    int cheap[130] = {0};
    pt_rng rng = pt_rng_seeded(2, 1);
    for (uint64_t number = 1; number <= 13000; number++) {
        deal(&table, number);
        draw(&table, 0);
        in_order[draw(&table, 0)]++;
        deal_cheaply(&table, &rng);
        draw(&table, 0);
        cheap[draw(&table, 0)]++;
    }
    assert_true(chi_square_of_even_counts(in_order, 130) < CHI_SQUARE_129);
    assert_true(chi_square_of_even_counts(cheap, 130) < CHI_SQUARE_129);
    pt_chance_destroy(table.chance);
}

static void assert_same_order_but_for(card_table *full, card_table *less, int missing)
{
    for (int i = 0; i < full->decks[0].size; i++) {
        int label = draw(full, 0);
        if (label != missing)
            assert_int_equal(draw(less, 0), label);
    }
}

static void one_card_more_or_less_keeps_the_order_of_the_others(void **unused)
{
    (void)unused;
    card_table full;
    card_table less;
    set_table(&full, 130, -1);
    for (int missing = 0; missing < 130; missing++) {
        set_table(&less, 130, missing);
        deal(&full, (uint64_t)missing);
        deal(&less, (uint64_t)missing);
        assert_same_order_but_for(&full, &less, missing);
        reshuffle(&full, 0);
        reshuffle(&less, 0);
        assert_same_order_but_for(&full, &less, missing);
        pt_chance_destroy(less.chance);
    }
    pt_chance_destroy(full.chance);
}

static void copies_of_a_card_have_their_own_keys(void **unused)
{
    (void)unused;
    assert_int_not_equal(pt_card_key("wolf", 0), pt_card_key("wolf", 1));
    assert_int_not_equal(pt_card_key("wolf", 0), pt_card_key("bear", 0));
}

static void using_one_stream_leaves_the_others_alone(void **unused)
{
    (void)unused;
    card_table quiet;
    card_table busy;
    set_table(&quiet, 50, -1);
    set_table(&busy, 50, -1);
    deal(&quiet, 3);
    deal(&busy, 3);
    for (int i = 0; i < 50; i++) {
        pt_chance_die(busy.chance, 0, 6);
        pt_chance_die(busy.chance, 2, 6);
        draw(&busy, 1);
        reshuffle(&busy, 1);
        assert_int_equal(pt_chance_die(busy.chance, 1, 20), pt_chance_die(quiet.chance, 1, 20));
        assert_int_equal(pt_chance_setup(busy.chance, 11), pt_chance_setup(quiet.chance, 11));
        assert_int_equal(draw(&busy, 0), draw(&quiet, 0));
    }
    pt_chance_destroy(quiet.chance);
    pt_chance_destroy(busy.chance);
}

static void a_card_put_back_without_a_shuffle_is_still_drawn(void **unused)
{
    (void)unused;
    card_table table;
    set_table(&table, 4, -1);
    deal(&table, 1);
    draw_order_of_4(&table, 0);
    table.drawn[0][2] = 0;
    assert_int_equal(draw(&table, 0), 2);
    pt_chance_destroy(table.chance);
}

static void piles_may_be_a_field_of_larger_records(void **unused)
{
    (void)unused;
    card_table table;
    set_table(&table, 3, -1);
    const uint8_t records[3][2] = {{1, 0}, {1, 0}, {0, 1}};
    pt_draw_pile pile = {(const uint8_t *)records, 2, 1};
    deal(&table, 1);
    assert_int_equal(pt_chance_draw(table.chance, 0, &pile), 2);
    pt_rng rng = pt_rng_seeded(1, 1);
    deal_cheaply(&table, &rng);
    assert_int_equal(pt_chance_draw(table.chance, 0, &pile), 2);
    pt_chance_destroy(table.chance);
}

static void scripted_dice_come_first_and_spare_the_streams(void **unused)
{
    (void)unused;
    card_table table;
    set_table(&table, 4, -1);
    deal(&table, 1);
    int unscripted = pt_chance_die(table.chance, 0, 1000000);
    deal(&table, 1);
    assert_true(pt_chance_script_die(table.chance, 6));
    assert_true(pt_chance_script_die(table.chance, 2));
    assert_in_range(pt_chance_die(table.chance, 1, 4), 1, 4);
    assert_int_equal(pt_chance_script_left(table.chance), 2);
    assert_int_equal(pt_chance_die(table.chance, 0, 6), 6);
    assert_int_equal(pt_chance_die(table.chance, 2, 6), 2);
    assert_int_equal(pt_chance_script_left(table.chance), 0);
    assert_int_equal(pt_chance_die(table.chance, 0, 1000000), unscripted);
    pt_chance_destroy(table.chance);
}

static void scripted_cards_wait_for_a_pile_that_holds_them(void **unused)
{
    (void)unused;
    card_table table;
    set_table(&table, 100, -1);
    deal(&table, 1);
    assert_true(pt_chance_script_card(table.chance, "C42"));
    assert_true(pt_chance_script_card(table.chance, "c42"));
    assert_true(pt_chance_script_card(table.chance, "c7"));
    assert_int_equal(draw(&table, 0), 42);
    draw(&table, 0);
    assert_int_equal(pt_chance_script_left(table.chance), 2);
    assert_int_equal(draw(&table, 1), 42);
    assert_int_equal(draw(&table, 1), 7);
    pt_chance_destroy(table.chance);
}

static void scripts_have_a_limit_and_end_with_the_deal(void **unused)
{
    (void)unused;
    card_table table;
    set_table(&table, 4, -1);
    deal(&table, 1);
    for (int i = 0; i <= PT_MAX_SCRIPTED; i++) {
        assert_int_equal(pt_chance_script_die(table.chance, 1), i < PT_MAX_SCRIPTED);
        assert_int_equal(pt_chance_script_card(table.chance, "c1"), i < PT_MAX_SCRIPTED);
    }
    assert_int_equal(pt_chance_script_left(table.chance), 2 * PT_MAX_SCRIPTED);
    deal(&table, 2);
    assert_int_equal(pt_chance_script_left(table.chance), 0);
    pt_chance_destroy(table.chance);
}

/* Uses every stream, and returns a digest of what came. */
static uint64_t use_all_streams(card_table *table)
{
    uint64_t digest = (uint64_t)pt_chance_setup(table->chance, 1000);
    for (int seat = 0; seat < SEATS; seat++)
        digest = pt_mix(digest, (uint64_t)pt_chance_die(table->chance, seat, 1000));
    digest = pt_mix(digest, (uint64_t)draw(table, 0));
    reshuffle(table, 1);
    return pt_mix(digest, (uint64_t)draw(table, 1));
}

static void a_loaded_chance_goes_on_identically(void **unused)
{
    (void)unused;
    card_table original;
    card_table loaded;
    set_table(&original, 50, -1);
    set_table(&loaded, 50, -1);
    deal(&original, 1);
    pt_rng rng = pt_rng_seeded(1, 1);
    for (int i = 0; i < 50; i++) {
        deal(&loaded, 2);
        use_all_streams(&loaded);
        deal_cheaply(&loaded, &rng);
        json_t *saved = pt_chance_save(original.chance);
        pt_error error = {0};
        assert_true(pt_chance_load(loaded.chance, saved, &error));
        json_decref(saved);
        memcpy(loaded.drawn, original.drawn, sizeof loaded.drawn);
        assert_int_equal(use_all_streams(&loaded), use_all_streams(&original));
    }
    pt_chance_destroy(original.chance);
    pt_chance_destroy(loaded.chance);
}

static void a_damaged_save_is_refused_and_changes_nothing(void **unused)
{
    (void)unused;
    static const struct {
        const char *path, *value, *blamed, *message;
    } damages[] = {
        {"key", "7", "key", "expected a 64-bit number in quotes, found 7"},
        {"setup.increment", "'2'", "setup", "a stream's increment must be odd"},
        {"dice.3", "null", "dice", "expected a stream for each of 3 seats"},
        {"decks.blue.drawn", "5", "decks.blue.drawn",
         "expected a whole number from 0 to 4, found 5"},
        {"decks.blue", "null", "decks.blue", "missing; expected an object in { }"},
        {"decks.green", "{}", "decks", "this names a deck that the rules do not have"},
        {"dices", "[]", "dices", "unknown key \"dices\"; did you mean \"dice\"?"},
    };
    card_table table;
    set_table(&table, 4, -1);
    for (int i = 0; i < PT_COUNT(damages); i++) {
        deal(&table, 1);
        use_all_streams(&table);
        json_t *damaged = pt_chance_save(table.chance);
        json_t *value = parse_test_json(damages[i].value);
        pt_error error = {0};
        assert_true(pt_path_set(damaged, damages[i].path, value, &error));

        deal(&table, 2);
        json_t *before = pt_chance_save(table.chance);
        assert_false(pt_chance_load(table.chance, damaged, &error));
        assert_refused(&error, damages[i].blamed, damages[i].message);
        json_t *after = pt_chance_save(table.chance);
        assert_true(json_equal(before, after));
        json_decref(damaged);
        json_decref(value);
        json_decref(before);
        json_decref(after);
    }
    pt_chance_destroy(table.chance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_is_as_likely_and_independent),
        cmocka_unit_test(each_card_of_a_large_deck_is_as_likely),
        cmocka_unit_test(one_card_more_or_less_keeps_the_order_of_the_others),
        cmocka_unit_test(copies_of_a_card_have_their_own_keys),
        cmocka_unit_test(using_one_stream_leaves_the_others_alone),
        cmocka_unit_test(a_card_put_back_without_a_shuffle_is_still_drawn),
        cmocka_unit_test(piles_may_be_a_field_of_larger_records),
        cmocka_unit_test(scripted_dice_come_first_and_spare_the_streams),
        cmocka_unit_test(scripted_cards_wait_for_a_pile_that_holds_them),
        cmocka_unit_test(scripts_have_a_limit_and_end_with_the_deal),
        cmocka_unit_test(a_loaded_chance_goes_on_identically),
        cmocka_unit_test(a_damaged_save_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
