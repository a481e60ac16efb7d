/* The effects and conditions that packs are written in, on cards made for the purpose. */
#include "tests/engine/talisman/example.h"

#define GAIN_GOLD "[{'do': 'gain', 'gold': 1}]"

EXAMPLE(gain_adds_to_each_number_and_can_pass_the_first_lives)
{
    define_omen("[{'do': 'gain', 'strength': 1, 'craft': 2, 'lives': 3, 'gold': 4,"
                " 'experience': 5, 'spells': 2}]");
    meet("omen, spark, haste");
    assert_totals(1, 4, 5);
    assert_has(1, "lives", 7);
    assert_has(1, "gold", 5);
    assert_has(1, "experience", 5);
    assert_hand(1, "spark, haste");
}

EXAMPLE(gain_stops_at_the_largest_number)
{
    define_omen("[{'do': 'gain', 'gold': 99}]");
    set(1, "gold", 9990);
    meet("omen");
    assert_has(1, "gold", 9999);
}

EXAMPLE(lose_stops_at_nothing_and_at_the_first_strength_and_craft)
{
    define_omen("[{'do': 'lose', 'strength': 1, 'craft': 9, 'gold': 9, 'experience': 2,"
                " 'spells': 9}]");
    set(1, "strength", 6);
    set(1, "craft", 6);
    set(1, "experience", 5);
    meet("omen");
    assert_totals(1, 5, 3);
    assert_has(1, "gold", 0);
    assert_has(1, "experience", 3);
}

EXAMPLE(heal_stops_at_its_amount_and_at_the_first_lives)
{
    define_omen("[{'do': 'heal', 'lives': 2}]");
    const int before_and_after[][2] = {{1, 3}, {3, 4}, {6, 6}};
    for (int i = 0; i < PT_COUNT(before_and_after); i++) {
        restart();
        set(1, "lives", before_and_after[i][0]);
        meet("omen");
        assert_has(1, "lives", before_and_after[i][1]);
    }
}

EXAMPLE(heal_with_a_price_charges_for_each_life)
{
    define_omen("[{'do': 'heal', 'price': 2}]");
    set(1, "lives", 1);
    set(1, "gold", 5);
    meet("omen");
    assert_legal(1, "pass, heal 1, heal 2");
    play("heal 2");
    assert_has(1, "gold", 1);
}

EXAMPLE(roll_runs_one_row_or_none_and_then_what_follows)
{
    define_omen("[{'do': 'roll', 'dice': 2, 'table': {'2-4': [{'do': 'gain', 'craft': 1}],"
                " '12': [{'do': 'gain', 'strength': 1}]}}, {'do': 'gain', 'gold': 1}]");
    const int rows[][4] = {{1, 3, 3, 4}, {2, 3, 3, 3}, {6, 6, 4, 3}};
    for (int i = 0; i < PT_COUNT(rows); i++) {
        restart();
        dice(rows[i][0], rows[i][1]);
        meet("omen");
        assert_totals(1, rows[i][2], rows[i][3]);
        assert_has(1, "gold", 2);
    }
}

EXAMPLE(if_runs_one_branch_and_then_what_follows)
{
    define_omen("[{'do': 'if', 'when': {'min': {'gold': 2}}, 'then': [{'do': 'gain', 'craft': 1}],"
                " 'else': [{'do': 'gain', 'strength': 1}]}, {'do': 'gain', 'lives': 1}]");
    meet("omen");
    assert_totals(1, 4, 3);
    assert_has(1, "lives", 5);

    restart();
    set(1, "gold", 2);
    meet("omen");
    assert_totals(1, 3, 4);
    assert_has(1, "lives", 5);
}

EXAMPLE(choose_offers_the_options_that_fit_and_can_be_paid_for)
{
    define_omen("[{'do': 'choose', 'options': {'cheap': {'price': 1, 'effects': [{'do': 'gain',"
                " 'craft': 1}]}, 'dear': {'price': 2}, 'free': {},"
                " 'holy': {'when': {'alignment': 'good'}}}}, {'do': 'gain', 'strength': 1}]");
    meet("omen");
    assert_legal(1, "choose cheap, choose free");
    play("choose cheap");
    assert_has(1, "gold", 0);
    assert_totals(1, 4, 4);
}

