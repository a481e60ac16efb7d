#include "sim/realtime/server/matches.h"

#include "sim/cli/console.h"
#include "sim/cli/shell.h"
#include "sim/live/keep.h"
#include "sim/live/notices.h"
#include "sim/live/report.h"
#include "sim/load/files.h"

#include "sim/realtime/net/wire.h"

#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

const pt_flag pt_flag_local = {"--local", "N", "people at this keyboard: 0, 1 or 2 (default: 1)",
                               false};
const pt_flag pt_flag_guests = {
    "--guests", "N", "people to wait for (default: all other seats); with 0, no port is opened",
    false};
const pt_flag pt_flag_filler = {
    "--agent", "SPEC", "plays the seats that no person takes (default: the game's own)", false};
const pt_flag pt_flag_matches_out = {
    "--out", "DIR", "the first match's run, then DIR-2 and so on (default: results/GAME-SEED-play)",
    false};
const pt_flag pt_flag_matches_force = {"--force", NULL, "replace the run that is in --out", false};

static const char command[] = "host";

/* The user's flags, with --agent for each of `seats`. The caller frees `given`. */
static bool name_players(const pt_matches *matches, int seats, uint32_t people, pt_arguments *out,
                         pt_error *error)
{
    *out = *matches->arguments;
    out->given = calloc((size_t)out->count + PT_MAX_SEATS, sizeof *out->given);
    if (!out->given)
        return pt_fail_memory(error);
    memcpy(out->given, matches->arguments->given, (size_t)out->count * sizeof *out->given);
    for (int seat = 0; seat < seats; seat++)
        out->given[out->count++] =
            (pt_given){&pt_flag_live_agent, people >> seat & 1 ? PT_PERSON : matches->agent};
    return true;
}

/* With no `seats`, the flags or the game say how many there are. */
static bool load(pt_matches *matches, int seats, pt_error *error)
{
    pt_live_destroy(matches->live);
    matches->live = NULL;
    pt_arguments arguments;
    if (name_players(matches, seats, UINT32_MAX, &arguments, error))
        matches->live = pt_live_start(&arguments, command, (pt_live_style){0}, error);
    free(arguments.given);
    return matches->live != NULL;
}

static bool check_ticks(const pt_matches *matches, pt_error *error)
{
    const pt_rules *rules = matches->live->match.rules;
    return rules->real_time ||
           pt_fail(error,
                   "%s is played in turns, not in ticks against a clock, so it cannot be hosted; "
                   "use \"playtest play\" in the terminal, or \"playtest serve\" in a browser",
                   rules->game->name);
}

/* Without --players, the game grows to seat all the people. */
static bool count_people(pt_matches *matches, pt_error *error)
{
    const pt_arguments *arguments = matches->arguments;
    int seats = matches->live->match.rules->seats;
    int most = pt_flag_value(arguments, &pt_flag_players)
                   ? seats
                   : matches->live->match.rules->game->max_seats;
    matches->local = 1;
    pt_flag_int(arguments, &pt_flag_local, 0, PT_MOST_AT_KEYBOARD, &matches->local, error);
    matches->guests = pt_max(seats - matches->local, 0);
    if (!pt_flag_int(arguments, &pt_flag_guests, 0, PT_MAX_SEATS, &matches->guests, error) ||
        pt_failed(error))
        return false;
    int people = matches->local + matches->guests;
    if (people == 0)
        return pt_fail(error, "--local 0 and --guests 0 leave nobody to play; for a game of agents "
                              "alone, use \"playtest run\"");
    if (people > most)
        return pt_fail(error, "--local and --guests make %d people, and there %s only %d %s",
                       people, most == 1 ? "is" : "are", most, most == 1 ? "seat" : "seats");
    return people <= seats || load(matches, people, error);
}

static bool choose_agent(pt_matches *matches, pt_error *error)
{
    const pt_catalogue_entry *entry =
        pt_match_find_game(&matches->live->match, pt_catalogue, error);
    if (!entry)
        return false;
    const char *given = pt_flag_value(matches->arguments, &pt_flag_filler);
    matches->agent = given ? given : entry->agents[0]->name;
    if (pt_name_equal(matches->agent, PT_PERSON))
        return pt_fail(error, "--agent: people take their seats with --local and --guests");
    pt_lineup trial = {0};
    bool is_known = pt_lineup_add(&trial, entry, matches->agent, error);
    pt_lineup_free(&trial);
    return is_known || pt_error_place(error, "--agent");
}

