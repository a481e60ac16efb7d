#include "sim/serve/answers.h"

#include "analysis/json_build.h"
#include "engine/view.h"
#include "sim/live/advice.h"
#include "sim/live/report.h"
#include "sim/render/render.h"

#include <stdlib.h>

/* It frees `text`. */
static json_t *text_json(pt_text *text)
{
    json_t *json = text->failed ? NULL : pt_argument_json(pt_text_string(text));
    pt_text_free(text);
    return json;
}

static json_t *svg_json(const pt_scene *scene)
{
    pt_text svg = {0};
    pt_render_svg(scene, "The position", &svg);
    return text_json(&svg);
}

static json_t *action_text_json(const pt_live *live, int index)
{
    pt_text text = {0};
    pt_action_text(live->table->context, live->table->state, live->table->actions[index], &text);
    return text_json(&text);
}

/* Previews are left for the page to ask for, since each takes a dozen trials. */
static json_t *actions_json(const pt_live *live, const pt_scene *scene)
{
    const pt_table *table = live->table;
    json_t *actions = json_array();
    for (int i = 0; i < live->options; i++) {
        pt_picks picks = {0};
        pt_picks_of(table->context, table->state, scene, table->actions[i], &picks);
        json_t *ids = json_array();
        for (int pick = 0; pick < picks.count; pick++)
            pt_json_append(&ids, pt_argument_json(picks.ids[pick]));
        pt_json_append(&actions,
                       json_pack("{so so}", "text", action_text_json(live, i), "picks", ids));
    }
    return actions;
}

static json_t *seats_json(const pt_live *live)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < live->match.rules->seats; seat++) {
        pt_text name = {0};
        pt_chronicle_add_seat(&live->chronicle, live->match.rules, seat, &name);
        const char *spec = live->match.lineup.specs[live->table->result.agents[seat]];
        pt_json_append(&seats, json_pack("{so so}", "name", text_json(&name), "agent",
                                         pt_argument_json(spec)));
    }
    return seats;
}

json_t *pt_answer_view(const pt_live *live, int seat, pt_error *error)
{
    int mover = pt_live_mover(live);
    pt_scene scene = {0};
    json_t *view = NULL;
    if (pt_view(live->table->context, live->table->state, seat, &scene, error))
        view = json_pack(
            "{ss so so si so so so so so}", "game", live->match.rules->game->name, "seats",
            seats_json(live), "step", pt_json_whole(pt_live_steps(live)), "seat", seat + 1,
            "to_act", mover == PT_OVER ? json_null() : json_integer(mover + 1), "report",
            pt_live_report_json(live, seat, pt_live_report_start(live, seat)), "svg",
            svg_json(&scene), "actions", mover == seat ? actions_json(live, &scene) : json_array(),
            "result", mover == PT_OVER ? pt_live_result_json(live) : json_null());
    pt_scene_free(&scene);
    return view;
}

json_t *pt_answer_story(const pt_live *live, int seat)
{
    return json_pack("{so}", "report", pt_live_report_json(live, seat, 0));
}

json_t *pt_answer_info(const pt_live *live, int seat, pt_error *error)
{
    pt_scene scene = {0};
    bool told = pt_topics(live->table->context, live->table->state, seat, &scene, error);
    json_t *topics = told ? json_array() : NULL;
    for (int i = 0; topics && i < scene.topic_count; i++) {
        const pt_topic *topic = &scene.topics[i];
        pt_json_append(&topics, json_pack("{so so so}", "id", pt_argument_json(topic->id), "title",
                                          pt_argument_json(topic->title), "text",
                                          pt_argument_json(topic->text)));
    }
    pt_scene_free(&scene);
    return json_pack("{so}", "topics", topics);
}

json_t *pt_answer_preview(const pt_live *live, pt_action action, pt_error *error)
{
    const pt_table *table = live->table;
    pt_scene before = {0};
    pt_scene after = {0};
    bool certain = false;
    json_t *preview = NULL;
    if (pt_view(table->context, table->state, pt_live_mover(live), &before, error) &&
        pt_preview(table->context, table->state, &before, action, &after, &certain, error))
        preview = json_pack("{so sb}", "svg", svg_json(&after), "certain", certain);
    pt_scene_free(&after);
    pt_scene_free(&before);
    return preview;
}

json_t *pt_answer_hint(const pt_live *live, pt_error *error)
{
    pt_advice advice = {0};
    bool advised = pt_live_advise(live, PT_ADVICE_HINT, NULL, &advice, error);
    json_t *actions = advised ? json_array() : NULL;
    for (int i = 0; actions && i < advice.count; i++) {
        const pt_scored_action *scored = &advice.actions[i];
        pt_json_append(&actions,
                       json_pack("{so so sb}", "text", action_text_json(live, scored->index),
                                 "score", pt_json_number(scored->score), "advised",
                                 scored->is_advised));
    }
    json_t *hint = json_pack("{so si sb}", "actions", actions, "games", advice.games, "in_points",
                             advice.in_points);
    pt_advice_free(&advice);
    return hint;
}

void pt_answer_print(json_t *json, pt_text *out)
{
    char *line = json ? json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15)) : NULL;
    if (line)
        pt_text_printf(out, "%s\n", line);
    out->failed |= !line;
    free(line);
    json_decref(json);
}

void pt_answer_print_error(const pt_error *error, pt_text *out)
{
    pt_text text = {0};
    pt_text_printf(&text, "%s%s%s", error->path, *error->path ? ": " : "", error->message);
    pt_answer_print(json_pack("{so}", "error", text_json(&text)), out);
}
