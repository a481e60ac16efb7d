/* What each space does to a character who lands on it. */
#include "tests/engine/talisman/example.h"

/* What a roll on a table changes, from 3 strength, 3 craft, 4 lives and 1 gold. */
typedef struct {
    int roll;
    const char *number; /* NULL if nothing changes */
    int value;
} table_row;

static void assert_only_change(const table_row *row)
{
    static const table_row unchanged[] = {
        {0, "strength", 3}, {0, "craft", 3},        {0, "lives", 4},
        {0, "gold", 1},     {0, "missed_turns", 0}, {0, "toad_turns", 0},
    };
    for (int i = 0; i < PT_COUNT(unchanged); i++) {
        bool changes = row->number && strcmp(row->number, unchanged[i].number) == 0;
        assert_has(1, unchanged[i].number, changes ? row->value : unchanged[i].value);
    }
    assert_turn_of(2);
}

static void assert_table(const char *space, const table_row *rows, int count)
{
    for (int i = 0; i < count; i++) {
        restart();
        dice(rows[i].roll);
        land_on(space);
        assert_only_change(&rows[i]);
    }
}

static void visit(const char *space, const char *choice, int roll)
{
    land_on(space);
    dice(roll);
    play(choice);
}

EXAMPLE(open_country_draws_its_number_of_cards)
{
    const char *const *draws_one =
        PT_WORDS("fields_1", "fields_2", "fields_3", "fields_4", "fields_5", "fields_6", "woods_1",
                 "woods_2", "woods_3", "plains_1", "plains_2", "plains_3", "plains_4", "hills_1",
                 "hills_2", "toll_bridge", "runes", "cursed_glade", "high_hills", "deep_woods");
    const char *const *spaces[] = {
        draws_one,
        PT_WORDS("ruins", "oasis", "wilderness_1", "wilderness_2"),
        PT_WORDS("hidden_valley"),
    };
    const char *cards[] = {"pal", "pal, pal", "pal, pal, pal"};
    for (int i = 0; i < PT_COUNT(spaces); i++) {
        for (const char *const *space = spaces[i]; *space; space++) {
            restart();
            draws(cards[i]);
            land_on(*space);
            assert_holds(1, cards[i]);
        }
    }
}

EXAMPLE(cards_that_lie_on_a_space_count_towards_its_draw)
{
    lay("ruins", "signpost");
    draws("trinket");
    land_on("ruins");
    assert_event_count("draw", 1);

    restart();
    lay("fields_1", "signpost, signpost");
    land_on("fields_1");
    assert_no_event("draw");
}

EXAMPLE(the_forest_and_the_crags_roll_a_die)
{
    const table_row forest[] = {
        {2, "missed_turns", 1}, {3, "missed_turns", 1}, {.roll = 4}, {.roll = 5}, {6, "craft", 4}};
    const table_row crags[] = {{2, "missed_turns", 1},
                               {3, "missed_turns", 1},
                               {.roll = 4},
                               {.roll = 5},
                               {6, "strength", 4}};
    assert_table("forest", forest, PT_COUNT(forest));
    assert_table("crags", crags, PT_COUNT(crags));
}

EXAMPLE(the_forest_the_crags_and_the_tavern_have_foes)
{
    dice(1, 1, 6);
    land_on("forest");
    assert_event("fight cause=brigand subject=strength");

    restart();
    dice(1, 1, 6);
    land_on("crags");
    assert_event("fight cause=crag_spirit subject=craft");

    restart();
    dice(2, 1, 6);
    land_on("tavern");
    assert_event("fight cause=drunken_farmer subject=strength");
}

EXAMPLE(the_tavern_rolls_a_die)
{
    const table_row rows[] = {{1, "missed_turns", 1}, {3, "gold", 0}, {4, "gold", 2}};
    assert_table("tavern", rows, PT_COUNT(rows));
}

EXAMPLE(the_tavern_may_offer_a_ride)
{
    dice(5);
    land_on("tavern");
    assert_offered("pass", true);
    assert_offered("move castle", false);
    draws("trinket");
    play("move fields_1");
    assert_holds(1, "trinket");

    restart();
    dice(6);
    land_on("tavern");
    assert_legal(1, "pass, move temple");
    dice(3, 3);
    play("move temple");
    assert_event("roll cause=temple roll=6");
}

