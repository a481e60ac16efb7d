/* What a log calls each of the rules' names: its id, or GROUP.ID where that would be ambiguous. No
 * two names have the same label, in any letter case. */
#ifndef PT_SIM_LOG_LABELS_H
#define PT_SIM_LOG_LABELS_H

#include "engine/game.h"
#include "engine/known.h"

/* This many bytes may be read from the start of any quoted label. */
enum { PT_LABEL_ROOM = 32 };

/* Made once, because a game draws hundreds of cards, and then only read. Start from {0}, and free
 * it whether or not it was made. */
typedef struct {
    int count;
    pt_text *quoted; /* by name: its label as a JSON string */
    bool *is_card;   /* by name */
    size_t longest;  /* of `quoted` */
    json_t *names;   /* by label, both as it is written and in lower case */
    pt_known spelt;  /* by a hash of `quoted` */
} pt_labels;

bool pt_labels_make(pt_labels *labels, const pt_rules *rules, pt_error *error);
void pt_labels_free(pt_labels *labels);

/* The name with exactly this label, or 0. */
static inline int pt_labels_find(const pt_labels *labels, const char *label)
{
    return (int)json_integer_value(json_object_get(labels->names, label));
}

/* The same for a label in its quotes, just as the recorder writes it. */
int pt_labels_find_quoted(const pt_labels *labels, const char *quoted, size_t length);

/* The same in any letter case. */
int pt_labels_find_folded(const pt_labels *labels, const char *label);

#endif
