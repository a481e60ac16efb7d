/* A match: all that decides how each numbered game goes. Once it is set up, threads share it. */
#ifndef PT_SIM_TABLE_MATCH_H
#define PT_SIM_TABLE_MATCH_H

#include "analysis/summary.h"
#include "engine/reader.h"
#include "sim/load/pack.h"
#include "sim/log/labels.h"
#include "sim/table/lineup.h"

enum { PT_MAX_ACTIONS = 1000000, PT_MAX_TURNS = 1000000000 };

/* Far beyond any run, and exact in every JSON reader. */
#define PT_MAX_GAMES INT64_C(1000000000000)

/* Start from {0}, and free it whether or not it was set up. */
typedef struct {
    pt_pack pack;
    pt_rules *rules;
    pt_labels labels;  /* of the rules' names */
    int rules_version; /* of the program that made the match, which may be an earlier one */
    pt_lineup lineup;
    uint64_t seed;
    int max_turns;   /* by all seats together */
    int max_actions; /* in one game, forced ones included */
    bool metrics;    /* whether to measure each game's pace, which changes no game */

    json_t *start; /* NULL, or the saved state that takes the place of every game's set-up */
    pt_position_label start_label;
} pt_match;

/* The entry for the game that the match's pack names. */
const pt_catalogue_entry *pt_match_find_game(const pt_match *match,
                                             const pt_catalogue_entry *catalogue, pt_error *error);

/* Compiles the match's pack, and sets the limits to their defaults. */
bool pt_match_compile(pt_match *match, const pt_game *game, int seats, pt_error *error);

/* Once the match has its rules and limits: makes every game start from a saved state, which is not
 * trusted, and must leave something to play. Errors are left for the caller to place. */
bool pt_match_start_from(pt_match *match, json_t *state, pt_error *error);

void pt_match_free(pt_match *match);

/* The keys that pt_match_save adds to `object`; ends in NULL. */
extern const char *const pt_match_keys[];
bool pt_match_save(const pt_match *match, json_t *object, pt_error *error);

typedef enum { PT_AGENT_NAMES, PT_AGENTS_TO_PLAY } pt_agents_needed;

/* Reads what pt_match_save wrote. Errors are left for the caller to place. */
bool pt_match_load(pt_match *match, const pt_catalogue_entry *catalogue, const pt_node *object,
                   pt_agents_needed needed);

#endif
