/* An agent's options as people type them: key=value,key=value. */
#ifndef PT_AGENTS_OPTIONS_H
#define PT_AGENTS_OPTIONS_H

#include "agents/agent.h"

/* Reads `text`, the part of a spec after its colon; NULL or "" gives every option its fallback.
 * Keys and words may be in any letter case, and numbers may be written 10k, 1e6 or 10_000. An
 * unknown or repeated key, or a value out of range, is an error that names the agent. */
bool pt_options_parse(const pt_agent_type *type, const char *text, pt_options *options,
                      pt_error *error);

/* Appends the canonical spec, NAME or NAME:key=value,key=value: the options that were given, in the
 * type's order. It parses back to the same options, so equal specs mean equal agents. */
void pt_options_add_spec(const pt_agent_type *type, const pt_options *options, pt_text *out);

/* One of the words or agents' names that an option takes. NULL after the last, and for a number. */
const char *pt_option_word(const pt_option *option, int index);

/* Appends a value as a spec spells it. */
void pt_option_add_value(const pt_option *option, double value, pt_text *out);

/* Appends what an option takes, such as "a whole number from 1 to 1000" or "calm or bold". */
void pt_option_add_range(const pt_option *option, pt_text *out);

#endif
