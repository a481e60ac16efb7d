/* The one place where a host or a client waits: for sockets, keys, signals and the next tick. */
#ifndef PT_SIM_REALTIME_LOOP_H
#define PT_SIM_REALTIME_LOOP_H

#include "sim/realtime/client/client.h"
#include "sim/realtime/server/hub.h"

/* From now on Ctrl-C, SIGTERM and SIGHUP set the returned flag, and a peer that has gone raises no
 * signal. */
const atomic_bool *pt_loop_catch_signals(void);

/* Serves both until the client is done, something fails, or `stop` is set, which fails with
 * PT_INTERRUPTED. Either may be NULL. With no client, each match is reported once it has ended. */
bool pt_loop_run(pt_hub *hub, pt_client *client, const atomic_bool *stop, pt_error *error);

#endif
