#include "engine/pig/pig.h"

#include "engine/pig/view.h"
#include "engine/reader.h"

enum { MAX_GOAL = 10000 };
enum { NAME_GAME = 1 };
enum { EVENT_TURN, EVENT_ROLL, EVENT_BUST, EVENT_HOLD };

static const pt_name names[] = {{"", "", ""}, {"pig", "Pig", "rules"}};

static const pt_event_type event_types[] = {
    [EVENT_TURN] = {"turn", "Round {0}: {seat}, with {1}", {"round", "score"}, true},
    [EVENT_ROLL] = {"roll", "{seat} rolls {0}, for {1} this turn.", {"die", "turn_total"}, false},
    [EVENT_BUST] = {"bust", "{seat} rolls 1 and loses {0} {0|point|points}.", {"lost"}, false},
    [EVENT_HOLD] = {"hold", "{seat} banks {0} and has {1}.", {"banked", "score"}, false},
};

static bool compile(pt_rules *rules, json_t *pack, pt_error *error)
{
    pt_node root = {.json = pack, .error = error};
    pt_expect_keys(&root, PT_WORDS("format", "game", "goal"), NULL);
    int goal = pt_read_int(&root, "goal", 1, MAX_GOAL, 100);
    ((pig_rules *)rules)->goal = goal;

    rules->state_size = sizeof(pig_state);
    rules->max_actions = 2;
    /* Even random players bank over 4 points a turn, so this stops only those who never hold. */
    rules->turn_limit = rules->seats * (2 * goal + 300);
    rules->no_secrets = true;
    rules->names = names;
    rules->name_count = PT_COUNT(names);
    rules->event_types = event_types;
    rules->event_type_count = PT_COUNT(event_types);
    return !pt_failed(error);
}

/* Playing. */

/* Tells every seat what the mover does. */
static void report(const pt_sink *sink, const pig_state *state, int type, int first, int second)
{
    if (!pt_wants_events(sink))
        return;
    pt_event event = {
        .type = type,
        .seat = state->header.mover,
        .cause = NAME_GAME,
        .values = {first, second},
        .audience = UINT32_MAX,
    };
    sink->event(sink->user, &event);
}

static void begin_turn(pig_state *state, int seat, const pt_sink *sink)
{
    state->header.mover = seat;
    state->header.round += seat == 0 && state->header.turn < PT_MAX_COUNTER;
    pt_raise(&state->header.turn, 1);
    report(sink, state, EVENT_TURN, state->header.round, state->scores[seat]);
}

static void end_turn(pt_context *context, pig_state *state, const pt_sink *sink)
{
    int seat = state->header.mover;
    state->turn_total = 0;
    if (state->scores[seat] >= pig_goal(context))
        state->header.mover = PT_OVER;
    else
        begin_turn(state, seat + 1 == context->rules->seats ? 0 : seat + 1, sink);
}

static void start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink)
{
    (void)context;
    (void)chance;
    pig_state *state = (pig_state *)header;
    *state = (pig_state){0};
    begin_turn(state, 0, sink);
}

static int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    (void)context;
    out[0] = PIG_ROLL;
    out[1] = PIG_HOLD;
    return ((const pig_state *)state)->turn_total == 0 ? 1 : 2;
}

static void roll(pt_context *context, pig_state *state, pt_chance *chance, const pt_sink *sink)
{
    int die = pt_chance_die(chance, state->header.mover, PIG_DIE);
    if (die == 1) {
        report(sink, state, EVENT_BUST, state->turn_total, 0);
        end_turn(context, state, sink);
    } else {
        pt_raise(&state->turn_total, die);
        report(sink, state, EVENT_ROLL, die, state->turn_total);
    }
}

static void hold(pt_context *context, pig_state *state, const pt_sink *sink)
{
    int32_t *score = &state->scores[state->header.mover];
    pt_raise(score, state->turn_total);
    report(sink, state, EVENT_HOLD, state->turn_total, *score);
    end_turn(context, state, sink);
}

static void apply(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                  const pt_sink *sink)
{
    if (action == PIG_ROLL)
        roll(context, (pig_state *)state, chance, sink);
    else
        hold(context, (pig_state *)state, sink);
}

/* Questions about a state. */

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    (void)context;
    (void)state;
    pt_text_add(out, action == PIG_ROLL ? "roll" : "hold");
}

static void outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    for (int seat = 0; seat < context->rules->seats; seat++)
        out->wins[seat] =
            ((const pig_state *)state)->scores[seat] >= pig_goal(context) ? PT_WIN : 0;
}

