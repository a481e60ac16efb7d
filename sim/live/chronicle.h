/* A chronicle: all that has been told in a game so far, line by line, and who may read each line.
 */
#ifndef PT_SIM_LIVE_CHRONICLE_H
#define PT_SIM_LIVE_CHRONICLE_H

#include "sim/table/table.h"

typedef enum { PT_LINE_EVENT, PT_LINE_HEADING, PT_LINE_CHOICE } pt_line_kind;

typedef struct {
    pt_line_kind kind;
    int seat;          /* who made a choice */
    uint32_t audience; /* a bit for each seat that may read it */
    bool stand_in;     /* it tells less of a secret line */
    uint64_t step;     /* of which it tells; 0 for the set-up */
    size_t text_at;
} pt_chronicle_line;

/* Start from {0}. The fields are private. */
typedef struct {
    pt_text lines; /* as bytes */
    pt_text texts;
    int seat_names[PT_MAX_SEATS]; /* what events that all may see last called each seat */
    size_t step_start;            /* the first line of the latest step */
    int step_events;
} pt_chronicle;

/* Call it before the action is applied. Only one that `was_asked` for gets a line. */
void pt_chronicle_add_action(pt_chronicle *chronicle, const pt_table *table, pt_action action,
                             bool was_asked);
void pt_chronicle_add_event(pt_chronicle *chronicle, const pt_table *table, const pt_event *event);
void pt_chronicle_end_step(pt_chronicle *chronicle, const pt_table *table);

/* Whether memory ran out, so that lines were lost. */
bool pt_chronicle_failed(const pt_chronicle *chronicle);
void pt_chronicle_free(pt_chronicle *chronicle);

size_t pt_chronicle_size(const pt_chronicle *chronicle);

/* NULL if `seat`, which may be PT_ALL_SHOWN, may not read that line. A line and its text are valid
 * until the game next moves. The text is a designer's: escape it where it goes. */
const pt_chronicle_line *pt_chronicle_read(const pt_chronicle *chronicle, size_t index, int seat);
const char *pt_chronicle_text(const pt_chronicle *chronicle, const pt_chronicle_line *line);

/* The index of the seat's last choice, from which its report starts; 0 if it has made none. */
size_t pt_chronicle_last_choice(const pt_chronicle *chronicle, int seat);

/* The name by which the story now knows a seat, or 0. */
static inline int pt_chronicle_seat_name(const pt_chronicle *chronicle, int seat)
{
    return chronicle->seat_names[seat];
}

/* Appends what the story calls a seat, such as "Wizard (2)" or "Seat 2". */
void pt_chronicle_add_seat(const pt_chronicle *chronicle, const pt_rules *rules, int seat,
                           pt_text *out);

#endif
