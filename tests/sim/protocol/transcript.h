/* Holds a session of the protocol to a transcript, under a clock that the transcript moves. */
#ifndef PT_TESTS_SIM_PROTOCOL_TRANSCRIPT_H
#define PT_TESTS_SIM_PROTOCOL_TRANSCRIPT_H

#include "sim/protocol/protocol.h"
#include "tests/sim/scratch.h"

/* With seed 7. Destroy it. */
pt_protocol *open_session(bool json);

/* Returns the reply to a line, without its line break. It is valid until the test ends. */
const char *ask(pt_protocol *protocol, const char *line);

void let_time_pass(double seconds);

/* Each line is "COMMAND -> REPLY", a command that must be echoed, or "wait SECONDS". A reply that
 * ends in "..." need only start so. */
#define FOLLOW(protocol, ...) follow_transcript(protocol, PT_WORDS(__VA_ARGS__))
void follow_transcript(pt_protocol *protocol, const char *const *lines);

/* The same, in a session of its own. */
#define TRANSCRIPT(...) check_transcript(false, PT_WORDS(__VA_ARGS__))
void check_transcript(bool json, const char *const *lines);

#endif
