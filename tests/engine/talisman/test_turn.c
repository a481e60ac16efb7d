/* A turn's triggers, and how they meet missed turns, toads and death. */
#include "tests/engine/talisman/example.h"

#define ON(trigger, gold) "{'on': '" trigger "', 'effects': [{'do': 'gain', 'gold': " #gold "}]}"

EXAMPLE(triggers_come_before_and_after_the_turn_the_move_and_the_battle)
{
    pin("characters.hero.abilities.a", ON("after_turn", 7));
    pin("characters.hero.abilities.b", ON("after_battle", 6));
    pin("characters.hero.abilities.c", ON("losing_life", 5));
    pin("characters.hero.abilities.d", ON("before_battle", 4));
    pin("characters.hero.abilities.e", ON("after_move", 3));
    pin("characters.hero.abilities.f", ON("before_move", 2));
    pin("characters.hero.abilities.g", ON("before_turn", 1));
    dice(1, 6);
    meet("beast");
    dice(1);
    start_turn();
    const char *const *story =
        PT_WORDS("gain amount=1", "move_roll", "gain amount=2", "move", "gain amount=3", "draw",
                 "fight", "gain amount=4", "battle_roll", "gain amount=5", "lose_lives",
                 "gain amount=6", "gain amount=7", "turn seat=2");
    for (; *story; story++)
        assert_event(*story);
    assert_event_count("gain", 7);
}

EXAMPLE(each_copy_of_a_card_fires_for_its_holder_alone)
{
    pin("adventure.pal.abilities", "{'a': " ON("after_move", 2) "}");
    give(1, "pal, pal");
    give(2, "pal");
    idle_turn();
    assert_has(1, "gold", 5);
    assert_has(2, "gold", 1);
}

EXAMPLE(a_trigger_that_discards_its_card_does_not_stop_the_next)
{
    pin("adventure.pal.abilities", "{'a': {'on': 'after_turn', 'effects': [{'do': 'discard'}]}}");
    give(1, "pal, pal, pal");
    idle_turn();
    assert_discarded("pal, pal, pal");
}

EXAMPLE(a_life_lost_before_the_roll_ends_the_turn_too)
{
    pin("characters.hero.abilities.a",
        "{'on': 'before_turn', 'effects': [{'do': 'lose', 'lives': 1}]}");
    start_turn();
    assert_no_event("move_roll");
    assert_turn_of(2);
}

EXAMPLE(a_missed_turn_has_no_triggers)
{
    pin("characters.rival.abilities.a", ON("after_turn", 1));
    set(2, "missed_turns", 1);
    idle_turn();
    start_turn();
    assert_no_event("gain");
    assert_turn_of(1);
}

EXAMPLE(the_facts_tell_the_first_character_from_the_last)
{
    define_omen("[{'do': 'lose', 'lives': 9}]");
    pin("characters.elf.gear", "['sword']");
    give(1, "belt, pal, lay_a_spirit");
    meet("omen, elf");
    const pt_rules *rules = example_context()->rules;
    int held[8];
    pt_facts facts = {.held = held};
    pt_facts_of(example_context(), example_state(), 0, &facts);
    const char *const expected[][2] = {{"character", "hero"}, {"final_character", "elf"}};
    for (int i = 0; i < PT_COUNT(expected); i++) {
        const pt_category *category = &rules->categories[i];
        assert_string_equal(category->name, expected[i][0]);
        assert_string_equal(rules->names[category->first_name + facts.categories[i]].id,
                            expected[i][1]);
        assert_int_equal(category->dealt, i == 0);
    }
    assert_int_equal(facts.held_count, 1);
    assert_string_equal(rules->names[held[0]].id, "sword");
}

EXAMPLE(what_a_toad_is_given_falls_on_its_space)
{
    define_omen("[{'do': 'toad'}, {'do': 'take', 'card': 'talisman'}]");
    meet("omen");
    assert_lying("fields_1", "talisman");
}

EXAMPLE(a_life_lost_on_arrival_leaves_the_space_unmet)
{
    pin("characters.hero.abilities.a",
        "{'on': 'after_move', 'effects': [{'do': 'lose', 'lives': 1}]}");
    land_on("fields_1");
    assert_no_event("draw");
    assert_turn_of(2);
}

EXAMPLE(the_dead_have_no_triggers_and_nothing_reaches_them)
{
    pin("characters.hero.abilities.a", ON("after_turn", 1));
    define_omen("[{'do': 'lose', 'lives': 4}]");
    meet("omen, elf");
    assert_no_event("gain");

    define_omen("[{'do': 'affect', 'who': 'rivals', 'effects': [{'do': 'lose', 'lives': 4}]},"
                " {'do': 'affect', 'who': 'rivals', 'effects': [{'do': 'win'}]}]");
    meet("omen, elf");
    assert_turn_of(2);
}

int main(void)
{
    return run_examples();
}
