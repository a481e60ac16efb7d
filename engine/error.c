#include "engine/error.h"

#include "engine/text.h"

#include <stdio.h>

/* Writes the message from `start` on. What does not fit is cut between characters, not in one. */
PT_PRINTF(3, 0)
static void write_message(pt_error *error, size_t start, const char *format, va_list arguments)
{
    char addition[sizeof error->message + 1] = "";
    vsnprintf(addition, sizeof addition, format, arguments);
    size_t length = (size_t)pt_text_fit(addition, (int)(sizeof error->message - 1 - start));
    memcpy(error->message + start, addition, length);
    error->message[start + length] = '\0';
}

bool pt_vfail(pt_error *error, pt_status status, const char *format, va_list arguments)
{
    if (!pt_failed(error)) {
        error->status = status;
        write_message(error, 0, format, arguments);
    }
    return false;
}

bool pt_fail(pt_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pt_vfail(error, PT_BAD_INPUT, format, arguments);
    va_end(arguments);
    return false;
}

bool pt_fail_as(pt_error *error, pt_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    pt_vfail(error, status, format, arguments);
    va_end(arguments);
    return false;
}

bool pt_fail_memory(pt_error *error)
{
    return pt_fail_as(error, PT_SYSTEM_FAILED, "out of memory");
}

bool pt_error_place(pt_error *error, const char *format, ...)
{
    pt_error inner = *error;
    va_list arguments;
    va_start(arguments, format);
    write_message(error, 0, format, arguments);
    va_end(arguments);

    error->path[0] = '\0';
    if (inner.path[0])
        pt_error_add(error, ": %s", inner.path);
    return pt_error_add(error, ": %s", inner.message);
}

bool pt_error_add(pt_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_message(error, strlen(error->message), format, arguments);
    va_end(arguments);
    return false;
}
