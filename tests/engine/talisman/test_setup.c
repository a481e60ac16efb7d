/* The shipped pack's shape, dealing characters, and the ids of actions. */
#include "engine/talisman/talisman.h"
#include "tests/engine/talisman/example.h"
#include "tests/engine/talisman/example_pack.h"
#include "tests/engine/talisman/pack.h"

#include <stdlib.h>

static json_t *entries_of(json_t *pack, const char *section)
{
    json_t *entries = json_object_get(pack, section);
    assert_true(json_is_object(entries));
    return entries;
}

static int number_in(const json_t *entry, const char *key, int fallback)
{
    const json_t *number = json_object_get(entry, key);
    return number ? (int)json_integer_value(number) : fallback;
}

/* Of any type if `type` is NULL. */
static int count_cards(json_t *pack, const char *deck, const char *type)
{
    int count = 0;
    const char *id;
    json_t *entry;
    json_object_foreach (entries_of(pack, deck), id, entry) {
        if (!type || strcmp(json_string_value(json_object_get(entry, "type")), type) == 0)
            count += number_in(entry, "copies", 1);
    }
    return count;
}

EXAMPLE(the_shipped_decks_have_their_sizes_and_kinds)
{
    json_t *pack = talisman_pack();
    assert_int_equal(count_cards(pack, "characters", NULL), 11);
    assert_int_equal(count_cards(pack, "adventure", NULL), 129);
    assert_true(json_object_size(entries_of(pack, "adventure")) >= 70);
    const char *const *type =
        PT_WORDS("event", "monster", "spirit", "stranger", "object", "follower", "place");
    for (; *type; type++)
        assert_true(count_cards(pack, "adventure", *type) > 0);
    assert_int_equal(count_cards(pack, "spells", NULL), 30);
    assert_true(json_object_size(entries_of(pack, "spells")) >= 15);
    assert_int_equal(count_cards(pack, "tower", NULL), 5);
    const char *id;
    json_t *entry;
    json_object_foreach (entries_of(pack, "purchase"), id, entry)
        assert_int_equal(number_in(entry, "price", 0) > 0, strcmp(id, "talisman") != 0);
    json_decref(pack);
}

EXAMPLE(the_shipped_board_has_two_rings_and_the_tower)
{
    json_t *pack = talisman_pack();
    json_t *regions = entries_of(pack, "regions");
    assert_int_equal(json_object_size(regions), 3);
    assert_int_equal(json_array_size(json_object_get(entries_of(regions, "outer"), "ring")), 24);
    assert_int_equal(json_array_size(json_object_get(entries_of(regions, "inner"), "ring")), 16);
    assert_json_is(json_object_get(entries_of(regions, "centre"), "ring"), "['wizards_tower']");
    json_decref(pack);
}

EXAMPLE(a_character_can_start_with_spells_as_far_as_its_craft_allows)
{
    pin("characters.hero.spells", "3");
    pin("characters.hero.craft", "4");
    assert_event_count("gain_spell seat=1 cause=hero", 2);
}

EXAMPLE(starting_gear_comes_out_of_the_stock)
{
    pin("characters.*.gear", "['sword']");
    pin("purchase.sword.copies", "1");
    assert_holds(1, "sword");
    assert_holds(2, "");
}

enum { CHARACTERS = 11, DEALS = 2200 };

/* Counts how often each seat is dealt each character, and holds that no deal repeats one. */
static void count_deals(const char *fixed, int seats, int counts[][CHARACTERS])
{
    pt_error error = {0};
    json_t *pack = talisman_pack();
    edit_pack(pack, "setup.characters", fixed);
    pt_rules *rules = pt_rules_compile(&pt_talisman, pack, seats, &error);
    assert_no_error(&error);
    pt_context *context = pt_context_create(rules);
    pt_state *state = pt_state_create(context);
    pt_chance *chance = pt_rules_create_chance(rules);
    pt_facts facts = {.held = calloc((size_t)rules->max_held, sizeof(int))};
    for (int deal = 1; deal <= DEALS; deal++) {
        pt_chance_seed(chance, 5, (uint64_t)deal);
        pt_start(context, state, chance, NULL);
        bool taken[CHARACTERS] = {0};
        for (int seat = 0; seat < seats; seat++) {
            pt_facts_of(context, state, seat, &facts);
            assert_false(taken[facts.categories[0]]);
            taken[facts.categories[0]] = true;
            counts[seat][facts.categories[0]]++;
        }
    }
    free(facts.held);
    pt_chance_destroy(chance);
    pt_state_destroy(context, state);
    pt_context_destroy(context);
    pt_rules_destroy(rules);
    json_decref(pack);
}

