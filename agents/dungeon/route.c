/* Where to walk. Of a level's map, this reads only the cells that the party has seen. */
#include "agents/dungeon/judgement.h"

typedef struct {
    uint32_t rows[DUN_MAX_HEIGHT];
} cells;

static void mark(cells *set, int x, int y)
{
    set->rows[y] |= 1U << x;
}

static bool has(const cells *set, int x, int y)
{
    return set->rows[y] >> x & 1;
}

/* The first step of a shortest known way to any of the goals, or 0 if there is none. */
static pt_action step_towards(const delver_mind *mind, cells *goals)
{
    const dun_state *state = mind->state;
    const dun_level *level = dun_level_of(delver_view(mind));
    for (uint32_t grown = 1; grown;) {
        for (int way = 0; way < DUN_DIRECTIONS; way++) {
            if (has(goals, state->x + dun_steps[way].x, state->y + dun_steps[way].y))
                return dun_pack((dun_move){DUN_GO, .target = way});
        }
        grown = 0;
        uint32_t above = 0;
        for (int y = 1; y < level->height - 1; y++) {
            uint32_t row = goals->rows[y];
            uint32_t near = row | row << 1 | row >> 1 | above | goals->rows[y + 1];
            goals->rows[y] = near & level->open[y] & state->seen[state->level][y];
            grown |= goals->rows[y] ^ row;
            above = row;
        }
    }
    return 0;
}

/* Goes to a cell, if it has been seen, and there does the deed. */
static pt_action go_and(const delver_mind *mind, dun_cell cell, dun_move move)
{
    if (cell.x == DUN_NONE || !dun_has_seen(mind->state, mind->state->level, cell.x, cell.y))
        return 0;
    if (dun_is_at(mind->state, cell))
        return dun_pack(move);
    cells goals = {0};
    mark(&goals, cell.x, cell.y);
    return step_towards(mind, &goals);
}

static pt_action descend(const delver_mind *mind)
{
    const dun_level *level = dun_level_of(delver_view(mind));
    if (level->key != DUN_NONE && !mind->state->bag[level->key])
        return 0;
    return go_and(mind, level->down, (dun_move){.deed = DUN_DESCEND});
}

static pt_action go_home(const delver_mind *mind)
{
    const dun_town *town = &mind->rules->towns[mind->state->town];
    if (town->level == mind->state->level)
        return go_and(mind, (dun_cell){town->x, town->y}, (dun_move){.deed = DUN_ENTER});
    if (town->level > mind->state->level)
        return descend(mind);
    return go_and(mind, dun_level_of(delver_view(mind))->up, (dun_move){.deed = DUN_ASCEND});
}

/* The hardiest hero who is sure to survive a failed dive, or DUN_NONE. */
static int find_diver(const delver_mind *mind, const dun_feature *pool)
{
    int worst = pool->damage.count * pool->damage.sides + pool->damage.plus;
    int best = DUN_NONE;
    int vitality = 0;
    for (int place = 0; place < mind->state->party_size; place++) {
        const dun_hero *hero = dun_member(mind->state, place);
        if (dun_can_act(&hero->body) && hero->body.hit_points > pt_max(worst, 1) &&
            hero->stats[DUN_VITALITY] > vitality) {
            best = mind->state->party[place];
            vitality = hero->stats[DUN_VITALITY];
        }
    }
    return best;
}

/* Goes to the first seen feature of a type that is not yet spent or visited, and deals with it. */
static pt_action visit(const delver_mind *mind, dun_feature_type type, dun_deed deed)
{
    const dun_state *state = mind->state;
    const dun_level *level = dun_level_of(delver_view(mind));
    for (int i = 0; i < level->feature_count; i++) {
        const dun_feature *feature = &level->features[i];
        if (feature->type != type || dun_is_cleared(state, state->level, i) ||
            !dun_has_seen(state, state->level, feature->x, feature->y))
            continue;
        dun_move move = {deed, .hero = type == DUN_POOL ? find_diver(mind, feature) : 0};
        pt_action action =
            move.hero == DUN_NONE ? 0 : go_and(mind, (dun_cell){feature->x, feature->y}, move);
        if (action)
            return action;
    }
    return 0;
}

/* Heads for the nearest known floor with an unseen cell beside it. */
static pt_action explore(const delver_mind *mind)
{
    const dun_level *level = dun_level_of(delver_view(mind));
    const uint32_t *seen = mind->state->seen[mind->state->level];
    cells goals = {0};
    uint32_t any = 0;
    for (int y = 1; y < level->height - 1; y++) {
        uint32_t surrounded = seen[y] << 1 & seen[y] >> 1 & seen[y - 1] & seen[y + 1];
        goals.rows[y] = level->open[y] & seen[y] & ~surrounded;
        any |= goals.rows[y];
    }
    return any ? step_towards(mind, &goals) : 0;
}

pt_action delver_travel(const delver_mind *mind, const delver_condition *party)
{
    pt_action action = visit(mind, DUN_TOWN, DUN_ENTER);
    if (!action && delver_needs_town(mind, party, false))
        action = go_home(mind);
    if (!action && mind->state->level < mind->state->deepest)
        action = descend(mind);
    if (!action)
        action = visit(mind, DUN_POOL, DUN_DIVE);
    if (!action)
        action = explore(mind);
    if (action)
        return action;
    action = visit(mind, DUN_LAIR, DUN_CHALLENGE);
    if (!action)
        return descend(mind);
    pt_action home = delver_needs_town(mind, party, true) ? go_home(mind) : 0;
    bool is_near = mind->rules->towns[mind->state->town].level == mind->state->level;
    return home && is_near ? home : action;
}
