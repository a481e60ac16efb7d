/* A game's choices as one string. Each action id is a varint in URL-safe base 64: five bits to a
 * character, the lowest first, with 32 added to all but the last. */
#ifndef PT_SIM_LOG_CHOICES_H
#define PT_SIM_LOG_CHOICES_H

#include "engine/game.h"

void pt_choices_add(pt_text *out, pt_action action);

/* The spellings of ids that came lately, since a game has few that it uses often. Start from {0}.
 */
enum { PT_SPELLING_BITS = 10 };
typedef struct {
    struct pt_spelling {
        pt_action action;
        uint32_t length; /* 0 if there is none */
        char letters[8];
    } slots[1 << PT_SPELLING_BITS];
} pt_spellings;

/* The same for many, and several times as fast. */
void pt_choices_add_all(pt_text *out, const pt_action *actions, int count, pt_spellings *known);

/* Reads one id and moves past it. Returns false at the end, or where the string is malformed. */
bool pt_choices_next(const char **cursor, pt_action *action);

/* Reads up to `room` ids in the same way, and returns how many. */
int pt_choices_read(const char **cursor, pt_action *actions, int room);

#endif
