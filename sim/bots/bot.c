#include "sim/bots/bot.h"

#include "engine/names.h"
#include "sim/bots/exec.h"
#include "sim/bots/library.h"
#include "sim/bots/plugin.h"
#include "sim/load/files.h"

#include <stdlib.h>
#include <strings.h>

const pt_agent_type *const pt_bot_types[] = {&pt_exec_agent, &pt_plugin_agent, NULL};

static const pt_agent_type *type_of(const char *spec)
{
    size_t length = strcspn(spec, ":");
    for (const pt_agent_type *const *type = pt_bot_types; *type; type++) {
        if (length == strlen((*type)->name) && strncasecmp(spec, (*type)->name, length) == 0)
            return *type;
    }
    return NULL;
}

bool pt_is_bot_spec(const char *spec)
{
    return type_of(spec) != NULL;
}

static bool is_utf8(const char *text)
{
    while (*text) {
        if (pt_utf8_next(&text) == PT_BAD_UTF8)
            return false;
    }
    return true;
}

static bool read_spec(pt_bot *bot, const char *spec, pt_error *error)
{
    bot->type = type_of(spec);
    bool is_plugin = bot->type == &pt_plugin_agent;
    const char *colon = strchr(spec, ':');
    const char *argument = colon ? colon + 1 : "";
    if (argument[strspn(argument, " \t\n")] == '\0')
        return pt_fail(error, "%s",
                       is_plugin ? "plugin needs a file, as in plugin:my_agent.so"
                                 : "exec needs a command, as in 'exec:python3 my_bot.py'");
    if (!is_utf8(argument))
        return pt_fail(error, "a bot's name goes in the logs, so it must be UTF-8");
    pt_text_printf(&bot->spec, "%s:%s", bot->type->name, argument);
    if (bot->spec.failed)
        return pt_fail_memory(error);
    bot->argument = strchr(pt_text_string(&bot->spec), ':') + 1;
    if (is_plugin)
        bot->library = pt_library_open(bot->argument, error);
    return !is_plugin || bot->library;
}

pt_bot *pt_bot_create(const char *spec, pt_error *error)
{
    pt_bot *bot = calloc(1, sizeof *bot);
    if (!bot) {
        pt_fail_memory(error);
        return NULL;
    }
    pthread_mutex_init(&bot->lock, NULL);
    bot->move_timeout = PT_DEFAULT_MOVE_TIMEOUT;
    if (read_spec(bot, spec, error))
        return bot;
    pt_bot_destroy(bot);
    return NULL;
}

pt_bot *pt_bot_share(pt_bot *bot)
{
    bot->sharers++;
    return bot;
}

void pt_bot_destroy(pt_bot *bot)
{
    if (!bot || bot->sharers-- > 0)
        return;
    if (bot->stderr_file && bot->stderr_file != stderr)
        fclose(bot->stderr_file);
    pt_library_close(bot->library);
    pt_text_free(&bot->spec);
    pt_text_free(&bot->stderr_path);
    pt_text_free(&bot->held_stderr);
    pthread_mutex_destroy(&bot->lock);
    free(bot);
}

static bool write_stderr(pt_bot *bot, const char *bytes, size_t size)
{
    if (bot->holds_stderr) {
        bot->stderr_size += size;
        pt_text_add_bytes(&bot->held_stderr, bytes, size);
        return true;
    }
    if (!bot->stderr_file)
        bot->stderr_file =
            bot->stderr_path.length > 0 ? fopen(pt_text_string(&bot->stderr_path), "ab") : stderr;
    if (!bot->stderr_file)
        return false;
    size_t room = PT_MAX_STDERR - bot->stderr_size;
    size_t kept = size < room ? size : room;
    bot->stderr_size += kept;
    if (fwrite(bytes, 1, kept, bot->stderr_file) != kept)
        return false;
    if (kept == room)
        fputs("\nplaytest: no more of this bot's standard error is kept\n", bot->stderr_file);
    return fflush(bot->stderr_file) == 0;
}

void pt_bot_keep_stderr(pt_bot *bot, const char *bytes, size_t size)
{
    pthread_mutex_lock(&bot->lock);
    if (bot->stderr_size < PT_MAX_STDERR && !write_stderr(bot, bytes, size))
        pt_fail_write(&bot->trouble, pt_text_string(&bot->stderr_path));
    pthread_mutex_unlock(&bot->lock);
}

void pt_bot_note_game(pt_bot *bot, const pt_game_note *note)
{
    pthread_mutex_lock(&bot->lock);
    pt_history_add(&bot->history, note);
    pthread_mutex_unlock(&bot->lock);
}

void pt_bot_note_trouble(pt_bot *bot, const pt_error *trouble)
{
    pthread_mutex_lock(&bot->lock);
    if (!pt_failed(&bot->trouble))
        bot->trouble = *trouble;
    pthread_mutex_unlock(&bot->lock);
}
