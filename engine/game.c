#include "engine/game.h"

#include "engine/names.h"
#include "engine/path.h"

#include <stdlib.h>

const char *const pt_end_names[PT_END_COUNT + 1] = {
    [PT_END_FINISHED] = "finished",           [PT_END_TURN_LIMIT] = "turn_limit",
    [PT_END_ACTION_LIMIT] = "action_limit",   [PT_END_RULES_ERROR] = "rules_error",
    [PT_END_AGENT_CRASH] = "agent_crash",     [PT_END_AGENT_TIMEOUT] = "agent_timeout",
    [PT_END_AGENT_ILLEGAL] = "agent_illegal",
};

static bool check_seats(const pt_game *game, int seats, pt_error *error)
{
    if (seats >= game->min_seats && seats <= game->max_seats)
        return true;
    if (game->min_seats == game->max_seats)
        return pt_fail(error, "%s takes %d player%s, not %d", game->name, game->min_seats,
                       game->min_seats == 1 ? "" : "s", seats);
    return pt_fail(error, "%s takes %d to %d players, not %d", game->name, game->min_seats,
                   game->max_seats, seats);
}

pt_rules *pt_rules_compile(const pt_game *game, json_t *pack, int seats, pt_error *error)
{
    if (!check_seats(game, seats, error))
        return NULL;
    pt_arena arena = {0};
    pt_rules *rules = pt_arena_take(&arena, 1, game->rules_size, error);
    if (!rules)
        return NULL;
    *rules = (pt_rules){.game = game, .arena = arena, .seats = seats};
    if (!game->compile(rules, pack, error) || pt_failed(error)) {
        pt_rules_destroy(rules);
        return NULL;
    }
    rules->no_chance_in_play |= rules->no_chance;
    return rules;
}

void pt_rules_destroy(pt_rules *rules)
{
    if (rules)
        pt_arena_free(&rules->arena);
}

pt_chance *pt_rules_create_chance(const pt_rules *rules)
{
    return pt_chance_create(rules->decks, rules->deck_count, rules->seats);
}

int pt_deck_of(const pt_rules *rules, int name)
{
    for (int deck = 0; deck < rules->deck_count; deck++) {
        if (strcmp(rules->decks[deck].name, rules->names[name].group) == 0)
            return deck;
    }
    return -1;
}

pt_context *pt_context_create(const pt_rules *rules)
{
    pt_context *context = malloc(sizeof *context);
    pt_action *scratch = calloc((size_t)rules->max_actions, sizeof *scratch);
    if (!context || !scratch) {
        free(context);
        free(scratch);
        return NULL;
    }
    *context = (pt_context){.rules = rules, .scratch = scratch};
    if (rules->keeper && !rules->keeper->open(context)) {
        pt_context_destroy(context);
        return NULL;
    }
    if (rules->onlooker)
        rules->onlooker->arrives(context);
    return context;
}

void pt_context_destroy(pt_context *context)
{
    if (!context)
        return;
    if (context->rules->onlooker)
        context->rules->onlooker->leaves(context);
    if (context->kept)
        context->rules->keeper->close(context);
    free(context->scratch);
    free(context);
}

pt_state *pt_state_create(pt_context *context)
{
    /* Whole cache lines copy fastest, and no two threads' states share one. */
    enum { LINE = 64 };
    size_t size = (context->rules->state_size + LINE - 1) / LINE * LINE;
    pt_state *state = aligned_alloc(LINE, size);
    if (!state)
        return NULL;
    memset(state, 0, size);
    if (!context->kept || context->rules->keeper->adopt(context, state))
        return state;
    free(state);
    return NULL;
}

void pt_state_destroy(pt_context *context, pt_state *state)
{
    if (state && context->kept)
        context->rules->keeper->release(context, state);
    free(state);
}

void pt_state_copy(pt_context *context, pt_state *to, const pt_state *from)
{
    if (to == from)
        return;
    if (PT_UNLIKELY(context->kept))
        context->rules->keeper->copy(context, to, from);
    else
        memcpy(to, from, context->rules->state_size);
}

bool pt_state_identical(pt_context *context, const pt_state *a, const pt_state *b)
{
    if (context->kept)
        return context->rules->keeper->identical(context, a, b);
    return memcmp(a, b, context->rules->state_size) == 0;
}

void pt_conceal_nothing(pt_context *context, const pt_state *state, int seat, pt_state *out)
{
    (void)seat;
    pt_state_copy(context, out, state);
}

void pt_sample_nothing(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                       pt_state *out)
{
    (void)rng;
    pt_conceal_nothing(context, state, seat, out);
}

