/* Battles against monsters, spirits, foes and other characters. */
#include "tests/engine/talisman/example.h"

EXAMPLE(a_monster_is_fought_with_strength_and_pays_experience)
{
    set(1, "strength", 5);
    dice(2, 3);
    meet("beast");
    assert_event("battle_roll score=5 roll=2 their_score=3 their_roll=3");
    assert_has(1, "experience", 3);
    assert_has(1, "lives", 4);
    assert_discarded("beast");
    assert_count(1, "battles", 1);
    assert_count(1, "battles_won", 1);
}

EXAMPLE(a_spirit_is_fought_with_craft)
{
    set(1, "strength", 9);
    set(1, "craft", 4);
    dice(3, 3);
    meet("spook");
    assert_event("battle_roll score=4 their_score=3");
    assert_has(1, "experience", 3);
}

EXAMPLE(a_defeat_costs_a_life_and_the_enemy_stays)
{
    lay("fields_1", "beast, trinket");
    dice(3, 4);
    land_on("fields_1");
    assert_event("lose_lives amount=1 lives=3 cause=beast");
    assert_has(1, "experience", 0);
    assert_lying("fields_1", "beast, trinket");
    assert_count(1, "battles_won", 0);
    assert_turn_of(2);
}

EXAMPLE(a_stand_off_harms_nobody_and_ends_the_turn)
{
    lay("fields_1", "beast, trinket");
    dice(4, 4);
    land_on("fields_1");
    assert_has(1, "lives", 4);
    assert_lying("fields_1", "beast, trinket");
    assert_turn_of(2);
}

EXAMPLE(what_cards_add_counts_in_battle)
{
    give(1, "belt, sword");
    dice(1, 1);
    meet("beast");
    assert_event("battle_roll score=6");
}

EXAMPLE(monsters_on_one_space_fight_together_with_one_die)
{
    draws("beast, beast");
    dice(6, 2);
    land_on("ruins");
    assert_event("battle_roll score=3 their_score=6");
    assert_has(1, "experience", 6);
    assert_discarded("beast, beast");
    assert_count(1, "battles", 1);
}

EXAMPLE(losing_to_several_enemies_costs_one_life)
{
    draws("spook, spook");
    dice(3, 1);
    land_on("ruins");
    assert_has(1, "lives", 3);
    assert_lying("ruins", "spook, spook");
}

EXAMPLE(monsters_fight_together_whatever_their_priority)
{
    pin("adventure.straggler", "{'type': 'monster', 'strength': 1, 'priority': 9}");
    lay("fields_1", "beast, trinket, straggler");
    dice(1, 1);
    land_on("fields_1");
    assert_event("battle_roll their_score=4");
    assert_holds(1, "");
}

