/* Getting about: steps, stairs and town gates. */
#include "engine/dungeon/play/play.h"

void dun_see(dun_play *play, int radius)
{
    dun_state *state = play->state;
    const dun_level *level = dun_level_of(dun_look(play));
    int left = pt_max(state->x - radius, 0);
    int right = pt_min(state->x + radius, level->width - 1);
    uint32_t columns = (uint32_t)((UINT64_C(2) << right) - (UINT64_C(1) << left));
    int bottom = pt_min(state->y + radius, level->height - 1);
    for (int y = pt_max(state->y - radius, 0); y <= bottom; y++)
        state->seen[state->level][y] |= columns;
}

void dun_clear_here(dun_play *play)
{
    dun_state *state = play->state;
    const dun_level *level = dun_level_of(dun_look(play));
    state->cleared[state->level] |= 1U << level->feature_at[state->y][state->x];
}

static void count_professions(dun_play *play, dun_count count)
{
    for (int place = 0; place < play->state->party_size; place++) {
        int profession = dun_hero_at(play, place)->profession;
        dun_count_at(play, count, dun_name(play->rules, DUN_PROFESSIONS, profession), 1);
    }
}

static void move_to(dun_play *play, int level, dun_cell cell)
{
    dun_state *state = play->state;
    if (level != state->level)
        dun_tell(play, DUN_EV_LEVEL, dun_name(play->rules, DUN_LEVELS, level), DUN_NAME_PARTY, 0);
    state->level = level;
    state->x = cell.x;
    state->y = cell.y;
    dun_see(play, 1);
}

/* Monsters keep away from stairs, gates, pools, lairs and traps that are not yet spent. */
static void arrive(dun_play *play)
{
    const dun_state *state = play->state;
    const dun_level *level = dun_level_of(dun_look(play));
    const dun_feature *feature = dun_feature_here(dun_look(play));
    if (feature && feature->type == DUN_TRAP) {
        dun_clear_here(play);
        dun_meet_trap(play, feature->thing);
    } else if (dun_is_at(state, level->down)) {
        if (level->key != DUN_NONE && !state->bag[level->key])
            dun_tell(play, DUN_EV_LOCKED, dun_name(play->rules, DUN_ITEMS, level->key),
                     DUN_NAME_PARTY, 0);
    } else if (!feature && !dun_is_at(state, level->up) && dun_happens(play, level->encounters)) {
        dun_begin_fight(play, &level->monsters, false);
    }
}

void dun_walk(dun_play *play, int direction)
{
    const dun_state *state = play->state;
    dun_cell step = dun_steps[direction];
    move_to(play, state->level, (dun_cell){state->x + step.x, state->y + step.y});
    for (int place = 0; place < state->party_size && !dun_is_over(play); place++) {
        const dun_body *body = &dun_hero_at(play, place)->body;
        if (body->poisoned || body->paralysed)
            dun_suffer(play, dun_hero_victim(play, place), play->rules->settings.recovery);
    }
    if (!dun_is_over(play))
        arrive(play);
}

void dun_take_stairs(dun_play *play, bool down)
{
    dun_state *state = play->state;
    int next = state->level + (down ? 1 : -1);
    const dun_level *level = &play->rules->levels[next];
    move_to(play, next, down ? level->up : level->down);
    if (next <= state->deepest)
        return;
    state->deepest = next;
    dun_count_here(play, DUN_COUNT_REACHED, 1);
    if (next + 1 == play->rules->settings.muster_level)
        count_professions(play, DUN_COUNT_VETERANS);
}

void dun_enter_town(dun_play *play, int town)
{
    dun_state *state = play->state;
    const dun_town *place = &play->rules->towns[town];
    move_to(play, place->level, (dun_cell){place->x, place->y});
    dun_clear_here(play);
    state->town = town;
    state->sheltered = true;
    state->phase = DUN_IN_TOWN;
    dun_tell(play, DUN_EV_TOWN, dun_name(play->rules, DUN_TOWNS, town), DUN_NAME_PARTY, 0);
}

void dun_leave_town(dun_play *play)
{
    play->state->sheltered = false;
    play->state->phase = DUN_IN_MAZE;
    if (play->state->counts[DUN_COUNT_FOUNDERS] == 0)
        count_professions(play, DUN_COUNT_FOUNDERS);
}
