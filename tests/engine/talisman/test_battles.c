/* Battles with enemies, triggers and uses that no shipped card has. */
#include "tests/engine/talisman/example.h"

EXAMPLE(monsters_fight_together_whatever_their_priority)
{
    pin("adventure.straggler", "{'type': 'monster', 'strength': 1, 'priority': 9}");
    lay("fields_1", "beast, trinket, straggler");
    dice(1, 1);
    land_on("fields_1");
    assert_event("battle_roll their_score=4");
    assert_holds(1, "");
}

EXAMPLE(each_enemy_has_its_own_effects_for_a_win_and_a_defeat)
{
    pin("adventure.beast.won", "[{'do': 'gain', 'gold': 2}]");
    pin("adventure.beast.lost", "[{'do': 'lose', 'gold': 1}]");
    const int results[][3] = {{6, 1, 9}, {1, 6, 3}, {4, 1, 5}};
    for (int i = 0; i < PT_COUNT(results); i++) {
        restart();
        set(1, "gold", 5);
        draws("beast, beast");
        dice(results[i][0], results[i][1]);
        land_on("ruins");
        assert_has(1, "gold", results[i][2]);
    }
}

EXAMPLE(an_enemy_has_its_effects_before_the_battle)
{
    pin("adventure.beast.effects", "[{'do': 'gain', 'strength': 1}]");
    dice(1, 1);
    meet("beast");
    assert_event("battle_roll score=4");
}

EXAMPLE(a_foe_is_fought_like_a_card_and_only_a_win_goes_on)
{
    pin("foes.dummy.won", "[{'do': 'gain', 'craft': 1}]");
    pin("foes.dummy.lost", "[{'do': 'align', 'to': 'evil'}]");
    define_omen("[{'do': 'fight', 'foe': 'dummy'}, {'do': 'gain', 'gold': 4}]");
    dice(2, 1);
    meet("omen");
    assert_has(1, "experience", 3);
    assert_has(1, "craft", 4);
    assert_has(1, "gold", 5);

    restart();
    dice(1, 2);
    meet("omen");
    assert_has(1, "lives", 3);
    assert_alignment(1, "evil");
    assert_has(1, "gold", 1);
}

EXAMPLE(a_card_is_used_once_a_turn)
{
    pin("adventure.pal.use", "{'timing': 'battle', 'effects': [{'do': 'boost', 'add': 2}]}");
    give(1, "pal");
    draws("beast, spook");
    land_on("ruins");
    assert_legal(1, "fight, use pal");
    dice(1, 1, 1, 1);
    play("use pal");
    assert_event("battle_roll score=5");
    assert_event("battle_roll score=3");
    attack(1, "craft");
    assert_legal(1, "fight, use pal");
}

EXAMPLE(both_fighters_have_their_triggers_and_the_attacker_goes_first)
{
    pin("characters.*.abilities.a",
        "{'on': 'before_battle', 'effects': [{'do': 'boost', 'add': 1}]}");
    pin("characters.*.abilities.b",
        "{'on': 'after_battle', 'effects': [{'do': 'gain', 'gold': 1}]}");
    dice(1, 1);
    attack(2, "craft");
    const char *const *story =
        PT_WORDS("boost seat=1", "boost seat=2", "duel_roll score=4 their_score=4", "gain seat=1",
                 "gain seat=2");
    for (; *story; story++)
        assert_event(*story);
}

EXAMPLE(a_battle_is_off_if_a_fighter_is_taken_away)
{
    pin("characters.rival.abilities.a",
        "{'on': 'before_battle', 'effects': [{'do': 'teleport', 'to': 'city'}]}");
    attack(2, "craft");
    play("2: move city");
    assert_no_event("duel_roll");
    assert_turn_of(2);
}

EXAMPLE(each_copy_of_a_card_has_its_own_use)
{
    pin("adventure.pal.use", "{'timing': 'battle', 'effects': [{'do': 'boost', 'add': 2}]}");
    give(1, "pal, pal");
    meet("beast");
    dice(1, 1);
    play("use pal, use pal");
    assert_event("battle_roll score=7");
}

int main(void)
{
    return run_examples();
}
