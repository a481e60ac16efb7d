#include "sim/cli/match_flags.h"

#include "sim/cli/console.h"
#include "sim/cli/lineup_flags.h"
#include "sim/cli/script_care.h"
#include "sim/load/edit.h"
#include "sim/load/files.h"
#include "sim/plugins/plugin_pack.h"
#include "sim/table/table.h"

#include <errno.h>
#include <sys/random.h>

const pt_flag pt_flag_seed = {"--seed", "S", "the seed, which fixes all luck", false};
const pt_flag pt_flag_players = {"--players", "N", "the number of seats (default: the game's own)",
                                 false};
const pt_flag pt_flag_agent = {
    "--agent", "SPEC",
    "NAME[:key=value,...], exec:COMMAND or plugin:FILE.so; give one for all seats, or one for "
    "each, which also sets their number",
    true};
const pt_flag pt_flag_fixed_seats = {"--fixed-seats", NULL,
                                     "keep the agents in the order given; do not rotate", false};
const pt_flag pt_flag_set = {"--set", "PATH=VALUE", "change a value in the rules; may be repeated",
                             true};
const pt_flag pt_flag_patch = {"--patch", "FILE",
                               "apply a JSON Merge Patch to the rules; may be repeated", true};
const pt_flag pt_flag_max_turns = {
    "--max-turns", "N",
    "stop a game after N turns by all seats together (default: the game's own limit)", false};

const pt_flag pt_flag_rival = {
    "--agent", "SPEC",
    "NAME[:key=value,...], exec:COMMAND or plugin:FILE.so; give it for each agent", true};
const pt_flag pt_flag_rival_seats = {"--players", "N",
                                     "the number of seats (default: the game's own)", false};
const pt_flag pt_flag_gauntlet = {
    "--gauntlet", NULL, "play the first agent against each of the others, not all against all",
    false};
const pt_flag pt_flag_move_timeout = {
    "--move-timeout", "SECONDS", "how long an exec: bot may take over one decision (default: 10)",
    false};

bool pt_is_match_flag(const pt_flag *flag)
{
    static const pt_flag *const flags[] = {PT_MATCH_FLAGS, &pt_flag_from, NULL};
    for (int i = 0; flags[i]; i++) {
        if (flags[i] == flag)
            return true;
    }
    return false;
}

static bool check_exists(const char *game, pt_error *error)
{
    if (pt_is_shipped(game) || pt_file_exists(game))
        return true;
    if (pt_is_plugin_file(game))
        return pt_fail(error, "there is no plugin at %s", game);
    if (strpbrk(game, "/.") || pt_find_game(pt_catalogue, game, error))
        return pt_fail(error, "there is no %s at %s",
                       pt_is_script_file(game) ? "script" : "file or folder", game);
    return pt_error_add(error, " (or give the path of a rule pack or a script)");
}

bool pt_open_pack(const char *game, pt_source *source, pt_pack *pack, pt_error *error)
{
    if (pt_is_shipped(game) && pt_main_file_in(game))
        pt_say("Using the built-in %s. For the pack in this folder, write ./%s", game, game);
    if (!check_exists(game, error) || !pt_source_find(source, game, error) ||
        !pt_pack_load(pack, source, error))
        return false;
    pack->given_as = json_string_nocheck(game);
    return pack->given_as || pt_fail_memory(error);
}

bool pt_apply_edits(pt_pack *pack, const pt_arguments *arguments, pt_error *error)
{
    for (int i = 0; i < arguments->count && !pt_failed(error); i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag == &pt_flag_set)
            pt_pack_set(pack, given->value, error);
        else if (given->flag == &pt_flag_patch)
            pt_pack_patch(pack, given->value, error);
    }
    return !pt_failed(error);
}

bool pt_seed_from_arguments(const pt_arguments *arguments, uint64_t *seed, pt_error *error)
{
    if (pt_flag_value(arguments, &pt_flag_seed))
        return pt_flag_count(arguments, &pt_flag_seed, 0, UINT64_MAX, seed, error);
    /* Short enough to type again. */
    uint32_t fresh;
    if (getentropy(&fresh, sizeof fresh) != 0)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot choose a seed (%s); pass --seed",
                          strerror(errno));
    *seed = fresh;
    pt_remember_seed(fresh);
    return true;
}

/* A table costs a script a VM, so none is made unless an agent or a position could refuse it. */
static bool check_agents(const pt_match *match, pt_error *error)
{
    bool may_refuse = match->start != NULL;
    for (int i = 0; i < match->lineup.agent_count; i++) {
        const pt_agent_type *type = match->lineup.agents[i].type;
        may_refuse |= type && type->create;
    }
    if (may_refuse)
        pt_table_destroy(pt_table_create(match, error));
    return !pt_failed(error);
}

/* The operand's pack, or failing that the position's own. */
static const pt_catalogue_entry *read_pack(pt_match *match, const char *game,
                                           const pt_position_file *from, pt_error *error)
{
    pt_source source = {0};
    if (game)
        pt_open_pack(game, &source, &match->pack, error);
    else
        pt_pack_clone(&match->pack, &from->match.pack, error);
    pt_source_free(&source);
    const pt_catalogue_entry *entry =
        pt_failed(error) ? NULL : pt_match_find_game(match, pt_catalogue, error);
    if (entry && from->path && !pt_position_file_check_game(from, &match->pack, error))
        return NULL;
    return entry;
}

static bool read_start(pt_match *match, const pt_arguments *arguments, const pt_position_file *from,
                       pt_error *error)
{
    match->max_turns = pt_position_file_max_turns(from, match->max_turns);
    return pt_flag_int(arguments, &pt_flag_max_turns, 1, PT_MAX_TURNS, &match->max_turns, error) &&
           pt_position_file_apply(from, match, error);
}

static bool read_match(pt_match *match, const pt_arguments *arguments,
                       pt_lineup_reader *read_agents, pt_error *error)
{
    pt_position_file from = {0};
    const pt_catalogue_entry *entry = pt_position_file_read(&from, arguments, error)
                                          ? read_pack(match, arguments->operand, &from, error)
                                          : NULL;
    bool read = entry && read_agents(&match->lineup, entry, arguments, &from, error) &&
                pt_apply_edits(&match->pack, arguments, error) &&
                pt_match_compile(match, entry->game, match->lineup.seats, error) &&
                read_start(match, arguments, &from, error) &&
                pt_lineup_read_timeout(arguments, &match->lineup, error) &&
                pt_seed_from_arguments(arguments, &match->seed, error) &&
                check_agents(match, error);
    pt_position_file_free(&from);
    return read;
}

bool pt_match_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    return read_match(match, arguments, pt_lineup_read_usual, error);
}

bool pt_solo_match_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    return read_match(match, arguments, pt_lineup_read_fewest, error);
}

bool pt_comparison_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    return read_match(match, arguments, pt_lineup_read_rivals, error);
}
