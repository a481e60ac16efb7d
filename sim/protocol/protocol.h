/* The line protocol of docs/protocol.md: bytes in, and a line of reply for each line of them.
 *
 * It does no I/O but to load a game, and takes the time from its caller. Since nothing is ever sent
 * unasked, what a time limit plays is worked out when the next line comes. */
#ifndef PT_SIM_PROTOCOL_PROTOCOL_H
#define PT_SIM_PROTOCOL_PROTOCOL_H

#include "engine/text.h"
#include "sim/cli/arguments.h"

/* In bytes, without the line's end. */
enum { PT_MAX_COMMAND = 4096 };

typedef struct pt_protocol pt_protocol;

typedef struct {
    bool json;
    uint64_t seed;
    double (*seconds)(void); /* from any fixed moment */
} pt_protocol_plan;

pt_protocol *pt_protocol_create(pt_protocol_plan plan, pt_error *error);
void pt_protocol_destroy(pt_protocol *protocol);

/* As `load` does, for the operand and with the flags that shape a game. It copies them. */
bool pt_protocol_load(pt_protocol *protocol, const pt_arguments *arguments, pt_error *error);

/* Takes any byte. If it ends a line, this appends the reply with its line break, and returns true.
 * A reply is UTF-8 and safe on a terminal. */
bool pt_protocol_take(pt_protocol *protocol, char byte, pt_text *out);

/* At the end of input: answers a last line that has no line break, if there is one. */
void pt_protocol_end(pt_protocol *protocol, pt_text *out);

#endif
