#include "sim/cli/help.h"

#include "analysis/terminal.h"

enum { WIDTH = 80, SUMMARY_COLUMN = 12, HELP_COLUMN = 22 };

void pt_help_add_program(pt_text *out, const pt_command *const *commands)
{
    pt_text_add(out, "Usage: playtest COMMAND [FLAGS]\n\n"
                     "Plays a tabletop game thousands of times with AI agents, and says what is\n"
                     "unbalanced.\n\n"
                     "Commands:\n");
    for (; *commands; commands++) {
        pt_text_printf(out, "  %-*s", SUMMARY_COLUMN - (int)strlen("  "), (*commands)->name);
        pt_terminal_add_wrapped(out, (*commands)->summary, SUMMARY_COLUMN, WIDTH);
    }
    pt_text_add(out, "\nExamples:\n"
                     "  playtest run talisman --games 10k --seed 7\n"
                     "  playtest replay results/talisman-7 --game 12\n"
                     "  playtest new my-talisman --from talisman\n\n"
                     "playtest COMMAND --help shows a command's flags, and playtest --version the\n"
                     "release.\n");
}

static void add_flag(pt_text *out, const pt_flag *flag)
{
    int value_width = HELP_COLUMN - (int)strlen("   ") - (int)strlen(flag->name);
    pt_text_printf(out, "  %s %-*s", flag->name, value_width, flag->value ? flag->value : "");
    if (flag->value && (int)strlen(flag->value) >= value_width)
        pt_text_printf(out, "\n%*s", HELP_COLUMN, "");
    pt_terminal_add_wrapped(out, flag->help, HELP_COLUMN, WIDTH);
}

void pt_help_add_command(pt_text *out, const pt_command *command)
{
    pt_text_printf(out, "%s\nFlags:\n", command->usage);
    for (const pt_flag *const *flag = command->flags; *flag; flag++)
        add_flag(out, *flag);
    pt_text_printf(out, "\nExamples:\n%s", command->examples);
}
