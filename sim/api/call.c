#include "sim/api/call.h"

#include "sim/cli/console.h"
#include "sim/version.h"

#include <limits.h>
#include <stdlib.h>

_Static_assert(PLAYTEST_RULES_FAILED == (int)PT_CHECK_FAILED &&
                   PLAYTEST_BAD_INPUT == (int)PT_BAD_INPUT &&
                   PLAYTEST_SYSTEM_FAILED == (int)PT_SYSTEM_FAILED &&
                   PLAYTEST_INTERRUPTED == (int)PT_INTERRUPTED,
               "the public statuses are the program's");

const char *playtest_version(void)
{
    return PT_VERSION;
}

void playtest_free(char *text)
{
    free(text);
}

void pt_call_begin(pt_call *call, playtest_error *report)
{
    pt_say_nothing();
    call->error = (pt_error){0};
    call->report = report;
    call->plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    call->hosts = uselocale(call->plain);
}

static void report_error(pt_error *error, playtest_error *report)
{
    report->status = (int)error->status;
    report->message[0] = '\0';
    if (pt_failed(error))
        snprintf(report->message, sizeof report->message, "%.509s%s%s", error->path,
                 error->path[0] ? ": " : "", error->message);
}

void *pt_call_end(pt_call *call, void *result)
{
    if (!result && !pt_failed(&call->error))
        pt_fail_memory(&call->error);
    if (call->report)
        report_error(&call->error, call->report);
    uselocale(call->hosts);
    if (call->plain)
        freelocale(call->plain);
    return result;
}

char *pt_call_end_text(pt_call *call, pt_text *text)
{
    pt_text_add_char(text, '\0');
    if (text->failed || pt_failed(&call->error)) {
        pt_text_free(text);
        return pt_call_end(call, NULL);
    }
    return pt_call_end(call, text->bytes);
}

bool pt_call_needs(pt_call *call, const void *argument, const char *name)
{
    if (!argument)
        pt_fail(&call->error, "%s is NULL", name);
    return argument != NULL;
}

bool pt_call_read_flags(pt_call *call, const pt_flag *const *flags, const char *const *words,
                        pt_arguments *arguments)
{
    /* It takes operands only so that the refusal below can speak of the library. */
    pt_command command = {.name = "run",
                          .operand = "flags that are not empty",
                          .operand_is_optional = true,
                          .more_operands = INT_MAX,
                          .flags = flags};
    if (words && !pt_arguments_parse(arguments, &command, (char *const *)words, &call->error))
        return false;
    if (arguments->wants_help)
        return pt_fail(&call->error, "the library has no --help; its header lists the flags");
    return !arguments->operand || pt_fail(&call->error, "expected a flag, found \"%.*s\"",
                                          pt_text_fit(arguments->operand, 200), arguments->operand);
}