bool pt_is_legal(pt_context *context, const pt_state *state, pt_action action)
{
    int count = pt_actions(context, state, context->scratch);
    for (int i = 0; i < count; i++) {
        if (context->scratch[i] == action)
            return true;
    }
    return false;
}

bool pt_step(pt_context *context, const pt_state *from, pt_action action, pt_chance *chance,
             const pt_sink *sink, pt_state *to, pt_error *error)
{
    if (pt_who(from) == PT_OVER)
        return pt_fail(error, "the game is over");
    if (!pt_is_legal(context, from, action))
        return pt_fail(error, "action %u is not legal for seat %d now", action, pt_who(from) + 1);
    pt_state_copy(context, to, from);
    pt_apply(context, to, action, chance, sink);
    return true;
}

void pt_action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    pt_game_of(context)->action_text(context, state, action, out);
}

bool pt_action_parse(pt_context *context, const pt_state *state, const char *text,
                     pt_action *action, pt_error *error)
{
    int count = pt_actions(context, state, context->scratch);
    if (count == 0)
        return pt_fail(error, "the game is over");
    pt_text texts = {0};
    for (int i = 0; i < count; i++) {
        if (i > 0)
            pt_text_add(&texts, ", ");
        size_t start = texts.length;
        pt_action_text(context, state, context->scratch[i], &texts);
        if (!texts.failed && pt_name_equal(pt_text_string(&texts) + start, text)) {
            *action = context->scratch[i];
            pt_text_free(&texts);
            return true;
        }
    }
    if (texts.failed)
        pt_fail_memory(error);
    else
        pt_fail(error, "\"%.*s\" is not a legal action; seat %d may: %s", pt_text_fit(text, 200),
                text, pt_who(state) + 1, pt_text_string(&texts));
    pt_text_free(&texts);
    return false;
}

pt_outcome pt_outcome_of(pt_context *context, const pt_state *state)
{
    pt_outcome outcome;
    pt_write_outcome(context, state, &outcome);
    return outcome;
}

json_t *pt_observe(pt_context *context, const pt_state *state, int seat)
{
    return pt_game_of(context)->observe(context, state, seat);
}

void pt_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng, pt_state *out)
{
    pt_game_of(context)->sample(context, state, seat, rng, out);
}

void pt_facts_of(pt_context *context, const pt_state *state, int seat, pt_facts *out)
{
    out->held_count = 0;
    if (pt_game_of(context)->facts)
        pt_game_of(context)->facts(context, state, seat, out);
}

uint64_t pt_hash(pt_context *context, const pt_state *state)
{
    return pt_game_of(context)->hash(context, state);
}

void pt_evaluate(pt_context *context, const pt_state *state, double *standings)
{
    int seats = context->rules->seats;
    if (pt_who(state) == PT_OVER) {
        pt_outcome outcome = pt_outcome_of(context, state);
        for (int seat = 0; seat < seats; seat++)
            standings[seat] = (double)outcome.wins[seat] / PT_WIN;
    } else if (pt_game_of(context)->evaluate) {
        pt_game_of(context)->evaluate(context, state, standings);
    } else {
        for (int seat = 0; seat < seats; seat++)
            standings[seat] = 1.0 / seats;
    }
}

bool pt_invariants(pt_context *context, const pt_state *state, pt_error *error)
{
    const pt_game *game = pt_game_of(context);
    return !game->invariants || game->invariants(context, state, error);
}

json_t *pt_save(pt_context *context, const pt_state *state)
{
    return pt_game_of(context)->save(context, state);
}

bool pt_load(pt_context *context, json_t *saved, pt_state *state, pt_error *error)
{
    pt_state *loaded = pt_state_create(context);
    if (!loaded)
        return pt_fail_memory(error);
    bool valid = pt_game_of(context)->load(context, saved, loaded, error) &&
                 pt_invariants(context, loaded, error);
    if (valid)
        pt_state_copy(context, state, loaded);
    else if (error->status == PT_CHECK_FAILED)
        error->status = PT_BAD_INPUT;
    pt_state_destroy(context, loaded);
    return valid;
}

json_t *pt_get(pt_context *context, const pt_state *state, const char *path, pt_error *error)
{
    json_t *saved = pt_save(context, state);
    if (!saved) {
        pt_fail_memory(error);
        return NULL;
    }
    json_t *value = json_incref(pt_path_get(saved, path, error));
    json_decref(saved);
    return value;
}

bool pt_set(pt_context *context, pt_state *state, const char *path, const json_t *value,
            pt_error *error)
{
    json_t *saved = pt_save(context, state);
    if (!saved)
        return pt_fail_memory(error);
    bool done = pt_path_set(saved, path, value, error) && pt_load(context, saved, state, error);
    json_decref(saved);
    return done;
}