EXAMPLE(a_choice_with_nothing_to_offer_is_skipped)
{
    define_omen("[{'do': 'choose', 'options': {'dear': {'price': 2}}}, {'do': 'give_up'},"
                " {'do': 'sell'}, {'do': 'claim'}, {'do': 'seize'}, {'do': 'banish', 'cards':"
                " 'monster'}, {'do': 'gain', 'gold': 1}]");
    meet("omen");
    assert_has(1, "gold", 2);
}

EXAMPLE(shop_has_its_own_wares_and_mark_up_and_never_pays_the_buyer)
{
    pin("purchase.sword.price", "3");
    pin("purchase.helmet.price", "1");
    define_omen("[{'do': 'shop', 'cards': ['sword', 'helmet'], 'markup': -2}]");
    meet("omen");
    assert_legal(1, "pass, buy sword, buy helmet");
    play("buy helmet, buy sword");
    assert_has(1, "gold", 0);
}

EXAMPLE(sell_takes_only_the_cards_that_it_names)
{
    define_omen("[{'do': 'sell', 'cards': 'follower', 'price': 3}]");
    give(1, "pal, trinket");
    meet("omen");
    assert_legal(1, "pass, sell pal");
    play("sell pal");
    assert_has(1, "gold", 4);
}

EXAMPLE(take_gives_a_card_from_stock)
{
    define_omen("[{'do': 'take', 'card': 'mule'}]");
    meet("omen");
    assert_holds(1, "mule");
    assert_has(1, "gold", 1);
}

EXAMPLE(end_turn_leaves_the_other_cards_unmet)
{
    define_omen("[{'do': 'end_turn'}]");
    draws("omen, trinket");
    land_on("ruins");
    assert_lying("ruins", "trinket");
    assert_has(1, "missed_turns", 0);
}

EXAMPLE(align_changes_alignment)
{
    define_omen("[{'do': 'align', 'to': 'good'}, {'do': 'align', 'to': 'good'}]");
    meet("omen");
    assert_alignment(1, "good");
    assert_event_count("align", 1);
}

EXAMPLE(teleport_does_not_meet_its_space_unless_it_says_so)
{
    define_omen("[{'do': 'teleport', 'to': ['temple', 'desert']}]");
    meet("omen");
    assert_legal(1, "move temple, move desert_1, move desert_2");
    play("move temple");
    assert_at(1, "temple");
    assert_turn_of(2);
}

EXAMPLE(a_random_teleport_rolls_among_its_spaces)
{
    define_omen("[{'do': 'teleport', 'to': ['castle', 'temple'], 'random': true}]");
    dice(1);
    meet("omen");
    assert_at(1, "castle");
    restart();
    dice(2);
    meet("omen");
    assert_at(1, "temple");
}

EXAMPLE(affect_reaches_its_audience)
{
    static const struct {
        const char *who;
        int gold[3];
    } audiences[] = {{"'everyone'", {2, 2, 2}}, {"'rivals'", {1, 2, 2}}, {"'region'", {2, 1, 2}}};
    seat_characters("hero, rival, onlooker");
    define_omen("[{'do': 'affect', 'effects': " GAIN_GOLD "}]");
    for (int i = 0; i < PT_COUNT(audiences); i++) {
        pin("adventure.omen.effects.1.who", audiences[i].who);
        put(3, "city");
        meet("omen");
        for (int seat = 1; seat <= 3; seat++)
            assert_has(seat, "gold", audiences[i].gold[seat - 1]);
    }
}

EXAMPLE(affect_asks_each_seat_in_turn_and_the_finder_last)
{
    seat_characters("hero, rival, onlooker");
    pin("purchase.helmet.price", "1");
    meet("market_day");
    play("2: buy helmet");
    play("3: pass, 1: pass");
    assert_holds(2, "helmet");
    assert_turn_of(2);
}

