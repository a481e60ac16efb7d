#include "sim/live/save.h"

#include "analysis/json_build.h"
#include "sim/live/inside.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/choices.h"
#include "sim/table/saved_game.h"

/* Writing. */

json_t *pt_live_to_json(const pt_live *live, pt_error *error)
{
    json_t *saved = pt_game_save_seated(live->table, error);
    if (!saved)
        return NULL;
    const pt_text *choices = &live->choices;
    pt_json_put(&saved, "choices",
                json_stringn(choices->length ? choices->bytes : "", choices->length));
    const pt_outcome *outcome = &live->table->result.outcome;
    if (live->options == 0 && pt_is_forfeit(outcome->end))
        pt_json_put(&saved, "forfeit",
                    json_pack("{ss so}", "end", pt_end_names[outcome->end], "fault",
                              pt_argument_json(outcome->fault ? outcome->fault : "")));
    if (live->command)
        pt_json_put(&saved, "command", json_incref(live->command));
    if (json_array_size(live->settings) > 0)
        pt_json_put(&saved, "settings", json_incref(live->settings));
    if (!saved)
        pt_fail_memory(error);
    return saved;
}

bool pt_live_save(const pt_live *live, pt_save_file *file, pt_error *error)
{
    json_t *saved = pt_live_to_json(live, error);
    pt_text text = {0};
    bool written =
        saved && pt_game_print(saved, &text, error) && pt_save_file_write(file, &text, error);
    pt_text_free(&text);
    json_decref(saved);
    return written;
}

/* Reading. */

/* Where a save says that its game stands. */
typedef struct {
    uint64_t deal, steps;
    int mover;
    pt_rng streams[PT_MAX_SEATS];
    const char *agents[PT_MAX_SEATS];
    json_t *state, *chance; /* as this program writes them */
} mark;

/* The match has only its agents' names, so nothing is started. */
static bool read_mark(mark *out, const pt_match *match, json_t *saved, pt_error *error)
{
    pt_table *table = pt_game_load_table(match, saved, error);
    if (!table)
        return false;
    *out = (mark){
        .deal = table->deal,
        .steps = table->result.steps,
        .mover = pt_who(table->state),
        .state = pt_save(table->context, table->state),
        .chance = pt_chance_save(table->chance),
    };
    for (int seat = 0; seat < match->rules->seats; seat++) {
        out->streams[seat] = table->players[seat].rng;
        out->agents[seat] = match->lineup.specs[table->result.agents[seat]];
    }
    pt_table_destroy(table);
    return (out->state && out->chance) || pt_fail_memory(error);
}

static bool is_at(const pt_live *live, const mark *goal)
{
    json_t *state = pt_save(live->table->context, live->table->state);
    json_t *chance = pt_chance_save(live->table->chance);
    bool same = json_equal(state, goal->state) && json_equal(chance, goal->chance);
    json_decref(state);
    json_decref(chance);
    return same;
}

/* Returns whether the choices lead just where the save says. */
static bool retrace(pt_live *live, const char *choices, const mark *goal)
{
    while (pt_live_steps(live) < goal->steps) {
        pt_action action = live->table->actions[0];
        if (live->options > 1 && !pt_choices_next(&choices, &action))
            return false;
        if (!pt_live_act(live, action, &(pt_error){0}))
            return false;
    }
    return !*choices && is_at(live, goal);
}

/* An edit, or a program whose rules have changed, leaves a position that no known game leads to. It
 * becomes the start of a game of its own, so that this too can be replayed. */
static bool start_afresh(pt_live *live, const mark *goal, pt_error *error)
{
    live->lost_history = true;
    pt_live_clear(live);
    if (goal->mover == PT_OVER)
        return pt_fail(error, "this game is over, and its choices do not lead to its state");
    if (!pt_match_start_from(&live->match, goal->state, error))
        return pt_error_place(error, "state");
    return pt_live_deal(live, goal->deal, error);
}

