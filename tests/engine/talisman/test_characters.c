/* The abilities of the eleven characters. Each has strength 3 and craft 3 here. */
#include "tests/engine/talisman/example.h"

#include <stdio.h>

/* Seat 1's score against a card that it meets on `space`. */
static void assert_score(const char *space, const char *enemy, int score)
{
    char pattern[40];
    snprintf(pattern, sizeof pattern, "battle_roll score=%d", score);
    lay(space, enemy);
    dice(1, 1);
    land_on(space);
    assert_event(pattern);
    restart();
}

EXAMPLE(the_barbarian_rages_when_he_has_few_lives)
{
    seat_characters("barbarian, rival");
    pin("characters.barbarian.abilities.rage.bonus.battle_strength", "2");
    pin("characters.barbarian.abilities.rage.when.max.lives", "2");
    set(1, "lives", 3);
    assert_score("fields_1", "beast", 3);
    set(1, "lives", 2);
    assert_score("fields_1", "beast", 5);
    set(1, "lives", 2);
    assert_score("fields_1", "spook", 3);
}

EXAMPLE(the_barbarian_ignores_the_weather)
{
    seat_characters("rival, barbarian");
    put(2, "city");
    meet("storm");
    assert_has(1, "missed_turns", 1);
    assert_turn_of(2);

    restart();
    meet("blizzard");
    roll_to_move(4);
    assert_event("move_roll seat=2 roll=4");
}

EXAMPLE(the_dwarf_may_ignore_the_crags_and_the_chasm)
{
    seat_characters("dwarf, rival");
    land_on("crags");
    assert_legal(1, "face crags, ignore crags");
    restart();
    land_on("chasm");
    assert_legal(1, "face chasm, ignore chasm");
}

EXAMPLE(the_dwarf_fights_better_in_the_hills)
{
    seat_characters("dwarf, rival");
    pin("characters.dwarf.abilities.prospector", "null");
    pin("characters.dwarf.abilities.hill_fighter.bonus.*", "2");
    assert_score("hills_1", "beast", 5);
    assert_score("high_hills", "spook", 5);
    assert_score("fields_1", "beast", 3);
}

EXAMPLE(the_dwarf_may_strike_gold_in_the_hills)
{
    seat_characters("dwarf, rival");
    draws("pal");
    dice(6);
    land_on("hills_2");
    assert_event("gain subject=gold cause=dwarf");

    restart();
    draws("pal");
    dice(1);
    land_on("hills_2");
    assert_has(1, "gold", 1);
}

EXAMPLE(the_elf_may_step_between_woods_instead_of_rolling)
{
    seat_characters("elf, rival");
    put(1, "woods_1");
    start_turn();
    assert_legal(1, "roll, use elf");
    play("use elf");
    assert_offered("move woods_1", false);
    assert_offered("move fields_1", false);
    draws("pal");
    play("move woods_3");
    assert_holds(1, "pal");
    assert_turn_of(2);

    restart();
    put(1, "city");
    dice(1);
    start_turn();
    assert_offered("use elf", false);
}

EXAMPLE(the_elf_may_ignore_the_forest)
{
    seat_characters("elf, rival");
    land_on("forest");
    assert_legal(1, "face forest, ignore forest");
}

EXAMPLE(the_elf_fights_better_in_the_woods)
{
    seat_characters("elf, rival");
    pin("characters.elf.abilities.archer.bonus.*", "1");
    assert_score("woods_2", "beast", 4);
    assert_score("deep_woods", "spook", 4);
    assert_score("fields_1", "beast", 3);
}

EXAMPLE(the_goblin_fanatic_whirls_his_ball_in_strength_battles)
{
    seat_characters("goblin_fanatic, rival");
    pin("characters.goblin_fanatic.abilities.whirl.effects.1.table.*.1.add", "3");
    pin("characters.goblin_fanatic.abilities.whirl.effects.1.table.1.1.add", "-2");
    dice(1);
    assert_score("fields_1", "beast", 1);
    dice(6);
    assert_score("fields_1", "beast", 6);
    assert_score("fields_1", "spook", 3);
}

EXAMPLE(the_goblin_fanatic_may_walk_past_goblins)
{
    seat_characters("goblin_fanatic, rival");
    lay("fields_1", "orc, trinket");
    land_on("fields_1");
    assert_legal(1, "face orc, ignore orc");
    play("ignore orc");
    assert_holds(1, "trinket");
}

EXAMPLE(the_minotaur_charges_only_at_characters_and_only_when_he_attacks)
{
    seat_characters("minotaur, rival");
    pin("characters.minotaur.abilities.charge.bonus.battle_strength", "1");
    assert_score("fields_1", "beast", 3);
    dice(1, 2);
    attack(2, "strength");
    assert_event("duel_roll seat=1 score=4");
    dice(1, 1);
    attack(1, "strength");
    assert_event("duel_roll seat=2 their_score=3");
}

EXAMPLE(the_minotaur_is_not_held_by_the_maze)
{
    seat_characters("minotaur, rival");
    pin("adventure.maze.when.max.craft", "4");
    meet("maze");
    land_on("fields_1");
    assert_no_event("miss_turns seat=1");
    assert_event("miss_turns seat=2");
}

