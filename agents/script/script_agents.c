#include "agents/script/script_agents.h"

#include "engine/script/players.h"

#include <stdlib.h>

typedef struct {
    pt_context *context;
    pt_state *sample;
    int player;
} script_agent;

static const char *const flag_words[] = {"false", "true", NULL};

static json_t *value_of(const pt_option *option, double value)
{
    if (option->words == flag_words)
        return json_boolean(value > 0);
    return option->words ? json_string(option->words[(int)value]) : json_real(value);
}

static void destroy(void *instance)
{
    script_agent *self = instance;
    pt_state_destroy(self->context, self->sample);
    free(self);
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    const pt_agent_type *type = options->type;
    script_agent *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    json_t *values = json_object();
    for (int i = 0; i < type->option_count; i++) {
        const pt_option *option = &type->options[i];
        json_object_set_new(values, option->name, value_of(option, options->values[i]));
    }
    *self = (script_agent){
        .context = context,
        .sample = pt_state_create(context),
        .player = pt_script_open_player(context, type->name, values, error),
    };
    json_decref(values);
    if (self->sample && self->player)
        return self;
    destroy(self);
    return NULL;
}

static int choose(void *instance, const pt_decision *decision)
{
    script_agent *self = instance;
    pt_seat_sample(decision->knowledge, decision->rng, self->sample);
    return pt_script_ask_player(self->context, self->player, self->sample, decision->actions,
                                decision->count, decision->rng);
}

static double number_at(const json_t *setting, const char *key, double fallback)
{
    const json_t *number = json_object_get(setting, key);
    return number ? json_number_value(number) : fallback;
}

static void take_choices(pt_option *option, const json_t *setting, pt_arena *arena, pt_error *error)
{
    const json_t *choices = json_object_get(setting, "choices");
    size_t count = json_array_size(choices);
    const char **words = (const char **)pt_arena_take(arena, count + 1, sizeof *words, error);
    for (size_t i = 0; words && i < count; i++) {
        words[i] = json_string_value(json_array_get(choices, i));
        if (json_equal(json_array_get(choices, i), json_object_get(setting, "default")))
            option->fallback = (double)i;
    }
    option->words = words;
}

static pt_option make_option(const char *name, const json_t *setting, pt_arena *arena,
                             pt_error *error)
{
    const json_t *fallback = json_object_get(setting, "default");
    const char *help = json_string_value(json_object_get(setting, "help"));
    pt_option option = {
        .name = name,
        .help = help ? help : "",
        .low = number_at(setting, "min", -1e9),
        .high = number_at(setting, "max", 1e9),
        .whole = json_is_true(json_object_get(setting, "whole")),
        .fallback = json_is_true(fallback) ? 1 : json_number_value(fallback),
    };
    if (json_is_boolean(fallback))
        option.words = flag_words;
    else if (json_is_string(fallback))
        take_choices(&option, setting, arena, error);
    return option;
}

static const pt_agent_type *make_type(const char *name, const json_t *agent, pt_arena *arena,
                                      pt_error *error)
{
    pt_agent_type *type = pt_arena_take(arena, 1, sizeof *type, error);
    pt_option *options = pt_arena_take(arena, PT_MAX_OPTIONS, sizeof *options, error);
    if (!type || !options)
        return NULL;
    *type = (pt_agent_type){
        .name = name,
        .summary = json_string_value(json_object_get(agent, "summary")),
        .options = options,
        .create = create,
        .destroy = destroy,
        .choose = choose,
    };
    json_t *settings = json_object_get(agent, "options");
    if (json_object_size(settings) > PT_MAX_OPTIONS) {
        pt_fail(error, "agent %s has more than %d options", name, PT_MAX_OPTIONS);
        return NULL;
    }
    const char *key;
    json_t *setting;
    json_object_foreach (settings, key, setting)
        options[type->option_count++] = make_option(key, setting, arena, error);
    return type;
}

const pt_agent_type *const *pt_script_agents(const pt_script *script, pt_arena *arena,
                                             pt_error *error)
{
    size_t count = json_object_size(script->agents);
    const pt_agent_type **types =
        (const pt_agent_type **)pt_arena_take(arena, count + 1, sizeof(void *), error);
    if (!types)
        return NULL;
    const char *name;
    json_t *agent;
    count = 0;
    json_object_foreach (script->agents, name, agent)
        types[count++] = make_type(name, agent, arena, error);
    return pt_failed(error) ? NULL : types;
}
