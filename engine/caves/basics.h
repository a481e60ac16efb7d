/* Capacities, and the types that the rules share with what a player knows of them. */
#ifndef PT_ENGINE_CAVES_BASICS_H
#define PT_ENGINE_CAVES_BASICS_H

#include "engine/base.h"

enum {
    CAV_MAX_ROOMS = 250,
    CAV_MAX_THINGS = 64,
    CAV_MAX_EVENTS = 64,
    CAV_MAX_MOVES = 2000,
    CAV_MAX_COUNTERS = 250,
    CAV_MAX_ENDINGS = 250,
    CAV_MAX_EFFECTS = 10000,
    CAV_MAX_VALUE = 255,
};

/* Rooms count from 1, so that a place is a room or one of these. */
enum { CAV_NOWHERE = 0, CAV_CARRIED = 255 };

enum { CAV_NONE = -1 };

/* A bit for each thing. */
typedef uint64_t cav_things;

static inline cav_things cav_thing_bit(int thing)
{
    return UINT64_C(1) << thing;
}

/* `things` must not be empty. */
static inline int cav_first_thing(cav_things things)
{
    return __builtin_ctzll(things);
}

static inline int cav_count_things(cav_things things)
{
    return __builtin_popcountll(things);
}

/* An action is a kind and an index: of an event, a thing or a deed. */
typedef enum { CAV_GO, CAV_TAKE, CAV_DROP, CAV_THROW, CAV_DO, CAV_LOOK, CAV_HELP } cav_kind;

static inline uint32_t cav_action(cav_kind kind, int index)
{
    return (uint32_t)index << 3 | kind;
}

static inline cav_kind cav_kind_of(uint32_t action)
{
    return (cav_kind)(action & 7);
}

static inline int cav_index_of(uint32_t action)
{
    return (int)(action >> 3);
}

#endif
