#include "sim/runs/output.h"

#include "analysis/checks/cross_check.h"
#include "analysis/checks/precision.h"
#include "analysis/checks/requirement.h"
#include "analysis/checks/sections.h"
#include "analysis/compare/standings.h"
#include "analysis/json_build.h"
#include "analysis/report.h"
#include "analysis/terminal.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/shell.h"
#include "sim/commands/cross_check_job.h"
#include "sim/export/export.h"
#include "sim/export/replace.h"
#include "sim/load/files.h"
#include "sim/log/run_folder.h"

#include <inttypes.h>
#include <stdlib.h>

/* A page may be mailed, so it does not say where the program was. */
#define PAGE_PROGRAM "playtest"

static bool can_replay(const pt_run *run)
{
    return run->plan.log != PT_LOG_NONE || !run->contest;
}

/* A cross-check has the words of the run that it checks, and an agent of its own in all seats. */
static void add_cross_check_match(const pt_match *match, const pt_arguments *arguments,
                                  pt_text *out)
{
    pt_arguments others = *arguments;
    others.count = 0;
    others.given = calloc((size_t)arguments->count, sizeof *others.given);
    out->failed |= !others.given;
    for (int i = 0; others.given && i < arguments->count; i++) {
        const pt_flag *flag = arguments->given[i].flag;
        if (flag != &pt_flag_agent && flag != &pt_flag_players)
            others.given[others.count++] = arguments->given[i];
    }
    pt_match_add_arguments(match, &others, out);
    pt_text_printf(out, " --players %d --agent", match->lineup.seats);
    pt_shell_add(out, match->lineup.specs[0]);
    free(others.given);
}

/* All of the command but its " --game N". */
static void add_replay(const pt_run *run, const pt_arguments *arguments, const char *program,
                       pt_text *out)
{
    pt_shell_add(out, program);
    pt_text_add(out, " replay");
    if (run->plan.log != PT_LOG_NONE) {
        pt_shell_add_path(out, pt_run_folder_path(run));
        pt_add_plugin_flag(out, run->match.pack.json);
    } else if (!run->plan.cross_check && pt_flag_value(arguments, &pt_flag_cross_check)) {
        add_cross_check_match(&run->match, arguments, out);
    } else {
        pt_match_add_arguments(&run->match, arguments, out);
    }
}

/* The flags that `report` may change are taken from the analysis, and not from the plan's words. */
static void add_command(const pt_run *run, pt_text *out)
{
    if (!run->plan.command)
        return;
    pt_text_add(out, PAGE_PROGRAM);
    for (size_t i = 0; i < json_array_size(run->plan.command); i++)
        pt_shell_add(out, json_string_value(json_array_get(run->plan.command, i)));
    if (run->plan.shard.count > 0)
        pt_text_printf(out, " --shard %d/%d", run->plan.shard.index, run->plan.shard.count);
    if (run->match.metrics)
        pt_text_add(out, " --metrics");
    if (run->plan.min_effect > 0)
        pt_text_printf(out, " --min-effect %.12g%%", 100 * run->plan.min_effect);
    for (size_t i = 0; i < json_array_size(run->plan.require); i++) {
        pt_text_add(out, " --require");
        pt_shell_add(out, json_string_value(json_array_get(run->plan.require, i)));
    }
}

static bool write_page(const pt_run *run, const pt_arguments *arguments, pt_error *error)
{
    pt_text command = {0};
    pt_text replay = {0};
    add_command(run, &command);
    add_replay(run, arguments, PAGE_PROGRAM, &replay);
    bool written =
        (!(command.failed || replay.failed) || pt_fail_memory(error)) &&
        pt_export_linked_page(pt_run_folder_path(run), run->json, pt_text_string(&command),
                              can_replay(run) ? pt_text_string(&replay) : NULL, &run->links, error);
    pt_text_free(&replay);
    pt_text_free(&command);
    return written;
}

