/* The page that `replay --html` writes. */
#ifndef PT_SIM_COMMANDS_REPLAY_HTML_H
#define PT_SIM_COMMANDS_REPLAY_HTML_H

#include "sim/cli/arguments.h"
#include "sim/replay/excerpt.h"

extern const pt_flag pt_flag_html;

/* Before play: holds that no flag asks for other output, and that nothing is in the file's way. */
bool pt_replay_html_check(const pt_arguments *arguments, bool as_json, pt_error *error);

/* Plays the excerpt, and appends its page. */
bool pt_replay_html_make(pt_excerpt *excerpt, pt_text *page, pt_error *error);

bool pt_replay_html_write(const pt_text *page, const pt_arguments *arguments, pt_error *error);

#endif
