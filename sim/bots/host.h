/* The functions that a plugin calls during a decision. */
#ifndef PT_SIM_BOTS_HOST_H
#define PT_SIM_BOTS_HOST_H

#include "include/playtest/agent.h"
#include "sim/bots/messages.h"

struct pt_choice {
    pt_lookahead *lookahead; /* begun with this decision */
    const pt_inbox *inbox;
    pt_text text;   /* the last one returned */
    pt_error error; /* the first wrong call */
};

extern const pt_host pt_host_functions;

#endif
