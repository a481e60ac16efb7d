#include "sim/commands/commands.h"

#include "analysis/terminal.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/shell.h"
#include "sim/load/copy.h"
#include "sim/load/files.h"
#include "sim/load/shipped.h"
#include "sim/plugins/plugin_pack.h"
#include "sim/script/copy.h"

static const pt_flag from_flag = {"--from", "GAME",
                                  "the shipped game, template, rule pack or script to copy", false};

static void add_command(pt_text *out, const pt_arguments *arguments, const char *purpose,
                        const char *command)
{
    pt_text_printf(out, "\n%s:\n ", purpose);
    pt_shell_add(out, arguments->program);
    pt_shell_add(out, command);
    pt_shell_add_path(out, arguments->operand);
    pt_text_add_char(out, '\n');
}

/* It is read back, so that the name is what a run will really show. */
static void add_script_notes(pt_text *out, const char *folder, pt_error *error)
{
    pt_source source = {.main_file = PT_SCRIPT_FILE};
    pt_pack pack = {0};
    pt_text_add(&source.folder, folder);
    if (pt_pack_load(&pack, &source, error)) {
        pt_text_add(out, "\nReports will call it ");
        pt_terminal_add(out, pt_pack_game(&pack));
        pt_text_add(out, ", which is the `name` in " PT_SCRIPT_FILE ".\n" PT_EDITOR_SETTINGS
                         " and " PT_EDITOR_FOLDER "/ show the library to an editor.\n");
    }
    pt_pack_free(&pack);
    pt_source_free(&source);
}

static bool print_next_steps(const pt_arguments *arguments, json_t *copied, pt_error *error)
{
    bool is_script = json_object_get(copied, PT_PACK_FILE) == NULL;
    pt_text out = {0};
    pt_text_printf(&out, "Copied the %s to ", is_script ? "game" : "rule pack");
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
    if (is_script)
        add_script_notes(&out, arguments->operand, error);
    add_command(&out, arguments, "Edit the files, then play your version", "run");
    if (has_scenarios)
        add_command(&out, arguments, "To see which rules an edit has changed, run its scenarios",
                    "test");
    if (is_script)
        add_command(&out, arguments, "To hunt for bugs in your rules", "check");
    return pt_print(&out, error) && !pt_failed(error);
}

static bool fail_unknown(const char *from, pt_error *error)
{
    json_t *names = pt_shipped_games(pt_catalogue);
    json_t *templates = pt_shipped_scripts(PT_TEMPLATES);
    json_t *packs = pt_shipped_packs(NULL);
    json_array_extend(names, templates);
    json_array_extend(names, packs);
    pt_suggestion suggestion = {.wanted = from};
    for (size_t i = 0; i < json_array_size(names); i++)
        pt_suggestion_offer(&suggestion, json_string_value(json_array_get(names, i)));
    pt_fail_unknown(error, "game or template", &suggestion);
    json_decref(packs);
    json_decref(templates);
    json_decref(names);
    return false;
}

static bool open_original(const char *from, pt_source *source, pt_pack *pack, pt_error *error)
{
    if (pt_is_shipped(from) || pt_main_file_in(from))
        return pt_open_pack(from, source, pack, error);
    if (pt_is_plugin_file(from))
        return pt_fail(error, "%s is a plugin, which has no files to edit; copy its source", from);
    if (pt_source_find_template(source, from))
        return pt_pack_load(pack, source, error);
    if (!strpbrk(from, "/.") && !pt_file_exists(from))
        return fail_unknown(from, error);
    return pt_open_pack(from, source, pack, error);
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
    if (open_original(from, &source, &pack, error))
        copied = pt_pack_copy(&pack, &source, arguments->operand, error);
    if (copied && pt_is_script_file(source.main_file))
        pt_script_set_up_editor(&pack, arguments->operand, error);
    bool done = !pt_failed(error) && print_next_steps(arguments, copied, error);
    json_decref(copied);
    pt_pack_free(&pack);
    pt_source_free(&source);
    return done;
}

static const pt_flag *const flags[] = {&from_flag, NULL};

const pt_command pt_new_command = {
    .name = "new",
    .summary = "copy a game or a template, to edit as your own",
    .operand = "a folder",
    .usage = "Usage: playtest new DIR --from GAME\n\n"
             "Copies a game or a template into DIR with its scenarios, for you to edit. A\n"
             "script takes DIR's name, and gets settings for the Lua language server. It never\n"
             "overwrites a file. `playtest list` shows what there is to copy.\n",
    .flags = flags,
    .examples = "  playtest new my-talisman --from talisman\n"
                "  playtest new my-chess --from chess\n"
                "  playtest new my-talisman-2 --from my-talisman\n",
    .run = create,
};
