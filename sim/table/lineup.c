#include "sim/table/lineup.h"

#include "agents/options.h"
#include "engine/names.h"
#include "sim/bots/bot.h"

#include <stdlib.h>

/* Commands and paths that differ in letter case are different agents. */
static int find_exactly(const pt_lineup *lineup, const char *spec)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        if (strcmp(lineup->specs[i], spec) == 0)
            return i;
    }
    return -1;
}

int pt_lineup_find(const pt_lineup *lineup, const char *spec)
{
    int index = find_exactly(lineup, spec);
    if (index >= 0)
        return index;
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
    for (int copy = 2; !name.failed && find_exactly(lineup, pt_text_string(&name)) >= 0; copy++) {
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
    int index = find_exactly(lineup, spec);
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

static bool add_bot(pt_lineup *lineup, const char *spec, pt_error *error)
{
    pt_bot *bot = pt_bot_create(spec, error);
    if (!bot)
        return false;
    int agents_before = lineup->agent_count;
    pt_agent agent = {.type = bot->type, .options.shared = bot, .bot = bot};
    bool seated = take_seat(lineup, &agent, pt_text_string(&bot->spec), error);
    if (lineup->agent_count == agents_before)
        pt_bot_destroy(bot);
    return seated;
}

bool pt_lineup_add(pt_lineup *lineup, const pt_catalogue_entry *entry, const char *spec,
                   pt_error *error)
{
    if (pt_is_bot_spec(spec))
        return add_bot(lineup, spec, error);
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

void pt_lineup_add_spec(const pt_lineup *lineup, int agent, pt_text *out)
{
    const pt_agent *known = &lineup->agents[agent];
    if (known->bot)
        pt_text_add_bytes(out, known->bot->spec.bytes, known->bot->spec.length);
    else if (known->type)
        pt_options_add_spec(known->type, &known->options, out);
    else
        pt_text_add(out, lineup->specs[agent]);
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
    for (int i = 0; i < lineup->agent_count; i++) {
        pt_bot_destroy(lineup->agents[i].bot);
        free(lineup->specs[i]);
    }
    *lineup = (pt_lineup){0};
}
