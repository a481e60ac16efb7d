/* A game's draws, places and cards held, as a record and a saved game spell them. */
#ifndef PT_SIM_LOG_LISTS_H
#define PT_SIM_LOG_LISTS_H

#include "engine/reader.h"
#include "sim/log/labels.h"
#include "sim/table/ledger.h"

/* Each appends one key and its value to an object. A game without counts has no "where". */
void pt_write_draws(pt_text *out, const pt_ledger *ledger, const pt_labels *labels);
void pt_write_where(pt_text *out, const pt_ledger *ledger, const pt_labels *labels);
void pt_write_held(pt_text *out, const pt_facts *facts, int seats, const pt_labels *labels);

/* Each reads its key of `object`. */
void pt_read_draws(const pt_node *object, pt_ledger *ledger, const pt_labels *labels);
void pt_read_where(const pt_node *object, pt_ledger *ledger, const pt_labels *labels);

/* Reads one seat's list of cards. */
void pt_read_held(const pt_node *list, pt_facts *facts, int most, const pt_labels *labels);

#endif
