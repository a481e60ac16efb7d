/* The shortest walks from the player's room, over the ways that it has been along before. */
#ifndef PT_AGENTS_CAVES_ROUTES_H
#define PT_AGENTS_CAVES_ROUTES_H

#include "engine/caves/state/chart.h"

enum { CAV_NO_ROUTE = 1 << 20 };

typedef struct {
    int lengths[CAV_MAX_ROOMS + 1]; /* a step by magic or into the dark counts as several */
    pt_action first_steps[CAV_MAX_ROOMS + 1];
} cav_routes;

void cav_find_routes(const cav_chart *chart, cav_routes *routes);

#endif
