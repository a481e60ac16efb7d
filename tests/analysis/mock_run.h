/* Made-up runs whose true rates are known, to hold the analysis against. */
#ifndef PT_TESTS_ANALYSIS_MOCK_RUN_H
#define PT_TESTS_ANALYSIS_MOCK_RUN_H

#include "analysis/summary.h"

enum { MOCK_CHARACTERS = 11, MOCK_AGENTS = 3 };
enum { MOCK_WIZARD, MOCK_ELF, MOCK_TROLL };

/* A game with the categories "character" (dealt) and "final_character", and the counts "deaths" and
 * "spells_cast". A seat's chance of winning is in proportion to 1 plus the edges of its seat, agent
 * and character. The winner ends as a wizard, and the others as they began. Character c dies 0 to
 * c + 1 times, and all seats of a game cast the same 0 to 8 spells. A win scores 10 points.
 *
 * Only `seats` is needed. Make the run where it will stay, since its rules point into it. */
typedef struct {
    int seats;
    int characters;       /* in the deal; 0 for all */
    bool repeats;         /* a character may be dealt to several seats */
    int fixed_characters; /* this many seats always get the character with their own number */
    int agents[PT_MAX_SEATS];
    bool fixed_seats;
    double seat_edges[PT_MAX_SEATS];
    double agent_edges[MOCK_AGENTS];
    double character_edges[MOCK_CHARACTERS];
    double unfinished, drawn, shared; /* chances; a shared win goes to the next seat too */
    bool has_points;
    bool headline_only;
    const char *titles[MOCK_CHARACTERS];  /* NULL for the usual */
    const char *agent_names[MOCK_AGENTS]; /* NULL for heuristic, random and greedy */

    pt_rules rules;
    pt_name names[1 + MOCK_CHARACTERS];
} mock_run;

/* An empty tally for the run. */
pt_tally *mock_tally(mock_run *run);

pt_result mock_result(const mock_run *run, uint64_t seed, uint64_t game);

/* The caller owns what these return. Those that take a tally destroy it. */
pt_summary *mock_summary_of(const mock_run *run, pt_tally *tally);
pt_summary *mock_summary(mock_run *run, uint64_t seed, int games);
json_t *mock_json_of(const mock_run *run, pt_tally *tally);
json_t *mock_json(mock_run *run, uint64_t seed, int games);

/* Fails the test unless `actual` is within `tolerance` of `expected`. */
#define assert_near(actual, expected, tolerance) \
    mock_assert_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
void mock_assert_near(double actual, double expected, double tolerance, const char *what,
                      const char *file, int line);

#endif
