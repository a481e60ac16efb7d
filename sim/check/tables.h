/* The player counts at which a pack is checked, each with its rules and agents. */
#ifndef PT_SIM_CHECK_TABLES_H
#define PT_SIM_CHECK_TABLES_H

#include "sim/check/sitting.h"
#include "sim/load/pack.h"

/* All is borrowed. Only `entry` and `pack` are required. */
typedef struct {
    const pt_catalogue_entry *entry;
    const pt_pack *pack;
    uint64_t seed;
    int players;               /* 0 for every count that the pack and the agents allow */
    const char *const *agents; /* specs; with none, cheap agents are chosen */
    int agent_count;
} pt_check_setup;

/* Start from {0}, and free it whether or not it was laid. */
typedef struct {
    pt_check_table tables[PT_MAX_SEATS];
    pt_rules *rules[PT_MAX_SEATS];
    int count;
    pt_lineup lineup;
    json_t *skipped; /* {"players", "reason"} for each count that is left out */
} pt_check_tables;

/* Fails if no count is left. */
bool pt_check_tables_lay(pt_check_tables *laid, const pt_check_setup *setup, pt_error *error);
void pt_check_tables_free(pt_check_tables *laid);

#endif
