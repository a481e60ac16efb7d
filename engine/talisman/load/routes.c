/* Finding, once, every space that each roll reaches from each space, and what the way there costs.
 * A walk never turns straight back, and ends early on a space that stops it. */
#include "engine/talisman/load/compiler.h"

enum { GATE_SETS = 1 << TAL_MAX_GATES };

/* Tolls are kept plus one, so that 0 means no way. Each is the least for one set of gates. */
typedef uint16_t tolls[GATE_SETS];

typedef struct {
    tolls by_link[TAL_MAX_LINKS];  /* walks of the present length, by their last link */
    tolls stopped[TAL_MAX_SPACES]; /* walks that have ended early */
} walks;

static void keep_least(uint16_t *least, int toll)
{
    if (!*least || toll < *least)
        *least = (uint16_t)toll;
}

static void follow(const uint16_t *before, const tal_link *link, uint16_t *after)
{
    for (int gates = 0; gates < GATE_SETS; gates++) {
        if (before[gates])
            keep_least(&after[gates | link->gates], before[gates] + link->toll);
    }
}

static bool any_way(const uint16_t *ways)
{
    static const tolls none = {0};
    return memcmp(ways, none, sizeof none) != 0;
}

static void walk_on(const tal_rules *rules, const tal_map *map, walks *walked)
{
    tolls next[TAL_MAX_LINKS];
    memset(next, 0, (size_t)map->count * sizeof(tolls));
    for (int last = 0; last < map->count; last++) {
        const tal_link *came = &map->links[last];
        if (!any_way(walked->by_link[last]))
            continue;
        if (rules->spaces[came->to].stop) {
            follow(walked->by_link[last], &(tal_link){0}, walked->stopped[came->to]);
            continue;
        }
        for (int i = 0; i < map->count; i++) {
            if (map->links[i].from == came->to && map->links[i].to != came->from)
                follow(walked->by_link[last], &map->links[i], next[i]);
        }
    }
    memcpy(walked->by_link, next, (size_t)map->count * sizeof(tolls));
}

static tal_routes summarise(const tal_route *routes, int count)
{
    tal_routes summary = {.routes = routes, .count = count, .few = count <= TAL_FEW_ROUTES};
    for (int i = 0; i < count; i++) {
        if (i > 0 && routes[i].space == routes[i - 1].space)
            summary.few = false;
        if (!routes[i].toll && !routes[i].gates)
            tal_add_space(&summary.free, routes[i].space);
    }
    return summary;
}

static tal_routes list_routes(tal_compiler *compiler, const tal_map *map, const walks *walked)
{
    tolls ends[TAL_MAX_SPACES];
    memcpy(ends, walked->stopped, sizeof ends);
    for (int i = 0; i < map->count; i++)
        follow(walked->by_link[i], &(tal_link){0}, ends[map->links[i].to]);

    tal_route found[TAL_MAX_SPACES * GATE_SETS];
    int count = 0;
    for (int space = 0; space < compiler->rules->space_count; space++) {
        for (int gates = 0; gates < 1 << compiler->rules->gate_count; gates++) {
            int toll = ends[space][gates];
            if (toll)
                found[count++] = (tal_route){(uint8_t)space, (uint8_t)gates, (uint16_t)(toll - 1)};
        }
    }
    tal_route *routes = tal_take(compiler, pt_max(count, TAL_FEW_ROUTES), sizeof *routes);
    if (routes)
        memcpy(routes, found, (size_t)count * sizeof *routes);
    return summarise(routes, routes ? count : 0);
}

void tal_find_routes(tal_compiler *compiler, const tal_map *map)
{
    tal_rules *rules = compiler->rules;
    tal_routes *routes = tal_take(compiler, rules->space_count * TAL_MAX_MOVE, sizeof *routes);
    rules->routes = routes;
    for (int start = 0; routes && start < rules->space_count; start++) {
        walks walked = {0};
        for (int i = 0; i < map->count; i++) {
            if (map->links[i].from == start)
                follow((tolls){1}, &map->links[i], walked.by_link[i]);
        }
        for (int distance = 1; distance <= TAL_MAX_MOVE; distance++) {
            routes[start * TAL_MAX_MOVE + distance - 1] = list_routes(compiler, map, &walked);
            walk_on(rules, map, &walked);
        }
    }
}
