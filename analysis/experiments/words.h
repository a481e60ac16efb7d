/* Text that experiments keep. */
#ifndef PT_ANALYSIS_EXPERIMENTS_WORDS_H
#define PT_ANALYSIS_EXPERIMENTS_WORDS_H

#include "engine/arena.h"
#include "engine/text.h"

/* Each gives text that the arena owns. On failure, it fills `error` and returns "". */
const char *pt_words_printf(pt_arena *arena, pt_error *error, const char *format, ...)
    PT_PRINTF(3, 4);

/* It frees `text`. */
const char *pt_words_keep(pt_arena *arena, pt_text *text, pt_error *error);

/* What goes before item `index` in a list of `count`: nothing, a comma or "and". */
const char *pt_words_joint(int index, int count);

#endif
