#include "sim/cli/opening_flags.h"

const pt_flag pt_flag_opening_moves = {
    "--opening-moves", "N",
    "in a game without chance, start each block with N random moves (compare's default: 2 a seat)",
    false};
const pt_flag pt_flag_openings = {
    "--openings", "FILE", "start from these openings instead: one a line, as actions' texts",
    false};

bool pt_openings_from_arguments(pt_openings *openings, const pt_match *match, int usual_moves,
                                const pt_arguments *arguments, pt_error *error)
{
    const char *path = pt_flag_value(arguments, &pt_flag_openings);
    const char *moves = pt_flag_value(arguments, &pt_flag_opening_moves);
    if (path && moves)
        return pt_fail(error, "give --openings or --opening-moves, not both");
    if (path && match->start)
        return pt_fail(error, "give --openings or --from, not both");
    if (!match->rules->no_chance)
        return (!path && !moves) ||
               pt_fail(error, "%s is for games without chance; in %s, each block has its own deal",
                       path ? pt_flag_openings.name : pt_flag_opening_moves.name,
                       match->rules->game->name);
    if (path)
        return pt_openings_read(openings, path, match, error);
    openings->random_moves = usual_moves;
    return pt_flag_int(arguments, &pt_flag_opening_moves, 0, PT_MAX_OPENING_MOVES,
                       &openings->random_moves, error);
}