EXAMPLE(the_ranger_may_stop_short)
{
    seat_characters("ranger, rival");
    pin("characters.ranger.abilities.tracker.leeway", "1");
    put(1, "city");
    roll_to_move(3);
    assert_legal(1, "move woods_1, move plains_1, move hills_2, move graveyard");
    assert_event("roll_leeway cause=ranger spaces=1");
    assert_event("move_range least=2 roll=3");
}

EXAMPLE(the_ranger_hunts_animals)
{
    seat_characters("ranger, rival");
    pin("characters.ranger.abilities.hunter.bonus.battle_strength", "2");
    assert_score("fields_1", "wolf", 5);
    assert_score("fields_1", "beast", 3);
}

EXAMPLE(the_ranger_pays_less_at_the_bridge)
{
    seat_characters("ranger, rival");
    pin("characters.ranger.abilities.fords.bonus.toll_discount", "1");
    put(1, "toll_bridge");
    set(1, "gold", 0);
    roll_to_move(3);
    play("move black_knight");
    assert_has(1, "gold", 0);
    assert_event("toll_waived");
}

EXAMPLE(the_skaven_picks_pockets_once_a_turn_while_he_is_poor)
{
    seat_characters("skaven, rival, onlooker");
    pin("characters.skaven.use.when.max.gold", "1");
    put(1, "city");
    put(2, "tavern");
    set(1, "gold", 0);
    start_turn();
    assert_legal(1, "roll, use skaven on seat 2");
    dice(6, 1);
    play("use skaven on seat 2, take a gold");
    assert_event("ability_on cause=skaven");
    assert_has(1, "gold", 1);
    assert_has(2, "gold", 0);
    assert_legal(1, "move fields_1, move fields_6");

    restart();
    put(1, "castle");
    set(1, "gold", 2);
    dice(1);
    start_turn();
    assert_legal(1, "move causeway, move wilderness_2");
}

EXAMPLE(the_skaven_may_scurry_from_a_lost_battle_but_not_from_other_harm)
{
    seat_characters("skaven, rival");
    dice(1, 6, 6);
    meet("spook");
    assert_has(1, "lives", 4);

    restart();
    dice(1, 6, 1);
    meet("beast");
    assert_has(1, "lives", 3);

    restart();
    land_on("desert_1");
    assert_has(1, "lives", 3);
}

EXAMPLE(the_skaven_is_untouched_by_pestilence)
{
    seat_characters("skaven, rival");
    put(2, "city");
    meet("pestilence");
    assert_has(1, "lives", 4);
    assert_has(2, "lives", 3);
}

EXAMPLE(the_swashbuckler_goes_again_after_winning_a_battle_that_she_began)
{
    seat_characters("swashbuckler, rival");
    dice(6, 1);
    meet("beast");
    assert_turn_of(1);
    dice(1, 1);
    attack(2, "craft");
    assert_turn_of(2);
    dice(1, 6);
    attack(1, "craft");
    play("1: take a gold");
    assert_event_count("extra_turn", 1);
}

EXAMPLE(the_templar_is_strong_against_spirits)
{
    seat_characters("templar, rival");
    pin("characters.templar.abilities.holy.bonus.battle_craft", "2");
    assert_score("fields_1", "spook", 5);
    assert_score("fields_1", "beast", 3);
    dice(1, 1);
    attack(2, "craft");
    assert_event("duel_roll score=3");

    restart();
    dice(1, 1, 1);
    land_on("crags");
    assert_event("battle_roll score=5");
}

EXAMPLE(the_templar_prays_better_at_the_chapel_and_the_temple)
{
    seat_characters("templar, rival");
    pin("characters.templar.abilities.devout.add", "1");
    dice(3, 3);
    land_on("temple");
    assert_event("roll roll=7");

    restart();
    align(1, "good");
    land_on("chapel");
    dice(4);
    play("choose pray");
    assert_event("roll roll=5");

    restart();
    dice(4);
    land_on("forest");
    assert_event("roll roll=4");
}

EXAMPLE(the_templar_fears_neither_the_graveyard_nor_the_tempter)
{
    seat_characters("templar, rival");
    align(1, "good");
    lay("graveyard", "tempter");
    land_on("graveyard");
    assert_has(1, "lives", 4);
    assert_alignment(1, "good");
}

EXAMPLE(the_warrior_keeps_the_better_of_two_dice_in_strength_battles)
{
    seat_characters("warrior, rival");
    pin("characters.warrior.abilities.veteran.best_of", "2");
    draws("beast, spook");
    dice(2, 5, 4, 3, 1);
    land_on("ruins");
    assert_event("battle_roll roll=5 their_roll=4");
    assert_event("battle_roll roll=3 their_roll=1");
}

EXAMPLE(the_wizard_never_begins_a_turn_without_a_spell)
{
    seat_characters("wizard, rival");
    set(1, "craft", 6);
    draws("spark");
    start_turn();
    assert_legal(1, "roll, cast spark");

    restart();
    set(1, "craft", 6);
    give(1, "haste");
    start_turn();
    assert_hand(1, "haste");
}

int main(void)
{
    return run_examples();
}
