/* The commands that play a game, and look at it. */
#include "sim/protocol/commands.h"

#include "analysis/json_build.h"
#include "engine/view.h"
#include "sim/live/advice.h"
#include "sim/live/report.h"

#include <strings.h>

static bool check_in_play(const pt_client_session *session, pt_error *error)
{
    return pt_phase_of(session) == PT_STARTED || pt_fail_phase(session, error);
}

static json_t *action_json(const pt_live *live, int index)
{
    const pt_table *table = live->table;
    pt_text text = {0};
    pt_action_text(table->context, table->state, table->actions[index], &text);
    json_t *json = text.failed ? NULL : pt_argument_json(pt_text_string(&text));
    pt_text_free(&text);
    return json;
}

json_t *pt_reply_to_start(pt_client_session *session, const char *words, pt_error *error)
{
    (void)words;
    return pt_client_start(session, error) ? json_object() : NULL;
}

json_t *pt_reply_to_who(pt_client_session *session, const char *words, pt_error *error)
{
    (void)words;
    if (!check_in_play(session, error))
        return NULL;
    return json_pack("{so}", "who", json_sprintf("Player%d", pt_live_mover(session->live) + 1));
}

json_t *pt_reply_to_actions(pt_client_session *session, const char *words, pt_error *error)
{
    (void)words;
    if (!check_in_play(session, error))
        return NULL;
    json_t *actions = json_array();
    for (int i = 0; i < session->live->options; i++)
        pt_json_append(&actions, action_json(session->live, i));
    return json_pack("{so sb}", "actions", actions, "auto", session->live->options == 1);
}

/* Takes an action as it is, or in the quotes that a list may give it. A program's slip must not
 * become a move, so neither a place in the list nor the start of a word will do. */
static bool find_action(const pt_live *live, const char *words, pt_action *action, pt_error *error)
{
    const pt_table *table = live->table;
    json_t *quoted = *words == '"' ? json_loads(words, JSON_DECODE_ANY, NULL) : NULL;
    const char *text = quoted ? json_string_value(quoted) : words;
    bool found = pt_action_read(table->context, table->state, text, action, error);
    json_decref(quoted);
    return found;
}

static bool read_action(pt_client_session *session, const char *words, pt_action *action,
                        pt_error *error)
{
    static const char forced[] = "auto ";
    if (!check_in_play(session, error))
        return false;
    /* It was meant for a position that has passed, and might be legal in this one. */
    if (session->ran_out)
        return pt_fail(error, "time ran out, and %s was played; ask who is to act",
                       pt_text_string(&session->last));
    const pt_live *live = session->live;
    if (live->options == 1 && strncasecmp(words, forced, strlen(forced)) == 0 &&
        find_action(live, words + strlen(forced), action, &(pt_error){0}))
        return true;
    pt_error reading = {0};
    if (find_action(live, words, action, &reading))
        return true;
    bool explains = live->match.rules->game->read_action != NULL;
    return pt_fail(error, "action is out list%s%s", explains ? ": " : "",
                   explains ? reading.message : "");
}

json_t *pt_reply_to_action(pt_client_session *session, const char *words, pt_error *error)
{
    pt_action action = 0;
    bool played =
        read_action(session, words, &action, error) && pt_client_act(session, action, error);
    return played ? json_object() : NULL;
}

json_t *pt_reply_to_preaction(pt_client_session *session, const char *words, pt_error *error)
{
    pt_action action = 0;
    if (!read_action(session, words, &action, error))
        return NULL;
    session->preaction = action;
    session->has_preaction = true;
    return json_object();
}

json_t *pt_reply_to_result(pt_client_session *session, const char *words, pt_error *error)
{
    (void)words;
    pt_phase phase = pt_phase_of(session);
    if (phase == PT_NO_GAME) {
        pt_fail_phase(session, error);
        return NULL;
    }
    json_t *reply = json_pack("{ss}", "result", pt_phase_names[phase]);
    if (phase == PT_LOADED)
        pt_json_put(&reply, "game", pt_argument_json(json_string_value(session->recipe.game)));
    if (phase == PT_FINISHED && json_object_update_new(reply, pt_live_result_json(session->live))) {
        json_decref(reply);
        return NULL;
    }
    return reply;
}

static bool read_viewer(const pt_client_session *session, const char *words, int *seat,
                        pt_error *error)
{
    if (pt_phase_of(session) < PT_STARTED)
        return pt_fail_phase(session, error);
    if (pt_name_equal(words, "actions") && !check_in_play(session, error))
        return false;
    *seat = pt_client_viewer(session);
    if (!*words || pt_name_equal(words, "actions"))
        return true;
    int seats = session->live->match.rules->seats;
    *seat = pt_player_seat(words);
    if (*seat < 0 || *seat >= seats)
        return pt_fail(error, "expected view, view actions, or view Player1 to view Player%d",
                       seats);
    return pt_live_is_person(session->live, *seat) || session->live->options == 0 ||
           pt_fail(error, "an agent plays Player%d, whose view is its own", *seat + 1);
}

json_t *pt_reply_to_view(pt_client_session *session, const char *words, pt_error *error)
{
    int seat = 0;
    if (!read_viewer(session, words, &seat, error))
        return NULL;
    const pt_table *table = session->live->table;
    pt_scene scene = {0};
    json_t *reply = NULL;
    bool has_scene = pt_view(table->context, table->state, seat, &scene, error);
    if (has_scene && pt_name_equal(words, "actions"))
        reply = json_pack("{so}", "previews",
                          pt_view_actions_json(table->context, table->state, &scene, error));
    else if (has_scene)
        reply = json_pack("{so}", "scene", pt_scene_json(&scene));
    pt_scene_free(&scene);
    return reply;
}

/* Points keep two decimals, since a whole game may be played for one. */
static json_t *score_json(const pt_advice *advice, double score)
{
    json_int_t hundredths = (json_int_t)round(score * 100);
    if (!advice->in_points)
        return json_integer(hundredths);
    return hundredths % 100 ? json_real((double)hundredths / 100) : json_integer(hundredths / 100);
}

json_t *pt_reply_to_analysis(pt_client_session *session, const char *words, pt_error *error)
{
    if (*words && !pt_name_equal(words, "quick")) {
        pt_fail(error, "expected analize or analize quick");
        return NULL;
    }
    pt_advice advice = {0};
    json_t *scored = NULL;
    if (check_in_play(session, error) &&
        pt_live_advise(session->live, *words ? PT_ADVICE_QUICK : PT_ADVICE_FULL, NULL, &advice,
                       error))
        scored = json_array();
    for (int i = 0; scored && i < advice.count; i++) {
        const pt_scored_action *action = &advice.actions[i];
        pt_json_append(&scored, json_pack("{so so}", "score", score_json(&advice, action->score),
                                          "action", action_json(session->live, action->index)));
    }
    json_t *reply =
        json_pack("{so ss}", "analysis", scored, "unit", advice.in_points ? "points" : "percent");
    pt_advice_free(&advice);
    return reply;
}
