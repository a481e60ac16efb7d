/* Bad packs are refused with the path at fault and a message that says what would be right. */
#include "engine/talisman/rules.h"
#include "engine/talisman/talisman.h"
#include "tests/engine/talisman/example_pack.h"
#include "tests/support/testing.h"

typedef struct {
    const char *edited, *json;
    const char *path; /* of the fault, below what was edited */
    const char *says; /* a part of the message */
} bad_edit;

static void assert_fault(json_t *pack, int seats, const char *path, const char *says)
{
    pt_error error = {0};
    assert_null(pt_rules_compile(&pt_talisman, pack, seats, &error));
    if (strcmp(error.path, path) != 0 || !strstr(error.message, says))
        fail_msg("expected %s: ...%s..., found %s: %s", path, says, error.path, error.message);
    assert_int_equal(error.status, PT_BAD_INPUT);
    json_decref(pack);
}

static void assert_all_refused(const bad_edit *edits, int count)
{
    for (int i = 0; i < count; i++) {
        json_t *pack = create_example_pack();
        edit_pack(pack, edits[i].edited, edits[i].json);
        pt_text path = {0};
        pt_text_printf(&path, "%s%s", edits[i].edited, edits[i].path);
        assert_fault(pack, 2, pt_text_string(&path), edits[i].says);
        pt_text_free(&path);
    }
}

static void bad_rules_and_setups(void **state)
{
    (void)state;
    static const bad_edit edits[] = {
        {"adventures", "{}", "", "did you mean \"adventure\""},
        {"characters", "null", "", "or in one under \"include\""},
        {"rules.cary", "4", "", "did you mean \"carry\""},
        {"rules.carry", "null", "", "missing; expected a whole number from 0 to 99"},
        {"rules.experience_cost", "0", "", "from 1 to 99, found 0"},
        {"rules.toad_turns", "2.5", "", "found 2.5"},
        {"rules.spells_by_craft", "[]", "", "a list of how many spells"},
        {"rules.spells_by_craft", "[0, 'one']", ".2", "found the text \"one\""},
        {"setup.characters", "['wizzard']", ".1", "did you mean \"wizard\""},
        {"setup.characters", "['elf', 'elf']", ".2", "set characters.elf.copies=2"},
        {"setup.characters", "['elf', 'dwarf', 'hero']", "", "3 characters for 2 players"},
    };
    assert_all_refused(edits, PT_COUNT(edits));
}

static void bad_boards(void **state)
{
    (void)state;
    static const bad_edit edits[] = {
        {"spaces", "{}", "", "expected 1 to 128 spaces, found 0"},
        {"spaces.island", "{}", "", "in no ring"},
        {"spaces.city.faces", "['tempel']", ".1", "did you mean \"temple\""},
        {"spaces.city.stop", "1", "", "expected true or false, found 1"},
        {"regions.outer.ring", "[]", "", "one or more spaces"},
        {"regions.outer.ring", "['city', 'city']", ".2", "in a ring already"},
        {"crossings.loop", "{'from': 'city', 'to': 'city'}", "", "two different spaces"},
        {"crossings.bridge.toll", "-1", "", "from 0 to 99, found -1"},
        {"crossings.bridge.needs", "'talismen'", "", "did you mean \"talisman\""},
    };
    assert_all_refused(edits, PT_COUNT(edits));
}

static void bad_cards(void **state)
{
    (void)state;
    static const bad_edit edits[] = {
        {"adventure.omen", "3", "", "expected an object"},
        {"adventure.omen", "{}", ".type", "missing; expected one of event, monster"},
        {"adventure.omen.type", "'monstre'", "", "did you mean \"monster\""},
        {"adventure.omen.copies", "-1", "", "found -1"},
        {"adventure.omen.after", "'keep'", "", "only objects and followers are kept"},
        {"adventure.omen.strength", "3", "", "unknown key"},
        {"adventure.beast.strength", "null", "", "missing; expected a whole number from 1"},
        {"adventure.trinket", "{'type': 'object', 'battles': 'craft'}", "", "need a \"slot\""},
        {"adventure.trinket.slot", "'armor'", "", "did you mean \"armour\""},
        {"adventure.trinket.holds", "{'deck': 'tower'}", ".deck", "unknown value"},
        {"adventure.a=b", "{'type': 'event'}", "", "an id may not hold"},
        {"adventure.random", "{'type': 'event'}", "", "a meaning of its own"},
        {"purchase.beast", "{}", "", "\"adventure\" has this id too"},
        {"spells.spark.use", "null", "", "missing; expected an object"},
        {"spells.spark.use", "{}", ".effects", "a list of effects"},
        {"spells.spark.use.timing", "'battel'", "", "did you mean \"battle\""},
        {"adventure.omen.abilities", "{'a': {'immune': 'city'}}", "", "abilities work only for"},
        {"characters.hero.start", "3", "", "expected the id of a space, in quotes"},
        {"spells.spark.use.timing", "[]", "", "this list is empty"},
        {"foes.dummy", "{}", "", "a foe needs"},
        {"characters.hero.craft", "0", "", "from 1 to 99, found 0"},
        {"characters.hero.start", "'citty'", "", "did you mean \"city\""},
        {"characters.hero.gear", "['swords']", ".1", "did you mean \"sword\""},
        {"characters.hero.alignment", "null", "", "one of good, neutral, evil"},
    };
    assert_all_refused(edits, PT_COUNT(edits));
}

