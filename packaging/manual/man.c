#include "packaging/manual/manual.h"

#include "engine/names.h"
#include "sim/version.h"

static const char opening[] =
    ".TH PLAYTEST 1 \"\" \"playtest " PT_VERSION "\" \"User Commands\"\n"
    ".nh\n"
    ".ad l\n"
    ".SH NAME\n"
    "playtest \\- play a tabletop game thousands of times, and say what is unbalanced\n"
    ".SH SYNOPSIS\n"
    ".B playtest\n"
    ".I COMMAND\n"
    ".RI [ FLAGS ]\n"
    ".br\n"
    ".B playtest\n"
    ".RI [ COMMAND ]\n"
    ".B \\-\\-help\n"
    ".br\n"
    ".B playtest \\-\\-version\n"
    ".SH DESCRIPTION\n"
    ".B playtest\n"
    "plays a game with AI agents, and tells its designer what is unbalanced, how sure that is,\n"
    "and which edit fixes it.\n"
    "GAME is a shipped game's name, or the path of a rule pack, Lua script or plugin.\n"
    "A flag's value follows a space or =.\n"
    "A count may be written 10000, 10_000, 10k or 1e4.\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nDone.\n"
    ".TP\n.B 1\nA check or a requirement failed.\n"
    ".TP\n.B 2\nBad usage or input.\n"
    ".TP\n.B 3\nThe system failed, as when a write fails.\n"
    ".TP\n.B 130\nInterrupted.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".TP\n.B OMP_NUM_THREADS\nThe default for\n.BR \\-\\-threads .\n"
    ".TP\n.B PLAYTEST_PATIENCE\nThe seconds of CPU time after which a call of a script is stuck.\n"
    ".TP\n.B PLAYTEST_COMPILER\nWith the value off, scripts are interpreted.\n"
    ".TP\n.B PLAYTEST_MPI\nWith the value off, a build with MPI runs as a process of its own.\n"
    ".SH SEE ALSO\n"
    "The full manual and the examples are in\n.I share/doc/playtest\n"
    "under the prefix that holds the program, such as\n.IR /usr .\n";

/* Left alone, these would be typeset as other characters, and a copied command would fail. */
static const char *escape_of(uint32_t character)
{
    switch (character) {
    case '\\':
        return "\\e";
    case '-':
        return "\\-";
    case '\'':
        return "\\(aq";
    case '`':
        return "\\(ga";
    case '^':
        return "\\(ha";
    case '~':
        return "\\(ti";
    default:
        return NULL;
    }
}

/* Returns where the line ends. */
static const char *add_escaped(pt_text *out, const char *text)
{
    while (*text && *text != '\n') {
        uint32_t character = pt_utf8_next(&text);
        if (escape_of(character))
            pt_text_add(out, escape_of(character));
        else if (character < 0x80)
            pt_text_add_char(out, (char)character);
        else
            pt_text_printf(out, "\\[u%04X]", (unsigned)character);
    }
    return text;
}

/* Adds the line that `text` starts with, and returns the next. */
static const char *add_line(pt_text *out, const char *text)
{
    if (*text == '.')
        pt_text_add(out, "\\&");
    text = add_escaped(out, text);
    pt_text_add_char(out, '\n');
    return text + (*text == '\n');
}

/* Adds the lines up to an empty one, and returns what follows. Indented ones keep their breaks. */
static const char *add_paragraph(pt_text *out, const char *text)
{
    pt_text_add(out, ".PP\n");
    for (bool was_indented = false; was_indented || (*text && *text != '\n');) {
        bool is_indented = *text == ' ';
        if (is_indented != was_indented)
            pt_text_add(out, is_indented ? ".EX\n" : ".EE\n");
        else
            text = add_line(out, text);
        was_indented = is_indented;
    }
    return text + strspn(text, "\n");
}

static const char *add_synopsis(pt_text *out, const char *usage)
{
    const size_t margin = strlen("Usage: ");
    pt_text_add(out, ".nf\n.ft B\n");
    while (strcspn(usage, "\n") > margin)
        usage = add_line(out, usage + margin);
    pt_text_add(out, ".ft R\n.fi\n");
    return usage + strspn(usage, "\n");
}

static void add_flag(pt_text *out, const pt_flag *flag)
{
    pt_text_add(out, ".TP\n\\fB");
    add_escaped(out, flag->name);
    if (flag->value)
        pt_text_printf(out, " \\fI%s", flag->value);
    pt_text_add(out, "\\fR\n");
    add_line(out, flag->help);
}

static void add_command(pt_text *out, const pt_command *command)
{
    pt_text_printf(out, ".SS %s\n", command->name);
    for (const char *text = add_synopsis(out, command->usage); *text;)
        text = add_paragraph(out, text);
    for (const pt_flag *const *flag = command->flags; *flag; flag++)
        add_flag(out, *flag);
    pt_text_add(out, ".PP\nExamples:\n");
    for (const char *text = command->examples; *text;)
        text = add_paragraph(out, text);
}

void write_man(manual *self, pt_text *out)
{
    pt_text_add(out, opening);
    for (const pt_command *const *command = self->commands; *command; command++) {
        pt_text_printf(out, ".TP 10\n.B %s\n", (*command)->name);
        add_line(out, (*command)->summary);
    }
    pt_text_add(out, ".SH COMMANDS\n");
    for (const pt_command *const *command = self->commands; *command; command++)
        add_command(out, *command);
    pt_text_add(out, closing);
}
