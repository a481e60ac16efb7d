/* The board: routes and their costs, the bridge, the Tower's door and the river. */
#include "tests/engine/talisman/example.h"

EXAMPLE(a_roll_goes_exactly_that_far_either_way)
{
    put(1, "city");
    roll_to_move(3);
    assert_event("move_roll seat=1 roll=3");
    assert_legal(1, "move plains_1, move graveyard");
    play("move graveyard");
    assert_at(1, "graveyard");
    assert_no_event("toll");
}

EXAMPLE(the_inner_ring_is_a_loop_too)
{
    put(1, "warlocks_cave");
    roll_to_move(2);
    assert_legal(1, "move chasm, move oasis");
}

EXAMPLE(the_bridge_is_one_step_and_the_move_goes_on_beyond_it)
{
    put(1, "hills_1");
    roll_to_move(4);
    assert_legal(1, "move plains_1, move fields_3, move wilderness_1, move black_knight");
    play("move black_knight");
    assert_event("toll seat=1 gold=1");
    assert_has(1, "gold", 0);
}

EXAMPLE(walking_past_the_bridge_costs_nothing)
{
    put(1, "hills_1");
    roll_to_move(5);
    play("move village");
    assert_has(1, "gold", 1);
}

EXAMPLE(without_the_toll_the_bridge_is_shut)
{
    pin("crossings.bridge.toll", "2");
    put(1, "toll_bridge");
    roll_to_move(1);
    assert_legal(1, "move hills_1, move woods_2");
}

EXAMPLE(the_way_out_over_the_bridge_is_free)
{
    put(1, "high_hills");
    set(1, "gold", 0);
    roll_to_move(3);
    assert_legal(1, "move chasm, move causeway, move chapel, move plains_2");
    play("move chapel");
    assert_no_event("toll");
}

EXAMPLE(of_two_routes_to_a_space_the_cheaper_is_paid)
{
    pin("crossings.dear", "{'from': 'city', 'to': 'castle', 'toll': 3}");
    pin("crossings.cheap", "{'from': 'city', 'to': 'black_knight', 'toll': 2}");
    put(1, "city");
    put(2, "tavern");
    set(1, "gold", 5);
    roll_to_move(2);
    play("move causeway");
    assert_has(1, "gold", 3);
}

EXAMPLE(tolls_along_one_route_add_up)
{
    pin("crossings.lane", "{'from': 'high_hills', 'to': 'village', 'toll': 2}");
    put(1, "toll_bridge");
    set(1, "gold", 2);
    roll_to_move(2);
    assert_offered("move village", false);
    set(1, "gold", 3);
    play("move village");
    assert_event("toll gold=3");
}

EXAMPLE(the_door_of_the_tower_is_shut_without_a_talisman)
{
    roll_to_move(1);
    assert_legal(1, "move black_knight, move castle");
}

EXAMPLE(either_kind_of_talisman_opens_the_door)
{
    for (const char *const *id = PT_WORDS("talisman", "lost_talisman"); *id; id++) {
        restart();
        give(1, *id);
        roll_to_move(1);
        assert_legal(1, "move black_knight, move castle, move wizards_tower");
    }
}

EXAMPLE(the_tower_needs_no_exact_roll)
{
    give(1, "talisman");
    put(1, "castle");
    roll_to_move(4);
    assert_legal(1, "move desert_1, move high_hills, move wizards_tower");

    restart();
    give(1, "talisman");
    put(1, "castle");
    roll_to_move(1);
    assert_legal(1, "move causeway, move wilderness_2");
}

EXAMPLE(a_one_way_crossing_has_no_way_back)
{
    pin("crossings.bridge.one_way", "true");
    put(1, "high_hills");
    roll_to_move(1);
    assert_legal(1, "move cursed_glade, move hidden_valley");
}

