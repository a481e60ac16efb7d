/* The parts of a position's JSON that a saved state and an observation share. */
#ifndef PT_ENGINE_TALISMAN_WRITER_H
#define PT_ENGINE_TALISMAN_WRITER_H

#include "engine/talisman/state/layout.h"

/* If memory runs out, `failed` is set and writing goes harmlessly on until tal_finish_writing. */
typedef struct {
    tal_view view;
    int observer; /* is shown no copy numbers, ages or unseen spells; TAL_NOBODY writes all */
    bool failed;
} tal_writer;

/* These two take over `value`. */
void tal_put(tal_writer *writer, json_t *object, const char *key, json_t *value);
void tal_append(tal_writer *writer, json_t *list, json_t *value);

void tal_put_int(tal_writer *writer, json_t *object, const char *key, int value);
void tal_put_name(tal_writer *writer, json_t *object, const char *key, int name);

/* The round, the turn, the active seat and how the game stands. */
void tal_put_progress(tal_writer *writer, json_t *root);

/* The board, and the piles that belong to no seat. */
void tal_put_piles(tal_writer *writer, json_t *root);

/* Each returns a new value, which the caller owns. */
json_t *tal_write_seat(tal_writer *writer, int seat);
json_t *tal_write_battle(tal_writer *writer);
json_t *tal_write_frame(tal_writer *writer, const tal_frame *frame);
json_t *tal_write_stack(tal_writer *writer, int depth);

/* Returns `root`, or frees it and returns NULL if memory ran out. */
json_t *tal_finish_writing(const tal_writer *writer, json_t *root);

#endif
