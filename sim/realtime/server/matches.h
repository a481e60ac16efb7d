/* The matches of one host: each is dealt for those who are there, and kept as a run. */
#ifndef PT_SIM_REALTIME_SERVER_MATCHES_H
#define PT_SIM_REALTIME_SERVER_MATCHES_H

#include "sim/live/live.h"

extern const pt_flag pt_flag_local, pt_flag_guests, pt_flag_filler, pt_flag_matches_out,
    pt_flag_matches_force;

/* Start from {0}, and free it whether or not it opened. */
typedef struct {
    const pt_arguments *arguments; /* borrowed */
    pt_live *live;                 /* the latest deal */
    int local, guests;             /* people take the first seats, the local ones first */
    const char *agent;             /* for every seat that no person has */
    uint64_t first_seed;
    bool is_cut_short;  /* the latest ended because the host stopped */
    int kept;           /* how many matches; the next has the seed that follows theirs */
    pt_text unreported; /* the lines that pt_matches_report will say, each with its zero */
} pt_matches;

/* Reads the flags, and refuses a game that does not run in ticks. */
bool pt_matches_open(pt_matches *matches, const pt_arguments *arguments, pt_error *error);
void pt_matches_free(pt_matches *matches);

/* `people` has a bit for each seat that a person plays. */
bool pt_matches_deal(pt_matches *matches, uint32_t people, pt_error *error);

/* For a match that has ended. */
bool pt_matches_keep(pt_matches *matches, pt_error *error);

/* Says on standard error how the matches went and how to replay them, each once. */
void pt_matches_report(pt_matches *matches);

#endif
