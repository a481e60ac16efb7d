#include "engine/error.h"

#include <stdio.h>
#include <string.h>

bool pt_vfail(pt_error *error, pt_status status, const char *format, va_list arguments)
{
    if (!pt_failed(error)) {
        error->status = status;
        vsnprintf(error->message, sizeof error->message, format, arguments);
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
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);

    error->path[0] = '\0';
    if (inner.path[0])
        pt_error_add(error, ": %s", inner.path);
    return pt_error_add(error, ": %s", inner.message);
}

bool pt_error_add(pt_error *error, const char *format, ...)
{
    size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
    return false;
}
