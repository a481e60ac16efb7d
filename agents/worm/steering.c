#include "agents/worm/steering.h"

#include "engine/worm/worm.h"

#include <stdlib.h>

enum { WAYS = WORM_DIRECTIONS - 1 };

/* What counts against a way, in steps from the food. */
enum { COST_CONTESTED = 1000, COST_BLOCKED = 10000 };

typedef struct {
    pt_context *context;
    const worm_rules *rules;
    worm_state *state;
    uint16_t *queue;
    uint8_t *seen; /* by cell; all 0 between floods */
} driver;

typedef struct {
    int index; /* among the legal actions */
    int cell;
    int cost;
} way;

static void destroy(void *instance)
{
    driver *self = instance;
    if (!self)
        return;
    pt_state_destroy(self->context, (pt_state *)self->state);
    free(self->queue);
    free(self->seen);
    free(self);
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    (void)options;
    const worm_rules *rules = worm_rules_of(context);
    driver *self = malloc(sizeof *self);
    if (self)
        *self = (driver){context, rules, (worm_state *)pt_state_create(context),
                         calloc((size_t)rules->cell_count, sizeof *self->queue),
                         calloc((size_t)rules->cell_count, sizeof *self->seen)};
    if (self && self->state && self->queue && self->seen)
        return self;
    destroy(self);
    pt_fail_memory(error);
    return NULL;
}

/* Whether a rival's head could enter the cell in this tick too. */
static bool is_contested(const driver *self, int seat, int cell)
{
    for (int other = 0; other < self->rules->header.seats; other++) {
        int gap = abs(self->state->worms[other].head - cell);
        if (other != seat && (gap == 1 || gap == self->rules->stride))
            return true;
    }
    return false;
}

/* Lists the ways, cheapest first. Equal ones come in a random order, so that no side of the field
 * is favoured and two like worms do not mirror each other. */
static void list_ways(driver *self, const pt_decision *decision, int contested_cost, way *ways)
{
    pt_seat_conceal(decision->knowledge, &self->state->header);
    int head = self->state->worms[decision->seat].head;
    int first = (int)pt_rng_below(decision->rng, WAYS);
    int stride = pt_rng_below(decision->rng, 2) ? 1 : WAYS - 1;
    for (int count = 0; count < WAYS; count++) {
        way next = {.index = (first + count * stride) % WAYS, .cost = COST_BLOCKED};
        next.cell = head + self->rules->steps[decision->actions[next.index]];
        if (worm_is_open(self->state, next.cell))
            next.cost = worm_food_distance(self->rules, self->state, next.cell) +
                        (is_contested(self, decision->seat, next.cell) ? contested_cost : 0);
        int at = count;
        for (; at > 0 && ways[at - 1].cost > next.cost; at--)
            ways[at] = ways[at - 1];
        ways[at] = next;
    }
}

static int choose_hungrily(void *instance, const pt_decision *decision)
{
    way ways[WAYS];
    list_ways(instance, decision, 0, ways);
    return ways[0].index;
}

/* The empty cells that can be reached from `start`, counted up to `enough`. A way to the worm's own
 * tail is enough, if that will have moved on: the worm can follow it for ever. */
static int measure_room(driver *self, const worm_body *worm, int start, int enough)
{
    const uint8_t *cells = self->state->cells;
    int count = 1;
    self->queue[0] = (uint16_t)start;
    self->seen[start] = true;
    bool meets_tail = start == worm->tail;
    int growing = worm->growing + (cells[start] == WORM_FOOD ? self->rules->growth : 0);
    for (int done = 0; done < count && count < enough && !meets_tail; done++) {
        for (int direction = 0; direction < WORM_DIRECTIONS; direction++) {
            int cell = self->queue[done] + self->rules->steps[direction];
            meets_tail |= cell == worm->tail && done >= 2 * growing;
            if (cells[cell] < WORM_WALL && !self->seen[cell]) {
                self->seen[cell] = true;
                self->queue[count++] = (uint16_t)cell;
            }
        }
    }
    for (int i = 0; i < count; i++)
        self->seen[self->queue[i]] = false;
    return meets_tail ? enough : pt_min(count, enough);
}

/* Whether the ways that are open plainly lead into the same room, as they do in most ticks: each
 * that is to the side touches the one ahead by an empty corner. */
static bool ways_join(const driver *self, const worm_body *worm)
{
    const uint8_t *cells = self->state->cells;
    int ahead = self->rules->steps[worm->heading];
    int side = self->rules->steps[(worm->heading + 1) % WORM_DIRECTIONS];
    for (int sign = -1; sign <= 1; sign += 2) {
        int turn = sign * side;
        if (worm_is_open(self->state, worm->head + turn) &&
            (cells[worm->head + ahead] >= WORM_WALL ||
             cells[worm->head + ahead + turn] >= WORM_WALL))
            return false;
    }
    return true;
}

/* Takes the cheapest way with room for the whole worm, or else the one with the most room. */
static int choose_carefully(void *instance, const pt_decision *decision)
{
    driver *self = instance;
    way ways[WAYS];
    list_ways(self, decision, COST_CONTESTED, ways);
    const worm_body *worm = &self->state->worms[decision->seat];
    if (ways_join(self, worm))
        return ways[0].index;
    int enough = worm->length + worm->growing + self->rules->growth;
    int best = 0;
    int most = 0;
    for (int i = 0; i < WAYS && most < enough && ways[i].cost < COST_BLOCKED; i++) {
        int room = measure_room(self, worm, ways[i].cell, enough);
        if (room > most) {
            best = i;
            most = room;
        }
    }
    return ways[best].index;
}

const pt_agent_type pt_worm_hungry = {
    .name = "hungry",
    .summary = "runs for the nearest food, and swerves only from what is straight in its way",
    .create = create,
    .destroy = destroy,
    .choose = choose_hungrily,
};

const pt_agent_type pt_worm_careful = {
    .name = "careful",
    .summary = "keeps room to move and stays clear of other heads, and within that goes for food",
    .create = create,
    .destroy = destroy,
    .choose = choose_carefully,
};
