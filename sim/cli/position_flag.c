#include "sim/cli/position_flag.h"

#include "sim/bots/bot.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/table/saved_game.h"

const pt_flag pt_flag_from = {
    "--from", "FILE", "start every game from the position that replay --save kept in FILE", false};

bool pt_check_has_game(const pt_arguments *arguments, const char *command, pt_error *error)
{
    return arguments->operand || pt_flag_value(arguments, &pt_flag_from) ||
           pt_fail(error, "%s needs a game or a rule pack, or --from FILE; see: playtest %s --help",
                   command, command);
}

bool pt_position_file_read(pt_position_file *file, const pt_arguments *arguments, pt_error *error)
{
    file->path = pt_flag_value(arguments, &pt_flag_from);
    if (!file->path)
        return true;
    if (!*file->path || pt_is_folder(file->path))
        return pt_fail(error, "--from takes a file; make one with: playtest replay DIR --game N "
                              "--until STEP --save FILE");
    file->saved = pt_json_read(file->path, error);
    if (!file->saved)
        return false;
    return pt_game_load_match(&file->match, pt_catalogue, file->saved, PT_AGENT_NAMES, error) ||
           pt_error_place(error, "%s", file->path);
}

void pt_position_file_free(pt_position_file *file)
{
    pt_match_free(&file->match);
    json_decref(file->saved);
    *file = (pt_position_file){0};
}

bool pt_position_file_check_game(const pt_position_file *file, const pt_pack *pack, pt_error *error)
{
    return pt_packs_are_akin(&file->match.pack, pack) ||
           pt_fail(error, "%s is a position of %s, not of %s", file->path,
                   file->match.rules->game->name, pt_pack_game(pack));
}

bool pt_position_file_seat(const pt_position_file *file, pt_lineup *lineup,
                           const pt_catalogue_entry *entry, pt_error *error)
{
    const pt_lineup *saved = &file->match.lineup;
    for (int seat = 0; seat < saved->seats; seat++) {
        const char *spec = saved->specs[saved->seating[seat]];
        if (pt_name_equal(spec, PT_PERSON))
            spec = entry->agents[0]->name;
        if (pt_is_bot_spec(spec))
            return pt_fail(error,
                           "%s: a bot played seat %d, and a file may not start one; give the "
                           "agents with --agent",
                           file->path, seat + 1);
        if (!pt_lineup_add(lineup, entry, spec, error))
            return pt_error_place(error, "%s: agents", file->path);
    }
    return true;
}

int pt_position_file_max_turns(const pt_position_file *file, int usual)
{
    const pt_match *saved = &file->match;
    return file->path && saved->max_turns != saved->rules->turn_limit ? saved->max_turns : usual;
}

bool pt_position_file_apply(const pt_position_file *file, pt_match *match, pt_error *error)
{
    if (!file->path || pt_match_start_from(match, json_object_get(file->saved, "state"), error))
        return true;
    pt_error_place(error, "%s: state", file->path);
    if (!json_equal(file->match.pack.json, match->pack.json))
        pt_error_add(error, " (these are not the rules that it was saved under)");
    return false;
}
