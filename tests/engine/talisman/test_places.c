/* Where each count is said to happen, and which content the counts should reach. */
#include "tests/engine/talisman/example.h"

EXAMPLE(a_battle_is_against_its_enemy_and_a_visit_is_to_its_space)
{
    dice(6, 1);
    meet("beast");
    assert_places("visits", "1:fields_1");
    assert_places("battles", "1:beast");
    assert_places("battles_won", "1:beast");
    assert_places("lives_lost", "");
}

EXAMPLE(enemies_that_fight_together_are_one_battle)
{
    draws("spook, spook");
    dice(3, 1);
    land_on("ruins");
    assert_places("battles", "1:spook");
    assert_places("battles_won", "");
    assert_places("lives_lost", "1:ruins");
}

EXAMPLE(a_death_is_put_down_to_the_enemy_card_space_or_rival_behind_it)
{
    set(1, "lives", 1);
    dice(1, 6);
    meet("beast, elf");
    assert_places("deaths", "1:beast");

    define_omen("[{'do': 'lose', 'lives': 3}]");
    set(1, "lives", 2);
    meet("omen, elf");
    assert_places("deaths", "1:omen");
    assert_places("lives_lost", "1:fields_1, 1:fields_1");

    pin("spaces.oasis.effects", "[{'do': 'lose', 'lives': 9}]");
    draws("elf");
    land_on("oasis");
    assert_places("deaths", "1:oasis");

    restart();
    set(2, "lives", 1);
    dice(6, 1);
    draws("elf");
    attack(2, "strength");
    play("take a life");
    assert_places("deaths", "2:hero");
}

EXAMPLE(each_side_of_a_duel_fights_the_other_character)
{
    dice(1, 6);
    attack(2, "strength");
    assert_places("battles", "1:rival, 2:hero");
    assert_places("battles_won", "2:hero");
    assert_places("visits", "");
}

EXAMPLE(spells_and_wares_are_named)
{
    give(1, "spark");
    start_turn();
    dice(1);
    play("cast spark");
    assert_places("spells_cast", "1:spark");

    restart();
    define_omen("[{'do': 'shop'}]");
    set(1, "gold", 3);
    meet("omen");
    play("buy sword, buy helmet");
    assert_places("purchases", "1:sword, 1:helmet");
}

/* What "is never ..." could be said of it, or "" if nothing. */
static const char *verb_for(const char *id)
{
    const pt_rules *rules = example_context()->rules;
    for (int name = 1; name < rules->name_count; name++) {
        for (int i = 0; i < rules->use_count; i++) {
            if (strcmp(rules->names[name].id, id) == 0 &&
                pt_use_covers(rules, &rules->uses[i], name))
                return rules->uses[i].verb;
        }
    }
    return "";
}

EXAMPLE(only_content_that_could_be_used_is_expected_to_be)
{
    pin("spells.hex.copies", "0");
    pin("purchase.mule.copies", "0");
    assert_string_equal(verb_for("oasis"), "visited");
    assert_string_equal(verb_for("fireball"), "cast");
    assert_string_equal(verb_for("sword"), "bought");
    assert_string_equal(verb_for("dragon_king"), "fought");
    assert_string_equal(verb_for("hex"), "");
    assert_string_equal(verb_for("mule"), "");
    assert_string_equal(verb_for("talisman"), "");
}

int main(void)
{
    return run_examples();
}
