/* A plugin whose choice hangs on every byte that it can get, so that any leak changes it. */
#include "include/playtest/agent.h"

#include <stdio.h>
#include <stdlib.h>

static void *create(const char *game, int seats, const char *options, char *error,
                    size_t error_size)
{
    (void)game;
    (void)options;
    snprintf(error, error_size, "out of memory");
    int *kept = malloc(sizeof *kept);
    if (kept)
        *kept = seats;
    return kept;
}

/* FNV-1a. */
static uint64_t add_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return hash;
}

static int choose(void *self, const pt_host *host, pt_choice *choice)
{
    const int *seats = self;
    uint64_t hash = add_text(1, host->events(choice));
    hash = add_text(hash, host->observation(choice, PT_NOW, host->who(choice, PT_NOW)));
    int sample = host->sample(choice, PT_NEW_STATE);
    for (int seat = 1; seat <= *seats; seat++)
        hash = add_text(hash, host->observation(choice, sample, seat));
    return (int)((hash >> 32) % (uint64_t)host->action_count(choice, PT_NOW));
}

const pt_agent_plugin playtest_agent = {
    .version = PT_AGENT_VERSION,
    .create = create,
    .destroy = free,
    .choose = choose,
};
