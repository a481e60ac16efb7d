/* The worth of each legal action to the seat that is choosing. Passing is worth 0. */
#ifndef PT_AGENTS_TALISMAN_ACTION_WORTH_H
#define PT_AGENTS_TALISMAN_ACTION_WORTH_H

#include "agents/talisman/outlook.h"

float tal_action_worth(const tal_outlook *outlook, pt_action action);

#endif
