/* What seats know of spells, and targets and uses that no shipped card has. */
#include "tests/engine/talisman/example.h"

#include <stdlib.h>

/* Seat 1 casts its one spell. Unless that ends the turn, a die must be scripted for the move. */
static void cast_in_turn(const char *spell, const char *action)
{
    give(1, spell);
    start_turn();
    play(action);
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

int main(void)
{
    return run_examples();
}
