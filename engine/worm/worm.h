/* Worm: one to six worms on a walled field choose their directions in secret, and then all move.
 *
 * The layouts are here for the agents that are written for this game. */
#ifndef PT_ENGINE_WORM_WORM_H
#define PT_ENGINE_WORM_WORM_H

#include "engine/real_time.h"

enum { WORM_MAX_SEATS = 6, WORM_MAX_SIDE = 120, WORM_MAX_FOOD = 16 };

/* The actions. The first four are also directions, in clockwise order. */
enum { WORM_UP, WORM_RIGHT, WORM_DOWN, WORM_LEFT, WORM_NEXT_ROUND };
enum { WORM_DIRECTIONS = 4, WORM_UNCHOSEN = -1 };

/* What a cell holds. A worm's is WORM_BODY + 4 * seat + the direction towards its head, so a tail
 * follows its body with no list of cells, and a move touches only the two ends. */
enum { WORM_FREE, WORM_FOOD, WORM_WALL, WORM_BODY = 4 };

enum { WORM_UNHURT, WORM_HIT_WALL, WORM_HIT_ITSELF, WORM_HIT_RIVAL, WORM_HIT_HEAD_ON, WORM_FATES };

/* Free cells are counted by blocks and by groups, so that food finds its place in a few steps. */
enum { WORM_BLOCK = 16, WORM_GROUP = 256 };
enum { WORM_MAX_GROUPS = (WORM_MAX_SIDE + 2) * (WORM_MAX_SIDE + 2) / WORM_GROUP + 1 };

typedef struct {
    int32_t head, tail; /* cells */
    int32_t length;
    int32_t growing; /* ticks for which its tail has yet to stay */
    int32_t heading;
    int32_t choice; /* this tick's direction, or WORM_UNCHOSEN; the one secret */
    int32_t fate;   /* in this round */
    int32_t points;
    int32_t meals, crashes, longest; /* over the match */
} worm_body;

/* The header's turn is the tick, counted through the whole match. */
typedef struct {
    pt_state header;
    int32_t round_ticks;
    int32_t hunger; /* ticks since any worm ate */
    int32_t round_is_over;
    worm_body worms[WORM_MAX_SEATS];
    int32_t food_count;
    int32_t free_count;
    uint16_t food[WORM_MAX_FOOD]; /* cells, oldest first; 0 past the last */
    uint16_t free_in_group[WORM_MAX_GROUPS];
    uint8_t cells[]; /* row by row, with the walls; then the free cells in each block */
} worm_state;

typedef struct {
    pt_rules header;
    int width, height; /* within the walls */
    int length, growth, food, rounds, patience;
    int stride;
    int cell_count; /* with the walls, and rounded up to whole blocks */
    int steps[WORM_DIRECTIONS];
    const worm_state *blank; /* a field with nothing on it */
    pt_real_time real_time;
} worm_rules;

static inline const worm_rules *worm_rules_of(const pt_context *context)
{
    return (const worm_rules *)context->rules;
}

static inline int worm_reverse(int direction)
{
    return direction ^ 2;
}

/* Columns and rows count from 1 at the top left; the walls are at 0 and past the last. */
static inline int worm_column(const worm_rules *rules, int cell)
{
    return cell % rules->stride;
}

static inline int worm_row(const worm_rules *rules, int cell)
{
    return cell / rules->stride;
}

/* The seat whose worm a cell's content is part of, or -1. */
static inline int worm_owner(int content)
{
    return content / WORM_DIRECTIONS - 1;
}

/* Whether a head may enter a cell in this tick, if no other does and its tail's worm does not eat.
 */
static inline bool worm_is_open(const worm_state *state, int cell)
{
    int content = state->cells[cell];
    if (content < WORM_BODY)
        return content != WORM_WALL;
    const worm_body *owner = &state->worms[worm_owner(content)];
    return owner->tail == cell && owner->growing == 0;
}

/* The steps from a cell to the nearest food if nothing were in the way; 0 if there is none. */
int worm_food_distance(const worm_rules *rules, const worm_state *state, int cell);

extern const pt_game pt_worm;

#endif
