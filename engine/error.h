/* Errors are values: a function that fails fills a pt_error and returns false or NULL. */
#ifndef PT_ENGINE_ERROR_H
#define PT_ENGINE_ERROR_H

#include "engine/base.h"

#include <stdarg.h>

/* The values are the program's exit statuses. */
typedef enum {
    PT_OK = 0,
    PT_CHECK_FAILED = 1,
    PT_BAD_INPUT = 2,
    PT_SYSTEM_FAILED = 3,
    PT_INTERRUPTED = 130,
} pt_status;

/* Start from {0}. The first failure is kept, so a reader may go on and check once at its end. */
typedef struct {
    pt_status status;
    char path[512]; /* the JSON path at fault, or "" */
    char message[1536];
} pt_error;

static inline bool pt_failed(const pt_error *error)
{
    return error->status != PT_OK;
}

/* These all return false, so that `return pt_fail(...)` reads well. */
bool pt_fail(pt_error *error, const char *format, ...) PT_PRINTF(2, 3);
bool pt_fail_as(pt_error *error, pt_status status, const char *format, ...) PT_PRINTF(3, 4);
bool pt_vfail(pt_error *error, pt_status status, const char *format, va_list arguments)
    PT_PRINTF(3, 0);
bool pt_fail_memory(pt_error *error);

/* Rewrites the message as "PLACE: path: message", folding the path in. */
bool pt_error_place(pt_error *error, const char *format, ...) PT_PRINTF(2, 3);

/* Adds to the end of the message. */
bool pt_error_add(pt_error *error, const char *format, ...) PT_PRINTF(2, 3);

#endif
