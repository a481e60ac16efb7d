/* Finds the tables in a summary, and flattens them. */
#ifndef PT_ANALYSIS_EXPORT_TABLES_H
#define PT_ANALYSIS_EXPORT_TABLES_H

#include <jansson.h>

/* An object that gives each table's name its rows, which are objects of plain values. A table with
 * no rows is left out. The caller owns the result, which is NULL if memory ran out. */
json_t *pt_summary_tables(const json_t *summary);

#endif
