#include "sim/commands/replay_files.h"

#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/shell.h"
#include "sim/export/replace.h"
#include "sim/load/files.h"
#include "sim/scenario/write.h"
#include "sim/table/saved_game.h"

#include <inttypes.h>

const pt_flag pt_flag_until = {
    "--until", "STEP", "stop after this step, as the story numbers it; 0 is the start", false};
const pt_flag pt_flag_save = {"--save", "FILE", "keep the position after that step, for run --from",
                              false};
const pt_flag pt_flag_scenario = {
    "--scenario", "FILE", "write that step, or else the last, as a scenario for test", false};
const pt_flag pt_flag_replace = {"--force", NULL, "replace a file that is already there", false};

static bool may_replace(const pt_arguments *arguments)
{
    return pt_flag_value(arguments, &pt_flag_replace) != NULL;
}

static bool check_file(const pt_arguments *arguments, const pt_flag *flag, pt_error *error)
{
    const char *path = pt_flag_value(arguments, flag);
    return !path || pt_check_destination(path, may_replace(arguments), error) ||
           pt_error_place(error, "%s", flag->name);
}

bool pt_replay_files_check(const pt_arguments *arguments, pt_error *error)
{
    const char *save = pt_flag_value(arguments, &pt_flag_save);
    const char *scenario = pt_flag_value(arguments, &pt_flag_scenario);
    if (save && !pt_flag_value(arguments, &pt_flag_until))
        return pt_fail(error, "--save needs --until STEP, which says where in the game to stop");
    if (save && scenario && strcmp(save, scenario) == 0)
        return pt_fail(error, "--save and --scenario both name %s; give each its own file", save);
    return check_file(arguments, &pt_flag_save, error) &&
           check_file(arguments, &pt_flag_scenario, error);
}

bool pt_saved_game_text(const pt_excerpt *excerpt, pt_text *out, pt_error *error)
{
    const pt_text *choices = &excerpt->choices;
    json_t *saved = pt_game_save_seated(excerpt->table, error);
    pt_json_put(&saved, "choices",
                json_stringn(choices->length ? choices->bytes : "", choices->length));
    bool printed =
        ((saved && !choices->failed) || pt_fail_memory(error)) && pt_game_print(saved, out, error);
    json_decref(saved);
    return printed;
}

static void say_command(const pt_table *table, const pt_arguments *arguments, const char *words,
                        const char *path)
{
    pt_text command = {0};
    pt_shell_add(&command, arguments->program);
    pt_text_printf(&command, " %s", words);
    pt_shell_add_path(&command, path);
    pt_add_plugin_flag(&command, table->match->pack.json);
    pt_say(" %s", pt_text_string(&command));
    pt_text_free(&command);
}

static bool write_position(const pt_excerpt *excerpt, const pt_arguments *arguments,
                           const char *path, pt_error *error)
{
    const pt_table *table = excerpt->table;
    pt_text text = {0};
    bool written = pt_saved_game_text(excerpt, &text, error) &&
                   pt_keep_file(path, &text, may_replace(arguments), error);
    pt_text_free(&text);
    if (written && pt_who(table->state) == PT_OVER) {
        pt_say("Saved the game's end in %s. For run --from, save an earlier step.", path);
    } else if (written) {
        pt_say("Saved the position after step %" PRIu64 ". To see who wins from there:",
               table->result.steps);
        say_command(table, arguments, "run --from", path);
    }
    return written;
}

static bool add_scenario(const pt_excerpt *excerpt, const char *game, const char *path,
                         pt_text *out, pt_error *error)
{
    const pt_table *table = excerpt->table;
    const pt_match *match = table->match;
    pt_text name = {0};
    pt_text_printf(&name, "%s, seed %" PRIu64 ", game %" PRIu64 ", step %" PRIu64,
                   match->rules->game->name, match->seed, table->result.game, table->result.steps);
    const pt_action *last = pt_excerpt_undo(excerpt);
    pt_scenario_draft draft = {
        .name = pt_text_string(&name),
        .pack = &match->pack,
        .game = game,
        .context = table->context,
        .state = table->state,
        .chance = table->chance,
        .actions = last,
        .action_count = last ? 1 : 0,
    };
    bool added = pt_scenario_text(&draft, path, out, error);
    pt_text_free(&name);
    return added;
}

static bool write_scenario(const pt_excerpt *excerpt, const pt_arguments *arguments,
                           const char *game, const char *path, pt_error *error)
{
    pt_text text = {0};
    bool written = pt_make_folders_for(path, error) &&
                   add_scenario(excerpt, game, path, &text, error) &&
                   pt_keep_file(path, &text, may_replace(arguments), error);
    pt_text_free(&text);
    if (written) {
        pt_say("Wrote step %" PRIu64 " as a scenario. To run it:", excerpt->table->result.steps);
        say_command(excerpt->table, arguments, "test", path);
    }
    return written;
}

bool pt_replay_files_write(const pt_excerpt *excerpt, const pt_arguments *arguments,
                           const char *game, pt_error *error)
{
    const char *save = pt_flag_value(arguments, &pt_flag_save);
    const char *scenario = pt_flag_value(arguments, &pt_flag_scenario);
    if (excerpt->played.failed)
        return pt_fail_memory(error);
    return (!save || write_position(excerpt, arguments, save, error)) &&
           (!scenario || write_scenario(excerpt, arguments, game, scenario, error));
}
