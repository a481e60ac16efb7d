/* Rounds and ticks. */
#include "engine/worm/parts.h"

typedef struct {
    const worm_rules *rules;
    worm_state *state;
    pt_chance *chance;
    const pt_sink *sink;
} table;

static void tell(const table *game, pt_event event)
{
    event.cause = WORM_NAME_GAME;
    event.audience = UINT32_MAX;
    game->sink->event(game->sink->user, &event);
}

static void tell_number(const table *game, int type, int seat, int first, int second)
{
    if (pt_wants_events(game->sink))
        tell(game, (pt_event){.type = type, .seat = seat, .values = {first, second}});
}

static void tell_place(const table *game, int type, int seat, int subject, int cell)
{
    if (pt_wants_events(game->sink))
        tell(game, (pt_event){.type = type,
                              .seat = seat,
                              .subject = subject,
                              .values = {worm_column(game->rules, cell),
                                         worm_row(game->rules, cell), game->state->round_ticks}});
}

static void serve_food(const table *game)
{
    worm_state *state = game->state;
    while (state->food_count < game->rules->food && state->free_count > 0) {
        int rank = pt_chance_die(game->chance, 0, state->free_count) - 1;
        int cell = worm_free_cell(game->rules, state, rank);
        worm_add_food(game->rules, state, cell);
        tell_place(game, WORM_EVENT_FOOD, 0, 0, cell);
    }
}

/* Rounds. */

/* Lanes are spread evenly, and those of the lower half mirror those of the upper. */
static int row_of_lane(const worm_rules *rules, int lane)
{
    int lanes = rules->header.seats;
    int from_edge = pt_min(lane, lanes - 1 - lane);
    int gap = ((2 * from_edge + 1) * rules->height - 1) / (2 * lanes);
    return lane == from_edge ? 1 + gap : rules->height - gap;
}

/* Lanes run right and left by turns, and a worm has its tail at the wall behind it. */
static void lay_worm(const table *game, int seat, int lane)
{
    const worm_rules *rules = game->rules;
    worm_body *worm = &game->state->worms[seat];
    worm->heading = lane % 2 ? WORM_LEFT : WORM_RIGHT;
    worm->tail = row_of_lane(rules, lane) * rules->stride + (lane % 2 ? rules->width : 1);
    for (int i = 0; i < rules->length; i++) {
        worm->head = worm->tail + i * rules->steps[worm->heading];
        worm_fill(rules, game->state, worm->head, worm_segment(seat, worm->heading));
    }
    worm->length = rules->length;
    worm->longest = pt_max(worm->longest, worm->length);
    worm->growing = 0;
    worm->choice = WORM_UNCHOSEN;
    worm->fate = WORM_UNHURT;
    tell_place(game, WORM_EVENT_START, seat, WORM_NAME_DIRECTIONS + worm->heading, worm->head);
}

/* With three worms or more, lanes cannot all be alike. So they are dealt afresh for each round. */
static void begin_round(const table *game)
{
    worm_state *state = game->state;
    int seats = game->rules->header.seats;
    state->header.round++;
    state->round_ticks = 0;
    state->hunger = 0;
    state->round_is_over = false;
    tell_number(game, WORM_EVENT_ROUND, 0, state->header.round, game->rules->rounds);
    worm_clear_field(game->rules, state);
    int lanes[WORM_MAX_SEATS] = {0};
    for (int seat = 1; seat < seats; seat++) {
        int other = pt_chance_setup(game->chance, seat + 1);
        lanes[seat] = lanes[other];
        lanes[other] = seat;
    }
    for (int seat = 0; seat < seats; seat++)
        lay_worm(game, seat, lanes[seat]);
    serve_food(game);
}

static void begin_tick(worm_state *state)
{
    state->header.mover = 0;
    pt_raise(&state->header.turn, 1);
}

/* Ticks. */

/* The tail of a worm that eats stays where it is. */
static bool is_leaving(const table *game, const int *targets, int cell, int owner)
{
    bool grows = game->state->cells[targets[owner]] == WORM_FOOD && game->rules->growth > 0;
    return worm_is_open(game->state, cell) && !grows;
}

/* This reads the field as it was before the tick, so the order of the seats cannot matter. */
static int fate_of(const table *game, const int *targets, int seat)
{
    const worm_state *state = game->state;
    int target = targets[seat];
    if (state->cells[target] == WORM_WALL)
        return WORM_HIT_WALL;
    int owner = worm_owner(state->cells[target]);
    if (owner >= 0 && !is_leaving(game, targets, target, owner)) {
        if (target == state->worms[owner].head && targets[owner] == state->worms[seat].head)
            return WORM_HIT_HEAD_ON;
        return owner == seat ? WORM_HIT_ITSELF : WORM_HIT_RIVAL;
    }
    for (int other = 0; other < game->rules->header.seats; other++) {
        if (other != seat && targets[other] == target)
            return WORM_HIT_HEAD_ON;
    }
    return WORM_UNHURT;
}

