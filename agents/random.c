#include "agents/random.h"

static int choose(void *self, const pt_decision *decision)
{
    (void)self;
    return pt_random_choice(decision->rng, decision->count);
}

const pt_agent_type pt_random_agent = {
    .name = "random",
    .summary = "picks any legal action, each with the same chance",
    .choose = choose,
};
