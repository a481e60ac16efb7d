/* Verifies one line of a log: first against the rules that its run stored, then against today's. */
#ifndef PT_SIM_VERIFY_EXAMINE_H
#define PT_SIM_VERIFY_EXAMINE_H

#include "sim/log/line_batch.h"
#include "sim/log/recorder.h"
#include "sim/verify/stages.h"

/* What is verified, and against what. Threads share it. */
typedef struct {
    const char *path; /* of the log */
    const pt_match *stored;
    pt_log_level log;
    uint64_t deal; /* as in pt_run_plan */
    const pt_stages *stages;
} pt_inquiry;

typedef enum {
    PT_GAME_SAME,
    PT_GAME_EDITED,  /* an edit to the rules changes it */
    PT_GAME_DRIFTED, /* the line is as it was written, and the stored rules no longer give it */
    PT_LINE_DAMAGED,
} pt_game_status;

/* Start from {0}; it may be used again, and is then freed once. */
typedef struct {
    pt_game_status status;
    uint64_t game;   /* 0 for a line that is damaged */
    uint64_t hash;   /* as in pt_result; 0 if the line cannot be read */
    int stage;       /* to blame, if edited */
    uint64_t step;   /* the first that differs, if edited */
    pt_text text;    /* what is wrong, if damaged; the id of the cause if drifted, or "" */
    json_t *example; /* if drifted: see pt_drift_locate */
} pt_line_verdict;

void pt_line_verdict_free(pt_line_verdict *verdict);

/* One thread's tables. It stays with the thread that created it. */
typedef struct pt_examiner pt_examiner;

/* Borrows `inquiry`. */
pt_examiner *pt_examiner_create(const pt_inquiry *inquiry, pt_error *error);
void pt_examiner_destroy(pt_examiner *examiner);

/* Fails only if the system does. */
bool pt_examine(pt_examiner *examiner, const pt_line *line, pt_line_verdict *verdict,
                pt_error *error);

/* Shows where the line's game differs, given its verdict. The caller owns the result. */
json_t *pt_examiner_explain(pt_examiner *examiner, const pt_line *line,
                            const pt_line_verdict *verdict, pt_error *error);

#endif
