#include "sim/protocol/session.h"

#include "analysis/json_build.h"

#include <inttypes.h>
#include <stdlib.h>

/* The purpose of the stream that the clock draws from, apart from those of engine/rng.h. */
#define CLOCK_STREAM UINT64_C(0x636c6f636b)

const char *const pt_phase_names[] = {[PT_NO_GAME] = "",
                                      [PT_LOADED] = "Loaded",
                                      [PT_STARTED] = "Started",
                                      [PT_FINISHED] = "Finished"};

pt_phase pt_phase_of(const pt_client_session *session)
{
    if (!session->live)
        return PT_NO_GAME;
    if (!session->has_started)
        return PT_LOADED;
    return session->live->options > 0 ? PT_STARTED : PT_FINISHED;
}

bool pt_fail_phase(const pt_client_session *session, pt_error *error)
{
    if (!session->live)
        return pt_fail(error, "no game is loaded");
    return pt_fail(error, "game result is %s", pt_phase_names[pt_phase_of(session)]);
}

pt_recipe pt_recipe_copy(const pt_recipe *recipe)
{
    return (pt_recipe){json_incref(recipe->game), json_copy(recipe->flags),
                       json_copy(recipe->agents), recipe->seed};
}

void pt_recipe_free(pt_recipe *recipe)
{
    json_decref(recipe->game);
    json_decref(recipe->flags);
    json_decref(recipe->agents);
}

static pt_given given_at(const pt_recipe *recipe, size_t index)
{
    static const pt_flag *const flags[] = {PT_MATCH_FLAGS};
    const json_t *pair = json_array_get(recipe->flags, index);
    int flag = 0;
    while (strcmp(flags[flag]->name, json_string_value(json_array_get(pair, 0))) != 0)
        flag++;
    return (pt_given){flags[flag], json_string_value(json_array_get(pair, 1))};
}

void pt_recipe_add(pt_recipe *recipe, const pt_flag *flag, const char *value)
{
    for (size_t i = json_array_size(recipe->flags); i-- > 0;) {
        if (!flag->repeats && given_at(recipe, i).flag == flag)
            json_array_remove(recipe->flags, i);
    }
    pt_json_append(&recipe->flags, json_pack("[so]", flag->name, json_string_nocheck(value)));
}

/* With no `seats`, it is only to learn how many there are. */
static pt_live *deal_for(const pt_recipe *recipe, int seats, pt_error *error)
{
    pt_arguments arguments = {
        .operand = json_string_value(recipe->game),
        .given = calloc(json_array_size(recipe->flags) + PT_MAX_SEATS + 1, sizeof(pt_given))};
    if (!arguments.given || !recipe->game || !recipe->flags || !recipe->agents) {
        free(arguments.given);
        pt_fail_memory(error);
        return NULL;
    }
    char seed[32];
    snprintf(seed, sizeof seed, "%" PRIu64, recipe->seed);
    arguments.given[arguments.count++] = (pt_given){&pt_flag_seed, seed};
    for (size_t i = 0; i < json_array_size(recipe->flags); i++)
        arguments.given[arguments.count++] = given_at(recipe, i);
    for (int seat = 0; seat < pt_max(seats, 1); seat++) {
        const char *agent = json_string_value(json_array_get(recipe->agents, (size_t)seat));
        arguments.given[arguments.count++] =
            (pt_given){&pt_flag_agent, agent && seats > 0 ? agent : PT_PERSON};
    }
    pt_live *live =
        pt_live_start(&arguments, "protocol", (pt_live_style){.asks_forced = true}, error);
    free(arguments.given);
    return live;
}

static pt_live *deal(const pt_recipe *recipe, pt_error *error)
{
    pt_live *live = deal_for(recipe, 0, error);
    if (!live || json_array_size(recipe->agents) == 0)
        return live;
    int seats = live->match.rules->seats;
    pt_live_destroy(live);
    return deal_for(recipe, seats, error);
}

