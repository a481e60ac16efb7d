/* Who plays each seat of a live game. */
#include "sim/live/inside.h"

#include "sim/bots/bot.h"

const pt_flag pt_flag_live_agent = {
    "--agent", "SPEC",
    PT_PERSON ", NAME[:key=value,...], exec:COMMAND or plugin:FILE.so; give one for each seat, or "
              "one for all your rivals",
    true};
const pt_flag pt_flag_seat = {"--seat", "N", "your seat (default: 1, or in a save the one to act)",
                              false};

typedef struct {
    const char *specs[PT_MAX_SEATS];
    bool from_file[PT_MAX_SEATS];
    int seats;
} seating;

bool pt_is_agent_flag(const pt_flag *flag)
{
    return flag == &pt_flag_live_agent || flag == &pt_flag_agent;
}

static bool is_person(const char *spec)
{
    return pt_name_equal(spec, PT_PERSON);
}

static bool has_person(const seating *plan)
{
    for (int seat = 0; seat < plan->seats; seat++) {
        if (is_person(plan->specs[seat]))
            return true;
    }
    return false;
}

/* Returns how many there are, of which `specs` gets as many as a game can have. */
static int list_agents(const pt_arguments *arguments, const char **specs)
{
    int count = 0;
    for (int i = 0; i < arguments->count; i++) {
        if (!pt_is_agent_flag(arguments->given[i].flag))
            continue;
        if (count < PT_MAX_SEATS)
            specs[count] = arguments->given[i].value;
        count++;
    }
    return count;
}

/* One agent for a game of one seat plays it, since there is no rival for it to be. */
static bool apply_flags(seating *plan, const pt_arguments *arguments, int usual_seat,
                        pt_error *error)
{
    const char *given[PT_MAX_SEATS];
    int count = list_agents(arguments, given);
    int own_seat = usual_seat + 1;
    if (!pt_flag_int(arguments, &pt_flag_seat, 1, plan->seats, &own_seat, error))
        return false;
    if (count > 1 && count != plan->seats)
        return pt_fail(error,
                       "%d agents are given for %d players; give --agent once for each seat, or "
                       "once for all your rivals",
                       count, plan->seats);
    if (!has_person(plan))
        plan->specs[own_seat - 1] = PT_PERSON;
    for (int seat = 0; count > 0 && seat < plan->seats; seat++) {
        if (count == plan->seats || !is_person(plan->specs[seat])) {
            plan->specs[seat] = given[count == 1 ? 0 : seat];
            plan->from_file[seat] = false;
        }
    }
    return !pt_flag_value(arguments, &pt_flag_seat) || is_person(plan->specs[own_seat - 1]) ||
           pt_fail(error,
                   "--seat: an agent plays seat %d; to take it, give --agent for each seat, "
                   "with " PT_PERSON " for that one",
                   own_seat);
}

static bool fill_seat(pt_lineup *lineup, const pt_live *live, const pt_catalogue_entry *entry,
                      const seating *plan, pt_error *error)
{
    int seat = lineup->seats;
    const char *spec = plan->specs[seat];
    if (is_person(spec))
        return pt_lineup_add_name(lineup, PT_PERSON, error);
    if (live->style.only_watches)
        return pt_lineup_add_name(lineup, spec, error);
    if (plan->from_file[seat] && pt_is_bot_spec(spec))
        return pt_fail(error,
                       "a bot plays seat %d, and a file may not start one; give it again with "
                       "--agent",
                       seat + 1);
    if (pt_lineup_add(lineup, entry, spec, error))
        return true;
    if (!strchr(spec, ':'))
        pt_error_add(error, "; a person is \"" PT_PERSON "\"");
    return pt_error_place(error, plan->from_file[seat] ? "agents" : "--agent");
}

static bool make_lineup(pt_lineup *lineup, const pt_live *live, const pt_catalogue_entry *entry,
                        const seating *plan, const pt_arguments *arguments, pt_error *error)
{
    double timeout = PT_DEFAULT_MOVE_TIMEOUT;
    pt_move_timeout_from_arguments(&timeout, arguments, error);
    while (lineup->seats < plan->seats && !pt_failed(error))
        fill_seat(lineup, live, entry, plan, error);
    for (int i = 0; i < lineup->agent_count; i++) {
        if (lineup->agents[i].bot)
            lineup->agents[i].bot->move_timeout = timeout;
    }
    return !pt_failed(error);
}

bool pt_live_seat(pt_live *live, const pt_arguments *arguments, const char *const *saved,
                  int usual_seat, pt_error *error)
{
    const pt_catalogue_entry *entry = pt_match_find_game(&live->match, pt_catalogue, error);
    if (!entry)
        return false;
    seating plan = {.seats = live->match.rules->seats};
    for (int seat = 0; seat < plan.seats; seat++) {
        plan.specs[seat] = saved ? saved[seat] : entry->agents[0]->name;
        plan.from_file[seat] = saved != NULL;
    }
    live->was_position = saved && !has_person(&plan);

    /* The old lineup goes last, since `saved` may point into it. */
    pt_lineup lineup = {.fixed_seats = true};
    if (apply_flags(&plan, arguments, usual_seat, error))
        make_lineup(&lineup, live, entry, &plan, arguments, error);
    for (int seat = 0; seat < plan.seats; seat++)
        live->people |= (uint32_t)is_person(plan.specs[seat]) << seat;
    pt_lineup_free(&live->match.lineup);
    live->match.lineup = lineup;
    return !pt_failed(error);
}
