/* An agent that gives every legal action the same chance. It has no instance and no options. */
#ifndef PT_AGENTS_RANDOM_H
#define PT_AGENTS_RANDOM_H

#include "agents/agent.h"

extern const pt_agent_type pt_random_agent;

/* The index that it chooses. */
static inline int pt_random_choice(pt_rng *rng, int count)
{
    return (int)pt_rng_below(rng, (uint32_t)count);
}

#endif
