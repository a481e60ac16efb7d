/* Keeps other web sites from using a visitor's browser to reach the server. */
#ifndef PT_SIM_SERVE_GUARD_H
#define PT_SIM_SERVE_GUARD_H

#include "sim/serve/request.h"

/* Whether this is a numeric address that only the machine itself can reach. */
bool pt_is_loopback(const char *address);

/* Refuses a name that somebody else's DNS could have pointed at us. */
bool pt_check_host(const pt_raw_request *raw, const pt_site *site, pt_error *error);

/* Refuses what another site's page has sent. Call it once the host has passed. */
bool pt_check_origin(const pt_raw_request *raw, pt_error *error);

#endif
