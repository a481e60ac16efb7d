/* The page that steps through one game in a browser. See docs/replay-page.md. */
#ifndef PT_SIM_REPLAY_PAGE_PAGE_H
#define PT_SIM_REPLAY_PAGE_PAGE_H

#include "sim/replay/page/film.h"

/* Plays the excerpt, and appends its page. Equal games give equal bytes, whether they come from a
 * record or from their agents. */
bool pt_replay_page(pt_excerpt *excerpt, pt_film_budget *budget, pt_text *out, pt_error *error);

#endif
