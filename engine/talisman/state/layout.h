/* How the parts of a position are spelt in JSON. docs/talisman-state.md describes the format. */
#ifndef PT_ENGINE_TALISMAN_LAYOUT_H
#define PT_ENGINE_TALISMAN_LAYOUT_H

#include "engine/talisman/play/steps.h"

enum { TAL_STATE_FORMAT = 1 };

extern const char *const tal_status_words[];

/* By bit. A lingering card is told by its turns left, so that mark has no word. */
extern const char *const tal_mark_words[];

/* The key for each field of a step's frames; NULL where the step leaves a field empty. */
typedef struct {
    const char *count;
    const char *at;
    const char *other;
    const char *card;
    const char *const *count_words; /* NULL if the count is written as a number or a flag */
} tal_frame_keys;

extern const tal_frame_keys tal_keys_of_step[TAL_STEPS];

static inline bool tal_count_is_flag(int step)
{
    return tal_steps[step]->max_count == 1;
}

/* Such a frame is saved without its seat. */
static inline bool tal_is_for_active_seat(int step)
{
    return tal_is_turn_step(step) || tal_is_visit_step(step) ||
           (tal_is_battle_step(step) && step != TAL_STEP_BATTLE_PRIZE);
}

typedef struct {
    char text[256];
} tal_label;

/* "sword#2", or "dragon" if there is only one. */
tal_label tal_card_label(const tal_rules *rules, int card);

/* Where a place's cards are listed, such as "seats.2.holdings". Held cards have no one path, so
 * this is "holds" for them. */
tal_label tal_place_path(const tal_rules *rules, int place);

#endif
