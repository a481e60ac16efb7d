/* Tells a game in words as a table plays it, secrets included, in text that is safe on a terminal.
 */
#ifndef PT_SIM_REPLAY_STORY_H
#define PT_SIM_REPLAY_STORY_H

#include "sim/table/table.h"

typedef struct {
    pt_table *table;
    pt_watcher watcher;
    bool color;
    int seat_names[PT_MAX_SEATS]; /* what events last called each seat */
    uint64_t events;              /* in the latest step */
    pt_text body;
    pt_text line;
} pt_story;

/* Becomes the table's watcher for the game that it starts next. */
void pt_story_begin(pt_story *story, pt_table *table, bool color);

/* Says where a game that has not ended stands, for a story that stops there. */
void pt_story_pause(pt_story *story);

/* Appends the story so far, with its result if the game has `ended`, and releases `story`. */
void pt_story_end(pt_story *story, bool ended, pt_text *out);

#endif
