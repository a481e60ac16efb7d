#include "tests/engine/talisman/example_pack.h"

#include "engine/path.h"
#include "tests/engine/talisman/pack.h"
#include "tests/support/testing.h"

#define PLAIN_CHARACTER "{'alignment': 'neutral', 'start': 'causeway', 'abilities': {}}"

static const struct {
    const char *path;
    const char *json;
} edits[] = {
    {"rules.experience_cost", "7"},
    {"rules.carry", "4"},
    {"rules.spells_by_craft", "[0, 0, 0, 1, 2, 2, 3]"},
    {"rules.casts_in_own_turn", "3"},
    {"rules.casts_in_rival_turn", "1"},
    {"rules.toad_turns", "3"},
    {"rules.visits_per_turn", "3"},
    {"crossings.bridge.toll", "1"},

    {"characters.hero", PLAIN_CHARACTER},
    {"characters.rival", PLAIN_CHARACTER},
    {"characters.onlooker", PLAIN_CHARACTER},
    {"characters.*.strength", "3"},
    {"characters.*.craft", "3"},
    {"characters.*.lives", "4"},
    {"characters.*.gold", "1"},
    {"characters.*.spells", "0"},
    {"characters.*.gear", "[]"},
    {"setup.pause_before_turns", "true"},
    {"setup.characters", "['hero', 'rival']"},

    {"adventure.omen", "{'type': 'event'}"},
    {"adventure.beast", "{'type': 'monster', 'strength': 3, 'copies': 4}"},
    {"adventure.spook", "{'type': 'spirit', 'craft': 3, 'copies': 4}"},
    {"adventure.trinket", "{'type': 'object', 'copies': 9}"},
    {"adventure.pal", "{'type': 'follower', 'copies': 9}"},
    {"adventure.signpost", "{'type': 'place', 'copies': 4}"},
    {"adventure.belt", "{'type': 'object', 'abilities': {'a': {'bonus': {'strength': 2}}}}"},
    {"spells.spark", "{'copies': 9, 'use': {'effects': [{'do': 'gain', 'gold': 1}]}}"},
    {"spells.*.copies", "6"},
    {"tower.stairs", "{'copies': 9}"},

    {"purchase.*.copies", "4"},
    {"purchase.sword.abilities", "{'edge': {'bonus': {'battle_strength': 1}}}"},
    {"foes.dummy", "{'strength': 3}"},
    {"foes.dragon_king.strength", "12"},
    {"foes.dragon_king.craft", "12"},
};

void edit_pack(json_t *pack, const char *path, const char *json)
{
    pt_error error = {0};
    json_t *value = parse_test_json(json);
    pt_path_set(pack, path, value, &error);
    json_decref(value);
    assert_no_error(&error);
}

json_t *create_example_pack(void)
{
    json_t *pack = talisman_pack();
    for (int i = 0; i < PT_COUNT(edits); i++)
        edit_pack(pack, edits[i].path, edits[i].json);
    return pack;
}
