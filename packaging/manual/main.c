/* Usage: write-manual 1|bash|zsh|fish     the first is the manual page */
#include "packaging/manual/manual.h"

#include "engine/names.h"
#include "sim/cli/console.h"
#include "sim/cli/program.h"
#include "sim/list/list.h"
#include "sim/load/shipped.h"
#include "sim/log/recorder.h"

static void add_word(pt_text *list, const char *word)
{
    pt_text_printf(list, "%s%s", list->length > 0 ? " " : "", word);
}

static void gather_agents(manual *self, const pt_list *list)
{
    json_t *seen = json_object();
    for (int i = 0; i < list->count; i++) {
        for (const pt_agent_type *const *agent = list->entries[i]->agents; *agent; agent++) {
            if (!json_object_get(seen, (*agent)->name))
                add_word(&self->agents, (*agent)->name);
            json_object_set_new(seen, (*agent)->name, json_true());
        }
    }
    json_decref(seen);
}

static void gather_packs(manual *self)
{
    json_t *packs = pt_shipped_packs(NULL);
    for (size_t i = 0; i < json_array_size(packs); i++)
        add_word(&self->games, json_string_value(json_array_get(packs, i)));
    json_decref(packs);
}

static bool gather(manual *self, pt_error *error)
{
    for (const pt_command *const *command = self->commands; *command; command++)
        add_word(&self->command_names, (*command)->name);
    for (const char *const *level = pt_log_level_names; *level; level++)
        add_word(&self->log_levels, *level);
    pt_list list = {0};
    if (pt_list_load(&list, NULL, error)) {
        for (int i = 0; i < list.count; i++)
            add_word(&self->games, pt_list_name(&list, i));
        gather_packs(self);
        gather_agents(self, &list);
    }
    pt_list_free(&list);
    return !pt_failed(error);
}

int main(int argc, char **argv)
{
    static void (*const writers[])(manual *, pt_text *) = {write_man, write_bash, write_zsh,
                                                           write_fish};
    int kind = argc == 2 ? pt_word_index(PT_WORDS("1", "bash", "zsh", "fish"), argv[1]) : -1;
    if (kind < 0) {
        pt_say("usage: write-manual 1|bash|zsh|fish");
        return PT_BAD_INPUT;
    }
    pt_error error = {0};
    manual self = {.commands = pt_program_commands()};
    if (gather(&self, &error)) {
        pt_text out = {0};
        writers[kind](&self, &out);
        pt_print(&out, &error);
    }
    if (pt_failed(&error))
        pt_say("write-manual: %s", error.message);
    pt_text_free(&self.command_names);
    pt_text_free(&self.games);
    pt_text_free(&self.agents);
    pt_text_free(&self.log_levels);
    return (int)error.status;
}
