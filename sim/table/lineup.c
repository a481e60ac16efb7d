#include "sim/table/lineup.h"

#include "agents/options.h"
#include "engine/names.h"

#include <stdlib.h>

int pt_lineup_find(const pt_lineup *lineup, const char *spec)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        if (pt_name_equal(lineup->specs[i], spec))
            return i;
    }
    return -1;
}

/* A copy of `spec`, numbered if the lineup has that name already. NULL when out of memory. */
static char *unused_name(const pt_lineup *lineup, const char *spec)
{
    pt_text name = {0};
    pt_text_add(&name, spec);
    for (int copy = 2; !name.failed && pt_lineup_find(lineup, pt_text_string(&name)) >= 0; copy++) {
        pt_text_clear(&name);
        pt_text_printf(&name, "%s #%d", spec, copy);
    }
    char *kept = name.failed ? NULL : strdup(pt_text_string(&name));
    pt_text_free(&name);
    return kept;
}

static bool take_seat(pt_lineup *lineup, const pt_agent *agent, const char *spec, pt_error *error)
{
    if (lineup->seats == PT_MAX_SEATS)
        return pt_fail(error, "no game takes more than %d agents", PT_MAX_SEATS);
    int index = pt_lineup_find(lineup, spec);
    if (index < 0 || pt_lineup_compares(lineup)) {
        char *copy = unused_name(lineup, spec);
        if (!copy)
            return pt_fail_memory(error);
        index = lineup->agent_count++;
        lineup->agents[index] = *agent;
        lineup->specs[index] = copy;
    }
    lineup->seating[lineup->seats++] = index;
    return true;
}

bool pt_lineup_add(pt_lineup *lineup, const pt_catalogue_entry *entry, const char *spec,
                   pt_error *error)
{
    const char *colon = strchr(spec, ':');
    pt_text text = {0};
    pt_text_add_bytes(&text, spec, strcspn(spec, ":"));
    pt_agent agent = {.type = pt_find_agent(entry, pt_text_string(&text), error)};
    if (agent.type && pt_options_parse(agent.type, colon ? colon + 1 : "", &agent.options, error)) {
        pt_text_clear(&text);
        pt_options_add_spec(agent.type, &agent.options, &text);
        take_seat(lineup, &agent, pt_text_string(&text), error);
    }
    pt_text_free(&text);
    return !pt_failed(error);
}

bool pt_lineup_add_name(pt_lineup *lineup, const char *spec, pt_error *error)
{
    return take_seat(lineup, &(pt_agent){0}, spec, error);
}

void pt_lineup_set_seats(pt_lineup *lineup, int seats)
{
    lineup->seats = seats;
    pt_lineup_seat(lineup, 1, lineup->seating);
}

void pt_lineup_seat(const pt_lineup *lineup, uint64_t game, int *agents)
{
    if (pt_lineup_compares(lineup)) {
        pt_schedule_seat(&lineup->schedule, game, lineup->seats, agents);
        return;
    }
    bool rotates = !lineup->fixed_seats && lineup->agent_count > 1;
    int seat = rotates ? (int)((game - 1) % (uint64_t)lineup->seats) : 0;
    for (int i = 0; i < lineup->seats; i++) {
        agents[seat] = lineup->seating[i];
        seat = seat + 1 == lineup->seats ? 0 : seat + 1;
    }
}

void pt_lineup_free(pt_lineup *lineup)
{
    for (int i = 0; i < lineup->agent_count; i++)
        free(lineup->specs[i]);
    *lineup = (pt_lineup){0};
}
