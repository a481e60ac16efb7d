/* What the engine asks about a plugin's state. */
#include "sim/plugins/hosted.h"

enum { LONGEST_ACTION = 255 };

#define HIGHEST_STANDING 1e300

static const int32_t *own_of(const pt_state *state)
{
    return ((const pt_hosted_state *)state)->own;
}

static int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    pt_play view = pt_hosted_view(rules, state);
    int count = rules->plugin->actions(&view, own_of(state), out);
    return count >= 0 && count <= rules->header.max_actions ? count : 0;
}

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    pt_play view = pt_hosted_view(rules, state);
    char text[LONGEST_ACTION + 2] = "";
    rules->plugin->action_text(&view, own_of(state), action, text, LONGEST_ACTION + 1);
    for (const char *next = text; *next;) {
        uint32_t character = pt_utf8_next(&next);
        pt_utf8_add(out, pt_is_control(character) ? '?' : character);
    }
}

/* How many teams, or seats on their own, a set of whole teams holds. */
static int count_sides(const pt_hosted_rules *rules, uint32_t seats)
{
    int count = 0;
    for (; seats; count++)
        seats &= ~rules->sides[__builtin_ctz(seats)];
    return count;
}

static void outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    out->fault = pt_hosted_misuse(state);
    if (out->fault) {
        out->end = PT_END_RULES_ERROR;
        return;
    }
    pt_play view = pt_hosted_view(rules, state);
    for (int seat = 0; seat < view.players; seat++) {
        if (view.winners >> seat & 1)
            out->wins[seat] = PT_WIN / pt_max(1, count_sides(rules, view.winners));
        if (rules->plugin->score)
            out->scores[seat] = rules->plugin->score(&view, own_of(state), seat + 1);
    }
}

static double mean_of(const double *values, uint32_t seats)
{
    double sum = 0;
    for (uint32_t left = seats; left; left &= left - 1)
        sum += values[__builtin_ctz(left)];
    return sum / __builtin_popcount(seats);
}

static void evaluate(pt_context *context, const pt_state *state, double *standings)
{
    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    pt_play view = pt_hosted_view(rules, state);
    double own[PT_MAX_SEATS];
    for (int seat = 0; seat < view.players; seat++) {
        double standing = rules->plugin->evaluate(&view, own_of(state), seat + 1);
        standing = standing > 0 ? standing : 0;
        own[seat] = standing < HIGHEST_STANDING ? standing : HIGHEST_STANDING;
    }
    double sum = 0;
    for (int seat = 0; seat < view.players; seat++) {
        standings[seat] = mean_of(own, rules->sides[seat]);
        sum += __builtin_ctz(rules->sides[seat]) == seat ? standings[seat] : 0;
    }
    int sides = count_sides(rules, PT_SEAT(view.players + 1) - 1);
    if (sides == 1 && sum < 1)
        return;
    for (int seat = 0; seat < view.players; seat++)
        standings[seat] = sum > 0 ? standings[seat] / sum : 1.0 / sides;
}

static void ask_facts(pt_context *context, const pt_state *state, int seat, int32_t *categories,
                      int32_t *counts)
{
    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    pt_play view = pt_hosted_view(rules, state);
    if (rules->plugin->facts)
        rules->plugin->facts(&view, own_of(state), seat + 1, categories, counts);
}

/* Analysis indexes by a category's value, so one that is out of range is left to `invariants`. */
static void facts(pt_context *context, const pt_state *state, int seat, pt_facts *out)
{
    int32_t categories[PT_MAX_CATEGORIES] = {0};
    int32_t counts[PT_MAX_COUNTS] = {0};
    ask_facts(context, state, seat, categories, counts);
    for (int i = 0; i < context->rules->category_count; i++)
        out->categories[i] = pt_clamp(categories[i], 0, context->rules->categories[i].size - 1);
    for (int i = 0; i < context->rules->count_count; i++)
        out->counts[i] = counts[i];
}

static bool check_categories(pt_context *context, const pt_state *state, int seat, pt_error *error)
{
    int32_t values[PT_MAX_CATEGORIES] = {0};
    int32_t counts[PT_MAX_COUNTS] = {0};
    ask_facts(context, state, seat, values, counts);
    for (int i = 0; i < context->rules->category_count; i++) {
        const pt_category *category = &context->rules->categories[i];
        if (values[i] < 0 || values[i] >= category->size)
            return pt_fail_as(error, PT_CHECK_FAILED, "seat %d's %s is %d, outside 0 to %d",
                              seat + 1, category->name, values[i], category->size - 1);
    }
    return true;
}

static bool check_field(const pt_game_field *field, const pt_state *state, pt_error *error)
{
    const int32_t *values = own_of(state) + field->offset / sizeof *values;
    for (size_t i = 0; i < field->size / sizeof *values; i++) {
        if (values[i] < field->min || values[i] > field->max)
            return pt_fail_as(error, PT_CHECK_FAILED, "%s holds %d, outside %d to %d", field->name,
                              values[i], field->min, field->max);
    }
    return true;
}

static bool invariants(pt_context *context, const pt_state *state, pt_error *error)
{
    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    const pt_game_plugin *plugin = rules->plugin;
    if (pt_hosted_misuse(state))
        return pt_fail_as(error, PT_CHECK_FAILED, "%s", pt_hosted_misuse(state));
    for (const pt_game_field *field = plugin->fields; field->name; field++) {
        if (!check_field(field, state, error))
            return false;
    }
    pt_play view = pt_hosted_view(rules, state);
    const char *flaw = plugin->check_state ? plugin->check_state(&view, own_of(state)) : NULL;
    if (flaw)
        return pt_fail_as(error, PT_CHECK_FAILED, "%.500s", flaw);
    for (int seat = 0; seat < view.players; seat++) {
        if (!check_categories(context, state, seat, error))
            return false;
    }
    return true;
}

static uint64_t hash(pt_context *context, const pt_state *state)
{
    uint64_t key = pt_mix(0, (uint64_t)state->mover);
    key = pt_mix(key, ((const pt_hosted_state *)state)->winners);
    size_t count = pt_hosted_rules_of(context)->plugin->state_size / sizeof(int32_t);
    for (size_t i = 0; i < count; i++)
        key = pt_mix(key, (uint64_t)own_of(state)[i]);
    return key;
}

void pt_hosted_add_questions(pt_game *game, const pt_game_plugin *plugin)
{
    game->actions = actions;
    game->action_text = action_text;
    game->outcome = outcome;
    game->evaluate = plugin->evaluate ? evaluate : NULL;
    game->facts = facts;
    game->invariants = invariants;
    game->hash = hash;
}
