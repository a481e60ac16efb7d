/* Decks, and meeting, keeping and dropping cards. */
#include "tests/engine/talisman/example.h"

EXAMPLE(cards_are_met_in_order_of_type)
{
    pin("adventure.hermit", "{'type': 'stranger'}");
    lay("fields_1", "signpost, trinket, hermit, spook, beast, omen");
    dice(6, 1, 6, 1);
    land_on("fields_1");
    assert_event("meet subject=omen");
    assert_event("fight cause=beast");
    assert_event("fight cause=spook");
    assert_event("meet subject=hermit");
    assert_event("take subject=trinket");
    assert_event("meet subject=signpost");
}

EXAMPLE(a_card_may_have_a_priority_of_its_own)
{
    pin("adventure.trinket.priority", "0");
    draws("beast, trinket");
    dice(1, 6);
    land_on("ruins");
    assert_holds(1, "trinket");
    assert_has(1, "lives", 3);
}

EXAMPLE(the_space_is_met_before_its_cards)
{
    lay("forest", "trinket");
    dice(4);
    land_on("forest");
    assert_event("roll cause=forest");
    assert_event("take subject=trinket");
}

EXAMPLE(cards_are_left_kept_discarded_or_fought)
{
    lay("fields_1", "omen, beast, trinket, pal, signpost");
    dice(6, 1);
    land_on("fields_1");
    assert_lying("fields_1", "signpost");
    assert_holds(1, "trinket, pal");
    assert_discarded("omen, beast");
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

EXAMPLE(a_card_that_is_left_is_met_by_the_next_visitor)
{
    meet("signpost");
    land_on("fields_1");
    assert_event("meet seat=1 subject=signpost");
    assert_event("meet seat=2 subject=signpost");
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

static void leave_only_the_omen(void)
{
    pin("adventure.*.copies", "0");
    pin("adventure.omen.copies", "2");
}

EXAMPLE(an_empty_deck_is_refilled_from_its_discards)
{
    leave_only_the_omen();
    draws("omen, omen");
    land_on("ruins");
    assert_no_event("shuffle");
    assert_discarded("omen, omen");
    meet("omen");
    assert_event("shuffle cards=2");
    assert_discarded("omen");
}

EXAMPLE(nothing_is_drawn_when_every_card_is_in_play)
{
    leave_only_the_omen();
    lay("city", "omen, omen");
    land_on("fields_1");
    assert_lying("fields_1", "");
    assert_turn_of(2);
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

EXAMPLE(a_card_goes_with_its_last_counter)
{
    pin("adventure.spring_of_might.counters", "2");
    meet("spring_of_might");
    assert_event("counters subject=spring_of_might counters=1");
    assert_has(1, "strength", 4);
    land_on("fields_1");
    assert_has(2, "strength", 4);
    assert_discarded("spring_of_might");
}

EXAMPLE(an_object_keeps_its_counters_as_it_changes_hands)
{
    pin("adventure.healing_salve.counters", "2");
    meet("healing_salve");
    set(2, "lives", 1);
    dice(6, 1);
    attack(1, "craft");
    play("take healing_salve");
    idle_turn();
    start_turn();
    dice(1);
    play("use healing_salve");
    assert_event("counters seat=2 counters=1");
    assert_has(2, "lives", 2);
}

EXAMPLE(counters_make_an_enemy_stronger_and_worth_more)
{
    pin("adventure.troll.strength", "5");
    dice(1, 1);
    meet("troll");
    set(2, "strength", 9);
    dice(1, 1);
    land_on("fields_1");
    assert_event("battle_roll seat=2 their_score=6");
    assert_has(2, "experience", 6);
}

EXAMPLE(cards_that_an_enemy_holds_are_met_when_it_is_beaten)
{
    pin("adventure.beast.holds", "{'deck': 'adventure', 'cards': 2}");
    dice(1, 6);
    meet("beast, trinket, spook");
    assert_lying("fields_1", "beast");
    dice(6, 1, 6, 1);
    land_on("fields_1");
    assert_event("fight seat=2 cause=spook");
    assert_holds(2, "trinket");
}

EXAMPLE(the_bandit_holds_what_he_takes_until_he_is_beaten)
{
    pin("adventure.bandit.strength", "4");
    give(1, "belt, pal");
    dice(1, 6);
    meet("bandit");
    assert_legal(1, "give up belt");
    play("give up belt");
    assert_totals(1, 3, 3);
    dice(6, 1);
    land_on("fields_1");
    assert_holds(2, "belt");
}

static void pin_the_sorcerer(void)
{
    pin("adventure.sorcerer.holds.cards", "2");
    pin("adventure.sorcerer.effects.1.price", "1");
}

EXAMPLE(the_sorcerer_sells_his_spells_and_goes_with_the_last)
{
    pin_the_sorcerer();
    meet("sorcerer, spark, haste");
    assert_legal(1, "pass, take spark, take haste");
    play("take haste");
    assert_hand(1, "haste");
    assert_has(1, "gold", 0);
    land_on("fields_1");
    assert_legal(2, "pass, take spark");
    play("take spark");
    assert_discarded("sorcerer");
}

EXAMPLE(the_sorcerer_sells_nothing_to_a_full_hand)
{
    pin_the_sorcerer();
    give(1, "hex");
    meet("sorcerer, spark, haste");
    assert_turn_of(2);
}

EXAMPLE(a_held_card_holds_its_own_cards)
{
    pin_the_sorcerer();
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

EXAMPLE(own_strength_and_craft_are_apart_from_what_cards_add)
{
    draws("belt, sage");
    land_on("ruins");
    assert_totals(1, 5, 6);
    assert_has(1, "strength", 3);
    assert_has(1, "craft", 3);
}

EXAMPLE(a_fifth_object_makes_its_bearer_drop_one_and_its_bonus)
{
    give(1, "belt, trinket, trinket, sword, pal");
    meet("trinket");
    assert_legal(1, "drop belt, drop trinket, drop sword");
    assert_totals(1, 5, 3);
    play("drop belt");
    assert_totals(1, 3, 3);
    assert_lying("fields_1", "belt");
    assert_turn_of(2);
}

EXAMPLE(followers_are_not_limited)
{
    give(1, "trinket, trinket, trinket, trinket, pal, pal, pal, pal");
    meet("pal");
    assert_turn_of(2);
}

EXAMPLE(losing_the_mule_loses_what_it_carried)
{
    pin("purchase.mule.abilities.panniers.bonus.carry", "2");
    define_omen("[{'do': 'give_up', 'cards': 'follower'}]");
    give(1, "mule, trinket, trinket, trinket, trinket, trinket");
    meet("trinket");
    idle_turn();
    draws("omen");
    land_on("fields_2");
    play("give up mule, drop trinket, drop trinket");
    assert_lying("fields_2", "trinket, trinket");
    assert_turn_of(2);
}

EXAMPLE(a_winner_over_the_limit_drops_in_the_turn_of_the_loser)
{
    give(1, "belt");
    give(2, "trinket, trinket, trinket, trinket");
    dice(1, 6);
    attack(2, "craft");
    play("2: take belt");
    assert_legal(2, "drop belt, drop trinket");
}

EXAMPLE(the_sorcerer_sells_nothing_to_a_pauper)
{
    pin_the_sorcerer();
    set(1, "gold", 0);
    meet("sorcerer, spark, haste");
    assert_turn_of(2);
}

int main(void)
{
    return run_examples();
}