#define ABILITY "characters.hero.abilities.a"

static void bad_abilities(void **state)
{
    (void)state;
    static const bad_edit edits[] = {
        {ABILITY, "{}", "", "an ability needs one of"},
        {ABILITY, "{'bonsu': {}}", ".bonsu", "did you mean \"bonus\""},
        {ABILITY, "{'bonus': {'strength': 1}, 'when': {}}", "", "only battle_strength and"},
        {ABILITY, "{'roll': 'battle', 'leeway': 1}", "", "only a move has"},
        {ABILITY, "{'immune': 'forrest'}", ".immune", "did you mean \"forest\""},
        {ABILITY, "{'on': 'after_turn'}", ".effects", "a list of effects"},
        {ABILITY, "{'on': 'after_moving', 'effects': []}", ".on", "did you mean \"after_move\""},
        {ABILITY, "{'roll': 'move', 'when': {'result': 'won'}}", ".when.result", "never hold"},
        {ABILITY, "{'on': 'after_battle', 'effects': [{'do': 'evade'}]}", ".effects.1",
         "evade works only before a battle's dice"},
        {ABILITY, "{'on': 'after_move', 'effects': [{'do': 'fight', 'foe': 'dummy'}]}",
         ".effects.1", "fight works only in the effects of a space"},
        {ABILITY,
         "{'on': 'after_move', 'effects': [{'do': 'teleport', 'to': 'city', 'meet': true}]}",
         ".effects.1", "\"meet\" works only"},
        {"purchase.sword.abilities.edge", "{'bonus': {'strength': 1}}", "",
         "works only in the battles that it is declared for"},
    };
    assert_all_refused(edits, PT_COUNT(edits));
}

#define EFFECTS "adventure.omen.effects"

static void bad_effects(void **state)
{
    (void)state;
    static const bad_edit edits[] = {
        {EFFECTS, "['gain']", ".1", "expected an effect, such as"},
        {EFFECTS, "[{'do': 'gian'}]", ".1.do", "did you mean \"gain\""},
        {EFFECTS, "[{'do': 'zzzzzz'}]", ".1.do", "choose from gain, lose, heal"},
        {EFFECTS, "[{'do': 'roll', 'table': []}]", ".1.table", "effects under their totals"},
        {EFFECTS, "[{'do': 'choose', 'options': []}]", ".1.options", "entries under their ids"},
        {EFFECTS, "[{'do': 'choose', 'options': {'Pay': {}, 'pay': {}}}]", ".1.options.pay",
         "repeats \"Pay\""},
        {EFFECTS, "[{'do': 'gain'}]", ".1", "say how much of what"},
        {EFFECTS, "[{'do': 'gain', 'gould': 1}]", ".1.gould", "did you mean \"gold\""},
        {EFFECTS, "[{'do': 'gain', 'gold': 100}]", ".1.gold", "from 0 to 99, found 100"},
        {EFFECTS, "[{'do': 'roll', 'table': {'7': []}}]", ".1.table.7", "from 1 to 6"},
        {EFFECTS, "[{'do': 'roll', 'dice': 2, 'table': {'1': []}}]", ".1.table.1", "from 2 to 12"},
        {EFFECTS, "[{'do': 'roll', 'table': {'1-3': [], '3': []}}]", ".1.table.3",
         "the total 3 is in another row too"},
        {EFFECTS, "[{'do': 'if', 'then': []}]", ".1.when", "missing"},
        {EFFECTS, "[{'do': 'if', 'when': {'at': 'wood'}}]", ".1.when.at", "did you mean \"woods\""},
        {EFFECTS, "[{'do': 'if', 'when': {'min': {'gold': 3}, 'max': {'gold': 2}}}]",
         ".1.when.max.gold", "from 3 to"},
        {EFFECTS, "[{'do': 'choose', 'options': {}}]", ".1.options", "1 to 32 options, found 0"},
        {EFFECTS, "[{'do': 'fight', 'foe': 'beast'}]", ".1.foe", "unknown foe"},
        {EFFECTS, "[{'do': 'take', 'card': 'trinket'}]", ".1.card", "unknown purchase card"},
        {EFFECTS, "[{'do': 'teleport'}]", ".1", "give either \"to\" or \"reach\""},
        {EFFECTS, "[{'do': 'teleport', 'to': 'city', 'random': true, 'optional': true}]", ".1",
         "cannot be optional"},
        {EFFECTS, "[{'do': 'draw'}]", ".1", "draw works only in a space's effects"},
        {EFFECTS, "[{'do': 'peek'}]", ".1", "peek works only where there is a target"},
        {EFFECTS, "[{'do': 'save'}]", ".1", "save works only with the trigger or timing"},
        {EFFECTS, "[{'do': 'cancel'}]", ".1", "cancel works only with the timing \"spell\""},
        {EFFECTS, "[{'do': 'affect', 'who': 'rivals', 'effects': [{'do': 'trial'}]}]",
         ".1.effects.1", "trial works only"},
        {EFFECTS, "[{'do': 'affect', 'who': 'rivals', 'effects': [{'do': 'steal'}]}]",
         ".1.effects.1", "say \"what\""},
        {EFFECTS, "[{'do': 'affect', 'who': 'rivals'}]", ".1.effects", "a list of effects"},
        {EFFECTS, "[{'do': 'shop', 'cards': 'trinket'}]", ".1.cards", "sells only cards under"},
        {"spaces.city.effects", "[{'do': 'discard'}]", ".1", "discard works only on a card"},
    };
    assert_all_refused(edits, PT_COUNT(edits));
}

