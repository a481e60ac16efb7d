/* Events, and the last action's report that a state keeps of them. */
#ifndef PT_ENGINE_DUNGEON_REPORT_H
#define PT_ENGINE_DUNGEON_REPORT_H

#include "engine/dungeon/state.h"

typedef enum {
    DUN_EV_LEVEL,
    DUN_EV_TOWN,
    DUN_EV_LOCKED,
    DUN_EV_ENCOUNTER,
    DUN_EV_AMBUSH,
    DUN_EV_MISS,
    DUN_EV_CRITICAL,
    DUN_EV_DAMAGE,
    DUN_EV_DEATH,
    DUN_EV_POISONED,
    DUN_EV_PARALYSED,
    DUN_EV_RESISTED,
    DUN_EV_POWER,
    DUN_EV_CAST,
    DUN_EV_USE,
    DUN_EV_HEALED,
    DUN_EV_RESTORED,
    DUN_EV_PURIFIED,
    DUN_EV_ROUSED,
    DUN_EV_RAISED,
    DUN_EV_PROTECTED,
    DUN_EV_BLESSED,
    DUN_EV_REVEALED,
    DUN_EV_ESCAPE,
    DUN_EV_CORNERED,
    DUN_EV_VICTORY,
    DUN_EV_EXPERIENCE,
    DUN_EV_GOLD,
    DUN_EV_FIND,
    DUN_EV_NO_ROOM,
    DUN_EV_CHEST,
    DUN_EV_SAFE,
    DUN_EV_SPOTTED,
    DUN_EV_DISARMED,
    DUN_EV_SPRUNG,
    DUN_EV_DIVE,
    DUN_EV_REST,
    DUN_EV_PROMOTED,
    DUN_EV_LEARNT,
    DUN_EV_CURE,
    DUN_EV_BUY,
    DUN_EV_SELL,
    DUN_EV_EQUIP,
    DUN_EV_RECRUIT,
    DUN_EV_RETRAIN,
    DUN_EV_JOIN,
    DUN_EV_BENCH,
    DUN_EV_DISMISS,
    DUN_EV_WON,
    DUN_EV_LOST,
    DUN_EVENTS,
} dun_event;

extern const pt_event_type dun_event_types[DUN_EVENTS];

pt_event dun_entry_event(const dun_entry *entry);

#endif
