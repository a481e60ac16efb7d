/* The explorer reads only the chart, which is its seat's observation, and never the rules. At each
 * turn it lists all that it might set out to do, and takes one step on the most pressing. A step
 * only makes that errand more pressing, so it keeps to one with no memory of its own. */
#include "agents/caves/explorer.h"

#include "agents/caves/routes.h"

#include <stdlib.h>

/* The most pressing comes first. */
typedef enum {
    FIGHT,       /* throw something at the troll, if that is a deed of its own */
    FLEE,        /* or leave by any way */
    FIND_LIGHT,  /* that it has seen */
    EXPLORE,     /* a way or deed not yet tried, or a new thing while a hand is free */
    FETCH,       /* the things that a hint asks for */
    LOOK_AGAIN,  /* at rooms that the last discovery may have changed */
    SWAP,        /* a new thing for an old one */
    TAKE_A_RISK, /* on a warning, on food, or on the dark */
    NO_ERRAND,
} urgency;

/* In an errand's cost, a thing still to fetch outweighs any walk. */
enum { COST_OF_A_THING = 10000 };

typedef struct {
    pt_context *context;
    pt_state *known;
    int daring;
    cav_chart chart;
    cav_routes routes;

    const pt_decision *decision;
    cav_things wanted; /* by the leads that it knows */
    urgency urgency;
    int cost, ties, choice;
} explorer;

static int index_of(const pt_decision *decision, pt_action action)
{
    for (int i = 0; i < decision->count; i++) {
        if (decision->actions[i] == action)
            return i;
    }
    return CAV_NONE;
}

/* Offers an errand: go to `room`, and there do `action`. Equal ones are chosen among at random. */
static void offer(explorer *self, urgency level, int extra_cost, int room, pt_action action)
{
    int walk = self->routes.lengths[room];
    int cost = walk + extra_cost;
    if (walk >= CAV_NO_ROUTE || level > self->urgency ||
        (level == self->urgency && cost > self->cost))
        return;
    int choice = index_of(self->decision, walk == 0 ? action : self->routes.first_steps[room]);
    if (choice == CAV_NONE)
        return;
    self->ties = level == self->urgency && cost == self->cost ? self->ties + 1 : 1;
    self->urgency = level;
    self->cost = cost;
    if (self->ties == 1 || pt_rng_below(self->decision->rng, (uint32_t)self->ties) == 0)
        self->choice = choice;
}

static bool has_free_hand(const cav_chart *chart)
{
    return cav_count_things(chart->carried) < chart->carry;
}

/* The thing carried that it would miss least, outside `keep`; or CAV_NONE. */
static int least_useful(const explorer *self, cav_things keep)
{
    const cav_chart *chart = &self->chart;
    const cav_things dearest_first[] = {keep, chart->shining, self->wanted, chart->treasures,
                                        ~chart->food};
    cav_things spare = chart->carried;
    for (int i = 0; i < PT_COUNT(dearest_first); i++) {
        if (i == 0 || (spare & ~dearest_first[i]))
            spare &= ~dearest_first[i];
    }
    return spare ? cav_first_thing(spare) : CAV_NONE;
}

static void offer_to_get(explorer *self, urgency level, int extra_cost, cav_things things,
                         cav_things keep)
{
    const cav_chart *chart = &self->chart;
    int spare = least_useful(self, keep);
    if (!has_free_hand(chart) && spare == CAV_NONE)
        return;
    for (things &= chart->portable & ~chart->carried; things; things &= things - 1) {
        int thing = cav_first_thing(things);
        pt_action action =
            has_free_hand(chart) ? cav_action(CAV_TAKE, thing) : cav_action(CAV_DROP, spare);
        offer(self, level, extra_cost, chart->places[thing], action);
    }
}

static urgency urgency_of(const explorer *self, const cav_lead *lead)
{
    const cav_chart *chart = &self->chart;
    bool is_blind = lead->dark && !(chart->shining & chart->carried);
    bool is_asked_for = lead->needs != 0;
    if (is_blind || ((lead->eats || lead->throws) && !is_asked_for))
        return TAKE_A_RISK;
    if (lead->warned && (int)pt_rng_below(self->decision->rng, 100) >= self->daring)
        return TAKE_A_RISK;
    return EXPLORE;
}

