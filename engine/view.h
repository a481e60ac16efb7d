/* What a front end asks of a game on a person's behalf. Every game answers all of it, whichever of
 * the optional hooks it has.
 *
 * `seat` is a seat or PT_ALL_SHOWN. What comes back for a seat may be sent to it as it is: `check`
 * holds games to that. None of this changes the state or uses the game's chance. A scene that is
 * filled here must be {0} or hold an earlier one, which is released; the caller frees it, also
 * after a failure. A game's broken view fails with PT_CHECK_FAILED. */
#ifndef PT_ENGINE_VIEW_H
#define PT_ENGINE_VIEW_H

#include "engine/game.h"
#include "engine/scene.h"

/* The position, which may be a finished one. A game with no view gets a plain one, made from its
 * observation. */
bool pt_view(pt_context *context, const pt_state *state, int seat, pt_scene *out, pt_error *error);

/* The same for one who draws each step of a game, first with all shown and then for each seat. A
 * seat's panels that differ only in their titles may come without items, marked `is_omitted`. The
 * scene borrows from `memory`, which spares building things again, and finds no item by its id. */
bool pt_view_next(pt_context *context, const pt_state *state, int seat,
                  struct pt_scene_memory *memory, pt_scene *out, pt_error *error);

/* The items that choose a legal action in `scene`, which is the view of the seat to act. If the
 * game names none, they are the items whose ids are words of the action's text. With none, offer
 * the action as a button; if several actions have the same, ask which. A picked item may lie under
 * others, as a square under a piece, so let clicks through those. */
void pt_picks_of(pt_context *context, const pt_state *state, const pt_scene *scene,
                 pt_action action, pt_picks *out);

/* What the seat to act would see after a legal action, given its view `before`. The action is tried
 * on samples with made-up chance, never on the true state, so nothing can be given away. What those
 * trials disagree on stays as it was, and `*certain` is then false, as it is if any used chance
 * or the action may lead to something that the seat has yet to find. */
bool pt_preview(pt_context *context, const pt_state *state, const pt_scene *before,
                pt_action action, pt_scene *after, bool *certain, pt_error *error);

/* Fills only the topics of `out`: the game's own, and then one for each other item of the view that
 * has an id of its own and a note. */
bool pt_topics(pt_context *context, const pt_state *state, int seat, pt_scene *out,
               pt_error *error);

/* Appends "TITLE\nTEXT\n" for what a person typed: a topic's id or title, or an item's id or label,
 * in any letter case; else the only topic whose title holds it. "" asks for "me". An unknown name
 * fails with PT_BAD_INPUT and the nearest. The text is a designer's: escape it where it goes. */
bool pt_info(pt_context *context, const pt_state *state, int seat, const char *name, pt_text *out,
             pt_error *error);

/* Finds the legal action that a person means: by its text, or else by the game's own reading, whose
 * error explains what is wrong. */
bool pt_action_read(pt_context *context, const pt_state *state, const char *text, pt_action *action,
                    pt_error *error);

/* The JSON of docs/views.md. The caller owns each result, which is NULL when out of memory, or
 * after the error is filled. */
json_t *pt_scene_json(const pt_scene *scene);
json_t *pt_scene_change_json(const pt_scene *before, const pt_scene *after);

/* {"id", "text", "picks", "certain", "change"} for a legal action, and a list of those for them all
 * in their order, given the view of the seat to act. They are for that seat alone. */
json_t *pt_view_action_json(pt_context *context, const pt_state *state, const pt_scene *scene,
                            pt_action action, pt_error *error);
json_t *pt_view_actions_json(pt_context *context, const pt_state *state, const pt_scene *scene,
                             pt_error *error);

#endif