EXAMPLE(a_space_that_stops_ends_a_move_early_but_can_be_left)
{
    pin("spaces.fields_1.stop", "true");
    put(1, "city");
    roll_to_move(3);
    assert_legal(1, "move fields_1, move graveyard");

    restart();
    put(1, "fields_1");
    roll_to_move(2);
    assert_legal(1, "move plains_1, move fields_6");
}

EXAMPLE(a_character_with_no_route_stays_and_meets_its_space)
{
    pin("spaces.wizards_tower", "{'effects': [{'do': 'gain', 'gold': 1}]}");
    put(1, "wizards_tower");
    roll_to_move(2);
    assert_legal(1, "move wizards_tower");
    play("move wizards_tower");
    assert_has(1, "gold", 2);
}

EXAMPLE(spaces_face_each_other_across_the_river)
{
    static const char *const facing[][2] = {
        {"warlocks_cave", "move fields_6, move city, move fields_1"},
        {"runes", "move woods_1"},
        {"chasm", "move plains_1"},
        {"wilderness_1", "move crags"},
        {"cursed_glade", "move fields_2, move chapel, move hills_1"},
        {"high_hills", "move toll_bridge"},
        {"hidden_valley", "move woods_2"},
        {"black_knight", "move plains_2"},
        {"causeway", "move fields_3, move village, move fields_4"},
        {"castle", "move forest"},
        {"wilderness_2", "move plains_3"},
        {"deep_woods", "move ruins"},
        {"temple", "move fields_5, move tavern, move plains_4"},
        {"desert_1", "move woods_3"},
        {"oasis", "move graveyard"},
        {"desert_2", "move hills_2"},
        {"village", "move causeway"},
        {"forest", "move castle"},
    };
    pin("characters.hero.use", "{'effects': [{'do': 'teleport', 'reach': 'across'}]}");
    for (int i = 0; i < PT_COUNT(facing); i++) {
        restart();
        put(1, facing[i][0]);
        start_turn();
        play("use hero");
        assert_legal(1, facing[i][1]);
    }
}

#define FERRY_FARE "adventure.ferryman.effects.1.options.cross.price"

EXAMPLE(the_ferryman_rows_to_a_facing_space_which_is_met)
{
    pin(FERRY_FARE, "1");
    draws("ferryman");
    land_on("woods_1");
    assert_legal(1, "pass, choose cross");
    draws("trinket");
    play("choose cross, move runes");
    assert_at(1, "runes");
    assert_has(1, "gold", 0);
    assert_holds(1, "trinket");
    assert_lying("woods_1", "ferryman");
}

EXAMPLE(the_ferryman_wants_his_fare)
{
    pin(FERRY_FARE, "2");
    meet("ferryman");
    assert_at(1, "fields_1");
    assert_turn_of(2);
}

EXAMPLE(cards_left_behind_by_a_crossing_are_not_met)
{
    pin(FERRY_FARE, "1");
    lay("woods_1", "ferryman, trinket");
    lay("runes", "signpost");
    land_on("woods_1");
    play("choose cross, move runes");
    assert_lying("woods_1", "ferryman, trinket");
    assert_turn_of(2);
}

EXAMPLE(crossing_and_coming_back_meets_no_card_twice)
{
    pin(FERRY_FARE, "0");
    pin("adventure.ferryman.copies", "2");
    lay("woods_1", "ferryman, signpost");
    lay("runes", "ferryman");
    land_on("woods_1");
    play("choose cross, move runes, choose cross, move woods_1");
    assert_event_count("meet subject=signpost", 1);
    assert_turn_of(2);
}

EXAMPLE(a_turn_meets_only_so_many_spaces)
{
    pin("rules.visits_per_turn", "2");
    pin("spaces.city.effects", "[{'do': 'teleport', 'to': 'village', 'meet': true}]");
    pin("spaces.village.effects", "[{'do': 'teleport', 'to': 'tavern', 'meet': true}]");
    land_on("city");
    play("move village, move tavern");
    assert_at(1, "tavern");
    assert_turn_of(2);
}

int main(void)
{
    return run_examples();
}
