/* A game's choices as one string. Each action id is a varint in URL-safe base 64: five bits to a
 * character, the lowest first, with 32 added to all but the last. */
#ifndef PT_SIM_LOG_CHOICES_H
#define PT_SIM_LOG_CHOICES_H

#include "engine/game.h"

void pt_choices_add(pt_text *out, pt_action action);

/* Reads one id and moves past it. Returns false at the end, or where the string is malformed. */
bool pt_choices_next(const char **cursor, pt_action *action);

#endif
