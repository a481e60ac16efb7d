#include "sim/cli/lineup_flags.h"

#include "sim/bots/bot.h"
#include "sim/cli/match_flags.h"

#include <stdlib.h>

static int count_given(const pt_arguments *arguments, const pt_flag *flag)
{
    int count = 0;
    for (int i = 0; i < arguments->count; i++)
        count += arguments->given[i].flag == flag;
    return count;
}

static bool check_agent_count(int agents, int seats, pt_error *error)
{
    return agents <= 1 || agents == seats ||
           pt_fail(error,
                   "%d agents are given for %d players; give --agent once for all seats, or once "
                   "for each",
                   agents, seats);
}

static bool read_seats(const pt_arguments *arguments, const pt_game *game, int usual, int *seats,
                       pt_error *error)
{
    int agents = count_given(arguments, &pt_flag_agent);
    *seats = agents > 1 ? agents : usual;
    if (!pt_flag_int(arguments, &pt_flag_players, game->min_seats, game->max_seats, seats, error))
        return false;
    if (*seats < game->min_seats || *seats > game->max_seats)
        return pt_fail(error, "%d agents are given, and %s takes %d to %d players", agents,
                       game->name, game->min_seats, game->max_seats);
    return check_agent_count(agents, *seats, error);
}

static int usual_seats(const pt_game *game, const pt_position_file *from)
{
    return from->path ? from->match.lineup.seats : game->default_seats;
}

static bool check_seats(const pt_position_file *from, int seats, pt_error *error)
{
    return !from->path || seats == from->match.lineup.seats ||
           pt_fail(error, "%s is a position of %d players, not of %d", from->path,
                   from->match.lineup.seats, seats);
}

static bool fill_lineup(pt_lineup *lineup, const pt_catalogue_entry *entry,
                        const pt_arguments *arguments, const pt_position_file *from, int usual,
                        pt_error *error)
{
    int seats;
    if (!read_seats(arguments, entry->game, usual, &seats, error) ||
        !check_seats(from, seats, error))
        return false;
    /* From a position the question is about seats, so each keeps its agent. */
    lineup->fixed_seats = from->path || pt_flag_value(arguments, &pt_flag_fixed_seats);
    if (from->path && !pt_flag_value(arguments, &pt_flag_agent))
        return pt_position_file_seat(from, lineup, entry, error);
    const char *spec = entry->agents[0]->name;
    for (int i = 0; i < arguments->count && !pt_failed(error); i++) {
        if (arguments->given[i].flag == &pt_flag_agent) {
            spec = arguments->given[i].value;
            pt_lineup_add(lineup, entry, spec, error);
        }
    }
    while (lineup->seats < seats && !pt_failed(error))
        pt_lineup_add(lineup, entry, spec, error);
    return !pt_failed(error) || pt_error_place(error, "--agent");
}

bool pt_lineup_read_usual(pt_lineup *lineup, const pt_catalogue_entry *entry,
                          const pt_arguments *arguments, const pt_position_file *from,
                          pt_error *error)
{
    return fill_lineup(lineup, entry, arguments, from, usual_seats(entry->game, from), error);
}

bool pt_lineup_read_fewest(pt_lineup *lineup, const pt_catalogue_entry *entry,
                           const pt_arguments *arguments, const pt_position_file *from,
                           pt_error *error)
{
    int usual = from->path ? from->match.lineup.seats : entry->game->min_seats;
    return fill_lineup(lineup, entry, arguments, from, usual, error);
}

bool pt_lineup_read_rivals(pt_lineup *lineup, const pt_catalogue_entry *entry,
                           const pt_arguments *arguments, const pt_position_file *from,
                           pt_error *error)
{
    const pt_game *game = entry->game;
    int agents = count_given(arguments, &pt_flag_rival);
    int seats = usual_seats(game, from);
    if (!from->path)
        seats = pt_min(pt_max(seats, 2), game->max_seats);
    if (agents < 2 || agents > PT_MAX_RIVALS)
        return pt_fail(error, "compare needs 2 to %d agents, found %d; give --agent for each",
                       PT_MAX_RIVALS, agents);
    if (!pt_flag_int(arguments, &pt_flag_rival_seats, game->min_seats, game->max_seats, &seats,
                     error) ||
        !check_seats(from, seats, error))
        return false;
    lineup->schedule = (pt_schedule){agents, pt_flag_value(arguments, &pt_flag_gauntlet) != NULL};
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag == &pt_flag_rival && !pt_lineup_add(lineup, entry, given->value, error))
            return pt_error_place(error, "--agent");
    }
    pt_lineup_set_seats(lineup, seats);
    return true;
}

bool pt_move_timeout_from_arguments(double *timeout, const pt_arguments *arguments, pt_error *error)
{
    const char *text = pt_flag_value(arguments, &pt_flag_move_timeout);
    if (!text)
        return true;
    char *end;
    double seconds = strtod(text, &end);
    if (*end || strpbrk(text, "xX") || !(seconds >= 0.001 && seconds <= 1e6))
        return pt_fail(
            error,
            "--move-timeout: expected seconds from 0.001 to 1000000, such as 0.5, found \"%.200s\"",
            text);
    *timeout = seconds;
    return true;
}

bool pt_lineup_read_timeout(const pt_arguments *arguments, pt_lineup *lineup, pt_error *error)
{
    double seconds = PT_DEFAULT_MOVE_TIMEOUT;
    if (!pt_move_timeout_from_arguments(&seconds, arguments, error))
        return false;
    for (int i = 0; i < lineup->agent_count; i++) {
        if (lineup->agents[i].bot)
            lineup->agents[i].bot->move_timeout = seconds;
    }
    return true;
}

bool pt_lineup_from_arguments(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    int seats = match->rules->seats;
    int agents = count_given(arguments, &pt_flag_agent);
    return entry && check_agent_count(agents, seats, error) &&
           fill_lineup(&match->lineup, entry, arguments, &(pt_position_file){0}, seats, error) &&
           pt_lineup_read_timeout(arguments, &match->lineup, error);
}
