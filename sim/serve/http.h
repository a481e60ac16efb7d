/* The HTTP server. It has one thread, which never plays a game: see worker.h. */
#ifndef PT_SIM_SERVE_HTTP_H
#define PT_SIM_SERVE_HTTP_H

#include "sim/serve/rooms.h"

#include <stdatomic.h>

/* Serves until `stop` is set. It takes over `listener`, a socket that listens, and `rooms`. */
bool pt_http_serve(int listener, const pt_site *site, pt_rooms *rooms, const atomic_bool *stop,
                   pt_error *error);

#endif
