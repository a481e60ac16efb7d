/* A plugin that prints what it is told, or makes the mistake that its options name. */
#include "include/playtest/agent.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *create(const char *game, int seats, const char *options, char *error,
                    size_t error_size)
{
    snprintf(error, error_size, "%s for %d", game, seats);
    return strcmp(options, "refuse") == 0 ? NULL : strdup(options);
}

static void start(void *self, int seat, uint64_t seed)
{
    (void)seed;
    fprintf(stderr, "start %d with %s\n", seat, (const char *)self);
}

static int choose(void *self, const pt_host *host, pt_choice *choice)
{
    int seat = host->who(choice, PT_NOW);
    fprintf(stderr, "sees %s\n", host->observation(choice, PT_NOW, seat));
    fprintf(stderr, "saw %s\n", host->events(choice));
    fprintf(stderr, "may %s\n", host->action_text(choice, PT_NOW, 1));
    int next = host->apply(choice, host->sample(choice, PT_NEW_STATE), 1, PT_NEW_STATE);
    if (host->action_count(choice, next) > 0)
        fprintf(stderr, "then %d may %s\n", host->who(choice, next),
                host->action_text(choice, next, 0));

    if (strcmp(self, "rival") == 0)
        host->observation(choice, PT_NOW, 3 - seat);
    if (strcmp(self, "real") == 0)
        host->apply(choice, PT_NOW, 0, PT_NEW_STATE);
    if (strcmp(self, "action") == 0)
        host->apply(choice, next, 9, next);
    if (strcmp(self, "seat") == 0)
        host->evaluation(choice, next, 0);
    if (strcmp(self, "bound") == 0)
        host->random_below(choice, 0);
    return strcmp(self, "index") == 0 ? 2 : 1;
}

static void end(void *self, double win)
{
    (void)self;
    fprintf(stderr, "end %g\n", win);
}

const pt_agent_plugin playtest_agent = {
    .version = PT_AGENT_VERSION,
    .create = create,
    .destroy = free,
    .start = start,
    .choose = choose,
    .end = end,
};
