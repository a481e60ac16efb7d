/* The Warlock's quests, Talismans, the Tower and the Dragon King. */
#include "tests/engine/talisman/example.h"

EXAMPLE(the_warlock_sets_a_quest)
{
    draws("slay_a_monster");
    land_on("warlocks_cave");
    assert_holds(1, "slay_a_monster");
    assert_count(1, "quests", 1);
}

EXAMPLE(the_warlock_has_nothing_for_one_with_a_quest_or_a_talisman)
{
    for (const char *const *id = PT_WORDS("lay_a_spirit", "talisman", "lost_talisman"); *id; id++) {
        restart();
        give(1, *id);
        land_on("warlocks_cave");
        assert_holds(1, *id);
    }
}

EXAMPLE(a_quest_to_beat_an_enemy_pays_on_the_spot)
{
    give(1, "slay_a_monster");
    dice(6, 1);
    meet("beast");
    assert_holds(1, "talisman");
    assert_discarded("beast, slay_a_monster");

    restart();
    give(1, "lay_a_spirit");
    dice(6, 1);
    meet("spook");
    assert_holds(1, "talisman");
}

EXAMPLE(the_wrong_enemy_or_a_defeat_does_not_finish_a_quest)
{
    give(1, "slay_a_monster");
    dice(6, 1);
    meet("spook");
    assert_holds(1, "slay_a_monster");

    restart();
    give(1, "slay_a_monster");
    dice(1, 6);
    meet("beast");
    assert_holds(1, "slay_a_monster");
}

EXAMPLE(a_rival_can_be_humbled_in_defence)
{
    give(2, "humble_a_rival");
    dice(1, 6);
    attack(2, "strength");
    play("2: take a gold");
    assert_holds(2, "talisman");
}

EXAMPLE(a_quest_to_give_something_up_is_used_before_the_roll)
{
    give(1, "send_a_servant, pal");
    start_turn();
    assert_legal(1, "roll, use send_a_servant");
    dice(1);
    play("use send_a_servant, give up pal");
    assert_holds(1, "talisman");

    restart();
    give(1, "send_a_relic, amulet, trinket");
    start_turn();
    play("use send_a_relic");
    assert_legal(1, "give up amulet");
    dice(1);
    play("give up amulet");
    assert_holds(1, "talisman, trinket");
}

EXAMPLE(tribute_waits_for_the_gold)
{
    pin("quests.pay_tribute.use.when.min.gold", "3");
    pin("quests.pay_tribute.use.effects.1.gold", "3");
    give(1, "pay_tribute");
    set(1, "gold", 2);
    dice(1);
    start_turn();
    assert_offered("use pay_tribute", false);

    restart();
    give(1, "pay_tribute");
    set(1, "gold", 4);
    start_turn();
    dice(1);
    play("use pay_tribute");
    assert_has(1, "gold", 1);
    assert_holds(1, "talisman");
}

EXAMPLE(talismans_can_run_out)
{
    pin("purchase.talisman.copies", "1");
    give(2, "talisman");
    meet("hermit");
    assert_event("sold_out subject=talisman cause=hermit");
    assert_holds(1, "");
}

/* Dice for the trials and battles are scripted after this, and then "move wizards_tower". */
static void reach_the_door(const char *trials)
{
    give(1, "talisman");
    roll_to_move(1);
    draws(trials);
}

static void face_the_dragon_king(void)
{
    reach_the_door("stairs, stairs");
    play("move wizards_tower");
}

static void assert_thrown_out(int lives)
{
    assert_event("teleport seat=1 cause=wizards_tower subject=causeway");
    assert_no_event("win");
    assert_has(1, "lives", lives);
    assert_turn_of(2);
}

EXAMPLE(beating_the_dragon_king_with_either_stat_wins_the_game)
{
    for (const char *const *stat = PT_WORDS("strength", "craft"); *stat; stat++) {
        restart();
        set(1, *stat, 10);
        face_the_dragon_king();
        assert_count(1, "trials", 2);
        assert_legal(1, "fight with strength, fight with craft");
        dice(6, 3);
        play(**stat == 's' ? "fight with strength" : "fight with craft");
        assert_event("show cause=talisman subject=wizards_tower");
        assert_event("battle_roll score=10 their_score=12");
        assert_event("win seat=1");
        assert_int_equal(pt_who(example_state()), PT_OVER);
        pt_outcome outcome = pt_outcome_of(example_context(), example_state());
        assert_int_equal(outcome.end, PT_END_FINISHED);
        assert_int_equal(outcome.wins[0], PT_WIN);
        assert_int_equal(outcome.wins[1], 0);
    }
}

EXAMPLE(whoever_loses_to_the_dragon_king_is_thrown_out_but_keeps_the_talisman)
{
    face_the_dragon_king();
    dice(6, 1);
    play("fight with strength");
    assert_thrown_out(3);
    assert_holds(1, "talisman");
}

EXAMPLE(a_stand_off_with_the_dragon_king_is_no_win)
{
    set(1, "craft", 12);
    face_the_dragon_king();
    dice(4, 4);
    play("fight with craft");
    assert_thrown_out(4);
}

EXAMPLE(armour_that_holds_against_the_dragon_king_is_no_win)
{
    give(1, "armour");
    face_the_dragon_king();
    dice(1, 1, 6);
    play("fight with strength");
    assert_thrown_out(4);
}

EXAMPLE(slipping_away_from_the_dragon_king_is_no_win)
{
    give(1, "invisibility");
    face_the_dragon_king();
    play("fight with strength, cast invisibility");
    assert_thrown_out(4);
}

EXAMPLE(a_life_lost_in_a_trial_ends_the_attempt)
{
    reach_the_door("pit");
    dice(1);
    play("move wizards_tower");
    assert_no_event("fight");
    assert_thrown_out(3);
    assert_discarded("pit");
}

EXAMPLE(the_guardians_of_the_tower_must_be_beaten)
{
    pin("foes.gargoyle.strength", "5");
    pin("foes.shade.craft", "5");
    reach_the_door("gargoyle_gate, haunted_study");
    dice(6, 1, 3, 1);
    play("move wizards_tower");
    assert_event("fight cause=gargoyle subject=strength");
    assert_event("fight cause=shade subject=craft");
    assert_event("battle_drawn");
    assert_thrown_out(4);
}

EXAMPLE(a_trial_that_costs_no_life_lets_the_challenger_on)
{
    give(1, "pal, trinket");
    reach_the_door("hall_of_mirrors, toll_of_the_door");
    dice(1);
    play("move wizards_tower, give up pal");
    assert_legal(1, "choose bleed, choose offer");
    play("choose offer, give up trinket");
    assert_legal(1, "fight with strength, fight with craft");
}

EXAMPLE(a_trial_can_be_ignored)
{
    pin("characters.hero.abilities.light", "{'immune': 'pit'}");
    reach_the_door("pit, stairs");
    play("move wizards_tower");
    assert_event("ignore subject=pit");
    assert_discarded("pit, stairs");
}

EXAMPLE(what_is_dropped_in_the_tower_can_be_fetched_from_the_causeway)
{
    set(1, "lives", 1);
    face_the_dragon_king();
    dice(1, 1);
    draws("elf");
    play("fight with strength");
    assert_lying("causeway", "talisman");
    land_on("causeway");
    assert_holds(2, "talisman");
    assert_has(2, "gold", 2);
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
