/* Who meets whom in a comparison.
 *
 * A pair is two games between two agents, who take alternate seats and then swap them. So each has
 * every seat once, at any player count: in a game for one, each plays one of the two. A block is
 * one pair for each pairing, all on one deal. */
#ifndef PT_ANALYSIS_COMPARE_SCHEDULE_H
#define PT_ANALYSIS_COMPARE_SCHEDULE_H

#include "engine/base.h"

enum {
    PT_MAX_RIVALS = PT_MAX_SEATS,
    PT_MAX_PAIRINGS = PT_MAX_RIVALS * (PT_MAX_RIVALS - 1) / 2,
};

/* A gauntlet has just one pairing for each agent after the first. */
typedef enum {
    PT_NO_GAUNTLET,     /* all meet all */
    PT_GAUNTLET_FIRST,  /* each meets the first */
    PT_GAUNTLET_LADDER, /* each meets the one before it */
} pt_gauntlet;

/* With no agents, it stands for a run that compares none. */
typedef struct {
    int agents;
    pt_gauntlet gauntlet;
} pt_schedule;

typedef struct {
    int first, second;
} pt_pairing;

int pt_schedule_pairings(const pt_schedule *schedule);

/* The games that share a deal: 1 in a run that compares no agents. */
int pt_schedule_block_games(const pt_schedule *schedule);

/* Pairing 0 is the first agent against the second. */
pt_pairing pt_schedule_pairing(const pt_schedule *schedule, int index);

/* Writes each seat's agent in a game, which counts from 1. */
void pt_schedule_seat(const pt_schedule *schedule, uint64_t game, int seats, int *agents);

#endif