EXAMPLE(inside_affect_the_target_is_the_seat_that_began_it)
{
    define_omen("[{'do': 'affect', 'who': 'rivals', 'effects': [{'do': 'steal', 'what': "
                "'gold'}]}]");
    meet("omen");
    play("2: take a gold");
    assert_has(1, "gold", 0);
    assert_has(2, "gold", 2);
}

EXAMPLE(a_rival_has_no_turn_to_end_or_to_repeat)
{
    define_omen("[{'do': 'affect', 'who': 'rivals', 'effects': [{'do': 'end_turn'},"
                " {'do': 'extra_turn'}]}]");
    draws("omen, trinket");
    land_on("ruins");
    assert_holds(1, "trinket");
    assert_turn_of(2);
}

EXAMPLE(a_card_that_came_without_counters_stays_without_them)
{
    pin("adventure.signpost.effects", "[{'do': 'counters', 'add': -1}]");
    meet("signpost");
    assert_lying("fields_1", "signpost");
}

EXAMPLE(seize_and_claim_move_a_card_onto_another_and_off_it)
{
    pin("adventure.signpost.effects", "[{'do': 'claim'}, {'do': 'seize', 'cards': 'follower'}]");
    give(1, "pal, trinket");
    meet("signpost");
    play("give up pal");
    land_on("fields_1");
    assert_legal(2, "take pal");
    play("take pal");
    assert_holds(2, "pal");
    assert_lying("fields_1", "signpost");
}

EXAMPLE(a_claimed_enemy_is_fought)
{
    pin("adventure.signpost", "{'type': 'place', 'holds': {'deck': 'adventure'}, 'effects': "
                              "[{'do': 'claim'}]}");
    meet("signpost, beast");
    dice(6, 1);
    play("take beast");
    assert_discarded("signpost, beast");
}

EXAMPLE(discard_takes_the_card_away_but_never_a_character)
{
    pin("adventure.signpost.effects", "[{'do': 'discard'}, {'do': 'gain', 'gold': 1}]");
    pin("characters.hero.abilities.a", "{'on': 'after_move', 'effects': [{'do': 'discard'}]}");
    meet("signpost");
    assert_discarded("signpost");
    assert_has(1, "gold", 2);
}

EXAMPLE(win_ends_the_game_for_whoever_it_reaches)
{
    define_omen("[{'do': 'affect', 'who': 'rivals', 'effects': [{'do': 'win'}]}, {'do': 'win'}]");
    meet("omen");
    pt_outcome outcome = pt_outcome_of(example_context(), example_state());
    assert_int_equal(outcome.wins[0], 0);
    assert_int_equal(outcome.wins[1], PT_WIN);
}

typedef struct {
    const char *when;
    bool holds;
} condition;

EXAMPLE(conditions_on_a_character)
{
    static const condition conditions[] = {
        {"{}", true},
        {"{'alignment': 'evil'}", true},
        {"{'alignment': ['good', 'neutral']}", false},
        {"{'at': 'fields_1'}", true},
        {"{'at': 'fields'}", true},
        {"{'at': 'outer'}", true},
        {"{'at': ['inner', 'fields_2']}", false},
        {"{'has': 'belt'}", true},
        {"{'has': ['follower', 'object']}", true},
        {"{'has': 'hero'}", true},
        {"{'has': 'follower'}", false},
        {"{'lacks': 'follower'}", true},
        {"{'lacks': ['follower', 'belt']}", false},
        {"{'wounded': true}", true},
        {"{'wounded': false}", false},
        {"{'min': {'strength': 5}}", true},
        {"{'min': {'strength': 6}}", false},
        {"{'max': {'strength': 4}}", false},
        {"{'min': {'craft': 3}, 'max': {'craft': 3}}", true},
        {"{'max': {'lives': 2}}", true},
        {"{'max': {'lives': 1}}", false},
        {"{'min': {'gold': 2}}", false},
        {"{'min': {'experience': 6}}", true},
        {"{'min': {'spells': 1}}", true},
        {"{'max': {'spells': 0}}", false},
        {"{'min': {'counters': 2}}", true},
        {"{'min': {'counters': 3}}", false},
        {"{'alignment': 'evil', 'has': 'pal'}", false},
    };
    define_omen(GAIN_GOLD);
    pin("adventure.omen.counters", "2");
    for (int i = 0; i < PT_COUNT(conditions); i++) {
        pin("adventure.omen.when", conditions[i].when);
        align(1, "evil");
        give(1, "belt, spark");
        set(1, "lives", 2);
        set(1, "experience", 6);
        meet("omen");
        assert_has(1, "gold", 1 + conditions[i].holds);
    }
}

