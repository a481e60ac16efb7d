/* Holding, hiding, casting and cancelling spells, and each shipped spell. */
#include "tests/engine/talisman/example.h"

#include <stdlib.h>

/* Seat 1 casts its one spell. Unless that ends the turn, a die must be scripted for the move. */
static void cast_in_turn(const char *spell, const char *action)
{
    give(1, spell);
    start_turn();
    play(action);
}

/* Seat 2 casts its one spell as the turn of seat 1 begins. */
static void cast_on_the_mover(const char *spell, const char *action)
{
    give(2, spell);
    start_turn();
    assert_int_equal(pt_who(example_state()), 1);
    play(action);
}

EXAMPLE(craft_limits_the_spells_that_are_gained)
{
    const char *const hands[] = {
        "", "spark", "spark, spark", "spark, spark", "spark, spark, spark", "spark, spark, spark"};
    pin("characters.hero.craft", "2");
    define_omen("[{'do': 'gain', 'spells': 5}]");
    for (int i = 0; i < PT_COUNT(hands); i++) {
        restart();
        set(1, "craft", 2 + i);
        draws("omen");
        draws(hands[i]);
        land_on("fields_1");
        assert_hand(1, hands[i]);
    }
}

EXAMPLE(spells_over_the_limit_are_discarded_when_the_turn_ends)
{
    define_omen("[{'do': 'give_up', 'cards': 'sage'}]");
    give(1, "sage, spark, spark, haste");
    meet("omen");
    play("give up sage");
    assert_legal(1, "drop spark, drop haste");
    play("drop spark, drop spark");
    assert_hand(1, "haste");
    assert_turn_of(2);
}

EXAMPLE(the_wand_makes_room_for_a_spell_and_fills_an_empty_hand)
{
    pin("adventure.wand.abilities.reserve.bonus.spells", "1");
    pin("characters.hero.craft", "1");
    meet("wand, spark");
    assert_hand(1, "spark");
}

EXAMPLE(three_spells_can_be_cast_in_a_turn_and_more_in_the_next)
{
    pin("rules.spells_by_craft", "[9]");
    give(1, "spark, spark, spark, spark");
    put(1, "castle");
    put(2, "city");
    start_turn();
    dice(1);
    play("cast spark, cast spark, cast spark, move causeway");
    assert_count(1, "spells_cast", 3);
    assert_discarded("spark, spark, spark");
    idle_turn();
    start_turn();
    assert_legal(1, "roll, cast spark");
}

EXAMPLE(one_spell_can_be_cast_in_the_turn_of_a_rival)
{
    pin("spells.spark.use.timing", "'rival_turn'");
    set(2, "craft", 4);
    dice(1);
    cast_on_the_mover("spark, spark", "cast spark");
    assert_legal(1, "move black_knight, move castle");
}

EXAMPLE(rivals_are_asked_in_order_before_the_mover_and_may_aim_only_at_it)
{
    seat_characters("hero, rival, onlooker");
    give(1, "nullify");
    give(2, "nullify");
    give(3, "nullify");
    start_turn();
    assert_legal(2, "pass, cast nullify on seat 1");
    play("2: pass, 3: pass");
    assert_legal(1, "roll, cast nullify on seat 2, cast nullify on seat 3");
}

EXAMPLE(in_a_battle_onlookers_cast_first_then_the_defender_then_the_attacker)
{
    seat_characters("hero, rival, onlooker");
    give(1, "hex");
    give(2, "hex");
    give(3, "hex");
    attack(2, "craft");
    assert_legal(3, "pass, cast hex on seat 1, cast hex on seat 2");
    play("pass");
    assert_legal(2, "fight, cast hex on seat 1");
    play("fight");
    assert_legal(1, "fight, cast hex on seat 2");
}

EXAMPLE(a_seat_is_asked_even_if_its_spell_does_not_fit_so_that_nothing_shows)
{
    give(2, "healing");
    start_turn();
    assert_legal(2, "pass");
}

static bool observes(int seat, const char *word)
{
    json_t *observation = pt_observe(example_context(), example_state(), seat - 1);
    char *text = json_dumps(observation, 0);
    assert_non_null(text);
    bool found = strstr(text, word) != NULL;
    free(text);
    json_decref(observation);
    return found;
}

