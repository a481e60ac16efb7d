#include "engine/view.h"

#include "engine/names.h"
#include "engine/scene/plain.h"

static bool draw(pt_context *context, const pt_state *state, int seat, pt_scene *out,
                 pt_error *error)
{
    if (pt_game_of(context)->view)
        pt_game_of(context)->view(context, state, seat, out);
    if (out->panel_count == 0 && !pt_failed(&out->error)) {
        bool all = seat == PT_ALL_SHOWN;
        json_t *known = all && !context->rules->no_secrets
                            ? pt_save(context, state)
                            : pt_observe(context, state, all ? 0 : seat);
        pt_scene_add_plain(out, known);
        json_decref(known);
    }
    return pt_scene_finish(out, error);
}

bool pt_view(pt_context *context, const pt_state *state, int seat, pt_scene *out, pt_error *error)
{
    pt_scene_free(out);
    return draw(context, state, seat, out, error);
}

bool pt_view_next(pt_context *context, const pt_state *state, int seat,
                  struct pt_scene_memory *memory, pt_scene *out, pt_error *error)
{
    pt_scene_clear(out);
    out->memory = memory;
    out->omits_shared = seat != PT_ALL_SHOWN;
    return draw(context, state, seat, out, error);
}

/* Picks the longest id that `text` begins with, if a word ends there. Returns its length, or 0. */
static size_t pick_leading_id(const pt_scene *scene, const char *text, const char *breaks,
                              pt_picks *out)
{
    char id[PT_MAX_PICK];
    size_t length = strlen(text);
    for (size_t end = length < sizeof id ? length : sizeof id - 1; end > 0; end--) {
        if (text[end] && !strchr(breaks, text[end]))
            continue;
        memcpy(id, text, end);
        id[end] = '\0';
        if (pt_scene_find_item(scene, id)) {
            pt_pick(out, "%s", id);
            return end;
        }
    }
    return 0;
}

static void pick_by_words(const pt_scene *scene, const char *text, pt_picks *out)
{
    const char *breaks = " -,:;=>()";
    while (*text) {
        size_t length = pick_leading_id(scene, text, breaks, out);
        text += length ? length : strcspn(text, breaks);
        text += strspn(text, breaks);
    }
}

void pt_picks_of(pt_context *context, const pt_state *state, const pt_scene *scene,
                 pt_action action, pt_picks *out)
{
    out->count = 0;
    if (pt_game_of(context)->picks)
        pt_game_of(context)->picks(context, state, action, out);
    if (out->count > 0)
        return;
    pt_text text = {0};
    pt_action_text(context, state, action, &text);
    pick_by_words(scene, pt_text_string(&text), out);
    pt_text_free(&text);
}

bool pt_action_read(pt_context *context, const pt_state *state, const char *text, pt_action *action,
                    pt_error *error)
{
    const pt_game *game = pt_game_of(context);
    if (!game->read_action || pt_who(state) == PT_OVER)
        return pt_action_parse(context, state, text, action, error);
    pt_error not_its_text = {0};
    return pt_action_parse(context, state, text, action, &not_its_text) ||
           game->read_action(context, state, text, action, error);
}
