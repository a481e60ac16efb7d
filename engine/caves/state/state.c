#include "engine/caves/state/state.h"

bool cav_is_lit(const cav_rules *rules, const cav_state *state)
{
    if (!rules->rooms[cav_here(state)].dark)
        return true;
    for (cav_things lights = rules->lights; lights; lights &= lights - 1) {
        int thing = cav_first_thing(lights);
        int place = cav_place(state, thing);
        if ((place == CAV_CARRIED || place == cav_here(state)) && cav_shines(rules, state, thing))
            return true;
    }
    return false;
}

cav_things cav_things_in_sight(const cav_rules *rules, const cav_state *state)
{
    return cav_is_lit(rules, state) ? cav_things_at(rules, state, cav_here(state)) : 0;
}

static bool is_so(const cav_rules *rules, const cav_state *state, const cav_test *test)
{
    switch (test->kind) {
    case CAV_TEST_RANGE:
        return state->bytes[test->subject] >= test->low &&
               state->bytes[test->subject] <= test->high;
    case CAV_TEST_NEAR:
        return cav_place(state, test->subject) == CAV_CARRIED ||
               (cav_place(state, test->subject) == cav_here(state) && cav_is_lit(rules, state));
    case CAV_TEST_TROLL:
        return cav_troll_is_here(state);
    case CAV_TEST_DARK:
        break;
    }
    return rules->rooms[cav_here(state)].dark;
}

bool cav_passes(const cav_rules *rules, const cav_state *state, const cav_test *test)
{
    return is_so(rules, state, test) == test->wanted;
}

bool cav_is_apparent(const cav_rules *rules, const cav_state *state, const cav_move *move)
{
    bool hinted = move->hint && cav_is_lit(rules, state);
    for (int i = 0; i < move->condition->count; i++) {
        const cav_test *test = &move->condition->tests[i];
        if (!(hinted && test->brings) && !cav_passes(rules, state, test))
            return false;
    }
    return true;
}

static void note_things(const cav_rules *rules, cav_state *state, bool lit)
{
    int here = cav_here(state);
    uint8_t *sightings = &state->bytes[rules->sightings];
    for (int thing = 0, count = rules->thing_count; thing < count; thing++) {
        int place = cav_place(state, thing);
        if (place == CAV_CARRIED || (lit && place == here))
            sightings[thing] = (uint8_t)place;
        else if (sightings[thing] == CAV_CARRIED || (lit && sightings[thing] == here))
            sightings[thing] = CAV_NOWHERE;
    }
}

static void note_move(const cav_rules *rules, cav_state *state, int move)
{
    bool apparent = cav_is_apparent(rules, state, &rules->moves[move]);
    cav_set_mark(rules, state, CAV_NOTICED, move, apparent);
}

void cav_take_notes(const cav_rules *rules, cav_state *state)
{
    const cav_room *room = &rules->rooms[cav_here(state)];
    bool lit = cav_is_lit(rules, state);
    note_things(rules, state, lit);
    cav_set_mark(rules, state, CAV_FRESH, cav_here(state), lit);
    for (int move = room->passages.first; move < room->passages.end; move++)
        note_move(rules, state, move);
    for (int i = 0; lit && i < room->puzzle_count; i++)
        note_move(rules, state, room->puzzles[i]);
}

int cav_score(const cav_rules *rules, const cav_state *state)
{
    int score = 0;
    for (int thing = 0; thing < rules->thing_count; thing++)
        score += cav_place(state, thing) == CAV_CARRIED ? rules->things[thing].points : 0;
    return score;
}