EXAMPLE(a_spell_that_is_gained_is_hidden_from_rivals)
{
    seat_characters("hero, rival, onlooker");
    define_omen("[{'do': 'gain', 'spells': 1}]");
    meet("omen, water_walking");
    assert_event("gain_spell subject=water_walking audience=1");
    assert_event("gain_hidden_spell audience=23");
    assert_event_count("gain_hidden_spell subject=water_walking", 0);
    assert_true(observes(1, "water_walking"));
    assert_false(observes(2, "water_walking"));
}

EXAMPLE(a_peek_shows_a_hand_to_one_seat)
{
    seat_characters("hero, rival, onlooker");
    pin("characters.hero.use", "{'target': 'rival', 'effects': [{'do': 'peek'}]}");
    give(2, "water_walking");
    start_turn();
    play("2: pass");
    assert_false(observes(1, "water_walking"));
    dice(1);
    play("use hero on seat 2");
    assert_event("see subject=water_walking audience=12");
    assert_true(observes(1, "water_walking"));
    assert_false(observes(3, "water_walking"));
}

EXAMPLE(counterspell_cancels_a_spell)
{
    give(1, "spark");
    give(2, "counterspell");
    start_turn();
    play("2: pass, 1: cast spark");
    assert_legal(2, "pass, cast counterspell");
    dice(1);
    play("cast counterspell");
    assert_event("cancel seat=2 subject=spark");
    assert_has(1, "gold", 1);
    assert_discarded("spark, counterspell");
}

EXAMPLE(a_cancelled_counterspell_lets_the_spell_through)
{
    set(1, "craft", 4);
    give(1, "spark, counterspell");
    give(2, "counterspell");
    start_turn();
    dice(1);
    play("2: pass, 1: cast spark, 2: cast counterspell, 1: cast counterspell");
    assert_event("cancel seat=1 subject=counterspell");
    assert_has(1, "gold", 2);
    assert_discarded("spark, counterspell, counterspell");
}

EXAMPLE(a_third_counterspell_cancels_the_spell_after_all)
{
    seat_characters("hero, rival, onlooker");
    set(1, "craft", 4);
    give(1, "spark, counterspell");
    give(2, "counterspell");
    give(3, "counterspell");
    start_turn();
    play("2: pass, 3: pass, 1: cast spark, 2: cast counterspell, 3: pass, 1: cast counterspell");
    dice(1);
    play("3: cast counterspell");
    assert_event("cancel seat=3 subject=counterspell");
    assert_event("cancel seat=2 subject=spark");
    assert_has(1, "gold", 1);
}

EXAMPLE(a_spell_once_cancelled_draws_no_more_answers)
{
    seat_characters("hero, rival, onlooker");
    give(1, "spark");
    give(2, "counterspell");
    give(3, "counterspell");
    start_turn();
    dice(1);
    play("2: pass, 3: pass, 1: cast spark, 2: cast counterspell, 3: pass");
    assert_legal(1, "move black_knight, move castle");
}

EXAMPLE(using_a_card_cannot_be_cancelled)
{
    pin("adventure.pal.use", "{'effects': [{'do': 'gain', 'gold': 1}]}");
    give(1, "pal");
    give(2, "counterspell");
    start_turn();
    dice(1);
    play("2: pass, 1: use pal");
    assert_has(1, "gold", 2);
}

EXAMPLE(a_target_may_have_to_be_in_the_region_or_on_the_space)
{
    seat_characters("hero, rival, onlooker, minotaur");
    pin("spells.spark.use.target", "'rival_here'");
    set(1, "craft", 4);
    give(1, "spark, wild_magic");
    put(3, "temple");
    put(4, "city");
    start_turn();
    assert_legal(1, "roll, cast spark on seat 2, cast wild_magic on seat 2, "
                    "cast wild_magic on seat 3");
}

EXAMPLE(healing_restores_the_first_lives_and_needs_a_wound)
{
    give(1, "healing");
    start_turn();
    assert_legal(1, "roll");
    set(1, "lives", 1);
    dice(1);
    play("cast healing");
    assert_has(1, "lives", 4);
}

EXAMPLE(immobility_takes_the_turn_that_is_beginning_and_no_other)
{
    cast_on_the_mover("immobility", "cast immobility on seat 1");
    assert_no_event("move_roll");
    assert_turn_of(2);
    idle_turn();
    assert_turn_of(1);
}