EXAMPLE(monsters_are_fought_first_and_then_spirits)
{
    draws("spook, beast");
    dice(6, 1, 1, 6);
    land_on("ruins");
    assert_discarded("beast");
    assert_lying("ruins", "spook");

    restart();
    draws("spook, beast");
    dice(1, 6);
    land_on("ruins");
    assert_no_event("fight cause=spook");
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

EXAMPLE(the_stages_are_gear_and_spells_then_dice_then_saving_the_life)
{
    pin("spells.fireball.use.effects.1.add", "1");
    give(1, "sword, shield, fireball");
    meet("beast");
    assert_legal(1, "fight, cast fireball");
    dice(1, 6, 5);
    play("cast fireball");
    const char *const *story =
        PT_WORDS("declare subject=sword", "declare subject=shield", "cast", "battle_roll score=5",
                 "battle_lost", "roll cause=shield", "save");
    for (; *story; story++)
        assert_event(*story);
    assert_has(1, "lives", 4);
}

EXAMPLE(one_weapon_is_used_at_a_time)
{
    pin("purchase.axe.abilities", "{'edge': {'bonus': {'battle_strength': 2}}}");
    give(1, "sword, axe");
    meet("beast");
    assert_legal(1, "declare sword, declare axe, pass");
    dice(1, 1);
    play("declare axe");
    assert_event("battle_roll score=5");
}

EXAMPLE(two_copies_of_a_weapon_count_once)
{
    give(1, "sword, sword");
    dice(1, 1);
    meet("beast");
    assert_event("battle_roll score=4");
}

EXAMPLE(one_headgear_armour_and_shield_are_used_at_a_time)
{
    const char *const pairs[][2] = {
        {"helmet, dented_helm", "declare helmet"},
        {"armour, chain_mail", "declare armour"},
        {"shield, oak_shield", "declare shield"},
    };
    for (int i = 0; i < PT_COUNT(pairs); i++) {
        restart();
        give(1, pairs[i][0]);
        meet("beast");
        dice(1, 6, 1);
        play(pairs[i][1]);
        assert_event_count("roll", 1);
        assert_has(1, "lives", 3);
    }
}

EXAMPLE(gear_in_different_slots_is_tried_until_one_saves_the_life)
{
    give(1, "helmet, shield, armour");
    dice(1, 6, 3, 5, 4);
    meet("beast");
    assert_has(1, "lives", 3);

    restart();
    give(1, "helmet, shield, armour");
    dice(1, 6, 3, 6);
    meet("beast");
    assert_event("save cause=helmet");
    assert_has(1, "lives", 4);
}

EXAMPLE(a_saved_life_still_ends_the_turn)
{
    give(1, "armour");
    lay("fields_1", "beast, trinket");
    dice(1, 6, 4);
    land_on("fields_1");
    assert_has(1, "lives", 4);
    assert_lying("fields_1", "beast, trinket");
}

EXAMPLE(gear_for_strength_is_no_use_against_a_spirit)
{
    give(1, "sword, armour");
    dice(1, 6);
    meet("spook");
    assert_event("battle_roll score=3");
    assert_has(1, "lives", 3);
}

EXAMPLE(gear_for_craft_is_used_only_with_craft)
{
    pin("purchase.staff.abilities.focus.bonus.battle_craft", "1");
    give(1, "sword, staff");
    draws("beast, spook");
    dice(1, 1, 1, 1);
    land_on("ruins");
    assert_event("declare subject=sword");
    assert_event("declare subject=staff");
    assert_event("battle_roll score=4");
    assert_event_count("declare", 2);
}

EXAMPLE(armour_saves_no_life_outside_a_battle)
{
    pin("adventure.signpost.effects", "[{'do': 'lose', 'lives': 1}]");
    give(1, "armour");
    lay("fields_1", "beast, signpost");
    dice(6, 1);
    land_on("fields_1");
    assert_has(1, "lives", 3);
}

EXAMPLE(optional_gear_is_asked_about_and_works_only_if_declared)
{
    pin("adventure.berserker_axe.abilities.fury.bonus.battle_strength", "3");
    give(1, "berserker_axe");
    meet("beast");
    assert_legal(1, "declare berserker_axe, pass");
    dice(1, 6);
    play("pass");
    assert_event("battle_roll score=3");
    assert_has(1, "missed_turns", 0);

    restart();
    give(1, "berserker_axe");
    meet("beast");
    dice(1, 6);
    play("declare berserker_axe");
    assert_event("battle_roll score=6");
    assert_has(1, "missed_turns", 1);
}

EXAMPLE(gear_that_does_not_fit_its_bearer_cannot_be_declared)
{
    give(1, "holy_lance");
    align(1, "evil");
    dice(1, 1);
    meet("beast");
    assert_no_event("declare");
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

EXAMPLE(a_character_who_lands_on_rivals_attacks_one_or_meets_the_space)
{
    seat_characters("hero, rival, onlooker");
    put(1, "castle");
    roll_to_move(1);
    play("move causeway");
    assert_legal(1, "explore, attack seat 2, attack seat 3");
    play("attack seat 3");
    assert_legal(1, "fight with strength, fight with craft");
}

EXAMPLE(an_attacker_meets_neither_the_space_nor_its_cards)
{
    put(2, "ruins");
    lay("ruins", "trinket");
    dice(6, 1);
    attack(2, "strength");
    play("take a gold");
    assert_lying("ruins", "trinket");
    assert_turn_of(2);
}

EXAMPLE(the_attacker_picks_the_stat_for_both)
{
    set(1, "strength", 4);
    set(2, "strength", 5);
    set(1, "craft", 6);
    set(2, "craft", 7);
    dice(1, 1);
    attack(2, "strength");
    assert_event("duel_roll seat=1 other=2 score=4 their_score=5");
    play("2: take a gold");
    dice(1, 1);
    attack(1, "craft");
    assert_event("duel_roll seat=2 other=1 score=7 their_score=6");
    assert_count(1, "battles", 2);
    assert_count(2, "battles_won", 2);
}

static void beat_a_rich_rival(void)
{
    restart();
    give(2, "belt, trinket, pal, lay_a_spirit");
    dice(6, 1);
    attack(2, "craft");
}

EXAMPLE(the_winner_takes_a_life_an_object_or_a_gold_and_no_experience)
{
    beat_a_rich_rival();
    assert_legal(1, "take a life, take a gold, take belt, take trinket");
    play("take a life");
    assert_has(2, "lives", 3);
    assert_has(1, "lives", 4);
    assert_has(1, "experience", 0);

    beat_a_rich_rival();
    play("take a gold");
    assert_has(1, "gold", 2);
    assert_has(2, "gold", 0);
    assert_has(2, "lives", 4);

    beat_a_rich_rival();
    play("take belt");
    assert_totals(1, 5, 3);
    assert_totals(2, 3, 3);
}

EXAMPLE(a_pauper_can_lose_only_a_life)
{
    set(1, "gold", 0);
    dice(1, 2);
    attack(2, "strength");
    assert_legal(2, "take a life");
}

EXAMPLE(a_drawn_duel_has_no_prize)
{
    dice(2, 2);
    attack(2, "strength");
    assert_event("battle_drawn");
    assert_turn_of(2);
}

EXAMPLE(the_defender_has_gear_too)
{
    give(2, "sword, armour");
    dice(6, 1);
    attack(2, "strength");
    assert_event("duel_roll score=3 their_score=4");
    dice(4);
    play("take a life");
    assert_has(2, "lives", 4);
}

EXAMPLE(a_killer_takes_all_objects_followers_and_gold)
{
    set(2, "lives", 1);
    set(2, "gold", 3);
    give(2, "trinket, trinket, pal, lay_a_spirit");
    dice(6, 1);
    attack(2, "craft");
    draws("onlooker");
    play("take a life");
    assert_holds(1, "trinket, trinket, pal");
    assert_has(1, "gold", 4);
    assert_character(2, "onlooker");
    assert_turn_of(2);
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
