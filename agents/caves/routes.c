#include "agents/caves/routes.h"

/* A magic word is quick, but there is seldom one to come back by. */
enum { STEP_IN_THE_DARK = 20, STEP_BY_MAGIC = 4 };

/* Returns whether the lead gives a shorter route than those found so far. */
static bool follow(const cav_chart *chart, const cav_lead *lead, cav_routes *routes)
{
    int from = lead->site == CAV_NOWHERE ? chart->here : lead->site;
    if (lead->to == CAV_NOWHERE || (lead->needs & ~chart->carried))
        return false;
    bool is_blind = chart->rooms[lead->to].dark && !(chart->shining & chart->carried);
    int step = lead->site == CAV_NOWHERE ? STEP_BY_MAGIC : 1;
    int length = routes->lengths[from] + (is_blind ? STEP_IN_THE_DARK : step);
    if (length >= routes->lengths[lead->to])
        return false;
    routes->lengths[lead->to] = length;
    routes->first_steps[lead->to] = from == chart->here ? lead->action : routes->first_steps[from];
    return true;
}

void cav_find_routes(const cav_chart *chart, cav_routes *routes)
{
    for (int room = 0; room <= CAV_MAX_ROOMS; room++)
        routes->lengths[room] = CAV_NO_ROUTE;
    routes->lengths[chart->here] = 0;
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < chart->lead_count; i++)
            improved |= follow(chart, &chart->leads[i], routes);
    }
}