/* Nothing moves in the tick of a crash, so the field shows how it came about. */
static void settle_crash(const table *game, const int *targets)
{
    worm_body *worms = game->state->worms;
    int seats = game->rules->header.seats;
    for (int seat = 0; seat < seats; seat++) {
        if (worms[seat].fate == WORM_UNHURT)
            continue;
        int name = WORM_NAME_FATES + worms[seat].fate;
        pt_raise(&worms[seat].crashes, 1);
        tell_place(game, WORM_EVENT_CRASH, seat, name, targets[seat]);
        pt_sink_add(game->sink, seat, WORM_COUNT_CRASHES, name, 1);
    }
    for (int seat = 0; seat < seats; seat++) {
        if (worms[seat].fate == WORM_UNHURT)
            tell_number(game, WORM_EVENT_SCORE, seat, ++worms[seat].points, 0);
    }
    game->state->round_is_over = true;
}

static void move_tail(const table *game, int seat, int target)
{
    worm_state *state = game->state;
    worm_body *worm = &state->worms[seat];
    if (state->cells[target] == WORM_FOOD) {
        worm_remove_food(game->rules, state, target);
        pt_raise(&worm->growing, game->rules->growth);
        pt_raise(&worm->meals, 1);
        state->hunger = 0;
        tell_place(game, WORM_EVENT_EAT, seat, 0, target);
    }
    if (worm->growing > 0) {
        worm->growing--;
        worm->length++;
        worm->longest = pt_max(worm->longest, worm->length);
    } else {
        int left = worm->tail;
        worm->tail = worm_ahead_of(game->rules, state, left);
        worm_vacate(game->rules, state, left);
    }
}

static void move_head(const table *game, int seat, int target)
{
    worm_body *worm = &game->state->worms[seat];
    worm_fill(game->rules, game->state, target, worm_segment(seat, worm->heading));
    worm->head = target;
}

static void move_all(const table *game, const int *targets)
{
    const worm_rules *rules = game->rules;
    worm_state *state = game->state;
    state->hunger++;
    for (int seat = 0; seat < rules->header.seats; seat++)
        move_tail(game, seat, targets[seat]);
    for (int seat = 0; seat < rules->header.seats; seat++)
        move_head(game, seat, targets[seat]);
    serve_food(game);
    if (worm_fills_field(rules, &state->worms[0])) {
        tell_number(game, WORM_EVENT_FULL, 0, 0, 0);
        state->round_is_over = true;
    } else if (state->hunger >= rules->patience) {
        tell_number(game, WORM_EVENT_TIME, 0, state->hunger, 0);
        state->round_is_over = true;
    }
}

/* Makes a seat's choice known, and returns the cell that it heads for. */
static int steer(const table *game, int seat)
{
    worm_body *worm = &game->state->worms[seat];
    if (worm->choice != worm->heading)
        tell_place(game, WORM_EVENT_STEER, seat, WORM_NAME_DIRECTIONS + worm->choice, worm->head);
    worm->heading = worm->choice;
    worm->choice = WORM_UNCHOSEN;
    game->state->cells[worm->head] = (uint8_t)worm_segment(seat, worm->heading);
    return worm->head + game->rules->steps[worm->heading];
}

static void play_tick(const table *game)
{
    worm_state *state = game->state;
    int seats = game->rules->header.seats;
    int targets[WORM_MAX_SEATS] = {0};
    pt_raise(&state->round_ticks, 1);
    for (int seat = 0; seat < seats; seat++)
        targets[seat] = steer(game, seat);
    bool crashed = false;
    for (int seat = 0; seat < seats; seat++) {
        state->worms[seat].fate = fate_of(game, targets, seat);
        crashed |= state->worms[seat].fate != WORM_UNHURT;
    }
    if (crashed)
        settle_crash(game, targets);
    else
        move_all(game, targets);
    if (state->round_is_over && state->header.round == game->rules->rounds)
        state->header.mover = PT_OVER;
    else
        begin_tick(state);
}

void worm_start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink)
{
    table game = {worm_rules_of(context), (worm_state *)header, chance, sink};
    memset(game.state, 0, sizeof *game.state);
    begin_round(&game);
    begin_tick(game.state);
}

int worm_actions(pt_context *context, const pt_state *header, pt_action *out)
{
    (void)context;
    const worm_state *state = (const worm_state *)header;
    if (state->round_is_over) {
        out[0] = WORM_NEXT_ROUND;
        return 1;
    }
    int back = worm_reverse(state->worms[header->mover].heading);
    for (int i = 0; i < WORM_DIRECTIONS - 1; i++)
        out[i] = (pt_action)(i + (i >= back));
    return WORM_DIRECTIONS - 1;
}

void worm_apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                const pt_sink *sink)
{
    table game = {worm_rules_of(context), (worm_state *)header, chance, sink};
    if (action == WORM_NEXT_ROUND) {
        begin_round(&game);
        begin_tick(game.state);
        return;
    }
    game.state->worms[header->mover].choice = (int32_t)action;
    if (header->mover + 1 == context->rules->seats)
        play_tick(&game);
    else
        header->mover++;
}