/* What a seat can expect to have banked when its next turn ends. A turn is worth about 8 points if
 * played to 20, and each point of the way there makes up 0.6 of what is missing. */
static double prospect(const pig_state *state, int seat)
{
    if (seat != state->header.mover)
        return state->scores[seat] + 4;
    int total = state->turn_total;
    return state->scores[seat] + (total < 20 ? 8 + 0.6 * total : total);
}

/* A seat's share falls with the cube of the points that it lacks, plus a turn's worth of luck. */
static void evaluate(pt_context *context, const pt_state *header, double *standings)
{
    const pig_state *state = (const pig_state *)header;
    int goal = pig_goal(context);
    bool can_win_now = state->scores[header->mover] + state->turn_total >= goal;
    double sum = 0;
    for (int seat = 0; seat < context->rules->seats; seat++) {
        double distance = goal - prospect(state, seat) + 40;
        standings[seat] =
            can_win_now ? seat == header->mover : 1 / (distance * distance * distance);
        sum += standings[seat];
    }
    for (int seat = 0; seat < context->rules->seats; seat++)
        standings[seat] /= sum;
}

static bool invariants(pt_context *context, const pt_state *header, pt_error *error)
{
    const pig_state *state = (const pig_state *)header;
    int winners = 0;
    for (int seat = 0; seat < context->rules->seats; seat++)
        winners += state->scores[seat] >= pig_goal(context);
    if (winners != (header->mover == PT_OVER))
        return pt_fail_as(error, PT_CHECK_FAILED,
                          "the game is over exactly when one seat has reached the goal");
    return true;
}

static uint64_t hash(pt_context *context, const pt_state *header)
{
    const pig_state *state = (const pig_state *)header;
    uint64_t key = pt_mix(pt_mix(0, (uint64_t)header->mover), (uint64_t)state->turn_total);
    for (int seat = 0; seat < context->rules->seats; seat++)
        key = pt_mix(key, (uint64_t)state->scores[seat]);
    return key;
}

/* Saving. The mover counts from 1, and is 0 once the game is over. */

static json_t *save(pt_context *context, const pt_state *header)
{
    const pig_state *state = (const pig_state *)header;
    json_t *scores = json_array();
    for (int seat = 0; seat < context->rules->seats; seat++)
        json_array_append_new(scores, json_integer(state->scores[seat]));
    return json_pack("{si si si so}", "mover", header->mover + 1, "turn", header->turn,
                     "turn_total", state->turn_total, "scores", scores);
}

static json_t *observe(pt_context *context, const pt_state *state, int seat)
{
    json_t *observation = save(context, state);
    json_object_update_new(observation,
                           json_pack("{si si}", "you", seat + 1, "goal", pig_goal(context)));
    return observation;
}

static bool load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    pig_state *state = (pig_state *)header;
    int seats = context->rules->seats;
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root, PT_WORDS("mover", "turn", "turn_total", "scores"), NULL);
    header->mover = pt_read_int(&root, "mover", 0, seats, PT_REQUIRED) - 1;
    header->turn = pt_read_int(&root, "turn", 1, PT_MAX_COUNTER, PT_REQUIRED);
    header->round = (header->turn - 1) / seats + 1;
    state->turn_total = pt_read_int(&root, "turn_total", 0, PT_MAX_COUNTER, PT_REQUIRED);

    pt_node scores = pt_child(&root, "scores");
    if (pt_list_size(&scores) != seats)
        return pt_node_fail(&scores, "expected a list of %d scores", seats);
    for (int seat = 0; seat < seats; seat++) {
        pt_node score = pt_item(&scores, seat);
        state->scores[seat] = pt_as_int(&score, 0, PT_MAX_COUNTER, PT_REQUIRED);
    }
    return !pt_failed(error);
}

const pt_game pt_pig = {
    .name = "pig",
    .summary = "Pig: roll a die for points, and hold before a 1 takes them away",
    .version = 1,
    .min_seats = 2,
    .max_seats = PIG_MAX_SEATS,
    .default_seats = 2,
    .rules_size = sizeof(pig_rules),
    .compile = compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .action_text = action_text,
    .outcome = outcome,
    .observe = observe,
    .conceal = pt_conceal_nothing,
    .sample = pt_sample_nothing,
    .evaluate = evaluate,
    .invariants = invariants,
    .save = save,
    .load = load,
    .hash = hash,
    .view = pig_draw,
    .info = pig_info,
};