static void too_few_characters_or_too_many_cards(void **state)
{
    (void)state;
    json_t *pack = create_example_pack();
    edit_pack(pack, "characters.*.copies", "0");
    edit_pack(pack, "characters.hero.copies", "2");
    assert_fault(pack, 3, "characters", "3 players need as many characters, but there are 2");

    pack = create_example_pack();
    edit_pack(pack, "adventure.angel.copies", "1");
    edit_pack(pack, "adventure.beast.copies", "8000");
    assert_fault(pack, 2, "adventure.beast", "at most 8000 cards");
}

/* Adds `count` entries to the object at `path`, with ids that sort in order and last. */
static json_t *pack_with_many(const char *path, int count, const char *json)
{
    json_t *pack = create_example_pack();
    pt_text entry = {0};
    for (int i = 1; i <= count; i++) {
        pt_text_clear(&entry);
        pt_text_printf(&entry, "%s.z%02d", path, i);
        edit_pack(pack, pt_text_string(&entry), json);
    }
    pt_text_free(&entry);
    return pack;
}

static void capacities_are_checked_at_load(void **state)
{
    (void)state;
    assert_fault(pack_with_many("characters.hero.abilities", 33, "{'immune': 'city'}"), 2,
                 "characters.hero.abilities", "at most 32 abilities");
    assert_fault(pack_with_many("crossings", 33, "{'from': 'city', 'to': 'temple'}"), 2,
                 "crossings", "at most 32 crossings");
    assert_fault(pack_with_many("crossings", 4, "{'from': 'city', 'to': 'temple', 'needs': 'pal'}"),
                 2, "crossings.z04.needs", "at most 4 crossings can need a card");
    assert_fault(pack_with_many("spaces", 99, "{}"), 2, "spaces", "expected 1 to 128 spaces");
}

/* If each use of the tag went through each of its repeats, this would take 10^10 steps. */
static void a_tag_repeated_without_end_selects_its_one_card(void **state)
{
    (void)state;
    json_t *pack = create_example_pack();
    edit_pack(pack, "adventure.x", "{'type': 'place'}");
    json_t *words = json_array();
    for (int i = 0; i < 100000; i++)
        json_array_append_new(words, json_string("t"));
    json_t *card = json_object_get(json_object_get(pack, "adventure"), "x");
    json_object_update_new(card, json_pack("{sOs{so}}", "tags", words, "when", "has", words));

    pt_error error = {0};
    pt_rules *base = pt_rules_compile(&pt_talisman, pack, 4, &error);
    assert_no_error(&error);
    const tal_rules *rules = (const tal_rules *)base;
    int tagged = TAL_FIRST_KIND;
    while (strcmp(tal_id(rules, tagged), "x") != 0)
        tagged++;
    for (int kind = 0; kind < rules->kind_end; kind++)
        assert_int_equal(tal_in_set(rules->kinds[tagged].when->has, kind), kind == tagged);
    pt_rules_destroy(base);
    json_decref(pack);
}

static void two_to_six_can_play(void **state)
{
    (void)state;
    assert_fault(create_example_pack(), 1, "", "talisman takes 2 to 6 players, not 1");
    assert_fault(create_example_pack(), 7, "", "talisman takes 2 to 6 players, not 7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_rules_and_setups),
        cmocka_unit_test(bad_boards),
        cmocka_unit_test(bad_cards),
        cmocka_unit_test(bad_abilities),
        cmocka_unit_test(bad_effects),
        cmocka_unit_test(too_few_characters_or_too_many_cards),
        cmocka_unit_test(capacities_are_checked_at_load),
        cmocka_unit_test(a_tag_repeated_without_end_selects_its_one_card),
        cmocka_unit_test(two_to_six_can_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
