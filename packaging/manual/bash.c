#include "packaging/manual/manual.h"

static const char *const offer_names[OFFER_COUNT] = {
    [OFFER_NOTHING] = "nothing", [OFFER_FILES] = "files",   [OFFER_FOLDERS] = "folders",
    [OFFER_GAMES] = "games",     [OFFER_AGENTS] = "agents", [OFFER_LOG_LEVELS] = "levels",
};

/* It needs nothing of the bash-completion package. Bash makes three words of --flag=value. */
static const char opening[] =
    "# Completion for playtest in bash. Generated from the program's tables.\n"
    "_playtest() {\n"
    "    local word=$2 before=$3 offer flags words=\n"
    "    local -A values=()\n"
    "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    case ${COMP_WORDS[1]} in\n";

static const char closing[] =
    "    *) return ;;\n"
    "    esac\n"
    "    case $offer in\n"
    "    files | games)\n"
    "        compopt -o filenames\n"
    "        mapfile -t COMPREPLY < <(compgen -f -- \"$word\")\n"
    "        ;;\n"
    "    folders)\n"
    "        compopt -o filenames\n"
    "        mapfile -t COMPREPLY < <(compgen -d -- \"$word\")\n"
    "        ;;\n"
    "    esac\n"
    "    mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
    "}\n"
    "complete -F _playtest playtest\n";

static void add_command(pt_text *out, const pt_command *command)
{
    pt_text_printf(out, "    %s)\n        offer=%s\n        flags='", command->name,
                   offer_names[offer_for_operand(command)]);
    for (const pt_flag *const *flag = command->flags; *flag; flag++)
        pt_text_printf(out, "%s ", (*flag)->name);
    pt_text_add(out, "--help'\n        values=(");
    for (const pt_flag *const *flag = command->flags; *flag; flag++) {
        if ((*flag)->value)
            pt_text_printf(out, " [%s]=%s", (*flag)->name, offer_names[offer_for_flag(*flag)]);
    }
    pt_text_add(out, " )\n        ;;\n");
}

void write_bash(manual *self, pt_text *out)
{
    pt_text_add(out, opening);
    for (const pt_command *const *command = self->commands; *command; command++)
        add_command(out, *command);
    pt_text_printf(out,
                   "    help) offer=commands ;;\n"
                   "    esac\n"
                   "    if ((COMP_CWORD == 1)); then\n"
                   "        offer=commands flags='--help --version'\n"
                   "    elif [[ $before && ${values[$before]-} ]]; then\n"
                   "        offer=${values[$before]}\n"
                   "    fi\n"
                   "    [[ $word == -* ]] && offer=flags\n"
                   "    COMPREPLY=()\n"
                   "    case ${offer-} in\n"
                   "    flags) words=${flags-} ;;\n"
                   "    commands) words='%s help' ;;\n"
                   "    games) words='%s' ;;\n"
                   "    agents) words='%s' ;;\n"
                   "    levels) words='%s' ;;\n"
                   "    files | folders) ;;\n",
                   pt_text_string(&self->command_names), pt_text_string(&self->games),
                   pt_text_string(&self->agents), pt_text_string(&self->log_levels));
    pt_text_add(out, closing);
}
