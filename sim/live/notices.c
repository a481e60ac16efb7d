#include "sim/live/notices.h"

#include "sim/bots/bot.h"
#include "sim/cli/console.h"
#include "sim/cli/shell.h"
#include "sim/live/keep.h"
#include "sim/load/files.h"
#include "sim/log/run_folder.h"
#include "sim/script/watch.h"

#include <unistd.h>

const pt_flag pt_flag_live_out = {
    "--out", "DIR", "the finished game's run (default: results/GAME-SEED-play)", false};

void pt_say_lost_history(const pt_live *live, const char *path)
{
    if (live->lost_history)
        pt_say("The choices in %s do not lead to its position, as after an edit or a change to the "
               "program. The game starts from that position, at step 0 and with new luck.",
               path);
}

static bool has_bot(const pt_lineup *lineup)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        if (pt_is_bot_spec(lineup->specs[i]))
            return true;
    }
    return false;
}

void pt_say_live_command(const pt_live *live, const pt_arguments *arguments, const char *command,
                         const char *path, const char *ending)
{
    const pt_lineup *lineup = &live->match.lineup;
    pt_text words = {0};
    pt_shell_add(&words, arguments->program);
    pt_shell_add(&words, command);
    pt_shell_add_path(&words, path);
    pt_text_add(&words, ending);
    pt_add_plugin_flag(&words, live->match.pack.json);
    for (int seat = 0; live->options > 0 && has_bot(lineup) && seat < lineup->seats; seat++) {
        pt_shell_add(&words, pt_flag_live_agent.name);
        pt_shell_add(&words, lineup->specs[lineup->seating[seat]]);
    }
    pt_say(" %s", pt_text_string(&words));
    pt_text_free(&words);
}

void pt_end_stuck_game(const pt_live *live, const pt_arguments *arguments, const char *save)
{
    pt_say("playtest: one call of the script has run for %g s. To find its line, play on with "
           "" PT_COMPILER_VARIABLE "=off.",
           pt_watch_patience());
    if (save) {
        pt_say("The game is saved. To go on:");
        pt_say_live_command(live, arguments, "play", save, "");
    }
    _exit(PT_CHECK_FAILED);
}

bool pt_check_live_out(const pt_arguments *arguments, bool force, pt_error *error)
{
    const char *folder = pt_flag_value(arguments, &pt_flag_live_out);
    if (folder && pt_file_exists(folder) && !pt_is_folder(folder))
        return pt_fail(error, "--out: %s is a file; expected a folder", folder);
    return !folder || force || !pt_folder_has(folder, PT_MANIFEST_FILE) ||
           pt_fail(error,
                   "%s already holds a run; pass --force to replace it, or choose another folder "
                   "with --out",
                   folder);
}

bool pt_keep_and_say(const pt_live *live, const pt_arguments *arguments, bool force,
                     pt_text *kept_in, pt_error *error)
{
    if (!pt_live_keep(live, pt_flag_value(arguments, &pt_flag_live_out), force, kept_in, error))
        return false;
    pt_say("The game is kept as a run. To see all of it again:");
    pt_say_live_command(live, arguments, "replay", pt_text_string(kept_in), " --game 1");
    return true;
}
