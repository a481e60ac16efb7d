#include "tests/bench/ticks.h"

#include "engine/worm/worm.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SIDE = 64, CELLS = SIDE * SIDE, FREE_CELLS_FOR_EACH_FOOD = 255 };

/* To and fro down the field, and back up its first column. */
static int way_on(int column, int row)
{
    if (column == 1)
        return row == 1 ? WORM_RIGHT : WORM_UP;
    if (row % 2)
        return column == SIDE ? WORM_DOWN : WORM_RIGHT;
    return column == 2 && row < SIDE ? WORM_DOWN : WORM_LEFT;
}

/* A state whose worm lies along the circuit from its start. Its food comes with the first tick. */
static json_t *position_of(int length, pt_action *circuit)
{
    static const char *const words[] = {"up", "right", "down", "left"};
    char body[CELLS] = "";
    int column = 1;
    int row = 1;
    json_t *head = NULL;
    for (int step = 0; step < CELLS; step++) {
        int way = way_on(column, row);
        circuit[step] = (pt_action)way;
        if (step < length - 1)
            body[length - 2 - step] = words[worm_reverse(way)][0];
        if (step == length - 1)
            head = json_pack("[ii]", column, row);
        column += (way == WORM_RIGHT) - (way == WORM_LEFT);
        row += (way == WORM_DOWN) - (way == WORM_UP);
    }
    return json_pack("{si si si si si s[{so ss ss}]}", "mover", 1, "tick", 1, "round", 1,
                     "round_ticks", 0, "hunger", 0, "worms", "head", head, "heading",
                     words[circuit[length - 2]], "body", body);
}

static void require(bool holds, const char *why)
{
    if (holds)
        return;
    fprintf(stderr, "bench: %s\n", why);
    exit(EXIT_FAILURE);
}

static tick_cost drive(pt_context *context, pt_state *state, pt_chance *chance, int length,
                       long ticks)
{
    pt_error error = {0};
    pt_action circuit[CELLS];
    json_t *position = position_of(length, circuit);
    require(pt_load(context, position, state, &error), error.message);
    json_decref(position);
    pt_chance_seed(chance, 1, 1);
    clock_t start = clock();
    for (long tick = 0; tick < ticks && pt_who(state) != PT_OVER; tick++)
        pt_apply(context, state, circuit[(length - 1 + tick) % CELLS], chance, NULL);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    require(pt_who(state) != PT_OVER, "the worm crashed");
    return (tick_cost){1e9 * seconds / (double)ticks, ((worm_state *)state)->worms[0].meals};
}

tick_cost ticks_play(int length, long ticks)
{
    pt_error error = {0};
    json_t *pack = json_pack("{si si si si si}", "width", SIDE, "height", SIDE, "growth", 0, "food",
                             (CELLS - length) / FREE_CELLS_FOR_EACH_FOOD, "patience", 2 * CELLS);
    pt_rules *rules = pt_rules_compile(&pt_worm, pack, 1, &error);
    json_decref(pack);
    require(rules, error.message);
    pt_context *context = pt_context_create(rules);
    pt_state *state = context ? pt_state_create(context) : NULL;
    pt_chance *chance = pt_rules_create_chance(rules);
    require(state && chance, "out of memory");
    tick_cost cost = drive(context, state, chance, length, ticks);
    pt_chance_destroy(chance);
    pt_state_destroy(context, state);
    pt_context_destroy(context);
    pt_rules_destroy(rules);
    return cost;
}