bool pt_run_write(const pt_run *run, const pt_arguments *arguments, pt_error *error)
{
    pt_text text = {0};
    pt_json_add_text(run->json, &text);
    bool written = pt_replace_file(pt_run_folder_path(run), PT_SUMMARY_FILE, &text, error);
    pt_text_free(&text);
    if (written && write_page(run, arguments, error))
        *error = run->replays_failure;
    return !pt_failed(error);
}

static void add_report(const pt_run *run, pt_text *out)
{
    bool color = pt_wants_color();
    if (run->caution) {
        pt_terminal_add_wrapped(out, run->caution, 0, PT_REPORT_WIDTH);
        pt_text_add_char(out, '\n');
    }
    if (run->plan.ladder.agent) {
        pt_standings_add_head(&run->standings, run->summary, color, out);
        pt_ladder_add_report(&run->plan.ladder, &run->standings, color, out);
    } else if (run->contest) {
        pt_standings_add_report(&run->standings, run->summary, color, out);
    } else {
        pt_report_add(run->summary, color, out);
        pt_precision_add_report(run->json, color, out);
        pt_cross_check_add_report(run->json, color, out);
    }
    pt_requirements_add_report(run->json, color, out);
}

static void add_game(const char *replay, uint64_t game, pt_text *out)
{
    pt_text_printf(out, " %s --game %" PRIu64 "\n", replay, game);
}

/* `list` is of objects with a "game". Lines have no numbers, so that each can be pasted whole. */
static void add_games(const char *heading, const char *replay, const json_t *list, pt_text *out)
{
    if (json_array_size(list) > 0)
        pt_text_printf(out, "%s\n", heading);
    for (size_t i = 0; i < json_array_size(list); i++)
        add_game(replay, pt_read_whole(json_array_get(list, i), "game"), out);
}

static void add_replays(const pt_run *run, const char *replay, pt_text *out)
{
    if (!can_replay(run)) {
        pt_text_add(out, "To replay games, compare again with the same seed and a log.\n");
        return;
    }
    const json_t *first = json_array_get(json_object_get(run->json, "findings"), 0);
    if (first && !run->contest) {
        pt_text_add(out, "Replay the game that a finding names, such as the first:\n");
        add_game(replay, pt_read_whole(first, "game"), out);
    }
    add_games("Replay the first game of each rung, in order:", replay,
              json_object_get(json_object_get(run->json, "ladder"), "rungs"), out);
    pt_text_add(out, "Replay the longest game:\n");
    add_game(replay, pt_summary_longest_game(run->summary), out);
    if (run->totals.faults > 0) {
        pt_text_add(out, "Replay the first rules error:\n");
        add_game(replay, run->totals.first_fault, out);
    }
}

static void add_next_steps(const pt_run *run, const pt_arguments *arguments, bool has_page,
                           pt_text *out)
{
    pt_text words = {0};
    add_replay(run, arguments, arguments->program, &words);
    add_replays(run, pt_text_string(&words), out);
    if (has_page) {
        pt_text_add(out, "Open the report in a browser:\n ");
        pt_shell_add_path(out, pt_file_path(&words, pt_run_folder_path(run), PT_PAGE_FILE));
        pt_text_add_char(out, '\n');
    }
    out->failed |= words.failed;
    pt_text_free(&words);
}

bool pt_run_print(const pt_run *run, const pt_arguments *arguments, pt_print_style style,
                  pt_error *error)
{
    pt_text out = {0};
    if (style.json) {
        add_next_steps(run, arguments, style.has_page, &out);
        fputs(pt_text_string(&out), stderr);
        pt_text_clear(&out);
        pt_json_add_text(run->json, &out);
    } else {
        add_report(run, &out);
        pt_text_add_char(&out, '\n');
        add_next_steps(run, arguments, style.has_page, &out);
    }
    return pt_print(&out, error);
}
