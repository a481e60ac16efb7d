/* A plugin's state as JSON, by the fields that it declares. */
#include "sim/plugins/hosted.h"

enum { LAST_TURN = 1000 * 1000 * 1000 };

json_t *pt_hosted_value(int32_t value, int32_t min, const char *const *words)
{
    if (value == PT_HIDDEN)
        return json_null();
    long long index = (long long)value - min;
    return index >= 0 && index < pt_hosted_count(words) ? json_string(words[index])
                                                        : json_integer(value);
}

int32_t pt_hosted_read_value(const pt_node *node, int32_t min, int32_t max,
                             const char *const *words)
{
    return words ? min + pt_as_word(node, words, PT_REQUIRED)
                 : pt_as_int(node, min, max, PT_REQUIRED);
}

static int length_of(const pt_game_field *field)
{
    return (int)(field->size / sizeof(int32_t));
}

static json_t *save_field(const pt_game_field *field, const pt_hosted_state *state)
{
    const int32_t *values = state->own + field->offset / sizeof *values;
    if (length_of(field) == 1)
        return pt_hosted_value(*values, field->min, field->words);
    json_t *list = json_array();
    for (int i = 0; i < length_of(field); i++)
        json_array_append_new(list, pt_hosted_value(values[i], field->min, field->words));
    return list;
}

static json_t *save(pt_context *context, const pt_state *header)
{
    const pt_hosted_state *state = (const pt_hosted_state *)header;
    json_t *winners = json_array();
    for (int seat = 1; seat <= context->rules->seats; seat++) {
        if (state->winners & PT_SEAT(seat))
            json_array_append_new(winners, json_integer(seat));
    }
    json_t *saved = json_pack("{si si so}", "seat", header->mover + 1, "turn", header->turn,
                              "winners", winners);
    const pt_game_plugin *plugin = pt_hosted_rules_of(context)->plugin;
    for (const pt_game_field *field = plugin->fields; field->name; field++)
        json_object_set_new(saved, field->name, save_field(field, state));
    return saved;
}

static json_t *observe(pt_context *context, const pt_state *state, int seat)
{
    pt_state *known = pt_state_create(context);
    if (!known)
        return NULL;
    pt_hosted_conceal(context, state, seat, known);
    json_t *observation = save(context, known);
    pt_state_destroy(context, known);

    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    const pt_game_setting *declared = rules->plugin->settings;
    json_t *settings = json_object();
    for (int i = 0; declared && declared[i].name; i++)
        json_object_set_new(
            settings, declared[i].name,
            pt_hosted_value(rules->settings[i], declared[i].min, declared[i].words));
    json_object_set_new(observation, "you", json_integer(seat + 1));
    json_object_set_new(observation, "settings", settings);
    return observation;
}

static void load_field(const pt_game_field *field, const pt_node *root, pt_hosted_state *state)
{
    int32_t *values = state->own + field->offset / sizeof *values;
    pt_node node = pt_child(root, field->name);
    if (length_of(field) == 1) {
        *values = pt_hosted_read_value(&node, field->min, field->max, field->words);
    } else if (pt_list_size(&node) != length_of(field)) {
        pt_node_fail(&node, "expected a list of %d", length_of(field));
    } else {
        for (int i = 0; i < length_of(field); i++) {
            pt_node item = pt_item(&node, i);
            values[i] = pt_hosted_read_value(&item, field->min, field->max, field->words);
        }
    }
}

static void load_progress(const pt_node *root, int seats, pt_hosted_state *state)
{
    pt_state *header = &state->header;
    header->mover = pt_read_int(root, "seat", 0, seats, PT_REQUIRED) - 1;
    header->turn = pt_read_int(root, "turn", 1, LAST_TURN, PT_REQUIRED);
    header->round = (header->turn - 1) / seats + 1;
    pt_node winners = pt_child(root, "winners");
    for (int i = 0; i < pt_list_size(&winners); i++) {
        pt_node winner = pt_item(&winners, i);
        state->winners |= PT_SEAT(pt_as_int(&winner, 1, seats, PT_REQUIRED));
    }
    if (state->winners && header->mover != PT_OVER)
        pt_node_fail(&winners, "a game has winners only once it is over, with seat 0");
}

static bool load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    const pt_game_field *fields = pt_hosted_rules_of(context)->plugin->fields;
    const char *names[PT_HOSTED_MAX_LIST + 1] = {0};
    for (int i = 0; fields[i].name; i++)
        names[i] = fields[i].name;
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root, names, PT_WORDS("seat", "turn", "winners"));
    pt_hosted_state *state = (pt_hosted_state *)header;
    load_progress(&root, context->rules->seats, state);
    state->winners = pt_hosted_with_mates(pt_hosted_rules_of(context), state->winners);
    for (int i = 0; fields[i].name; i++)
        load_field(&fields[i], &root, state);
    return !pt_failed(error);
}

void pt_hosted_add_saving(pt_game *game)
{
    game->save = save;
    game->observe = observe;
    game->load = load;
}
