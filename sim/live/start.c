/* A new live game, from a command's flags. */
#include "sim/live/inside.h"

#include "agents/random.h"
#include "analysis/json_build.h"

#include <stdlib.h>

/* The usual reader knows no people, so it is given an agent that every game has in each seat that
 * is named, which keeps their count. The true lineup comes afterwards. */
static bool read_match(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    pt_arguments plain = *arguments;
    plain.given = calloc((size_t)arguments->count + 1, sizeof *plain.given);
    if (!plain.given)
        return pt_fail_memory(error);
    for (int i = 0; i < arguments->count; i++) {
        bool is_agent = pt_is_agent_flag(arguments->given[i].flag);
        plain.given[i] =
            is_agent ? (pt_given){&pt_flag_agent, pt_random_agent.name} : arguments->given[i];
    }
    bool read = pt_match_from_arguments(match, &plain, error);
    free(plain.given);
    return read;
}

static bool shapes_game(const pt_flag *flag)
{
    return flag != &pt_flag_seed &&
           (pt_is_match_flag(flag) || pt_is_agent_flag(flag) || flag == &pt_flag_seat);
}

static json_t *command_json(const pt_live *live, const pt_arguments *arguments, const char *name)
{
    json_t *words = json_pack("[s]", name);
    if (arguments->operand)
        pt_json_append(&words, pt_argument_json(arguments->operand));
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (!shapes_game(given->flag))
            continue;
        pt_json_append(&words, json_string(given->flag->name));
        if (given->flag->value)
            pt_json_append(&words, pt_argument_json(given->value));
    }
    pt_json_append(&words, json_string(pt_flag_seed.name));
    pt_json_append(&words, pt_json_u64(live->match.seed));
    return words;
}

pt_live *pt_live_start(const pt_arguments *arguments, const char *command, pt_live_style style,
                       pt_error *error)
{
    pt_live *live = pt_live_create(style, error);
    if (live && read_match(&live->match, arguments, error) &&
        pt_live_seat(live, arguments, NULL, 0, error) && pt_live_deal(live, 1, error)) {
        live->command = command_json(live, arguments, command);
        live->settings = pt_match_settings(arguments);
        if (live->command && live->settings)
            return live;
        pt_fail_memory(error);
    }
    pt_live_destroy(live);
    return NULL;
}

bool pt_live_restart(pt_live *live, const pt_arguments *arguments, const char *command,
                     uint64_t seed, pt_error *error)
{
    pt_live_clear(live);
    live->people = 0;
    live->match.seed = seed;
    if (!pt_live_seat(live, arguments, NULL, 0, error) || !pt_live_deal(live, 1, error))
        return false;
    json_decref(live->command);
    live->command = command_json(live, arguments, command);
    return live->command || pt_fail_memory(error);
}
