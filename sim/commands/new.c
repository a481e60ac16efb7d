#include "sim/commands/commands.h"

#include "analysis/terminal.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/shell.h"
#include "sim/load/copy.h"

static const pt_flag from_flag = {"--from", "GAME", "the shipped game or rule pack to copy", false};

static void add_command(pt_text *out, const pt_arguments *arguments, const char *purpose,
                        const char *command)
{
    pt_text_printf(out, "\n%s:\n ", purpose);
    pt_shell_add(out, arguments->program);
    pt_shell_add(out, command);
    pt_shell_add_path(out, arguments->operand);
    pt_text_add_char(out, '\n');
}

static bool print_next_steps(const pt_arguments *arguments, json_t *copied, pt_error *error)
{
    pt_text out = {0};
    pt_text_add(&out, "Copied the rule pack to ");
    pt_terminal_add(&out, arguments->operand);
    pt_text_add(&out, ":\n");
    bool has_scenarios = false;
    const char *file;
    json_t *original;
    json_object_foreach (copied, file, original) {
        has_scenarios |= strncmp(file, "scenarios/", strlen("scenarios/")) == 0;
        pt_text_add(&out, "  ");
        pt_terminal_add(&out, file);
        pt_text_add_char(&out, '\n');
    }
    add_command(&out, arguments, "Edit the files, then play your version", "run");
    if (has_scenarios)
        add_command(&out, arguments, "To see which rules an edit has changed, run its scenarios",
                    "test");
    return pt_print(&out, error);
}

static bool create(const pt_arguments *arguments, pt_error *error)
{
    const char *from = pt_flag_value(arguments, &from_flag);
    if (!from)
        return pt_fail(error, "new needs a pack to copy, such as --from %s",
                       pt_catalogue[0].game->name);
    pt_source source = {0};
    pt_pack pack = {0};
    json_t *copied = NULL;
    if (pt_open_pack(from, &source, &pack, error))
        copied = pt_pack_copy(&pack, &source, arguments->operand, error);
    bool done = copied && print_next_steps(arguments, copied, error);
    json_decref(copied);
    pt_pack_free(&pack);
    pt_source_free(&source);
    return done;
}

static const pt_flag *const flags[] = {&from_flag, NULL};

const pt_command pt_new_command = {
    .name = "new",
    .summary = "copy a game's rule pack, to edit as your own",
    .operand = "a folder",
    .usage = "Usage: playtest new DIR --from GAME\n\n"
             "Copies a rule pack and its scenarios into DIR, for you to edit. It never overwrites\n"
             "a file.\n",
    .flags = flags,
    .examples = "  playtest new my-talisman --from talisman\n"
                "  playtest new my-talisman-2 --from my-talisman\n",
    .run = create,
};
