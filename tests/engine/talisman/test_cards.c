/* Meeting and holding cards, and trials, in ways that no shipped card has. */
#include "tests/engine/talisman/example.h"

EXAMPLE(a_card_may_have_a_priority_of_its_own)
{
    pin("adventure.trinket.priority", "0");
    draws("beast, trinket");
    dice(1, 6);
    land_on("ruins");
    assert_holds(1, "trinket");
    assert_has(1, "lives", 3);
}

EXAMPLE(a_card_may_say_what_becomes_of_it)
{
    pin("adventure.omen.after", "'leave'");
    pin("adventure.trinket.after", "'discard'");
    pin("adventure.signpost.after", "'discard'");
    lay("fields_1", "omen, trinket, signpost");
    land_on("fields_1");
    assert_lying("fields_1", "omen");
    assert_discarded("trinket, signpost");
}

EXAMPLE(a_card_waits_for_a_visitor_who_fits_it)
{
    pin("adventure.trinket.when", "{'alignment': 'good'}");
    align(2, "good");
    meet("trinket");
    assert_lying("fields_1", "trinket");
    land_on("fields_1");
    assert_holds(2, "trinket");
}

EXAMPLE(a_kept_card_has_its_effects_when_it_is_taken)
{
    pin("adventure.trinket.effects", "[{'do': 'gain', 'gold': 2}]");
    meet("trinket");
    assert_holds(1, "trinket");
    assert_has(1, "gold", 3);
}

EXAMPLE(the_spell_deck_is_refilled_too)
{
    pin("spells.*.copies", "0");
    pin("spells.spark.copies", "1");
    define_omen("[{'do': 'lose', 'spells': 1}, {'do': 'gain', 'spells': 1}]");
    give(1, "spark");
    meet("omen, spark");
    assert_event("shuffle cards=1");
    assert_hand(1, "spark");
}

EXAMPLE(the_tower_deck_is_refilled_too)
{
    pin("tower.*.copies", "0");
    pin("tower.stairs.copies", "1");
    define_omen("[{'do': 'trial'}, {'do': 'trial'}]");
    meet("omen, stairs, stairs");
    assert_event_count("shuffle cards=1", 1);
}

EXAMPLE(a_held_card_holds_its_own_cards)
{
    pin("adventure.sorcerer.holds.cards", "2");
    pin("adventure.sorcerer.effects.1.price", "1");
    pin("adventure.beast.holds", "{'deck': 'adventure'}");
    dice(6, 1);
    meet("beast, sorcerer, spark, haste");
    assert_legal(1, "pass, take spark, take haste");
}

EXAMPLE(held_spells_are_discarded_with_their_holder)
{
    pin("adventure.omen.holds", "{'deck': 'spells'}");
    meet("omen, spark");
    assert_discarded("omen, spark");
}

/* Dice for the trials and battles are scripted after this, and then "move wizards_tower". */
static void reach_the_door(const char *trials)
{
    give(1, "talisman");
    roll_to_move(1);
    draws(trials);
}

static void assert_thrown_out(int lives)
{
    assert_event("teleport seat=1 cause=wizards_tower subject=causeway");
    assert_no_event("win");
    assert_has(1, "lives", lives);
    assert_turn_of(2);
}

EXAMPLE(a_trial_can_be_ignored)
{
    pin("characters.hero.abilities.light", "{'immune': 'pit'}");
    reach_the_door("pit, stairs");
    play("move wizards_tower");
    assert_event("ignore subject=pit");
    assert_discarded("pit, stairs");
}

EXAMPLE(a_trial_that_ends_the_turn_ends_the_attempt)
{
    pin("tower.pit.effects", "[{'do': 'end_turn'}]");
    for (const char *const *trials = PT_WORDS("pit", "stairs, pit"); *trials; trials++) {
        restart();
        reach_the_door(*trials);
        play("move wizards_tower");
        assert_thrown_out(4);
    }
}

EXAMPLE(without_trials_the_dragon_king_comes_at_once)
{
    pin("tower.*.copies", "0");
    reach_the_door("");
    play("move wizards_tower");
    assert_legal(1, "fight with strength, fight with craft");
}

int main(void)
{
    return run_examples();
}
