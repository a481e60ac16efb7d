/* What a preview may show. A pack's effects are for the player to find out, so none is run. */
#include "engine/caves/people/people.h"
#include "engine/caves/play/play.h"

static bool is_as_noted(const cav_rules *rules, const cav_state *state, int move)
{
    return cav_is_apparent(rules, state, &rules->moves[move]) ==
           cav_marked(rules, state, CAV_NOTICED, move);
}

/* Whether the player's notes already hold all that the view would show of the room. */
static bool room_is_as_noted(const cav_rules *rules, const cav_state *state)
{
    const cav_room *room = &rules->rooms[cav_here(state)];
    bool lit = cav_is_lit(rules, state);
    bool noted = !lit || cav_marked(rules, state, CAV_FRESH, cav_here(state));
    for (int move = room->passages.first; move < room->passages.end; move++)
        noted = noted && is_as_noted(rules, state, move);
    for (int i = 0; lit && i < room->puzzle_count; i++)
        noted = noted && is_as_noted(rules, state, room->puzzles[i]);
    return noted;
}

static void change_unless_revealing(const cav_rules *rules, cav_state *state, int variable,
                                    int value)
{
    uint8_t was = state->bytes[variable];
    state->bytes[variable] = (uint8_t)value;
    if (!room_is_as_noted(rules, state))
        state->bytes[variable] = was;
}

static void walk(const cav_rules *rules, cav_state *state, const cav_move *passage)
{
    if (!cav_marked(rules, state, CAV_MADE, (int)(passage - rules->moves)) ||
        !cav_marked(rules, state, CAV_VISITED, passage->to))
        return;
    if (!cav_troll_is_here(state))
        state->bytes[CAV_VAR_TROLL] = CAV_NOWHERE;
    change_unless_revealing(rules, state, CAV_VAR_ROOM, passage->to);
}

/* Things that are out of sight are taken to be where they were last seen. */
static void trust_sightings(const cav_rules *rules, cav_state *state)
{
    for (int thing = 0; thing < rules->thing_count; thing++) {
        if (cav_place(state, thing) != cav_here(state))
            state->bytes[CAV_VAR_PLACES + thing] = state->bytes[rules->sightings + thing];
    }
}

bool cav_foresee(pt_context *context, pt_state *header, pt_action action)
{
    const cav_rules *rules = cav_rules_of(context);
    cav_state *state = (cav_state *)header;
    int place_of_thing = CAV_VAR_PLACES + cav_index_of(action);
    switch (cav_kind_of(action)) {
    case CAV_GO:
        trust_sightings(rules, state);
        walk(rules, state, cav_move_of(rules, cav_here(state), action));
        return true;
    case CAV_TAKE:
        change_unless_revealing(rules, state, place_of_thing, CAV_CARRIED);
        return true;
    case CAV_DROP:
    case CAV_THROW:
        change_unless_revealing(rules, state, place_of_thing, cav_here(state));
        return true;
    case CAV_DO:
        return true;
    case CAV_LOOK:
    case CAV_HELP:
        break;
    }
    return false;
}