/* Chi-square with 10 degrees of freedom passes 35.56 once in 10,000 tries. */
EXAMPLE(characters_are_dealt_evenly_to_two_to_six_seats)
{
    for (int seats = 2; seats <= 6; seats++) {
        int counts[6][CHARACTERS] = {0};
        count_deals("[]", seats, counts);
        for (int seat = 0; seat < seats; seat++)
            assert_true(chi_square_of_even_counts(counts[seat], CHARACTERS) < 35.56);
    }
}

EXAMPLE(a_fixed_character_goes_to_its_seat_and_the_others_are_dealt)
{
    enum { WIZARD = CHARACTERS - 1 }; /* the last by id */
    int counts[3][CHARACTERS] = {0};
    count_deals("['random', 'wizard']", 3, counts);
    assert_int_equal(counts[1][WIZARD], DEALS);
    for (int character = 0; character < WIZARD; character++)
        assert_true(counts[0][character] > 0 && counts[2][character] > 0);
}

static void hear_event(void *user, const pt_event *event)
{
    pt_text_printf(user, "%d %d %d %d %d\n", event->type, event->seat, event->subject, event->cause,
                   event->values[0]);
}

/* Tells a random game to its 200th turn, and returns how many actions that took. */
static int tell_game(const char *pause, pt_text *story)
{
    pt_error error = {0};
    json_t *pack = talisman_pack();
    edit_pack(pack, "setup.pause_before_turns", pause);
    pt_rules *rules = pt_rules_compile(&pt_talisman, pack, 4, &error);
    assert_no_error(&error);
    pt_context *context = pt_context_create(rules);
    pt_state *state = pt_state_create(context);
    pt_chance *chance = pt_rules_create_chance(rules);
    pt_action *legal = calloc((size_t)rules->max_actions, sizeof *legal);
    pt_sink sink = {.event = hear_event, .user = story};
    pt_rng rng = pt_rng_seeded(1, 1);
    pt_chance_seed(chance, 5, 1);
    pt_start(context, state, chance, &sink);
    int steps = 0;
    for (; pt_who(state) != PT_OVER; steps++) {
        uint32_t count = (uint32_t)pt_actions(context, state, legal);
        if (count > 1 && pt_turn(state) >= 200)
            break;
        pt_apply(context, state, legal[count > 1 ? pt_rng_below(&rng, count) : 0], chance, &sink);
    }
    free(legal);
    pt_chance_destroy(chance);
    pt_state_destroy(context, state);
    pt_context_destroy(context);
    pt_rules_destroy(rules);
    json_decref(pack);
    return steps;
}

EXAMPLE(a_pause_before_turns_adds_an_action_to_each_and_changes_nothing_else)
{
    pt_text plain = {0};
    pt_text paused = {0};
    assert_int_equal(tell_game("true", &paused) - tell_game("false", &plain), 200);
    assert_string_equal(pt_text_string(&paused), pt_text_string(&plain));
    pt_text_free(&plain);
    pt_text_free(&paused);
}

static pt_action id_of(const char *text)
{
    pt_error error = {0};
    pt_action action = 0;
    pt_action_parse(example_context(), example_state(), text, &action, &error);
    assert_no_error(&error);
    return action;
}

enum { SAMPLED_ACTIONS = 5 };

static void collect_ids(pt_action ids[SAMPLED_ACTIONS])
{
    give(1, "wild_magic");
    set(1, "gold", 9);
    start_turn();
    ids[0] = id_of("cast wild_magic on seat 2");
    put(1, "fields_3");
    dice(1);
    play("roll");
    ids[1] = id_of("move village");
    play("move village");
    ids[2] = id_of("choose smith");
    play("choose smith");
    ids[3] = id_of("buy sword");
    ids[4] = id_of("buy water_bottle");
}

EXAMPLE(action_ids_keep_their_meaning_when_numbers_are_edited)
{
    pt_action before[SAMPLED_ACTIONS];
    pt_action after[SAMPLED_ACTIONS];
    collect_ids(before);
    pin("adventure.angel.copies", "0");
    pin("adventure.wolf.copies", "40");
    pin("adventure.wolf.priority", "0");
    pin("spells.haste.copies", "0");
    pin("purchase.armour.copies", "0");
    pin("purchase.shield.price", "99");
    pin("characters.elf.copies", "0");
    pin("crossings.bridge.toll", "5");
    pin("spaces.village.effects.1.options.mystic.price", "99");
    collect_ids(after);
    assert_memory_equal(before, after, sizeof before);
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
