/* A turn: its order, its triggers, experience, missed turns, toads and death. */
#include "tests/engine/talisman/example.h"

EXAMPLE(turns_go_round_the_table)
{
    seat_characters("hero, rival, onlooker");
    for (int turn = 0; turn < 7; turn++) {
        assert_turn_of(turn % 3 + 1);
        assert_int_equal(pt_turn(example_state()), turn + 1);
        assert_int_equal(pt_round(example_state()), turn / 3 + 1);
        idle_turn();
    }
}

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

EXAMPLE(losing_a_life_ends_the_turn)
{
    define_omen("[{'do': 'lose', 'lives': 1}, {'do': 'gain', 'gold': 5}]");
    draws("omen, trinket");
    land_on("ruins");
    assert_has(1, "lives", 3);
    assert_has(1, "gold", 1);
    assert_lying("ruins", "trinket");
    assert_discarded("omen");
    assert_count(1, "lives_lost", 1);
    assert_turn_of(2);
}

EXAMPLE(a_life_lost_before_the_roll_ends_the_turn_too)
{
    pin("characters.hero.abilities.a",
        "{'on': 'before_turn', 'effects': [{'do': 'lose', 'lives': 1}]}");
    start_turn();
    assert_no_event("move_roll");
    assert_turn_of(2);
}

EXAMPLE(a_life_that_is_saved_outside_a_battle_does_not_end_the_turn)
{
    give(1, "preservation");
    land_on("desert_1");
    draws("trinket");
    play("cast preservation");
    assert_has(1, "lives", 4);
    assert_holds(1, "trinket");
}

EXAMPLE(seven_experience_buys_one_of_four_things)
{
    static const struct {
        const char *action, *number;
        int value;
    } purchases[] = {
        {"train strength", "strength", 4},
        {"train craft", "craft", 4},
        {"train lives", "lives", 5},
        {"train gold", "gold", 2},
    };
    for (int i = 0; i < PT_COUNT(purchases); i++) {
        restart();
        set(1, "experience", 9);
        start_turn();
        assert_legal(1, "roll, train strength, train craft, train lives, train gold");
        dice(1);
        play(purchases[i].action);
        assert_has(1, purchases[i].number, purchases[i].value);
        assert_has(1, "experience", 2);
    }
}

EXAMPLE(experience_can_be_spent_twice_in_a_turn_or_kept)
{
    set(1, "experience", 21);
    start_turn();
    play("train craft, train craft");
    dice(1);
    play("roll");
    assert_has(1, "craft", 5);
    assert_has(1, "experience", 7);
}

EXAMPLE(six_experience_buys_nothing)
{
    set(1, "experience", 6);
    dice(1);
    start_turn();
    assert_legal(1, "move black_knight, move castle");
}

EXAMPLE(missing_turns_ends_this_one_and_skips_the_next)
{
    define_omen("[{'do': 'miss_turns', 'turns': 2}]");
    draws("omen, trinket");
    land_on("ruins");
    assert_lying("ruins", "trinket");
    for (int turn = 0; turn < 3; turn++) {
        assert_turn_of(2);
        idle_turn();
    }
    assert_event_count("turn_missed seat=1", 2);
    assert_turn_of(1);
}

EXAMPLE(a_missed_turn_has_no_triggers)
{
    pin("characters.rival.abilities.a", ON("after_turn", 1));
    set(2, "missed_turns", 1);
    idle_turn();
    assert_no_event("gain");
    assert_turn_of(1);
}

EXAMPLE(an_extra_turn_is_in_the_same_round_and_two_do_not_add_up)
{
    define_omen("[{'do': 'extra_turn'}, {'do': 'extra_turn'}]");
    meet("omen");
    assert_turn_of(1);
    assert_int_equal(pt_round(example_state()), 1);
    idle_turn();
    assert_turn_of(2);
}

static void become_a_toad(void)
{
    define_omen("[{'do': 'toad'}]");
    give(1, "belt, sage, spark");
    set(1, "strength", 6);
    set(1, "gold", 3);
    meet("omen");
}

/* With its spell frozen, the toad is asked nothing until it moves. */
static void hop_to(const char *from, const char *move)
{
    put(1, from);
    idle_turn();
    play(move);
}

