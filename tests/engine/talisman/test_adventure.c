/* Shipped adventure cards whose text is more than one plain rule. */
#include "tests/engine/talisman/example.h"

EXAMPLE(the_angel_and_the_devil_go_by_alignment)
{
    static const struct {
        const char *card, *alignment;
        int lives;
    } meetings[] = {
        {"angel", "good", 5}, {"angel", "neutral", 4}, {"angel", "evil", 3},
        {"devil", "good", 3}, {"devil", "neutral", 4}, {"devil", "evil", 5},
    };
    for (int i = 0; i < PT_COUNT(meetings); i++) {
        restart();
        align(1, meetings[i].alignment);
        meet(meetings[i].card);
        assert_has(1, "lives", meetings[i].lives);
    }
}

EXAMPLE(a_storm_keeps_to_its_region)
{
    seat_characters("hero, rival, onlooker");
    put(2, "city");
    meet("storm");
    assert_event("turn_missed seat=2");
    assert_has(1, "missed_turns", 1);
    assert_turn_of(3);
}

EXAMPLE(the_vortex_empties_every_hand_even_behind_an_amulet)
{
    give(1, "spark");
    give(2, "haste, amulet");
    meet("magical_vortex");
    assert_discarded("magical_vortex, spark, haste");
}

EXAMPLE(the_falling_star_gives_a_spell_to_those_with_room)
{
    give(2, "haste");
    meet("falling_star, spark");
    assert_hand(1, "spark");
    assert_hand(2, "haste");
}

/* The second space of the outer region, by id, is the City. */
EXAMPLE(the_imp_flings_its_finder_to_a_space_which_is_met)
{
    dice(2);
    meet("imp");
    assert_at(1, "city");
    assert_offered("choose enchantress", true);
    assert_discarded("imp");
}

EXAMPLE(the_tempter_turns_evil_or_rewards_it)
{
    meet("tempter");
    assert_alignment(1, "evil");
    assert_has(1, "craft", 3);

    restart();
    align(1, "evil");
    meet("tempter");
    assert_has(1, "craft", 4);
}

EXAMPLE(the_fairy_waits_for_the_good_and_grants_one_wish)
{
    align(2, "good");
    meet("fairy");
    land_on("fields_1");
    assert_legal(2, "choose craft, choose gold, choose life, choose strength");
    play("choose strength");
    assert_has(2, "strength", 4);
    assert_discarded("fairy");
}

EXAMPLE(the_hermit_waits_for_someone_without_a_talisman)
{
    give(1, "lost_talisman");
    meet("hermit");
    land_on("fields_1");
    assert_holds(1, "lost_talisman");
    assert_holds(2, "talisman");
    assert_discarded("hermit");
}

EXAMPLE(the_marsh_goes_by_strength_with_its_bonuses)
{
    pin("adventure.marsh.when.max.strength", "4");
    give(1, "belt");
    meet("marsh");
    assert_event("pass_by subject=marsh");
    land_on("fields_1");
    assert_has(1, "missed_turns", 0);
    assert_has(2, "missed_turns", 1);
}

EXAMPLE(the_lance_and_the_axe_are_keener_against_every_dragon)
{
    pin("adventure.holy_lance.abilities.*.bonus.battle_strength", "2");
    pin("purchase.axe.abilities.*.bonus.battle_strength", "2");
    pin("adventure.wyvern.holds", "null");
    for (const char *const *weapon = PT_WORDS("holy_lance", "axe"); *weapon; weapon++) {
        for (const char *const *enemy = PT_WORDS("dragon", "wyvern", "beast"); *enemy; enemy++) {
            restart();
            give(1, *weapon);
            dice(1, 1);
            meet(*enemy);
            assert_event(strcmp(*enemy, "beast") == 0 ? "battle_roll score=5"
                                                      : "battle_roll score=7");
        }
    }
}

EXAMPLE(the_runesword_heals_with_a_win_that_it_took_part_in)
{
    give(1, "runesword");
    set(1, "lives", 1);
    draws("beast, spook");
    dice(6, 1, 6, 1);
    land_on("ruins");
    assert_has(1, "lives", 2);
}

EXAMPLE(the_spirit_mask_saves_a_life_in_a_craft_battle)
{
    give(1, "spirit_mask, helmet");
    dice(1, 6, 6);
    meet("spook");
    assert_event("save cause=spirit_mask");
}

EXAMPLE(the_potion_is_drunk_once_and_the_mercenary_is_paid)
{
    pin("adventure.potion_of_might.use.effects.1.add", "3");
    pin("adventure.mercenary.use.effects.2.add", "2");
    give(1, "potion_of_might, mercenary");
    meet("beast");
    dice(1, 1);
    play("use potion_of_might, use mercenary");
    assert_event("battle_roll score=8");
    assert_holds(1, "mercenary");
    assert_has(1, "gold", 0);
}

EXAMPLE(the_prince_pays_at_the_castle_and_stays_there)
{
    pin("adventure.prince.abilities.reward.effects.2.gold", "3");
    give(1, "prince");
    set(1, "lives", 1);
    land_on("castle");
    assert_has(1, "lives", 4);
    assert_has(1, "gold", 4);
    assert_discarded("prince");
}

EXAMPLE(an_enemy_does_nothing_more_to_one_whom_it_has_killed)
{
    set(1, "lives", 1);
    give(1, "trinket");
    dice(1, 6);
    meet("bandit, onlooker");
    assert_lying("fields_1", "bandit, trinket");
}

int main(void)
{
    return run_examples();
}
