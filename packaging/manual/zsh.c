#include "packaging/manual/manual.h"

static const char *const actions[OFFER_COUNT] = {
    [OFFER_NOTHING] = " ",
    [OFFER_FILES] = "_files",
    [OFFER_FOLDERS] = "_files -/",
    [OFFER_GAMES] = "_playtest_games",
    [OFFER_AGENTS] = "_playtest_agents",
    [OFFER_LOG_LEVELS] = "_playtest_levels",
};

/* For a field of a specification, within single quotes. */
static void add_escaped(pt_text *out, const char *text, int length)
{
    for (int i = 0; i < length; i++) {
        if (strchr("[]:\\", text[i]))
            pt_text_add_char(out, '\\');
        if (text[i] == '\'')
            pt_text_add(out, "'\\''");
        else
            pt_text_add_char(out, text[i]);
    }
}

static void add_field(pt_text *out, const char *text)
{
    pt_text_add_char(out, ':');
    add_escaped(out, text, (int)strlen(text));
}

static void add_flag(pt_text *out, const pt_flag *flag)
{
    pt_text_printf(out, "            '%s%s%s[", flag->repeats ? "*" : "", flag->name,
                   flag->value ? "=" : "");
    add_escaped(out, flag->help, short_help_length(flag));
    pt_text_add_char(out, ']');
    if (flag->value) {
        add_field(out, flag->value);
        add_field(out, actions[offer_for_flag(flag)]);
    }
    pt_text_add(out, "' \\\n");
}

static void add_command(pt_text *out, const pt_command *command)
{
    pt_text_printf(out, "    %s)\n        _arguments -S \\\n", command->name);
    for (const pt_flag *const *flag = command->flags; *flag; flag++)
        add_flag(out, *flag);
    if (command->operand) {
        pt_text_printf(out, "            '%s", command->more_operands > 0 ? "*" : "1");
        add_field(out, command->operand);
        add_field(out, actions[offer_for_operand(command)]);
        pt_text_add(out, "' \\\n");
    }
    pt_text_add(out, "            '--help[show the flags, with examples]'\n        ;;\n");
}

static void add_command_list(pt_text *out, const pt_command *const *commands)
{
    pt_text_add(out, "_playtest_commands() {\n    local -a list=(\n");
    for (; *commands; commands++) {
        pt_text_printf(out, "        '%s", (*commands)->name);
        add_field(out, (*commands)->summary);
        pt_text_add(out, "'\n");
    }
    pt_text_add(out, "    )\n    _describe command list\n}\n\n");
}

void write_zsh(manual *self, pt_text *out)
{
    pt_text_printf(out,
                   "#compdef playtest\n"
                   "# Completion for playtest in zsh. Generated from the program's tables.\n\n"
                   "_playtest_games() { _alternative 'games:game:(%s)' 'files:file:_files' }\n"
                   "_playtest_agents() { _alternative 'agents:agent:(%s)' }\n"
                   "_playtest_levels() { _alternative 'levels:level:(%s)' }\n\n",
                   pt_text_string(&self->games), pt_text_string(&self->agents),
                   pt_text_string(&self->log_levels));
    add_command_list(out, self->commands);
    pt_text_add(out, "_playtest() {\n"
                     "    if ((CURRENT == 2)); then\n"
                     "        _arguments '--help[list the commands]' '--version[show the release]' "
                     "'1: :_playtest_commands'\n"
                     "        return\n"
                     "    fi\n"
                     "    shift words\n"
                     "    ((CURRENT--))\n"
                     "    case $words[1] in\n"
                     "    help) _playtest_commands ;;\n");
    for (const pt_command *const *command = self->commands; *command; command++)
        add_command(out, *command);
    pt_text_add(out, "    esac\n}\n\n_playtest \"$@\"\n");
}
