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

/* Adds a space to the route with these terms, which is made if need be. Returns the new count. */
static int add_to_route(tal_route *routes, int count, int space, unsigned gates, int toll)
{
    int at = 0;
    while (at < count && (routes[at].toll != toll || routes[at].gates != gates))
        at++;
    if (at == count) {
        for (count++; at > 0 && routes[at - 1].toll > toll; at--)
            routes[at] = routes[at - 1];
        routes[at] = (tal_route){.gates = gates, .toll = toll};
    }
    tal_add_space(&routes[at].spaces, space);
    return count;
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
            if (ends[space][gates])
                count = add_to_route(found, count, space, (unsigned)gates, ends[space][gates] - 1);
        }
    }
    tal_route *routes = tal_take(compiler, count, sizeof *routes);
    if (routes)
        memcpy(routes, found, (size_t)count * sizeof *routes);
    tal_routes listed = {.routes = routes, .count = count, .all_free = true};
    for (int i = 0; i < count; i++) {
        if (found[i].toll || found[i].gates)
            listed.all_free = false;
        else
            listed.free_spaces = found[i].spaces;
    }
    return listed;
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
            routes[(distance - 1) * rules->space_count + start] =
                list_routes(compiler, map, &walked);
            walk_on(rules, map, &walked);
        }
    }
}
