/* The JSON that a seat is sent. Each is made from what that seat may know, and the caller owns it.
 * All are described in docs/serve.md. */
#ifndef PT_SIM_SERVE_ANSWERS_H
#define PT_SIM_SERVE_ANSWERS_H

#include "sim/live/live.h"

json_t *pt_answer_view(const pt_live *live, int seat, pt_error *error);
json_t *pt_answer_story(const pt_live *live, int seat);
json_t *pt_answer_info(const pt_live *live, int seat, pt_error *error);

/* These two are for the seat to act. */
json_t *pt_answer_preview(const pt_live *live, pt_action action, pt_error *error);
json_t *pt_answer_hint(const pt_live *live, pt_error *error);

/* Each appends one line. The first takes over `json`, and sets `out->failed` if that is NULL. */
void pt_answer_print(json_t *json, pt_text *out);
void pt_answer_print_error(const pt_error *error, pt_text *out);

#endif