static void adopt(pt_client_session *session, pt_recipe recipe, pt_live *live)
{
    pt_recipe_free(&session->recipe);
    pt_live_destroy(session->live);
    session->recipe = recipe;
    session->live = live;
    session->has_started = false;
    session->has_preaction = false;
    pt_text_clear(&session->last);
}

bool pt_client_load(pt_client_session *session, pt_recipe recipe, pt_error *error)
{
    pt_live *live = deal(&recipe, error);
    if (live)
        adopt(session, recipe, live);
    else
        pt_recipe_free(&recipe);
    return live != NULL;
}

bool pt_client_start(pt_client_session *session, pt_error *error)
{
    pt_phase phase = pt_phase_of(session);
    if (phase == PT_NO_GAME || phase == PT_STARTED)
        return pt_fail_phase(session, error);
    if (phase == PT_FINISHED) {
        pt_recipe next = pt_recipe_copy(&session->recipe);
        next.seed++;
        pt_live *live = deal(&next, error);
        if (!live || !pt_live_advance(live, NULL, error)) {
            pt_live_destroy(live);
            pt_recipe_free(&next);
            return false;
        }
        adopt(session, next, live);
    } else if (!pt_live_advance(session->live, NULL, error)) {
        pt_client_mend(session, 0);
        return false;
    }
    session->has_started = true;
    session->asked_at = session->seconds();
    return true;
}

void pt_client_mend(pt_client_session *session, uint64_t steps)
{
    pt_error error = {0};
    pt_live *spoilt = session->live;
    pt_live *live = deal(&session->recipe, &error);
    for (uint64_t step = 0; live && step < steps && !pt_failed(&error); step++) {
        pt_action action = 0;
        if ((step + 1) * sizeof action <= spoilt->steps.length)
            memcpy(&action, spoilt->steps.bytes + step * sizeof action, sizeof action);
        pt_live_act(live, action, &error);
    }
    pt_live_destroy(spoilt);
    /* If its files have changed since, the game is lost. */
    session->live = pt_failed(&error) ? NULL : live;
    if (!session->live)
        pt_live_destroy(live);
}

static bool play(pt_client_session *session, pt_action action, pt_error *error)
{
    pt_live *live = session->live;
    uint64_t steps = pt_live_steps(live);
    pt_text played = {0};
    pt_text_printf(&played, "Player%d ", pt_live_mover(live) + 1);
    pt_action_text(live->table->context, live->table->state, action, &played);
    if (!pt_live_act(live, action, error) || !pt_live_advance(live, NULL, error)) {
        pt_text_free(&played);
        pt_client_mend(session, steps);
        return false;
    }
    pt_text_free(&session->last);
    session->last = played;
    session->has_preaction = false;
    return true;
}

bool pt_client_act(pt_client_session *session, pt_action action, pt_error *error)
{
    if (!play(session, action, error))
        return false;
    session->asked_at = session->seconds();
    return true;
}

/* It depends on the seed and the step alone, so it is the same whenever the time ran out. */
static pt_action random_action(const pt_live *live)
{
    pt_rng rng = pt_rng_stream(pt_stream_key(live->match.seed, pt_live_steps(live)), CLOCK_STREAM);
    return live->table->actions[pt_rng_below(&rng, (uint32_t)live->options)];
}

bool pt_client_keep_time(pt_client_session *session, pt_error *error)
{
    if (session->time_limit == 0)
        return true;
    double now = session->seconds();
    bool has_played = false;
    while (pt_phase_of(session) == PT_STARTED && now >= session->asked_at + session->time_limit) {
        if (!play(session,
                  session->has_preaction ? session->preaction : random_action(session->live),
                  error)) {
            /* Otherwise every line would meet the same failure. */
            session->asked_at = session->seconds();
            return pt_error_place(error, "time ran out");
        }
        session->asked_at += session->time_limit;
        has_played = session->ran_out = true;
    }
    /* The agents' thinking is not charged to the client. */
    if (has_played)
        session->asked_at += session->seconds() - now;
    return true;
}

void pt_client_session_free(pt_client_session *session)
{
    pt_recipe_free(&session->recipe);
    pt_live_destroy(session->live);
    pt_text_free(&session->last);
}
