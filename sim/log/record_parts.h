/* The parts of the record reader. Either of the first two fills a record that has been cleared, and
 * leaves it to pt_record_check to see that its figures agree with one another. */
#ifndef PT_SIM_LOG_RECORD_PARTS_H
#define PT_SIM_LOG_RECORD_PARTS_H

#include "sim/log/record.h"

/* Takes record->line, which it changes, if that is laid out as the recorder does. It gives no
 * reason for a refusal: the line may still be one that pt_record_take reads. */
bool pt_record_scan(pt_record *record, const pt_match *match);

/* Takes any JSON of the same meaning, and says what is wrong with any other. */
bool pt_record_take(pt_record *record, const pt_node *root, const pt_match *match);

/* Also completes the result. `root` needs no JSON: it only places errors. */
bool pt_record_check(pt_record *record, const pt_node *root, const pt_match *match);

#endif
