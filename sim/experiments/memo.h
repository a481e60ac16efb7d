/* A memo: the result of each game that an experiment has played, in order, in its checkpoint. An
 * experiment asks for the same games in the same order each time. So one that resumes starts from
 * the top, and takes results from here until they run out or it asks for others. */
#ifndef PT_SIM_EXPERIMENTS_MEMO_H
#define PT_SIM_EXPERIMENTS_MEMO_H

#include "analysis/result.h"
#include "sim/log/appender.h"
#include "sim/log/checkpoint.h"

/* Start from {0}, and close it whether or not it opened. */
typedef struct {
    pt_text path;
    pt_checkpoint_reader reader;
    pt_appender file;
    pt_text entry;
    json_t *faults;    /* its keys hold the texts of the results that were recalled */
    uint64_t recalled; /* games */
    uint64_t added;
} pt_memo;

/* Some consecutive games of one match. The lists in their results are not kept. */
typedef struct {
    const pt_match *match;
    uint64_t key; /* the match's pt_checkpoint_key */
    uint64_t first_game;
    uint64_t count;
    pt_result *results;
} pt_memo_games;

bool pt_memo_open(pt_memo *memo, const char *folder, pt_error *error);

/* Fills the first few of the games, and returns how many. After 0, all the rest of the file is
 * forgotten, and the next results that are added take its place. */
uint64_t pt_memo_recall(pt_memo *memo, pt_memo_games games);

bool pt_memo_add(pt_memo *memo, pt_memo_games games, pt_error *error);

/* Waits until the disk has what was added. */
bool pt_memo_end(pt_memo *memo, pt_error *error);

void pt_memo_close(pt_memo *memo);

#endif