EXAMPLE(psionic_blast_adds_own_craft_to_strength)
{
    give(1, "psionic_blast, sage");
    set(1, "craft", 4);
    meet("beast");
    dice(1, 1);
    play("cast psionic_blast");
    assert_event("battle_roll score=7");

    restart();
    give(1, "psionic_blast");
    meet("spook");
    assert_legal(1, "fight");
}

EXAMPLE(fireball_adds_to_one_battle)
{
    pin("spells.fireball.use.effects.1.add", "3");
    give(1, "fireball");
    draws("beast, spook");
    land_on("ruins");
    dice(1, 1, 1, 1);
    play("cast fireball");
    assert_event("battle_roll score=6");
    assert_event("battle_roll score=3");
}

EXAMPLE(hex_lets_an_onlooker_spoil_a_battle)
{
    pin("spells.hex.use.effects.1.effects.1.add", "-2");
    give(2, "hex");
    meet("beast");
    dice(2, 1);
    play("2: cast hex on seat 1");
    assert_event("battle_roll score=1");
    assert_has(1, "lives", 3);
}

EXAMPLE(invisibility_calls_a_battle_off_and_ends_the_turn)
{
    give(1, "invisibility");
    lay("fields_1", "beast, trinket");
    land_on("fields_1");
    play("cast invisibility");
    assert_lying("fields_1", "beast, trinket");
    assert_turn_of(2);

    restart();
    give(2, "invisibility");
    attack(2, "strength");
    play("2: cast invisibility");
    assert_turn_of(2);
}

EXAMPLE(preservation_keeps_one_life_once_armour_has_failed)
{
    give(1, "preservation, armour");
    meet("beast");
    dice(1, 6, 1);
    play("fight");
    assert_legal(1, "pass, cast preservation");
    play("cast preservation");
    assert_has(1, "lives", 4);

    define_omen("[{'do': 'lose', 'lives': 3}]");
    give(1, "preservation");
    meet("omen");
    play("cast preservation");
    assert_has(1, "lives", 2);
}

EXAMPLE(teleport_takes_the_place_of_the_roll_within_the_region)
{
    cast_in_turn("teleport", "cast teleport");
    assert_offered("move city", false);
    assert_offered("move causeway", false);
    assert_offered("move wizards_tower", false);
    draws("trinket");
    play("move runes");
    assert_holds(1, "trinket");
    assert_no_event("move_roll");
    assert_turn_of(2);
}

EXAMPLE(water_walking_crosses_the_river)
{
    cast_in_turn("water_walking", "cast water_walking");
    assert_legal(1, "move fields_3, move village, move fields_4");
    play("move village");
    assert_offered("choose mystic", true);
}

EXAMPLE(destruction_discards_a_card_in_the_region)
{
    lay("runes", "beast, beast, sword");
    lay("oasis", "beast");
    lay("city", "spook");
    cast_in_turn("destruction", "cast destruction");
    assert_legal(1, "banish beast at runes, banish sword at runes, banish beast at oasis");
    dice(1);
    play("banish beast at runes");
    assert_lying("runes", "beast, sword");
    assert_has(1, "experience", 0);
}

EXAMPLE(acquisition_takes_an_object_or_a_gold)
{
    give(2, "belt, pal");
    cast_in_turn("acquisition", "cast acquisition on seat 2");
    assert_legal(1, "take a gold, take belt");
    dice(1);
    play("take belt");
    assert_holds(1, "belt");
}

EXAMPLE(mesmerism_takes_a_follower)
{
    give(2, "belt, sage");
    cast_in_turn("mesmerism", "cast mesmerism on seat 2");
    assert_legal(1, "take sage");
    dice(1);
    play("take sage");
    assert_totals(1, 3, 6);
    assert_totals(2, 5, 3);
}

EXAMPLE(mind_theft_takes_a_spell_at_random)
{
    const char *const by_die[] = {"haste", "spark"};
    for (int die = 1; die <= PT_COUNT(by_die); die++) {
        restart();
        set(2, "craft", 4);
        give(1, "mind_theft");
        give(2, "haste, spark");
        start_turn();
        play("2: pass, 1: cast mind_theft on seat 2, 2: pass");
        assert_event_count("see", 2);
        dice(die);
        play("take a spell");
        assert_hand(1, by_die[die - 1]);
        assert_hand(2, by_die[2 - die]);
    }
}