EXAMPLE(a_toad_drops_all_but_its_spells_and_has_one_of_each_stat)
{
    become_a_toad();
    assert_lying("fields_1", "belt, sage");
    assert_has(1, "gold", 0);
    assert_hand(1, "spark");
    assert_totals(1, 1, 1);
    assert_has(1, "lives", 4);
}

EXAMPLE(what_a_toad_dropped_goes_to_the_next_visitor)
{
    become_a_toad();
    land_on("fields_1");
    assert_holds(2, "belt, sage");
    assert_has(2, "gold", 4);
}

EXAMPLE(a_toad_hops_one_space_and_picks_nothing_up)
{
    become_a_toad();
    put(1, "woods_1");
    idle_turn();
    assert_legal(1, "move fields_1, move plains_1");
    play("move fields_1");
    assert_lying("fields_1", "belt, sage");
    assert_has(1, "gold", 0);
}

EXAMPLE(a_toad_is_itself_again_after_three_turns)
{
    become_a_toad();
    for (int turn = 0; turn < 3; turn++) {
        assert_totals(1, 1, 1);
        hop_to("woods_1", "move fields_1");
    }
    assert_event("toad_over seat=1");
    assert_totals(1, 6, 3);
}

EXAMPLE(a_toad_has_none_of_the_abilities_of_its_character)
{
    pin("characters.hero.abilities.a", "{'bonus': {'battle_strength': 5}}");
    become_a_toad();
    dice(1, 1);
    attack(1, "strength");
    assert_event("duel_roll score=3 their_score=1");
}

EXAMPLE(a_toad_cannot_shop)
{
    pin("adventure.signpost.effects", "[{'do': 'shop'}]");
    become_a_toad();
    set(1, "gold", 9);
    lay("fields_2", "signpost");
    hop_to("crags", "move fields_2");
    assert_turn_of(2);
}

static void die_rich(const char *next_character)
{
    define_omen("[{'do': 'lose', 'lives': 9}]");
    pin("characters.elf.start", "'forest'");
    pin("characters.elf.alignment", "'good'");
    pin("characters.elf.gear", "['sword']");
    give(1, "belt, pal, spark, lay_a_spirit");
    set(1, "strength", 8);
    set(1, "gold", 5);
    set(1, "experience", 6);
    set(1, "missed_turns", 2);
    draws("omen");
    draws(next_character);
    land_on("fields_1");
    play("pass");
}

EXAMPLE(the_dead_leave_their_possessions_where_they_fell)
{
    die_rich("elf");
    assert_event("death seat=1 subject=fields_1 cause=omen");
    assert_count(1, "deaths", 1);
    assert_count(1, "lives_lost", 4);
    assert_discarded("omen, spark, lay_a_spirit, hero");
    land_on("fields_1");
    assert_holds(2, "belt, pal");
    assert_has(2, "gold", 6);
}

EXAMPLE(a_new_character_starts_afresh)
{
    die_rich("elf");
    assert_character(1, "elf");
    assert_at(1, "forest");
    assert_alignment(1, "good");
    assert_totals(1, 3, 3);
    assert_has(1, "lives", 4);
    assert_has(1, "gold", 1);
    assert_has(1, "experience", 0);
    assert_has(1, "missed_turns", 0);
    assert_holds(1, "sword");
    assert_hand(1, "");
    assert_turn_of(2);
}

EXAMPLE(the_facts_tell_the_first_character_from_the_last)
{
    die_rich("elf");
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

EXAMPLE(with_no_character_left_the_dead_one_comes_back)
{
    pin("characters.*.copies", "0");
    pin("characters.hero.copies", "1");
    pin("characters.rival.copies", "1");
    die_rich("hero");
    assert_character(1, "hero");
    assert_has(1, "strength", 3);
}

EXAMPLE(death_ends_being_a_toad_and_an_extra_turn)
{
    define_omen("[{'do': 'extra_turn'}, {'do': 'toad'}, {'do': 'lose', 'lives': 4}]");
    meet("omen, onlooker");
    assert_totals(1, 3, 3);
    assert_turn_of(2);
}

EXAMPLE(several_can_die_in_one_turn)
{
    set(1, "lives", 1);
    set(2, "lives", 1);
    put(2, "city");
    meet("pestilence, elf, dwarf");
    assert_character(1, "elf");
    assert_character(2, "dwarf");
    assert_turn_of(2);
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
