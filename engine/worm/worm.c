/* The rules as the engine's callers see them. */
#include "engine/reader.h"
#include "engine/worm/parts.h"

/* Short of the actions at which a run stops any game. */
enum { MOST_CHOICES = 900000 };

const char *const worm_direction_words[] = {"up", "right", "down", "left", NULL};
const char *const worm_fate_words[] = {"unhurt", "wall", "itself", "rival", "head_on", NULL};

static const pt_name names[] = {
    {"", "", ""},
    {"worm", "Worm", "rules"},
    {"up", "up", "directions"},
    {"right", "right", "directions"},
    {"down", "down", "directions"},
    {"left", "left", "directions"},
    {"wall", "the wall", "crashes"},
    {"itself", "its own body", "crashes"},
    {"rival", "a rival's body", "crashes"},
    {"head_on", "a rival, head-on", "crashes"},
};

static const pt_event_type event_types[] = {
    [WORM_EVENT_ROUND] = {"round", "Round {0} of {1}", {"round", "rounds"}, true},
    [WORM_EVENT_START] = {"start",
                          "{seat} starts at ({0}, {1}), heading {subject}.",
                          {"x", "y"},
                          false},
    [WORM_EVENT_FOOD] = {"food", "Food appears at ({0}, {1}).", {"x", "y"}, false},
    [WORM_EVENT_STEER] = {"steer",
                          "Tick {2}: {seat} turns {subject} at ({0}, {1}).",
                          {"x", "y", "tick"},
                          false},
    [WORM_EVENT_EAT] = {"eat", "Tick {2}: {seat} eats at ({0}, {1}).", {"x", "y", "tick"}, false},
    [WORM_EVENT_CRASH] = {"crash",
                          "Tick {2}: {seat} crashes into {subject} at ({0}, {1}).",
                          {"x", "y", "tick"},
                          false},
    [WORM_EVENT_SCORE] = {"score",
                          "{seat} survives, and has {0} {0|point|points}.",
                          {"points"},
                          false},
    [WORM_EVENT_TIME] = {"time",
                         "The round ends: nothing was eaten for {0} {0|tick|ticks}.",
                         {"ticks"},
                         false},
    [WORM_EVENT_FULL] = {"full", "{seat} fills the field.", {NULL}, false},
};

static const char *const count_names[] = {"meals", "crashes", "longest", "ticks"};

static const pt_control controls[] = {
    {"up", WORM_UP}, {"down", WORM_DOWN}, {"left", WORM_LEFT}, {"right", WORM_RIGHT}};

static pt_action idle(pt_context *context, const pt_state *header)
{
    (void)context;
    const worm_state *state = (const worm_state *)header;
    return state->round_is_over ? WORM_NEXT_ROUND : (pt_action)state->worms[header->mover].heading;
}

static bool wants_pause(pt_context *context, const pt_state *header)
{
    (void)context;
    const worm_state *state = (const worm_state *)header;
    return state->round_is_over || state->round_ticks == 0;
}

static bool read_settings(worm_rules *rules, json_t *pack, pt_error *error)
{
    pt_node root = {.json = pack, .error = error};
    pt_expect_keys(&root,
                   PT_WORDS("format", "game", "width", "height", "length", "growth", "food",
                            "rounds", "patience", "tick_ms"),
                   NULL);
    rules->width = pt_read_int(&root, "width", 4, WORM_MAX_SIDE, 24);
    rules->height = pt_read_int(&root, "height", 2, WORM_MAX_SIDE, 16);
    rules->length = pt_read_int(&root, "length", 2, WORM_MAX_SIDE / 2, 3);
    rules->growth = pt_read_int(&root, "growth", 0, 100, 4);
    rules->food = pt_read_int(&root, "food", 0, WORM_MAX_FOOD, 1);
    rules->rounds = pt_read_int(&root, "rounds", 1, 100, 5);
    rules->patience = pt_read_int(&root, "patience", 1, 100000, 500);
    rules->real_time.tick_ms = pt_read_int(&root, "tick_ms", 10, 10000, 125);
    pt_node height = pt_child(&root, "height");
    pt_node length = pt_child(&root, "length");
    if (rules->height < rules->header.seats)
        pt_node_fail(&height, "each of %d worms starts in a row of its own, and there are %d rows",
                     rules->header.seats, rules->height);
    if (rules->length > rules->width / 2)
        pt_node_fail(&length, "a worm starts within half the width, so at most %d long, not %d",
                     rules->width / 2, rules->length);
    return !pt_failed(error);
}

static bool compile(pt_rules *header, json_t *pack, pt_error *error)
{
    worm_rules *rules = (worm_rules *)header;
    if (!read_settings(rules, pack, error) || !worm_plan_field(rules, error))
        return false;
    if (worm_is_alone(rules))
        rules->rounds = 1;
    rules->real_time =
        (pt_real_time){rules->real_time.tick_ms, controls, PT_COUNT(controls), idle, wants_pause};
    header->real_time = &rules->real_time;
    header->max_actions = WORM_DIRECTIONS - 1;
    header->turn_limit = MOST_CHOICES / header->seats;
    header->may_reach_limit = rules->growth == 0;
    header->has_points = true;
    header->no_secrets = worm_is_alone(rules);
    header->no_chance = worm_is_alone(rules) && rules->food == 0;
    header->chance_off = worm_is_alone(rules) ? "food=0" : NULL;
    header->names = names;
    header->name_count = worm_is_alone(rules) ? WORM_NAME_FATES + WORM_HIT_RIVAL : PT_COUNT(names);
    header->event_types = event_types;
    header->event_type_count = PT_COUNT(event_types);
    header->count_names = count_names;
    header->count_count = PT_COUNT(count_names);
    return true;
}

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    (void)context;
    (void)state;
    pt_text_add(out, action < WORM_DIRECTIONS ? worm_direction_words[action] : "next round");
}

static void facts(pt_context *context, const pt_state *header, int seat, pt_facts *out)
{
    (void)context;
    const worm_body *worm = &((const worm_state *)header)->worms[seat];
    out->counts[WORM_COUNT_MEALS] = worm->meals;
    out->counts[WORM_COUNT_CRASHES] = worm->crashes;
    out->counts[WORM_COUNT_LONGEST] = worm->longest;
    out->counts[WORM_COUNT_TICKS] = header->turn;
}

const pt_game pt_worm = {
    .name = "worm",
    .summary = "Worm: all steer at once, eat to grow, and try not to be the one who crashes",
    .version = 2,
    .min_seats = 1,
    .max_seats = WORM_MAX_SEATS,
    .default_seats = 2,
    .rules_size = sizeof(worm_rules),
    .compile = compile,
    .start = worm_start,
    .actions = worm_actions,
    .apply = worm_apply,
    .action_text = action_text,
    .outcome = worm_outcome,
    .observe = worm_observe,
    .conceal = worm_conceal,
    .sample = worm_sample,
    .facts = facts,
    .evaluate = worm_evaluate,
    .invariants = worm_invariants,
    .save = worm_save,
    .load = worm_load,
    .hash = worm_hash,
    .view = worm_view,
    .info = worm_info,
};