EXAMPLE(the_city_offers_only_what_is_of_use)
{
    land_on("city");
    assert_legal(1, "pass, choose enchantress");

    restart();
    set(1, "lives", 3);
    give(1, "trinket");
    land_on("city");
    assert_legal(1, "pass, choose alchemist, choose doctor, choose enchantress");
}

EXAMPLE(the_doctor_heals_up_to_two_lives_for_gold)
{
    set(1, "lives", 1);
    set(1, "gold", 5);
    land_on("city");
    play("choose doctor");
    assert_legal(1, "pass, heal 1, heal 2");
    play("heal 2");
    assert_has(1, "lives", 3);
    assert_has(1, "gold", 3);
}

EXAMPLE(the_alchemist_buys_objects_but_no_followers)
{
    give(1, "trinket, sword, pal");
    land_on("city");
    play("choose alchemist");
    assert_legal(1, "pass, sell trinket, sell sword");
    play("sell trinket, sell sword");
    assert_has(1, "gold", 3);
    assert_holds(1, "pal");
    assert_turn_of(2);
}

EXAMPLE(the_enchantress_rolls_a_die)
{
    const table_row rows[] = {
        {1, "toad_turns", 3}, {2, "strength", 4}, {3, "craft", 4},
        {4, "craft", 6},      {5, "strength", 6},
    };
    for (int i = 0; i < PT_COUNT(rows); i++) {
        restart();
        set(1, "strength", 5);
        set(1, "craft", 5);
        visit("city", "choose enchantress", rows[i].roll);
        assert_has(1, rows[i].number, rows[i].value);
    }
    restart();
    land_on("city");
    dice(6);
    draws("spark");
    play("choose enchantress");
    assert_hand(1, "spark");
}

EXAMPLE(the_village_healer_heals_as_far_as_gold_and_wounds_go)
{
    set(1, "lives", 1);
    set(1, "gold", 2);
    land_on("village");
    assert_legal(1, "pass, choose healer, choose mystic, choose smith");
    play("choose healer");
    assert_legal(1, "pass, heal 1, heal 2");
    set(1, "gold", 9);
    assert_legal(1, "pass, heal 1, heal 2, heal 3");
}

EXAMPLE(the_mystic_rolls_a_die)
{
    visit("village", "choose mystic", 1);
    assert_alignment(1, "evil");
    restart();
    visit("village", "choose mystic", 2);
    assert_alignment(1, "neutral");
    restart();
    visit("village", "choose mystic", 4);
    assert_alignment(1, "good");
    restart();
    visit("village", "choose mystic", 5);
    assert_has(1, "craft", 4);
}

static void go_to_the_smith(int gold)
{
    pin("purchase.*.price", "9");
    pin("purchase.talisman.price", "null");
    pin("purchase.sword.price", "2");
    pin("purchase.helmet.price", "1");
    set(1, "gold", gold);
    land_on("village");
    play("choose smith");
}

EXAMPLE(the_smith_sells_what_can_be_paid_for_until_the_buyer_leaves)
{
    go_to_the_smith(4);
    assert_legal(1, "pass, buy helmet, buy sword");
    play("buy sword, buy helmet");
    assert_legal(1, "pass, buy helmet");
    play("pass");
    assert_holds(1, "sword, helmet");
    assert_has(1, "gold", 1);
}

EXAMPLE(no_gold_buys_a_talisman)
{
    assert_null(json_object_get(
        json_object_get(json_object_get(example_pack(), "purchase"), "talisman"), "price"));
    set(1, "gold", 999);
    land_on("village");
    play("choose smith");
    assert_offered("buy sword", true);
    assert_offered("buy talisman", false);
}

EXAMPLE(stock_runs_out_and_what_is_sold_goes_back_into_it)
{
    pin("purchase.sword.copies", "1");
    pin("purchase.sword.price", "1");
    give(2, "sword");
    set(1, "gold", 9);
    land_on("village");
    play("choose smith");
    assert_offered("buy sword", false);
    play("pass");
    land_on("city");
    play("choose alchemist, sell sword");
    land_on("village");
    play("choose smith, buy sword");
    assert_holds(1, "sword");
}

