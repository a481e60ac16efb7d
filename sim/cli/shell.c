#include "sim/cli/shell.h"

#include "engine/names.h"
#include "sim/load/source.h"

static bool is_plain(const char *word)
{
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-=:,./@";
    return word[0] && word[0] != '=' && word[strspn(word, plain)] == '\0';
}

static bool has_control(const char *word)
{
    while (*word) {
        if (pt_is_control(pt_utf8_next(&word)))
            return true;
    }
    return false;
}

static void add_single_quoted(pt_text *out, const char *word)
{
    pt_text_add_char(out, '\'');
    for (; *word; word++) {
        if (*word == '\'')
            pt_text_add(out, "'\\''");
        else
            pt_text_add_char(out, *word);
    }
    pt_text_add_char(out, '\'');
}

/* Quotes are escaped by number too, so that a shell without $'...' still sees one harmless word. */
static void add_escaped(pt_text *out, const char *word)
{
    pt_text_add(out, "$'");
    for (; *word; word++) {
        unsigned char byte = (unsigned char)*word;
        if (byte < ' ' || byte > '~' || byte == '\'' || byte == '\\')
            pt_text_printf(out, "\\%03o", byte);
        else
            pt_text_add_char(out, *word);
    }
    pt_text_add_char(out, '\'');
}

void pt_shell_add(pt_text *out, const char *word)
{
    pt_text_add_char(out, ' ');
    if (is_plain(word))
        pt_text_add(out, word);
    else if (has_control(word))
        add_escaped(out, word);
    else
        add_single_quoted(out, word);
}

void pt_shell_add_path(pt_text *out, const char *path)
{
    pt_text word = {0};
    pt_text_printf(&word, "%s%s", path[0] == '-' || pt_is_shipped(path) ? "./" : "", path);
    pt_shell_add(out, pt_text_string(&word));
    pt_text_free(&word);
}
