/* Faults that no sanitizer sees. Each aborts, so that the fuzzer keeps the input. */
#ifndef PT_TESTS_FUZZ_SUPPORT_FINDINGS_H
#define PT_TESTS_FUZZ_SUPPORT_FINDINGS_H

#include "engine/error.h"

_Noreturn void fuzz_report(const char *format, ...) PT_PRINTF(1, 2);

static inline void fuzz_require(bool holds, const char *otherwise)
{
    if (!holds)
        fuzz_report("%s", otherwise);
}

/* For a step that cannot fail once the input has been accepted. */
void fuzz_require_no_error(const pt_error *error, const char *step);

/* Bad input is refused with a reason, and never as a failure of the system. */
void fuzz_require_fair_verdict(const pt_error *error);

/* The text is UTF-8, and has no control character but line breaks. */
void fuzz_require_printable(const char *text);

#endif