EXAMPLE(the_chapel_goes_by_alignment)
{
    align(1, "evil");
    land_on("chapel");
    assert_has(1, "lives", 3);

    restart();
    set(1, "lives", 1);
    land_on("chapel");
    assert_legal(1, "pass, heal 1");

    restart();
    align(1, "good");
    set(1, "lives", 1);
    land_on("chapel");
    assert_legal(1, "choose pray, choose rest");
    play("choose rest");
    assert_has(1, "lives", 4);
    assert_has(1, "gold", 1);

    restart();
    align(1, "good");
    visit("chapel", "choose pray", 5);
    assert_has(1, "lives", 5);
}

EXAMPLE(the_graveyard_goes_by_alignment)
{
    align(1, "good");
    land_on("graveyard");
    assert_has(1, "lives", 3);

    restart();
    land_on("graveyard");
    assert_only_change(&(table_row){0});

    const int lives_by_roll[] = {1, 1, 2, 2, 4};
    for (int roll = 1; roll <= PT_COUNT(lives_by_roll); roll++) {
        restart();
        align(1, "evil");
        set(1, "lives", 1);
        dice(roll);
        land_on("graveyard");
        assert_has(1, "lives", lives_by_roll[roll - 1]);
    }
}

EXAMPLE(enemies_at_the_runes_add_two_each_but_are_worth_no_more)
{
    pin("spaces.runes.enemy_bonus", "2");
    lay("runes", "beast, beast");
    set(1, "strength", 9);
    dice(6, 1);
    land_on("runes");
    assert_event("battle_roll their_score=10");
    assert_has(1, "experience", 6);
}

EXAMPLE(the_chasm_takes_a_life_or_a_follower)
{
    const table_row rows[] = {{1, "lives", 3}, {.roll = 2}, {.roll = 3}, {.roll = 6}};
    assert_table("chasm", rows, PT_COUNT(rows));

    restart();
    give(1, "pal, sage, trinket");
    dice(2);
    land_on("chasm");
    assert_legal(1, "give up pal, give up sage");
    play("give up pal");
    assert_discarded("pal");
}

EXAMPLE(no_spell_is_cast_from_the_cursed_glade)
{
    put(1, "cursed_glade");
    give(1, "spark");
    dice(1);
    start_turn();
    assert_legal(1, "move wilderness_1, move high_hills");
}

EXAMPLE(the_black_knight_takes_a_gold_or_a_life)
{
    land_on("black_knight");
    assert_legal(1, "choose defy, choose pay");
    play("choose pay");
    assert_only_change(&(table_row){0, "gold", 0});

    restart();
    set(1, "gold", 0);
    land_on("black_knight");
    assert_legal(1, "choose defy");
    play("choose defy");
    assert_has(1, "lives", 3);
}

EXAMPLE(the_castle_heals_for_gold_or_for_royalty)
{
    set(1, "lives", 2);
    land_on("castle");
    assert_legal(1, "pass, heal 1");

    restart();
    set(1, "lives", 2);
    give(1, "princess");
    land_on("castle");
    assert_only_change(&(table_row){0});
}

EXAMPLE(the_temple_rolls_two_dice)
{
    const table_row rows[] = {
        {2, "lives", 2},    {3, "lives", 3}, {.roll = 4},      {5, "missed_turns", 1},
        {6, "strength", 4}, {7, "craft", 4}, {11, "lives", 5}, {12, "lives", 6},
    };
    for (int i = 0; i < PT_COUNT(rows); i++) {
        restart();
        dice(rows[i].roll / 2, rows[i].roll - rows[i].roll / 2);
        land_on("temple");
        assert_only_change(&rows[i]);
    }
    restart();
    dice(4, 5);
    draws("spark");
    land_on("temple");
    assert_hand(1, "spark");

    restart();
    dice(4, 6);
    land_on("temple");
    assert_holds(1, "talisman");
}

EXAMPLE(the_desert_takes_a_life_from_those_without_water)
{
    for (const char *const *desert = PT_WORDS("desert_1", "desert_2"); *desert; desert++) {
        restart();
        land_on(*desert);
        assert_only_change(&(table_row){0, "lives", 3});

        restart();
        give(1, "water_bottle");
        draws("pal");
        land_on(*desert);
        assert_only_change(&(table_row){0});
    }
}

int main(void)
{
    return run_examples();
}
