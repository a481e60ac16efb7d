/* The part of the study that is about the board: where the goals are, and how far off. */
#ifndef PT_AGENTS_TALISMAN_ATLAS_H
#define PT_AGENTS_TALISMAN_ATLAS_H

#include "agents/talisman/study.h"

void tal_study_board(tal_study *study);

#endif