static void ask_after_battle(const char *when)
{
    pin("characters.rival.abilities.a", "{'on': 'after_battle', 'effects': " GAIN_GOLD "}");
    pin("characters.rival.abilities.a.when", when);
}

EXAMPLE(conditions_on_a_battle_against_cards)
{
    static const condition conditions[] = {
        {"{'battle': 'strength'}", true}, {"{'battle': 'craft'}", false},
        {"{'result': 'won'}", true},      {"{'result': ['lost', 'drawn', 'evaded']}", false},
        {"{'attacking': true}", true},    {"{'attacking': false}", false},
        {"{'enemy': 'monster'}", true},   {"{'enemy': 'animal'}", true},
        {"{'enemy': 'beast'}", true},     {"{'enemy': ['spirit', 'character']}", false},
    };
    seat_characters("rival, hero");
    pin("adventure.wolf.strength", "1");
    for (int i = 0; i < PT_COUNT(conditions); i++) {
        ask_after_battle(conditions[i].when);
        lay("fields_1", "beast, wolf");
        dice(6, 1);
        land_on("fields_1");
        assert_has(1, "gold", 1 + conditions[i].holds);
    }
}

EXAMPLE(conditions_on_a_battle_as_the_defender_sees_it)
{
    static const condition conditions[] = {
        {"{'result': 'lost'}", true},   {"{'result': 'won'}", false},
        {"{'attacking': false}", true}, {"{'attacking': true}", false},
        {"{'enemy': 'hero'}", true},    {"{'enemy': 'rival'}", false},
    };
    for (int i = 0; i < PT_COUNT(conditions); i++) {
        ask_after_battle(conditions[i].when);
        dice(6, 1);
        attack(2, "craft");
        play("take a life");
        assert_has(2, "gold", 1 + conditions[i].holds);
    }
}

EXAMPLE(a_battle_can_be_drawn_or_evaded)
{
    ask_after_battle("{'result': 'drawn'}");
    dice(1, 1);
    attack(2, "craft");
    assert_has(2, "gold", 2);

    ask_after_battle("{'result': 'evaded'}");
    pin("characters.hero.abilities.a", "{'on': 'before_battle', 'effects': [{'do': 'evade'}]}");
    attack(2, "craft");
    assert_has(2, "gold", 2);
}

static void assert_rules_error(const char *fault)
{
    assert_int_equal(pt_who(example_state()), PT_OVER);
    pt_outcome outcome = pt_outcome_of(example_context(), example_state());
    assert_int_equal(outcome.end, PT_END_RULES_ERROR);
    assert_string_equal(outcome.fault, fault);
    assert_int_equal(outcome.wins[0] + outcome.wins[1], 0);

    pt_error error = {0};
    json_t *saved = pt_save(example_context(), example_state());
    pt_load(example_context(), saved, example_state(), &error);
    json_decref(saved);
    assert_no_error(&error);
    assert_string_equal(pt_outcome_of(example_context(), example_state()).fault, fault);
}

EXAMPLE(effects_that_feed_on_themselves_end_in_a_rules_error)
{
    pin("characters.hero.abilities.a",
        "{'on': 'losing_life', 'effects': [{'do': 'lose', 'lives': 1}]}");
    land_on("desert_1");
    assert_rules_error("characters.hero: effects set one another off too many levels deep");
}

EXAMPLE(turns_that_never_reach_a_choice_end_in_a_rules_error)
{
    pin("setup.pause_before_turns", "false");
    pin("characters.hero.copies", "2");
    pin("characters.*.abilities", "{'a': {'on': 'before_turn', 'effects': [{'do': 'end_turn'}]}}");
    seat_characters("hero, hero");
    assert_rules_error("characters.hero: effects ran on without ever reaching a choice");
}

