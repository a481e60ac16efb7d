/* A case: where a game begins and the actions from there, which may show a breach. */
#ifndef PT_SIM_CHECK_CASE_H
#define PT_SIM_CHECK_CASE_H

#include "sim/check/sitting.h"

/* Stands for whichever legal action comes first. */
#define PT_FIRST_LEGAL UINT32_MAX

/* Start from {0}. It owns all but the table. */
typedef struct {
    const pt_check_table *table;
    uint64_t deal;
    json_t *state, *luck; /* NULL if it begins at the start of that deal */
    pt_action *actions;
    int count;

    /* What it last showed. */
    pt_breach breach;
    pt_error finding;
} pt_case;

/* Each replaces what `to` held. The first takes the game that a sitting has just played. */
bool pt_case_from_sitting(pt_case *to, const pt_sitting *sitting, const pt_error *finding,
                          pt_error *error);
bool pt_case_copy(pt_case *to, const pt_case *from, pt_error *error);
void pt_case_free(pt_case *trial);

/* Plays it in a new context, with `rigour` for its last `window` actions and the position before
 * them, and quick checks until then. Actions that are not legal are dropped, and so are all after a
 * breach. It sets `breach` and `finding`, and fails only if the system does. */
bool pt_case_play(pt_case *trial, pt_rigour rigour, int window, pt_error *error);

/* Makes it begin at the position before its last `kept` actions. */
bool pt_case_cut(pt_case *trial, int kept, pt_error *error);

/* What it takes to play a case. */
typedef struct {
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
} pt_case_board;

/* Seeds or loads the chance, and loads any saved state. Close it whether or not it opens. */
bool pt_case_open(const pt_case *trial, pt_case_board *board, pt_error *error);
void pt_case_close(pt_case_board *board);

#endif
