#include "sim/commands/replay_html.h"

#include "sim/cli/console.h"
#include "sim/cli/shell.h"
#include "sim/commands/replay_files.h"
#include "sim/commands/replay_view.h"
#include "sim/export/replace.h"
#include "sim/replay/page/page.h"

enum { MOST_MIB = 32 };

const pt_flag pt_flag_html = {
    "--html", "FILE", "in place of the story, write a page that steps through the game", false};

static bool may_replace(const pt_arguments *arguments)
{
    return pt_flag_value(arguments, &pt_flag_replace) != NULL;
}

bool pt_replay_html_check(const pt_arguments *arguments, bool as_json, pt_error *error)
{
    const char *path = pt_flag_value(arguments, &pt_flag_html);
    if (!path)
        return true;
    if (as_json || pt_replay_wants_view(arguments))
        return pt_fail(error, "--html does not go with --json, --view, --info or --picture; the "
                              "page has every seat's view");
    const pt_flag *const others[] = {&pt_flag_save, &pt_flag_scenario};
    for (int i = 0; i < PT_COUNT(others); i++) {
        const char *other = pt_flag_value(arguments, others[i]);
        if (other && strcmp(other, path) == 0)
            return pt_fail(error, "--html and %s both name %s; give each its own file",
                           others[i]->name, path);
    }
    return pt_check_destination(path, may_replace(arguments), error) ||
           pt_error_place(error, "%s", pt_flag_html.name);
}

bool pt_replay_html_make(pt_excerpt *excerpt, pt_text *page, pt_error *error)
{
    pt_film_budget budget = {.most_bytes = (size_t)MOST_MIB << 20, .most_work = UINT64_MAX};
    if (pt_replay_page(excerpt, &budget, page, error))
        return true;
    if (budget.was_passed)
        pt_error_add(error, " (the limit is %d MiB); stop before that with --until STEP", MOST_MIB);
    return false;
}

bool pt_replay_html_write(const pt_text *page, const pt_arguments *arguments, pt_error *error)
{
    const char *path = pt_flag_value(arguments, &pt_flag_html);
    if (!pt_keep_file(path, page, may_replace(arguments), error))
        return false;
    pt_text word = {0};
    pt_shell_add_path(&word, path);
    pt_say("Open the replay in a browser:");
    pt_say(" %s", pt_text_string(&word));
    pt_text_free(&word);
    return true;
}
