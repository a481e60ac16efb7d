/* Changes to rolls, cards that linger, and immunity. */
#include "tests/engine/talisman/example.h"

#define HERO_ABILITY "characters.hero.abilities.a"

/* No die is scripted, so none may be rolled. */
static void trudge(int seat)
{
    put(seat, "castle");
    put(3 - seat, "city");
    start_turn();
    assert_legal(seat, "move causeway, move wilderness_2");
    play("move causeway");
}

EXAMPLE(stopping_short_is_never_standing_still)
{
    pin(HERO_ABILITY, "{'roll': 'move', 'leeway': 5}");
    put(1, "city");
    roll_to_move(1);
    assert_legal(1, "move fields_1, move fields_6");
}

EXAMPLE(a_changed_roll_stays_on_its_table)
{
    define_omen("[{'do': 'roll', 'table': {'1': [{'do': 'gain', 'gold': 1}],"
                " '6': [{'do': 'gain', 'gold': 6}]}}]");
    pin(HERO_ABILITY, "{'roll': 'other', 'add': 3}");
    dice(5);
    meet("omen");
    assert_has(1, "gold", 7);

    pin(HERO_ABILITY, "{'roll': 'other', 'add': -3}");
    dice(2);
    meet("omen");
    assert_has(1, "gold", 2);
}

EXAMPLE(the_best_of_several_rolls_counts)
{
    pin(HERO_ABILITY, "{'roll': 'move', 'best_of': 3}");
    dice(2, 5, 3);
    start_turn();
    assert_event("move_roll roll=5");
}

EXAMPLE(changes_to_a_roll_add_up)
{
    pin(HERO_ABILITY, "{'roll': 'battle', 'add': 1, 'extra_dice': 1}");
    pin("adventure.pal.abilities", "{'a': {'roll': 'battle', 'add': 2}}");
    give(1, "pal, pal");
    dice(1, 2, 6);
    meet("beast");
    assert_event("battle_roll roll=8 their_roll=6");
}

EXAMPLE(the_lowest_fixed_roll_holds_and_nothing_is_added_to_it)
{
    pin(HERO_ABILITY, "{'roll': 'move', 'fixed': 2, 'add': 1}");
    pin("adventure.pal.abilities", "{'a': {'roll': 'move', 'fixed': 5}}");
    give(1, "pal");
    start_turn();
    assert_event("move_roll roll=2");
}

EXAMPLE(a_card_that_lingers_on_its_finder_lasts_whole_turns_and_is_no_possession)
{
    pin("adventure.trinket.abilities", "{'a': {'bonus': {'strength': 2}}}");
    pin("adventure.trinket.effects", "[{'do': 'linger', 'turns': 1}]");
    meet("trinket");
    dice(6, 1);
    attack(1, "craft");
    assert_legal(2, "take a life, take a gold");
    play("take a gold");
    assert_totals(1, 5, 3);
    idle_turn();
    assert_totals(1, 3, 3);
    assert_discarded("trinket");
}

EXAMPLE(a_card_that_lingers_for_everyone_gives_everyone_its_bonus)
{
    pin("adventure.omen.abilities", "{'a': {'bonus': {'craft': 2}}}");
    pin("characters.onlooker.abilities.a", "{'immune': 'omen'}");
    seat_characters("hero, rival, onlooker");
    define_omen("[{'do': 'linger', 'who': 'everyone'}]");
    meet("omen");
    assert_totals(1, 3, 5);
    assert_totals(2, 3, 5);
    assert_totals(3, 3, 3);
}

EXAMPLE(immunity_to_a_space_does_not_cover_its_cards)
{
    pin(HERO_ABILITY, "{'immune': 'desert'}");
    lay("desert_1", "trinket");
    land_on("desert_1");
    assert_event("ignore subject=desert_1 cause=hero");
    assert_has(1, "lives", 4);
    assert_holds(1, "trinket");
}

EXAMPLE(immunity_that_always_holds_is_not_asked_about)
{
    pin(HERO_ABILITY, "{'immune': 'forest'}");
    give(1, "guide");
    land_on("forest");
    assert_turn_of(2);
}

EXAMPLE(an_ignored_event_is_discarded_and_other_ignored_cards_stay)
{
    pin(HERO_ABILITY, "{'immune': ['omen', 'monster', 'trinket']}");
    define_omen("[{'do': 'lose', 'lives': 1}]");
    lay("fields_1", "omen, beast, trinket, pal");
    land_on("fields_1");
    assert_has(1, "lives", 4);
    assert_discarded("omen");
    assert_lying("fields_1", "beast, trinket");
    assert_holds(1, "pal");
}

EXAMPLE(an_event_for_everyone_passes_the_immune_by)
{
    pin("characters.rival.abilities.a", "{'immune': 'pestilence', 'optional': true}");
    put(2, "city");
    meet("pestilence");
    assert_legal(2, "face pestilence, ignore pestilence");
    play("ignore pestilence");
    assert_has(1, "lives", 3);
    assert_has(2, "lives", 4);
}

EXAMPLE(an_immune_finder_spares_nobody_else)
{
    pin(HERO_ABILITY, "{'immune': ['pestilence', 'blizzard']}");
    put(2, "city");
    meet("pestilence");
    assert_has(1, "lives", 4);
    assert_has(2, "lives", 3);

    pin("adventure.blizzard.effects.1.turns", "2");
    meet("blizzard");
    trudge(2);
    roll_to_move(4);
    assert_event("move_roll seat=1 roll=4");
}

EXAMPLE(immunity_to_a_spell_can_be_optional)
{
    pin("characters.rival.abilities.a", "{'immune': 'mesmerism', 'optional': true}");
    give(1, "mesmerism");
    give(2, "pal");
    start_turn();
    play("cast mesmerism on seat 2");
    assert_legal(2, "face mesmerism, ignore mesmerism");
    play("face mesmerism");
    assert_legal(1, "take pal");
}

int main(void)
{
    return run_examples();
}