static bool may_replace(const pt_matches *matches)
{
    return matches->kept == 0 && pt_flag_value(matches->arguments, &pt_flag_matches_force);
}

/* Goes by the nearest part of the path that exists. */
static bool check_writable(const char *folder, pt_error *error)
{
    pt_text copy = {0};
    pt_text_add(&copy, folder);
    pt_text_string(&copy);
    char *path = copy.bytes;
    while (!copy.failed && !pt_file_exists(path) && strcmp(path, ".") != 0)
        path = dirname(path);
    if (copy.failed)
        pt_fail_memory(error);
    else if (!*folder || !pt_is_folder(path) || access(path, W_OK | X_OK) != 0)
        pt_fail(error, "cannot keep matches in \"%s\"; choose another folder with --out", folder);
    pt_text_free(&copy);
    return !pt_failed(error);
}

/* A match cannot be played again, so a folder that will not do is refused beforehand. */
static bool check_out(const pt_matches *matches, pt_error *error)
{
    pt_given given = {&pt_flag_live_out, pt_flag_value(matches->arguments, &pt_flag_matches_out)};
    return pt_check_live_out(&(pt_arguments){.given = &given, .count = given.value != NULL},
                             may_replace(matches), error) &&
           check_writable(given.value ? given.value : "results", error);
}

bool pt_matches_open(pt_matches *matches, const pt_arguments *arguments, pt_error *error)
{
    matches->arguments = arguments;
    if (!load(matches, 0, error) || !check_ticks(matches, error) || !count_people(matches, error))
        return false;
    matches->first_seed = matches->live->match.seed;
    return choose_agent(matches, error) && check_out(matches, error);
}

void pt_matches_free(pt_matches *matches)
{
    pt_live_destroy(matches->live);
    pt_text_free(&matches->unreported);
}

bool pt_matches_deal(pt_matches *matches, uint32_t people, pt_error *error)
{
    pt_arguments arguments;
    bool dealt =
        name_players(matches, matches->live->match.rules->seats, people, &arguments, error) &&
        pt_live_restart(matches->live, &arguments, command,
                        matches->first_seed + (uint64_t)matches->kept, error);
    free(arguments.given);
    return dealt;
}

/* NULL for the usual folder. */
static const char *choose_folder(const pt_matches *matches, pt_text *path)
{
    const char *out = pt_flag_value(matches->arguments, &pt_flag_matches_out);
    if (!out || matches->kept == 0)
        return out;
    int length = (int)strlen(out);
    while (length > 1 && out[length - 1] == '/')
        length--;
    int number = matches->kept;
    do {
        pt_text_clear(path);
        pt_text_printf(path, "%.*s-%d", length, out, ++number);
    } while (pt_file_exists(pt_text_string(path)));
    return pt_text_string(path);
}

static void note_match(pt_matches *matches, const char *folder)
{
    pt_text *notes = &matches->unreported;
    pt_text_printf(notes, "Match %d: ", matches->kept);
    if (matches->is_cut_short)
        pt_text_add(notes, "It was left unfinished.");
    else
        pt_live_add_result(matches->live, notes);
    pt_text_add(notes, " To see it again:");
    pt_text_add_char(notes, '\0');
    pt_text words = {0};
    pt_shell_add(&words, matches->arguments->program);
    pt_shell_add(&words, "replay");
    pt_shell_add_path(&words, folder);
    pt_text_add(&words, " --game 1");
    pt_add_plugin_flag(&words, matches->live->match.pack.json);
    pt_text_printf(notes, " %s", pt_text_string(&words));
    pt_text_add_char(notes, '\0');
    pt_text_free(&words);
}

bool pt_matches_keep(pt_matches *matches, pt_error *error)
{
    pt_text path = {0};
    pt_text kept_in = {0};
    const char *folder = choose_folder(matches, &path);
    bool kept = pt_live_keep(matches->live, folder, may_replace(matches), &kept_in, error);
    if (kept) {
        matches->kept++;
        note_match(matches, pt_text_string(&kept_in));
    }
    pt_text_free(&kept_in);
    pt_text_free(&path);
    return kept;
}

void pt_matches_report(pt_matches *matches)
{
    const char *notes = pt_text_string(&matches->unreported);
    for (size_t at = 0; at < matches->unreported.length; at += strlen(notes + at) + 1)
        pt_say("%s", notes + at);
    pt_text_clear(&matches->unreported);
}