EXAMPLE(a_harmless_trigger_is_not_blamed_for_an_endless_game)
{
    pin("setup.pause_before_turns", "false");
    pin("characters.*.abilities",
        "{'a': {'on': 'before_turn', 'effects': [{'do': 'gain', 'gold': 1}]},"
        " 'b': {'on': 'after_turn', 'effects': [{'do': 'gain', 'gold': 1}]}}");
    pin("purchase.hourglass",
        "{'abilities': {'a': {'on': 'before_turn', 'effects': ["
        " {'do': 'affect', 'who': 'everyone', 'effects': [{'do': 'miss_turns'}]}]}}}");
    pin("characters.hero.gear", "['hourglass']");
    assert_rules_error("purchase.hourglass: effects ran on without ever reaching a choice");
}

EXAMPLE(a_new_card_needs_only_json)
{
    pin("adventure.moon_blade",
        "{'name': 'Moon Blade', 'type': 'object', 'slot': 'weapon', 'battles': 'craft',"
        " 'counters': 1, 'abilities': {"
        "  'edge': {'bonus': {'battle_craft': 4}, 'when': {'enemy': 'spirit'}},"
        "  'wane': {'on': 'after_battle', 'when': {'result': 'won'}, 'effects': ["
        "   {'do': 'gain', 'lives': 1}, {'do': 'counters', 'add': -1}]}}}");
    meet("moon_blade");
    assert_holds(1, "moon_blade");
    idle_turn();
    dice(1, 4);
    meet("spook");
    assert_event("battle_roll score=7");
    assert_has(1, "lives", 5);
    assert_discarded("spook, moon_blade");
}

EXAMPLE(a_seat_holds_one_quest_at_a_time)
{
    define_omen("[{'do': 'quest'}, {'do': 'quest'}]");
    meet("omen, pay_tribute");
    assert_holds(1, "pay_tribute");
}

EXAMPLE(a_card_that_is_gone_does_nothing_to_itself)
{
    define_omen("[{'do': 'discard'}, {'do': 'counters', 'add': 1}, {'do': 'linger'},"
                " {'do': 'seize'}, {'do': 'discard'}]");
    give(1, "trinket");
    meet("omen");
    assert_discarded("omen");
    assert_event_count("discard", 1);
    assert_holds(1, "trinket");
}

EXAMPLE(an_effect_for_another_timing_does_nothing)
{
    pin("spells.spark.use",
        "{'timing': ['turn', 'battle', 'spell', 'losing_life'], 'effects': [{'do': 'boost', 'add':"
        " 1}, {'do': 'evade'}, {'do': 'save'}, {'do': 'cancel'}, {'do': 'gain', 'gold': 1}]}");
    give(1, "spark");
    start_turn();
    dice(1);
    play("cast spark");
    assert_has(1, "gold", 2);
    assert_event_count("boost", 0);
    assert_event_count("evade", 0);
    assert_event_count("save", 0);
    assert_event_count("cancel", 0);
}

EXAMPLE(a_battle_against_cards_has_no_target)
{
    pin("characters.hero.abilities.a",
        "{'on': 'before_battle', 'effects': [{'do': 'peek'}, {'do': 'steal', 'what': 'gold'},"
        " {'do': 'affect', 'who': 'target', 'effects': [{'do': 'win'}]}]}");
    dice(1, 1);
    meet("beast");
    assert_no_event("peek");
    assert_turn_of(2);
}

EXAMPLE(a_card_can_hold_purchases_as_far_as_the_stock_goes)
{
    pin("purchase.*.copies", "0");
    pin("purchase.sword.copies", "1");
    pin("adventure.beast.holds", "{'deck': 'purchase', 'cards': 2}");
    dice(6, 1);
    meet("beast, sword");
    assert_holds(1, "sword");
}

EXAMPLE(a_change_of_nothing_is_not_reported)
{
    define_omen("[{'do': 'heal'}, {'do': 'lose', 'strength': 1}]");
    meet("omen");
    assert_no_event("gain_lives");
    assert_no_event("lose");
}

int main(void)
{
    return run_examples();
}
