/* Turns the keys that people press into the actions of a tick. */
#ifndef PT_SIM_REALTIME_SERVER_PRESSES_H
#define PT_SIM_REALTIME_SERVER_PRESSES_H

#include "sim/live/live.h"
#include "sim/realtime/net/wire.h"

enum { PT_MOST_PRESSES = 8 };

/* One seat's keys that no tick has used yet, oldest first. Start from {0}. */
typedef struct {
    pt_key keys[PT_MOST_PRESSES];
    int count;
    bool was_late; /* the seat's agent has been, and so pressed nothing */
} pt_presses;

/* A key that is held down waits only once, and keys beyond PT_MOST_PRESSES are dropped. */
void pt_presses_add(pt_presses *presses, pt_key key);

/* A bit for each key that a game which runs in ticks has a use for. */
uint32_t pt_keys_in_use(const pt_rules *rules);

/* Plays one tick. Each person takes the oldest of their presses that makes a difference, so a quick
 * run of keys plays out over as many ticks. `presses` is by seat. An agent that overruns its share
 * of the tick presses nothing. It fails as pt_live_step does. */
bool pt_play_tick(pt_live *live, pt_presses *presses, const atomic_bool *stop, pt_error *error);

#endif
