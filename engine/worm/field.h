/* The cells of the field. No change to them takes longer for a longer worm. */
#ifndef PT_ENGINE_WORM_FIELD_H
#define PT_ENGINE_WORM_FIELD_H

#include "engine/worm/worm.h"

/* `cell` is free before the first, and not before the second. */
static inline void worm_fill(const worm_rules *rules, worm_state *state, int cell, int content)
{
    state->cells[cell] = (uint8_t)content;
    state->cells[rules->cell_count + cell / WORM_BLOCK]--;
    state->free_in_group[cell / WORM_GROUP]--;
    state->free_count--;
}

static inline void worm_vacate(const worm_rules *rules, worm_state *state, int cell)
{
    state->cells[cell] = WORM_FREE;
    state->cells[rules->cell_count + cell / WORM_BLOCK]++;
    state->free_in_group[cell / WORM_GROUP]++;
    state->free_count++;
}

static inline int worm_segment(int seat, int towards_head)
{
    return WORM_BODY + WORM_DIRECTIONS * seat + towards_head;
}

/* The next cell of a worm, towards its head. */
static inline int worm_ahead_of(const worm_rules *rules, const worm_state *state, int cell)
{
    return cell + rules->steps[state->cells[cell] % WORM_DIRECTIONS];
}

/* Sets the sizes and steps of rules that have their width and height, and makes their blank. */
bool worm_plan_field(worm_rules *rules, pt_error *error);

/* Takes all worms and food off the field. */
void worm_clear_field(const worm_rules *rules, worm_state *state);

/* The free cell that has `rank` free cells before it in reading order. */
int worm_free_cell(const worm_rules *rules, const worm_state *state, int rank);

void worm_add_food(const worm_rules *rules, worm_state *state, int cell);
void worm_remove_food(const worm_rules *rules, worm_state *state, int cell);

#endif
