/* What each public function that can fail does on its way in and out. */
#ifndef PT_SIM_API_CALL_H
#define PT_SIM_API_CALL_H

#include "engine/text.h"
#include "include/playtest/playtest.h"
#include "sim/cli/arguments.h"

#include <locale.h>

typedef struct {
    pt_error error;
    playtest_error *report; /* may be NULL */
    locale_t plain;
    locale_t hosts;
} pt_call;

/* Until the call ends, the thread has the C locale, so that the host's cannot change a number. */
void pt_call_begin(pt_call *call, playtest_error *report);

/* Each reports the call's error, and returns its result. A text is taken, and freed on failure. */
void *pt_call_end(pt_call *call, void *result);
char *pt_call_end_text(pt_call *call, pt_text *text);

/* Refuses an argument that is NULL. */
bool pt_call_needs(pt_call *call, const void *argument, const char *name);

/* Reads `words`, which may be NULL, as some of `flags`. Free `arguments` in any case. */
bool pt_call_read_flags(pt_call *call, const pt_flag *const *flags, const char *const *words,
                        pt_arguments *arguments);

#endif