static void consider_lead(explorer *self, const cav_lead *lead)
{
    const cav_chart *chart = &self->chart;
    int site = lead->site == CAV_NOWHERE ? chart->here : lead->site;
    cav_things missing = lead->needs & ~chart->carried;
    bool is_cut_off = lead->to != CAV_NOWHERE && self->routes.lengths[lead->to] >= CAV_NO_ROUTE;
    if ((lead->made && !is_cut_off) || (missing & ~chart->portable) ||
        self->routes.lengths[site] >= CAV_NO_ROUTE)
        return;
    urgency level = urgency_of(self, lead);
    if (!missing) {
        /* Deeds come before ways, so that it does not walk off and have to come back. */
        offer(self, level, cav_kind_of(lead->action) == CAV_GO, site, lead->action);
        return;
    }
    offer_to_get(self, level == EXPLORE ? FETCH : level,
                 COST_OF_A_THING * cav_count_things(missing), missing, lead->needs);
}

static void consider_troll(explorer *self)
{
    const cav_chart *chart = &self->chart;
    for (int i = 0; i < chart->lead_count; i++) {
        const cav_lead *lead = &chart->leads[i];
        if (lead->throws && !lead->made && !lead->warned && lead->site == CAV_NOWHERE)
            offer(self, FIGHT, 0, chart->here, lead->action);
    }
    /* If its errand leads out of the room anyway, that will do. */
    if (self->choice != CAV_NONE && cav_kind_of(self->decision->actions[self->choice]) == CAV_GO)
        return;
    for (int i = 0; i < chart->lead_count; i++) {
        const cav_lead *lead = &chart->leads[i];
        if (cav_kind_of(lead->action) == CAV_GO && lead->site == chart->here)
            offer(self, FLEE, 2 * lead->warned + !lead->made, chart->here, lead->action);
    }
}

static void consider_things(explorer *self)
{
    const cav_chart *chart = &self->chart;
    cav_things untaken = chart->portable & ~chart->taken;
    if (!(chart->shining & chart->carried))
        offer_to_get(self, FIND_LIGHT, 0, chart->shining, 0);
    if (has_free_hand(chart))
        offer_to_get(self, EXPLORE, 0, untaken & chart->in_sight, 0);
    /* A thing of no known use may yet have one, so only food makes room for another such. */
    offer_to_get(self, EXPLORE, 0, untaken & chart->in_sight & ~chart->food,
                 ~chart->food | self->wanted);
    offer_to_get(self, EXPLORE, 0, untaken & chart->in_sight & self->wanted,
                 chart->shining | self->wanted);
    offer_to_get(self, SWAP, 0, untaken, chart->shining);
}

static void consider_rooms(explorer *self)
{
    const cav_chart *chart = &self->chart;
    bool has_light = chart->shining & chart->carried;
    for (int room = 1; room <= CAV_MAX_ROOMS; room++) {
        const cav_known_room *known = &chart->rooms[room];
        if (!known->visited || room == chart->here || (known->dark && !has_light))
            continue;
        if (!chart->lit)
            offer(self, EXPLORE, 0, room, 0);
        else if (!known->fresh)
            offer(self, LOOK_AGAIN, 0, room, 0);
    }
}

static int choose(void *agent, const pt_decision *decision)
{
    explorer *self = agent;
    const cav_chart *chart = &self->chart;
    pt_seat_conceal(decision->knowledge, self->known);
    cav_draw_chart(self->context->rules, self->known, decision->actions, decision->count,
                   &self->chart);
    cav_find_routes(chart, &self->routes);
    self->decision = decision;
    self->urgency = NO_ERRAND;
    self->choice = CAV_NONE;
    self->wanted = 0;
    for (int i = 0; i < chart->lead_count; i++) {
        const cav_lead *lead = &chart->leads[i];
        self->wanted |= !lead->made || lead->to != CAV_NOWHERE ? lead->needs : 0;
    }

    consider_things(self);
    for (int i = 0; i < chart->lead_count; i++)
        consider_lead(self, &chart->leads[i]);
    consider_rooms(self);
    if (chart->troll_is_here)
        consider_troll(self);
    if (self->choice != CAV_NONE)
        return self->choice;
    return (int)pt_rng_below(decision->rng, (uint32_t)decision->count);
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    explorer *self = calloc(1, sizeof *self);
    pt_state *known = pt_state_create(context);
    if (!self || !known) {
        free(self);
        pt_state_destroy(context, known);
        pt_fail_memory(error);
        return NULL;
    }
    self->context = context;
    self->known = known;
    self->daring = (int)options->values[0];
    return self;
}

static void destroy(void *agent)
{
    explorer *self = agent;
    pt_state_destroy(self->context, self->known);
    free(self);
}

static const pt_option options[] = {
    {.name = "daring",
     .help = "the chance in 100, each turn, that it ignores a warning",
     .low = 0,
     .high = 100,
     .whole = true,
     .fallback = 1},
};

const pt_agent_type pt_caves_explorer = {
    .name = "explorer",
    .summary = "learns the map by walking it, follows hints, and heeds warnings",
    .options = options,
    .option_count = PT_COUNT(options),
    .create = create,
    .destroy = destroy,
    .choose = choose,
};
