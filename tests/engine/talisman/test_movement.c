/* Routes and their costs, on boards with other crossings than the shipped one. */
#include "tests/engine/talisman/example.h"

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

EXAMPLE(crossing_and_coming_back_meets_no_card_twice)
{
    pin("adventure.ferryman.effects.1.options.cross.price", "0");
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
