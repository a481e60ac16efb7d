#include "sim/serve/lobby.h"

#include "analysis/json_build.h"
#include "sim/bots/bot.h"
#include "sim/list/list.h"
#include "sim/load/shipped.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/random.h>

const pt_flag pt_flag_opponent = {
    "--agent", "SPEC", "offer NAME:key=value,... as an opponent in GAME; may be repeated", true};

/* Dealing. */

/* The usual fresh seed has 32 bits: few enough for a player to find from the cards in sight. */
static bool make_seed(char *text, size_t size, pt_error *error)
{
    uint64_t seed;
    if (getentropy(&seed, sizeof seed) != 0)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot choose a seed: %s", strerror(errno));
    snprintf(text, size, "%" PRIu64, seed);
    return true;
}

pt_live *pt_lobby_start(const pt_arguments *arguments, const pt_request *request, pt_error *error)
{
    char seed[24];
    char players[12];
    if (!make_seed(seed, sizeof seed, error))
        return NULL;
    snprintf(players, sizeof players, "%d", request->seats);
    pt_arguments made = {.program = arguments->program,
                         .operand = arguments->operand ? arguments->operand : request->game};
    made.given = calloc((size_t)arguments->count + PT_MAX_SEATS + 2, sizeof *made.given);
    if (!made.given) {
        pt_fail_memory(error);
        return NULL;
    }
    for (int i = 0; i < arguments->count; i++) {
        const pt_flag *flag = arguments->given[i].flag;
        if (flag != &pt_flag_players && pt_is_match_flag(flag))
            made.given[made.count++] = arguments->given[i];
    }
    if (!pt_flag_value(arguments, &pt_flag_seed))
        made.given[made.count++] = (pt_given){&pt_flag_seed, seed};
    made.given[made.count++] = (pt_given){&pt_flag_players, players};
    for (int seat = 0; seat < request->seats; seat++)
        made.given[made.count++] = (pt_given){&pt_flag_live_agent, request->agents[seat]};
    pt_live *live = pt_live_start(&made, "play", (pt_live_style){0}, error);
    free(made.given);
    return live;
}

/* The list. */

static void offer_agent(json_t **agents, const char *name, const char *summary)
{
    pt_json_append(agents,
                   json_pack("{so ss?}", "name", pt_argument_json(name), "summary", summary));
}

/* The first after the person is the usual opponent. */
static json_t *agents_json(const pt_catalogue_entry *entry, const pt_arguments *arguments)
{
    json_t *agents = json_array();
    offer_agent(&agents, PT_PERSON, "you, or somebody to whom you send the link");
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->given[i].flag == &pt_flag_opponent)
            offer_agent(&agents, arguments->given[i].value, NULL);
    }
    for (const pt_agent_type *const *type = entry->agents; *type; type++)
        offer_agent(&agents, (*type)->name, (*type)->summary);
    return agents;
}

static json_t *game_json(const char *name, const pt_catalogue_entry *entry, int players,
                         const pt_arguments *arguments)
{
    const pt_game *game = entry->game;
    return json_pack("{ss ss? si si si so}", "name", name, "summary", game->summary, "min_players",
                     game->min_seats, "max_players", game->max_seats, "default_players", players,
                     "agents", agents_json(entry, arguments));
}

static void offer_packs(json_t **games, const pt_catalogue_entry *entry,
                        const pt_arguments *arguments)
{
    json_t *packs = pt_shipped_packs(entry->game->name);
    for (size_t i = 0; i < json_array_size(packs); i++) {
        const char *name = json_string_value(json_array_get(packs, i));
        json_t *game = game_json(name, entry, entry->game->default_seats, arguments);
        pt_json_put(&game, "summary", json_sprintf("Another pack for %s", entry->game->name));
        pt_json_append(games, game);
    }
    json_decref(packs);
}

static json_t *shipped_games(const pt_list *list, const pt_arguments *arguments)
{
    json_t *games = json_array();
    for (int i = 0; i < list->game_count; i++) {
        const pt_catalogue_entry *entry = list->entries[i];
        int players = entry->game->default_seats;
        pt_json_append(&games, game_json(pt_list_name(list, i), entry, players, arguments));
    }
    for (int i = 0; i < list->game_count; i++)
        offer_packs(&games, list->entries[i], arguments);
    return games;
}

/* So that a wrong flag is told to who typed it, and not to a visitor. */
static bool try_game(const pt_arguments *arguments, int players, const char *agent, pt_error *error)
{
    if (pt_is_bot_spec(agent))
        return pt_fail(error, "--agent: a web request never starts a bot; to play against one, "
                              "use: playtest play");
    pt_request request = {.seats = players};
    for (int seat = 0; seat < players; seat++)
        request.agents[seat] = agent;
    pt_live_destroy(pt_lobby_start(arguments, &request, error));
    return !pt_failed(error);
}

static json_t *given_game(const pt_list *list, const pt_arguments *arguments, pt_error *error)
{
    const pt_game *game = list->entries[0]->game;
    int players = game->default_seats;
    if (pt_flag_int(arguments, &pt_flag_players, game->min_seats, game->max_seats, &players, error))
        try_game(arguments, players, PT_PERSON, error);
    for (int i = 0; i < arguments->count && !pt_failed(error); i++) {
        if (arguments->given[i].flag == &pt_flag_opponent)
            try_game(arguments, players, arguments->given[i].value, error);
    }
    if (pt_failed(error))
        return NULL;
    return json_pack("[o]", game_json(game->name, list->entries[0], players, arguments));
}

static bool check_flags(const pt_arguments *arguments, pt_error *error)
{
    for (int i = 0; i < arguments->count && !arguments->operand; i++) {
        const pt_flag *flag = arguments->given[i].flag;
        if (flag == &pt_flag_set || flag == &pt_flag_patch || flag == &pt_flag_players ||
            flag == &pt_flag_opponent)
            return pt_fail(error, "%s is for one game; name it: playtest serve GAME %s ...",
                           flag->name, flag->name);
    }
    uint64_t seed = 0;
    int turns = 0;
    return pt_flag_count(arguments, &pt_flag_seed, 0, UINT64_MAX, &seed, error) &&
           pt_flag_int(arguments, &pt_flag_max_turns, 1, PT_MAX_TURNS, &turns, error);
}

json_t *pt_lobby_games(const pt_arguments *arguments, pt_error *error)
{
    pt_list list = {0};
    json_t *games = NULL;
    if (check_flags(arguments, error) && pt_list_load(&list, arguments->operand, error))
        games = arguments->operand ? given_game(&list, arguments, error)
                                   : shipped_games(&list, arguments);
    pt_list_free(&list);
    if (!games)
        pt_fail_memory(error);
    return games;
}
