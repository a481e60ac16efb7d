#include "sim/realtime/loop.h"

#include "sim/cli/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

/* A signal that comes just before a poll is seen this much later. */
enum { LONGEST_WAIT_MS = 100 };

const atomic_bool *pt_loop_catch_signals(void)
{
    signal(SIGPIPE, SIG_IGN);
    return pt_catch_hang_ups_too();
}

/* Standard error may be a slow terminal or a full pipe, and a write to it could block. */
static void report_if_harmless(pt_room *room)
{
    struct pollfd errors = {.fd = STDERR_FILENO, .events = POLLOUT};
    if (room->matches->unreported.length > 0 && !pt_room_is_playing(room) &&
        poll(&errors, 1, 0) > 0)
        pt_matches_report(room->matches);
}

static bool turn(pt_hub *hub, pt_client *client, const atomic_bool *stop, pt_error *error)
{
    struct pollfd polls[PT_CLIENT_POLLS + PT_HUB_POLLS] = {{.fd = -1}, {.fd = -1}};
    struct pollfd *hub_polls = polls + PT_CLIENT_POLLS;
    int wait = hub ? pt_hub_watch(hub, hub_polls, pt_clock_ms()) : LONGEST_WAIT_MS;
    if (client)
        pt_client_watch(client, polls);
    nfds_t count = hub ? PT_COUNT(polls) : PT_CLIENT_POLLS;
    if (poll(polls, count, pt_min(wait, LONGEST_WAIT_MS)) < 0 && errno != EINTR)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "cannot wait for events: %s", strerror(errno));
    if (atomic_load(stop))
        return pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    if (hub && !pt_hub_serve(hub, hub_polls, pt_clock_ms(), stop, error))
        return false;
    if (hub && !client)
        report_if_harmless(hub->room);
    return !client || pt_client_serve(client, polls, pt_clock_ms(), error);
}

bool pt_loop_run(pt_hub *hub, pt_client *client, const atomic_bool *stop, pt_error *error)
{
    while (!client || !pt_client_is_done(client)) {
        if (!turn(hub, client, stop, error))
            return false;
    }
    return true;
}
