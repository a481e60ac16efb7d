#include "engine/worm/field.h"

#include <stdlib.h>

bool worm_plan_field(worm_rules *rules, pt_error *error)
{
    int stride = rules->width + 2;
    int blocks = (stride * (rules->height + 2) + WORM_BLOCK - 1) / WORM_BLOCK;
    rules->stride = stride;
    rules->cell_count = blocks * WORM_BLOCK;
    rules->steps[WORM_UP] = -stride;
    rules->steps[WORM_RIGHT] = 1;
    rules->steps[WORM_DOWN] = stride;
    rules->steps[WORM_LEFT] = -1;
    rules->header.state_size = sizeof(worm_state) + (size_t)(rules->cell_count + blocks);

    worm_state *blank = pt_arena_take(&rules->header.arena, 1, rules->header.state_size, error);
    if (!blank)
        return false;
    memset(blank->cells, WORM_WALL, (size_t)rules->cell_count);
    for (int row = 1; row <= rules->height; row++) {
        for (int column = 1; column <= rules->width; column++)
            worm_vacate(rules, blank, row * stride + column);
    }
    rules->blank = blank;
    return true;
}

void worm_clear_field(const worm_rules *rules, worm_state *state)
{
    size_t from = offsetof(worm_state, food_count);
    memcpy((char *)state + from, (const char *)rules->blank + from,
           rules->header.state_size - from);
}

int worm_free_cell(const worm_rules *rules, const worm_state *state, int rank)
{
    int group = 0;
    for (; rank >= state->free_in_group[group]; group++)
        rank -= state->free_in_group[group];
    const uint8_t *free_in_block = state->cells + rules->cell_count;
    int block = group * (WORM_GROUP / WORM_BLOCK);
    for (; rank >= free_in_block[block]; block++)
        rank -= free_in_block[block];
    int cell = block * WORM_BLOCK;
    for (; rank > 0 || state->cells[cell] != WORM_FREE; cell++)
        rank -= state->cells[cell] == WORM_FREE;
    return cell;
}

void worm_add_food(const worm_rules *rules, worm_state *state, int cell)
{
    worm_fill(rules, state, cell, WORM_FOOD);
    state->food[state->food_count++] = (uint16_t)cell;
}

void worm_remove_food(const worm_rules *rules, worm_state *state, int cell)
{
    int kept = 0;
    for (int i = 0; i < state->food_count; i++) {
        if (state->food[i] != cell)
            state->food[kept++] = state->food[i];
    }
    state->food[kept] = 0;
    state->food_count = kept;
    worm_vacate(rules, state, cell);
}

int worm_food_distance(const worm_rules *rules, const worm_state *state, int cell)
{
    int nearest = 0;
    for (int i = 0; i < state->food_count; i++) {
        int distance = abs(worm_column(rules, state->food[i]) - worm_column(rules, cell)) +
                       abs(worm_row(rules, state->food[i]) - worm_row(rules, cell));
        nearest = i == 0 ? distance : pt_min(nearest, distance);
    }
    return nearest;
}
