/* What a position's hash tells apart, and what it does not. */
#include "tests/engine/talisman/odd_pack.h"

typedef const char *changes[6];

#define FIGHTING                                             \
    "stack=[{'step': 'turn_end'}, {'step': 'battle_stat'}]", \
        "battle={'space': 'camp', 'stat': 'craft', 'defender': 2}"

static uint64_t hash_after(odd_game *game, const changes edits)
{
    odd_game_reset(game);
    odd_game_try(game, edits);
    assert_no_error(&game->error);
    return pt_hash(game->context, game->state);
}

static void positions_that_play_alike_hash_alike(void **fixture)
{
    static const changes pairs[][2] = {
        {{NULL}, {"round=9", "turn=30", "seats.1.counts.deaths=2", "seats.1.dealt='monk'"}},
        {{NULL}, {"seats.1.character='knight#2'", "seats.2.character='knight#1'"}},
        {{"discards='wolf#1'"}, {"discards='wolf#3'"}},
        {{"board.bog.cards=[{'card': 'wolf#1', 'counters': 1}, 'wolf#2']"},
         {"board.bog.cards=[{'card': 'wolf#2', 'counters': 1}, 'wolf#1']"}},
        {{"board.bog.cards=[{'card': 'chest#1', 'holds': 'key#1'}, 'chest#2']"},
         {"board.bog.cards=[{'card': 'chest#2', 'holds': 'key#2'}, 'chest#1']"}},
        {{"seats.1.spells='spy'"}, {"seats.1.spells='spy'", "spell_shuffles=5"}},
        {{"seats.1.spells={'card': 'spy', 'seen_by': [2, 3]}"},
         {"seats.1.spells={'card': 'spy', 'seen_by': [2, 3], 'age': 0}", "spell_shuffles=5"}},
    };
    for (int i = 0; i < PT_COUNT(pairs); i++)
        assert_int_equal(hash_after(*fixture, pairs[i][0]), hash_after(*fixture, pairs[i][1]));
}

static void every_other_change_shows(void **fixture)
{
    static const changes positions[] = {
        {NULL},
        {"active=2"},
        {"status='endless'", "stack=[]"},
        {"status='finished'", "winner=1", "stack=[]"},
        {"status='finished'", "winner=2", "stack=[]"},
        {"this_turn.roll=2"},
        {"this_turn.roll=2", "this_turn.leeway=1"},
        {"this_turn.visits=1"},
        {"this_turn.moved=true"},
        {"this_turn.over=true"},
        {"this_turn.again=true"},
        {"seats.1.character='monk'"},
        {"seats.1.space='bog'"},
        {"seats.2.space='bog'"},
        {"seats.1.alignment='evil'"},
        {"seats.1.strength=5"},
        {"seats.1.craft=5"},
        {"seats.1.lives=5"},
        {"seats.1.gold=5"},
        {"seats.1.experience=5"},
        {"seats.1.missed_turns=1"},
        {"seats.1.toad_turns=1"},
        {"seats.1.casts=1"},
        {"seats.1.holdings='salve'"},
        {"seats.2.holdings='salve'"},
        {"seats.1.holdings={'card': 'salve', 'counters': 1}"},
        {"seats.1.holdings={'card': 'salve', 'marks': 'used'}"},
        {"seats.1.spells='spy'"},
        {"seats.1.spells={'card': 'spy', 'seen_by': 2}"},
        {"seats.1.spells={'card': 'spy', 'age': 0}", "spell_shuffles=1"},
        {"table={'card': 'fog', 'turns_left': 1}"},
        {"table={'card': 'fog', 'turns_left': 2}"},
        {"discards='wolf'"},
        {"discards=['wolf', 'wolf']"},
        {"discards='errand'"},
        {"board.bog.gold=1"},
        {"board.bog.gold=2"},
        {"board.ruins.gold=1"},
        {"board.bog.cards=[{'card': 'chest', 'holds': ['key', 'axe']}, 'chest']"},
        {"board.bog.cards=[{'card': 'chest', 'holds': 'key'}, {'card': 'chest', 'holds': 'axe'}]"},
        {"board.bog.cards={'card': 'chest', 'holds': 'key'}", "board.camp.cards='chest'"},
        {"board.camp.cards={'card': 'chest', 'holds': 'key'}", "board.bog.cards='chest'"},
        {"stack.1.step='turn_meet'"},
        {FIGHTING},
        {FIGHTING, "battle.defender=3"},
        {FIGHTING, "battle.defender=null", "battle.foe='king'"},
        {FIGHTING, "battle.defender=null", "battle.foe='wisp'"},
        {FIGHTING, "battle.stat='strength'"},
        {FIGHTING, "battle.space='bog'"},
        {FIGHTING, "battle.attack_boost=-1"},
        {FIGHTING, "battle.defence_boost=-1"},
    };
    uint64_t hashes[PT_COUNT(positions)];
    for (int i = 0; i < PT_COUNT(positions); i++) {
        hashes[i] = hash_after(*fixture, positions[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            if (hashes[earlier] == hashes[i])
                fail_msg("positions %d and %d have one hash", earlier + 1, i + 1);
        }
    }
}

static void unused_parts_of_the_state_do_not_count(void **fixture)
{
    odd_game *game = *fixture;
    tal_state *state = (tal_state *)game->state;
    uint64_t before = pt_hash(game->context, game->state);
    memset(&state->frames[1], 0xff, sizeof state->frames[1]);
    memset(&state->seats[3], 0xff, sizeof state->seats[3]);
    assert_int_equal(pt_hash(game->context, game->state), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ODD_GAME_TEST(positions_that_play_alike_hash_alike),
        ODD_GAME_TEST(every_other_change_shows),
        ODD_GAME_TEST(unused_parts_of_the_state_do_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
