/* Topics, and finding the one that a person means. */
#include "engine/names.h"
#include "engine/view.h"

static const pt_topic *topic_with_id(const pt_scene *topics, const char *id)
{
    for (int i = 0; i < topics->topic_count; i++) {
        if (pt_name_equal(topics->topics[i].id, id))
            return &topics->topics[i];
    }
    return NULL;
}

static bool was_given_an_id(const pt_scene *view, const pt_scene_item *item)
{
    const char *panel = view->panels[item->panel].id;
    size_t length = strlen(panel);
    return strncmp(item->id, panel, length) != 0 || item->id[length] != ':';
}

static bool gather(pt_context *context, const pt_state *state, int seat, pt_scene *view,
                   pt_scene *out, pt_error *error)
{
    pt_scene_free(out);
    if (!pt_view(context, state, seat, view, error))
        return false;
    if (pt_game_of(context)->info)
        pt_game_of(context)->info(context, state, seat, out);
    for (int i = 0; i < view->item_count; i++) {
        const pt_scene_item *item = &view->items[i];
        if (*item->note && was_given_an_id(view, item) &&
            !topic_with_id(out, *item->about ? item->about : item->id))
            pt_scene_topic(out, item->id, item->label, item->note);
    }
    return pt_scene_finish(out, error);
}

bool pt_topics(pt_context *context, const pt_state *state, int seat, pt_scene *out, pt_error *error)
{
    pt_scene view = {0};
    bool gathered = gather(context, state, seat, &view, out, error);
    pt_scene_free(&view);
    return gathered;
}

static const pt_topic *named(const pt_scene *topics, const pt_scene *view, const char *name)
{
    const pt_topic *found = topic_with_id(topics, name);
    for (int i = 0; !found && i < topics->topic_count; i++) {
        if (pt_name_equal(topics->topics[i].title, name))
            found = &topics->topics[i];
    }
    for (int i = 0; !found && i < view->item_count; i++) {
        const pt_scene_item *item = &view->items[i];
        if (pt_name_equal(item->id, name) || pt_name_equal(item->label, name))
            found = topic_with_id(topics, *item->about ? item->about : item->id);
    }
    return found;
}

static bool holds(const char *title, const char *part)
{
    pt_text whole = {0};
    pt_text wanted = {0};
    pt_name_add_folded(&whole, title);
    pt_name_add_folded(&wanted, part);
    bool held = strstr(pt_text_string(&whole), pt_text_string(&wanted)) != NULL;
    pt_text_free(&whole);
    pt_text_free(&wanted);
    return held;
}

static void fail_ambiguous(const pt_suggestion *holding, pt_error *error)
{
    enum { MOST = 8 };
    pt_fail(error, "\"%.*s\" could be", pt_text_fit(holding->wanted, 100), holding->wanted);
    for (int i = 0; i < pt_min(holding->offered, MOST); i++)
        pt_error_add(error, "%s %s", i ? "," : ":", holding->first[i]);
    if (holding->offered > MOST)
        pt_error_add(error, " and %d more", holding->offered - MOST);
}

static const pt_topic *partly_named(const pt_scene *topics, const char *name, pt_error *error)
{
    pt_suggestion any = {.wanted = name};
    pt_suggestion holding = {.wanted = name};
    const pt_topic *found = NULL;
    for (int i = 0; i < topics->topic_count; i++) {
        const pt_topic *topic = &topics->topics[i];
        pt_suggestion_offer(&any, topic->title);
        if (holds(topic->title, name) && !(found && pt_name_equal(found->title, topic->title))) {
            pt_suggestion_offer(&holding, topic->title);
            found = topic;
        }
    }
    if (holding.offered == 1)
        return found;
    if (holding.offered == 0)
        pt_fail_unknown(error, "thing", &any);
    else
        fail_ambiguous(&holding, error);
    return NULL;
}

static const pt_topic *meant(const pt_scene *topics, const pt_scene *view, const char *name,
                             pt_error *error)
{
    const pt_topic *topic = named(topics, view, *name ? name : "me");
    if (topic)
        return topic;
    if (topics->topic_count == 0)
        pt_fail(error, "this game has no more to tell than its view shows");
    else if (!*name || pt_name_equal(name, "me"))
        pt_fail(error, "name a thing, such as \"%s\"", topics->topics[0].title);
    else
        return partly_named(topics, name, error);
    return NULL;
}

bool pt_info(pt_context *context, const pt_state *state, int seat, const char *name, pt_text *out,
             pt_error *error)
{
    pt_scene view = {0};
    pt_scene topics = {0};
    const pt_topic *topic = NULL;
    if (gather(context, state, seat, &view, &topics, error))
        topic = meant(&topics, &view, name, error);
    if (topic) {
        size_t length = strlen(topic->text);
        bool ended = length == 0 || topic->text[length - 1] == '\n';
        pt_text_printf(out, "%s\n%s%s", topic->title, topic->text, ended ? "" : "\n");
    }
    pt_scene_free(&view);
    pt_scene_free(&topics);
    return topic != NULL;
}