EXAMPLE(nullify_empties_a_hand)
{
    set(1, "craft", 4);
    give(1, "haste, spark");
    cast_on_the_mover("nullify", "cast nullify on seat 1");
    dice(1, 1);
    play("1: pass");
    assert_discarded("haste, spark, nullify");
}

EXAMPLE(wild_magic_makes_its_target_roll)
{
    dice(1);
    cast_on_the_mover("wild_magic", "cast wild_magic on seat 1");
    assert_event("roll seat=1 cause=wild_magic");
    assert_has(1, "toad_turns", 3);

    restart();
    dice(6, 1);
    cast_on_the_mover("wild_magic", "cast wild_magic on seat 1");
    assert_has(1, "lives", 5);
}

EXAMPLE(leaden_feet_slows_its_target_for_two_turns)
{
    pin("spells.leaden_feet.use.effects.1.turns", "2");
    put(1, "castle");
    put(2, "city");
    cast_on_the_mover("leaden_feet", "cast leaden_feet on seat 1");
    play("move causeway");
    idle_turn();
    put(1, "castle");
    start_turn();
    assert_holds(1, "leaden_feet");
    play("move causeway, explore");
    assert_discarded("leaden_feet");
}

EXAMPLE(alchemy_turns_objects_into_gold)
{
    pin("spells.alchemy.use.effects.1.price", "2");
    give(1, "trinket, belt");
    cast_in_turn("alchemy", "cast alchemy, sell trinket");
    dice(1);
    play("pass");
    assert_has(1, "gold", 3);
    assert_holds(1, "belt");
}

EXAMPLE(haste_gives_another_turn)
{
    put(1, "castle");
    dice(1);
    cast_in_turn("haste", "cast haste, move causeway, explore");
    assert_turn_of(1);
}

static size_t count_spells_seen(int observer, int owner)
{
    json_t *observation = pt_observe(example_context(), example_state(), observer - 1);
    json_t *seat = json_array_get(json_object_get(observation, "seats"), (size_t)owner - 1);
    size_t count = json_array_size(json_object_get(seat, "spells"));
    json_decref(observation);
    return count;
}

EXAMPLE(of_two_copies_the_one_that_was_seen_is_cast_first)
{
    pin("adventure.sorcerer.holds.cards", "1");
    pin("adventure.sorcerer.effects.1.price", "0");
    set(1, "craft", 4);
    give(1, "haste");
    meet("sorcerer, haste");
    play("take haste");
    idle_turn();
    start_turn();
    assert_int_equal(count_spells_seen(2, 1), 1);
    play("cast haste");
    assert_int_equal(count_spells_seen(2, 1), 0);
}

EXAMPLE(no_spell_is_gained_when_all_are_in_hands)
{
    pin("spells.*.copies", "0");
    pin("spells.spark.copies", "1");
    give(2, "spark");
    meet("falling_star");
    assert_hand(1, "");
}

EXAMPLE(nothing_more_is_cast_once_the_moment_has_passed)
{
    set(1, "craft", 4);
    give(1, "spark");
    cast_in_turn("teleport", "cast teleport, move castle");
    assert_turn_of(2);

    restart();
    set(1, "craft", 4);
    give(1, "invisibility, fireball");
    meet("beast");
    play("cast invisibility");
    assert_turn_of(2);
}

EXAMPLE(a_chance_to_train_is_no_chance_to_cast_where_that_is_forbidden)
{
    put(1, "cursed_glade");
    set(1, "experience", 7);
    give(1, "spark");
    start_turn();
    assert_offered("train gold", true);
    assert_offered("cast spark", false);
}

EXAMPLE(a_spell_for_everyone_spares_a_warded_rival_but_not_its_warded_caster)
{
    pin("characters.*.abilities.a", "{'immune': 'spell'}");
    pin("spells.spark.use.effects",
        "[{'do': 'affect', 'who': 'everyone', 'effects': [{'do': 'gain', 'gold': 1}]}]");
    dice(1);
    cast_in_turn("spark", "cast spark");
    assert_has(1, "gold", 2);
    assert_has(2, "gold", 1);
}

EXAMPLE(a_cancelled_spell_does_not_reach_its_target)
{
    give(2, "counterspell, trinket");
    give(1, "acquisition");
    start_turn();
    dice(1);
    play("2: pass, 1: cast acquisition on seat 2, 2: cast counterspell");
    assert_legal(1, "move black_knight, move castle");
}

int main(void)
{
    return run_examples();
}
