/* The agents of a game that the catalogue does not name. */
#include "sim/catalogue.h"

#include "agents/options.h"
#include "agents/search/mcts.h"
#include "engine/names.h"

typedef const pt_agent_type *agent;

static int count_agents(const agent *list)
{
    int count = 0;
    while (list && list[count])
        count++;
    return count;
}

static bool has_agent(const agent *list, const char *name)
{
    for (int i = 0; list && list[i]; i++) {
        if (pt_name_equal(list[i]->name, name))
            return true;
    }
    return false;
}

/* All of `first`, and then those of `second` that have other names. */
static agent *join(const agent *first, const agent *second, pt_arena *arena, pt_error *error)
{
    int most = count_agents(first) + count_agents(second);
    agent *all = (agent *)pt_arena_take(arena, (size_t)most + 1, sizeof(agent), error);
    int count = 0;
    for (int i = 0; all && first && first[i]; i++)
        all[count++] = first[i];
    for (int i = 0; all && second && second[i]; i++) {
        if (!has_agent(first, second[i]->name))
            all[count++] = second[i];
    }
    return all;
}

/* Spells them as a user would, so that they are vetted by the same code. */
static void add_options(pt_text *out, json_t *options)
{
    const char *key;
    json_t *value;
    json_object_foreach (options, key, value) {
        pt_text_printf(out, "%s%s=", out->length > 0 ? "," : "", key);
        if (json_is_number(value))
            pt_text_printf(out, "%.15g", json_number_value(value));
        else if (json_is_string(value))
            pt_text_add(out, json_string_value(value));
    }
}

static agent adapt_mcts(agent usual, const pt_agent_wishes *wishes, pt_arena *arena,
                        pt_error *error)
{
    pt_agent_type *type = pt_arena_take(arena, 1, sizeof *type, error);
    pt_option *options = pt_arena_take(arena, PT_MCTS_OPTIONS, sizeof *options, error);
    if (!type || !options)
        return NULL;
    *type = *usual;
    type->options = memcpy(options, usual->options, PT_MCTS_OPTIONS * sizeof *options);
    pt_option *rollout = &options[PT_MCTS_ROLLOUT];
    rollout->agents = join(rollout->agents, wishes->own, arena, error);

    pt_text text = {0};
    pt_options given;
    add_options(&text, wishes->mcts);
    if (!pt_failed(error) && pt_options_parse(type, pt_text_string(&text), &given, error)) {
        for (int i = 0; i < PT_MCTS_OPTIONS; i++)
            options[i].fallback = given.values[i];
    }
    pt_text_free(&text);
    return type;
}

static bool move_to_front(agent *list, const char *name, pt_error *error)
{
    pt_suggestion suggestion = {.wanted = name};
    for (size_t i = 0; list[i]; i++) {
        agent found = list[i];
        if (pt_name_equal(found->name, name)) {
            memmove((void *)(list + 1), (const void *)list, i * sizeof(agent));
            list[0] = found;
            return true;
        }
        pt_suggestion_offer(&suggestion, found->name);
    }
    return pt_fail_unknown(error, "default agent", &suggestion);
}

const pt_agent_type *const *pt_catalogue_agents(const pt_agent_wishes *wishes, pt_arena *arena,
                                                pt_error *error)
{
    for (int i = 0; wishes->own && wishes->own[i]; i++) {
        if (has_agent(pt_general_agents, wishes->own[i]->name)) {
            pt_fail(error, "\"%s\" is an agent that every game has; give yours another name",
                    wishes->own[i]->name);
            return NULL;
        }
    }
    agent *all = join(wishes->own, pt_general_agents, arena, error);
    for (int i = 0; all && all[i]; i++) {
        if (all[i]->choose == pt_mcts_choose)
            all[i] = adapt_mcts(all[i], wishes, arena, error);
    }
    const char *first = wishes->default_agent ? wishes->default_agent : pt_general_agents[0]->name;
    return all && !pt_failed(error) && move_to_front(all, first, error) ? all : NULL;
}
