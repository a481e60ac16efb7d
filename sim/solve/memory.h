/* How a limit on the whole process's memory is shared out. */
#ifndef PT_SIM_SOLVE_MEMORY_H
#define PT_SIM_SOLVE_MEMORY_H

#include "engine/game.h"

#define PT_MIB (UINT64_C(1) << 20)

typedef struct {
    uint32_t kept_states;
    size_t graph_bytes;
} pt_memory_shares;

/* Reads a size such as 512M, 1.5G or 2GiB, in which a bare number is MiB. */
bool pt_parse_memory(const char *text, uint64_t *bytes, pt_error *error);

/* The shares depend on nothing that is measured, so a search stops at the same state everywhere. */
bool pt_share_memory(const pt_rules *rules, uint64_t limit, pt_memory_shares *shares,
                     pt_error *error);

/* Whether the process is close to the limit, as the system measures it. */
bool pt_memory_is_spent(uint64_t limit);

#endif
