/* An agent for any game that tries each action on sampled states, and plays on at random.
 *
 *     cc -O2 -shared -fPIC -Iinclude examples/rollout_plugin.c -o rollout.so
 *     playtest run connect4 --agent plugin:rollout.so:samples=50 --agent random
 */
#include <playtest/agent.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SAMPLES = 20, MAX_SAMPLES = 100000, MAX_DEPTH = 50 };

typedef struct {
    long samples;
} settings;

/* Returns 0 if the options are wrong. */
static long read_samples(const char *options)
{
    static const char key[] = "samples=";
    if (!*options)
        return DEFAULT_SAMPLES;
    if (strncmp(options, key, strlen(key)) != 0)
        return 0;
    char *end;
    long samples = strtol(options + strlen(key), &end, 10);
    return !*end && samples >= 1 && samples <= MAX_SAMPLES ? samples : 0;
}

static void *create(const char *game, int seats, const char *options, char *error,
                    size_t error_size)
{
    (void)game;
    (void)seats;
    long samples = read_samples(options);
    if (samples == 0) {
        snprintf(error, error_size, "its one option is samples=N, from 1 to %d", MAX_SAMPLES);
        return NULL;
    }
    settings *self = malloc(sizeof *self);
    if (self)
        self->samples = samples;
    else
        snprintf(error, error_size, "out of memory");
    return self;
}

/* How well off the seat is after `action` and some random play, all in the state `scratch`. */
static double try_action(const pt_host *host, pt_choice *choice, int action, int scratch)
{
    host->sample(choice, scratch);
    host->apply(choice, scratch, action, scratch);
    for (int depth = 0; depth < MAX_DEPTH && host->who(choice, scratch) != 0; depth++) {
        int step = host->random_below(choice, host->action_count(choice, scratch));
        host->apply(choice, scratch, step, scratch);
    }
    return host->evaluation(choice, scratch, host->who(choice, PT_NOW));
}

static int choose(void *instance, const pt_host *host, pt_choice *choice)
{
    const settings *self = instance;
    int scratch = host->sample(choice, PT_NEW_STATE);
    int best = 0;
    double best_total = -1;
    for (int action = 0; action < host->action_count(choice, PT_NOW); action++) {
        double total = 0;
        for (long sample = 0; sample < self->samples; sample++)
            total += try_action(host, choice, action, scratch);
        if (total > best_total) {
            best = action;
            best_total = total;
        }
    }
    return best;
}

const pt_agent_plugin playtest_agent = {
    .version = PT_AGENT_VERSION,
    .create = create,
    .destroy = free,
    .choose = choose,
};
