#include "sim/commands/commands.h"

#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/realtime/net/address.h"
#include "sim/script/watch.h"
#include "sim/serve/guard.h"
#include "sim/serve/http.h"
#include "sim/serve/lobby.h"

#include <signal.h>
#include <unistd.h>

#define USUAL_FOLDER "results/serve"

static const pt_flag listen_flag = {
    "--listen", "ADDRESS",
    "PORT, HOST or HOST:PORT; port 0 takes any free one (default: " PT_LOOPBACK ":7473)", false};
static const pt_flag host_name_flag = {
    "--host-name", "NAME", "a name that browsers may use, besides localhost and addresses", false};
static const pt_flag out_flag = {
    "--out", "DIR", "the folder of saves, links and runs (default: " USUAL_FOLDER ")", false};

static bool read_site(const pt_arguments *arguments, pt_site *site, pt_endpoint *endpoint,
                      pt_error *error)
{
    const char *address = pt_flag_value(arguments, &listen_flag);
    if (!pt_endpoint_parse(address ? address : PT_LOOPBACK, endpoint, error))
        return pt_error_place(error, "%s", listen_flag.name);
    site->host_name = pt_flag_value(arguments, &host_name_flag);
    if (site->host_name && (!*site->host_name || strpbrk(site->host_name, ":/ ")))
        return pt_fail(error, "--host-name: expected a name alone, such as den.local, found \"%s\"",
                       site->host_name);
    site->games = pt_lobby_games(arguments, error);
    return site->games != NULL;
}

static bool announce(const pt_endpoint *endpoint, const pt_site *site, const char *folder,
                     pt_error *error)
{
    pt_say("Games are saved in %s after every move. Ctrl-C stops the server.", folder);
    pt_endpoint named = *endpoint;
    if (site->is_public) {
        pt_say("Whoever can reach this port can start games, and links travel unencrypted.");
        if (site->host_name)
            snprintf(named.host, sizeof named.host, "%s", site->host_name);
    }
    pt_text address = {0};
    pt_text_add(&address, "http://");
    pt_endpoint_add(&named, &address);
    pt_text_add(&address, "/\n");
    return pt_print(&address, error);
}

static bool serve_site(const pt_arguments *arguments, pt_site *site, pt_endpoint *endpoint,
                       pt_error *error)
{
    const char *out = pt_flag_value(arguments, &out_flag);
    const char *folder = out ? out : USUAL_FOLDER;
    int listener = pt_endpoint_listen(endpoint, error);
    if (listener < 0)
        return pt_error_add(error, "; choose another address with --listen");
    site->is_public = !pt_is_loopback(endpoint->host);
    /* The lobby's links repeat the address that it was opened by, and 0.0.0.0 is no use to a
     * friend. */
    bool is_everywhere = pt_word_index(PT_WORDS("0.0.0.0", "::"), endpoint->host) >= 0;
    static char own_name[sizeof endpoint->host];
    if (!site->host_name && is_everywhere && gethostname(own_name, sizeof own_name - 1) == 0)
        site->host_name = own_name;
    const atomic_bool *stop = pt_catch_interrupts();
    signal(SIGPIPE, SIG_IGN);
    pt_watch_settle();
    pt_rooms *rooms = pt_rooms_create(arguments, folder);
    if (rooms && pt_links_prepare(folder, error) && announce(endpoint, site, folder, error))
        return pt_http_serve(listener, site, rooms, stop, error);
    pt_rooms_destroy(rooms);
    close(listener);
    return pt_fail_memory(error); /* unless there is an error already */
}

static bool serve(const pt_arguments *arguments, pt_error *error)
{
    pt_site site = {0};
    pt_endpoint endpoint;
    bool served = read_site(arguments, &site, &endpoint, error) &&
                  serve_site(arguments, &site, &endpoint, error);
    json_decref(site.games);
    return served;
}

static const pt_flag *const flags[] = {
    &listen_flag, &host_name_flag, &out_flag,     &pt_flag_opponent,  &pt_flag_players,
    &pt_flag_set, &pt_flag_patch,  &pt_flag_seed, &pt_flag_max_turns, NULL};

const pt_command pt_serve_command = {
    .name = "serve",
    .summary = "play games in a browser, against agents or people",
    .operand = "a game",
    .operand_is_optional = true,
    .usage = "Usage: playtest serve [GAME] [FLAGS]\n\n"
             "Prints the address of a lobby, where you pick a game and who plays each seat. It\n"
             "offers every shipped game, or GAME alone. Each person gets a link to their seat.\n\n"
             "A game is saved after every move, so its links still work when you serve the\n"
             "same folder again. A finished game is kept as a run.\n",
    .flags = flags,
    .examples = "  playtest serve\n"
                "  playtest serve mygame.lua --agent mcts:iterations=5000\n"
                "  playtest serve talisman --patch my-change.json --listen 8080\n"
                "  playtest serve --listen 0.0.0.0 --host-name den.local\n",
    .run = serve,
};
