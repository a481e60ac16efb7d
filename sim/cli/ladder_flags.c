#include "sim/cli/ladder_flags.h"

#include "agents/options.h"
#include "sim/bots/bot.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/sprt_flags.h"

#include <inttypes.h>
#include <stdlib.h>

#define DEFAULT_AGENT "mcts"

enum { DEFAULT_RUNGS = 5, FEWEST_BLOCKS = 100, MOST_BLOCKS = 500 };

const pt_flag pt_flag_ladder = {"--ladder", NULL,
                                "measure luck against skill with " DEFAULT_AGENT
                                ", or the one --agent; a budget in its spec is the ladder's top",
                                false};
const pt_flag pt_flag_rungs = {"--rungs", "N",
                               "how many times the ladder's budget doubles (default: 5)", false};

typedef struct {
    pt_agent agent;
    int option; /* its budget */
    int rungs;
} climb;

bool pt_wants_ladder(const pt_arguments *arguments)
{
    return pt_flag_value(arguments, &pt_flag_ladder) || pt_flag_value(arguments, &pt_flag_rungs);
}

static bool check_flags(const pt_arguments *arguments, pt_error *error)
{
    if (!pt_flag_value(arguments, &pt_flag_ladder))
        return pt_fail(error, "--rungs belongs to a ladder; add --ladder");
    int agents = 0;
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag == &pt_flag_sprt || given->flag == &pt_flag_gauntlet)
            return pt_fail(error, "%s does not go with --ladder", given->flag->name);
        if (given->flag != &pt_flag_rival)
            continue;
        if (++agents > 1)
            return pt_fail(error, "--ladder takes one --agent, which plays against itself");
        if (pt_is_bot_spec(given->value))
            return pt_fail(error, "--ladder cannot set a bot's budget; compare two of its commands "
                                  "with --agent for each");
    }
    return true;
}

/* Sets up a comparison of the agent with itself, which reads and checks all but the budgets. */
static bool read_match(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    pt_arguments doubled = *arguments;
    doubled.given = calloc((size_t)arguments->count + 2, sizeof *doubled.given);
    if (!doubled.given)
        return pt_fail_memory(error);
    memcpy(doubled.given, arguments->given, (size_t)arguments->count * sizeof *doubled.given);
    const char *spec = pt_flag_value(arguments, &pt_flag_rival);
    if (!spec)
        doubled.given[doubled.count++] = (pt_given){&pt_flag_rival, DEFAULT_AGENT};
    doubled.given[doubled.count++] = (pt_given){&pt_flag_rival, spec ? spec : DEFAULT_AGENT};
    bool done = pt_comparison_from_arguments(match, &doubled, error);
    free(doubled.given);
    return done;
}

static bool find_budget(climb *self, pt_error *error)
{
    const pt_agent_type *type = self->agent.type;
    for (self->option = 0; self->option < type->option_count; self->option++) {
        if (type->options[self->option].budget)
            return true;
    }
    return pt_fail(error,
                   "--ladder needs an agent with a search budget, such as " DEFAULT_AGENT
                   "; %s has none",
                   type->name);
}

/* Unless the spec says otherwise, the top is the largest power of two within the agent's default.
 */
static bool find_lowest(const climb *self, uint64_t *lowest, pt_error *error)
{
    const char *name = self->agent.type->options[self->option].name;
    uint64_t top = (uint64_t)self->agent.options.values[self->option];
    if (!self->agent.options.given[self->option]) {
        *lowest = 1;
        while (*lowest << (self->rungs + 1) <= top)
            *lowest *= 2;
        return true;
    }
    *lowest = top >> self->rungs;
    if (*lowest == 0)
        return pt_fail(error,
                       "%s=%" PRIu64 " is too small to halve %d times; raise it to %d, or pass "
                       "fewer --rungs",
                       name, top, self->rungs, 1 << self->rungs);
    if (*lowest << self->rungs != top)
        pt_say("Rounding %s=%" PRIu64 " down to %" PRIu64 ", so that it halves %d times", name, top,
               *lowest << self->rungs, self->rungs);
    return true;
}

/* A budget of 0 is left out. The caller frees the result; NULL when out of memory. */
static char *spec_with(const climb *self, uint64_t budget)
{
    pt_options options = self->agent.options;
    options.values[self->option] = (double)budget;
    options.given[self->option] = budget > 0;
    pt_text text = {0};
    pt_options_add_spec(self->agent.type, &options, &text);
    char *spec = text.failed ? NULL : strdup(pt_text_string(&text));
    pt_text_free(&text);
    return spec;
}

static bool seat_budgets(const climb *self, uint64_t lowest, pt_match *match, pt_error *error)
{
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    pt_lineup *lineup = &match->lineup;
    pt_lineup_free(lineup);
    lineup->schedule = (pt_schedule){.agents = self->rungs + 1, .gauntlet = PT_GAUNTLET_LADDER};
    for (int rung = self->rungs; rung >= 0 && !pt_failed(error); rung--) {
        char *spec = spec_with(self, lowest << rung);
        if (spec)
            pt_lineup_add(lineup, entry, spec, error);
        else
            pt_fail_memory(error);
        free(spec);
    }
    pt_lineup_set_seats(lineup, match->rules->seats);
    return !pt_failed(error);
}

bool pt_ladder_from_arguments(pt_ladder *ladder, pt_match *match, const pt_arguments *arguments,
                              uint64_t *blocks, pt_error *error)
{
    climb self = {.rungs = DEFAULT_RUNGS};
    if (!check_flags(arguments, error) ||
        !pt_flag_int(arguments, &pt_flag_rungs, PT_LEAST_RUNGS, PT_MAX_RUNGS, &self.rungs, error) ||
        !read_match(match, arguments, error))
        return false;
    self.agent = match->lineup.agents[0];
    if (!find_budget(&self, error) || !find_lowest(&self, &ladder->lowest, error))
        return false;

    /* A game whose search is costly has a small default budget, so it gets fewer games too. */
    const pt_option *budget = &self.agent.type->options[self.option];
    *blocks = (uint64_t)pt_clamp((int)(budget->fallback / 2), FEWEST_BLOCKS, MOST_BLOCKS);
    ladder->agent = spec_with(&self, 0);
    ladder->option = strdup(budget->name);
    return ((ladder->agent && ladder->option) || pt_fail_memory(error)) &&
           seat_budgets(&self, ladder->lowest, match, error);
}