static bool read_forfeit(pt_live *live, const pt_node *forfeit)
{
    if (!forfeit->json)
        return true;
    pt_expect_keys(forfeit, PT_WORDS("end", "fault"), NULL);
    pt_end end = (pt_end)pt_read_word(forfeit, "end", pt_end_names, PT_REQUIRED);
    pt_text_add(&live->fault, pt_read_string(forfeit, "fault", NULL));
    if (pt_failed(forfeit->error))
        return false;
    if (!pt_is_forfeit(end) || live->options < 2)
        return pt_node_fail(forfeit, "only a bot that is to choose can forfeit a game");
    pt_live_forfeit(live, (pt_failure){.end = end, .fault = pt_text_string(&live->fault)});
    return true;
}

static bool read_origin(pt_live *live, const pt_node *root)
{
    pt_node command = pt_child(root, "command");
    pt_node settings = pt_child(root, "settings");
    if (command.json && !json_is_array(command.json))
        return pt_node_fail_type(&command, "a list of words");
    if (settings.json && !json_is_array(settings.json))
        return pt_node_fail_type(&settings, "a list of edits");
    for (int i = 0; i < pt_list_size(&command); i++) {
        pt_node word = pt_item(&command, i);
        pt_as_string(&word, NULL);
    }
    /* A position from a replay names no pack, and verify takes a lone word to mean that. */
    live->command = command.json ? json_incref(command.json) : json_pack("[s]", "play");
    live->settings = json_incref(settings.json);
    return !pt_failed(root->error);
}

static bool resume(pt_live *live, const pt_node *root, const mark *goal)
{
    pt_error *error = root->error;
    const char *choices = pt_read_string(root, "choices", "");
    live->match.rules_version = live->match.rules->game->version;
    if (pt_failed(error) || !pt_live_deal(live, goal->deal, error))
        return false;
    if (!retrace(live, choices, goal) && !start_afresh(live, goal, error))
        return false;
    for (int seat = 0; seat < live->match.rules->seats; seat++)
        live->table->players[seat].rng = goal->streams[seat];
    pt_node forfeit = pt_child(root, "forfeit");
    return read_forfeit(live, &forfeit) && read_origin(live, root);
}

static bool check_flags(const pt_arguments *arguments, pt_error *error)
{
    for (int i = 0; i < arguments->count; i++) {
        const pt_flag *flag = arguments->given[i].flag;
        if (pt_is_match_flag(flag) && !pt_is_agent_flag(flag) && flag != &pt_flag_move_timeout)
            return pt_fail(error, "%s is for a new game; a saved one has its own", flag->name);
    }
    return true;
}

pt_live *pt_live_from_json(json_t *saved, const pt_arguments *arguments, pt_live_style style,
                           pt_error *error)
{
    static const pt_arguments none = {0};
    const pt_arguments *flags = arguments ? arguments : &none;
    pt_live *live = check_flags(flags, error) ? pt_live_create(style, error) : NULL;
    mark goal = {0};
    bool opened = live &&
                  pt_game_load_match(&live->match, pt_catalogue, saved, PT_AGENT_NAMES, error) &&
                  read_mark(&goal, &live->match, saved, error) &&
                  pt_live_seat(live, flags, goal.agents, pt_max(goal.mover, 0), error) &&
                  resume(live, &(pt_node){.json = saved, .error = error}, &goal);
    json_decref(goal.state);
    json_decref(goal.chance);
    if (opened)
        return live;
    pt_live_destroy(live);
    return NULL;
}

pt_live *pt_live_open(pt_save_file *file, const char *path, const pt_arguments *arguments,
                      pt_live_style style, pt_error *error)
{
    if (!pt_save_file_read(file, path, error))
        return NULL;
    json_t *saved =
        pt_json_parse(pt_text_string(&file->content), file->content.length, file->path, error);
    if (!saved)
        return NULL;
    pt_live *live = pt_live_from_json(saved, arguments, style, error);
    json_decref(saved);
    if (!live)
        pt_error_place(error, "%s", file->path);
    return live;
}
