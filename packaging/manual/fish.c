#include "packaging/manual/manual.h"

static const char opening[] =
    "# Completion for playtest in fish. Generated from the program's tables.\n\n"
    "function __playtest_in\n"
    "    set -l words (commandline -opc)\n"
    "    test \"$words[2]\" = \"$argv[1]\"\n"
    "end\n\n"
    "complete -c playtest -f\n"
    "complete -c playtest -l help -d 'show the help'\n"
    "complete -c playtest -n __playtest_in -l version -d 'show the release'\n";

static void add_description(pt_text *out, const char *text, int length)
{
    pt_text_add(out, " -d '");
    for (int i = 0; i < length; i++) {
        if (text[i] == '\'' || text[i] == '\\')
            pt_text_add_char(out, '\\');
        pt_text_add_char(out, text[i]);
    }
    pt_text_add(out, "'\n");
}

static void add_offer(manual *self, pt_text *out, offer offered)
{
    switch (offered) {
    case OFFER_FILES:
        pt_text_add(out, " -F");
        break;
    case OFFER_FOLDERS:
        pt_text_add(out, " -f -a '(__fish_complete_directories)'");
        break;
    case OFFER_GAMES:
        pt_text_printf(out, " -F -a '%s'", pt_text_string(&self->games));
        break;
    case OFFER_AGENTS:
        pt_text_printf(out, " -f -a '%s'", pt_text_string(&self->agents));
        break;
    case OFFER_LOG_LEVELS:
        pt_text_printf(out, " -f -a '%s'", pt_text_string(&self->log_levels));
        break;
    default:
        pt_text_add(out, " -f");
    }
}

static void add_condition(pt_text *out, const pt_command *command)
{
    pt_text_printf(out, "complete -c playtest -n '__playtest_in %s'", command->name);
}

static void add_command(manual *self, pt_text *out, const pt_command *command)
{
    pt_text_printf(out, "\ncomplete -c playtest -n '__playtest_in; or __playtest_in help' -a %s",
                   command->name);
    add_description(out, command->summary, (int)strlen(command->summary));
    add_condition(out, command);
    add_offer(self, out, offer_for_operand(command));
    pt_text_add_char(out, '\n');
    for (const pt_flag *const *flag = command->flags; *flag; flag++) {
        add_condition(out, command);
        pt_text_printf(out, " -l %s", (*flag)->name + strlen("--"));
        if ((*flag)->value) {
            pt_text_add(out, " -r");
            add_offer(self, out, offer_for_flag(*flag));
        }
        add_description(out, (*flag)->help, short_help_length(*flag));
    }
}

void write_fish(manual *self, pt_text *out)
{
    pt_text_add(out, opening);
    for (const pt_command *const *command = self->commands; *command; command++)
        add_command(self, out, *command);
}
