/* A film: a game at every step, from every view, with its story and standings. */
#ifndef PT_SIM_REPLAY_PAGE_FILM_H
#define PT_SIM_REPLAY_PAGE_FILM_H

#include "sim/replay/excerpt.h"

/* A film that would pass either limit is given up. Work is about a byte of SVG drawn. */
typedef struct {
    size_t most_bytes;
    uint64_t most_work;
    bool was_passed;
} pt_film_budget;

/* Plays the excerpt, and appends the Film of web/replay/film.d.ts, as JSON that is safe in a page.
 */
bool pt_film(pt_excerpt *excerpt, pt_film_budget *budget, pt_text *out, pt_error *error);

#endif
