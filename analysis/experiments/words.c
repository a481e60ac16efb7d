#include "analysis/experiments/words.h"

const char *pt_words_keep(pt_arena *arena, pt_text *text, pt_error *error)
{
    if (text->failed)
        pt_fail_memory(error);
    const char *kept = pt_arena_copy(arena, pt_text_string(text), error);
    pt_text_free(text);
    return kept;
}

const char *pt_words_printf(pt_arena *arena, pt_error *error, const char *format, ...)
{
    pt_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    pt_text_vprintf(&text, format, arguments);
    va_end(arguments);
    return pt_words_keep(arena, &text, error);
}

const char *pt_words_joint(int index, int count)
{
    if (index == 0)
        return "";
    return index + 1 < count ? ", " : " and ";
}
