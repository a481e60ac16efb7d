#include "sim/bots/plugin.h"

#include "sim/bots/bot.h"
#include "sim/bots/host.h"
#include "sim/bots/library.h"

#include <stdlib.h>

enum { REASON_SIZE = 512 };

typedef struct {
    pt_bot *bot;
    const pt_agent_plugin *plugin;
    void *instances[PT_MAX_SEATS];
    pt_inbox inboxes[PT_MAX_SEATS];
    pt_choice choice;
} plugin_agent;

static void destroy(void *instance)
{
    plugin_agent *self = instance;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        if (self->instances[seat] && self->plugin->destroy)
            self->plugin->destroy(self->instances[seat]);
        pt_text_free(&self->inboxes[seat].events);
    }
    pt_lookahead_destroy(self->choice.lookahead);
    pt_text_free(&self->choice.text);
    free(self);
}

static bool create_instances(plugin_agent *self, const pt_rules *rules, pt_error *error)
{
    const pt_bot *bot = self->bot;
    for (int seat = 0; seat < rules->seats && self->plugin->create; seat++) {
        char reason[REASON_SIZE + 1] = "it gave no reason";
        self->instances[seat] = self->plugin->create(rules->game->name, rules->seats,
                                                     bot->library->options, reason, REASON_SIZE);
        if (!self->instances[seat])
            return pt_fail(error, "plugin:%s will not play: %s", bot->argument, reason);
    }
    return true;
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    plugin_agent *self = calloc(1, sizeof *self);
    if (!self) {
        pt_fail_memory(error);
        return NULL;
    }
    self->bot = options->shared;
    self->plugin = self->bot->library->plugin;
    self->choice.lookahead = pt_lookahead_create(context);
    if (!self->choice.lookahead)
        pt_fail_memory(error);
    else if (create_instances(self, context->rules, error))
        return self;
    destroy(self);
    return NULL;
}

static void start(void *instance, const pt_seating *seating)
{
    plugin_agent *self = instance;
    pt_inbox_clear(&self->inboxes[seating->seat]);
    if (self->plugin->start)
        self->plugin->start(self->instances[seating->seat], seating->seat + 1, seating->seed);
}

static void note_event(void *instance, int seat, const pt_event *event)
{
    plugin_agent *self = instance;
    pt_inbox_add(&self->inboxes[seat], event);
}

static void end(void *instance, int seat, const pt_outcome *outcome)
{
    plugin_agent *self = instance;
    if (self->plugin->end)
        self->plugin->end(self->instances[seat], (double)outcome->wins[seat] / PT_WIN);
}

static int choose(void *instance, const pt_decision *decision)
{
    plugin_agent *self = instance;
    pt_choice *choice = &self->choice;
    pt_lookahead_begin(choice->lookahead, decision);
    choice->inbox = &self->inboxes[decision->seat];
    choice->error.status = PT_OK;

    int index = self->plugin->choose(self->instances[decision->seat], &pt_host_functions, choice);
    pt_inbox_clear(&self->inboxes[decision->seat]);
    if (index < 0 || index >= decision->count)
        pt_fail(&choice->error, "it chose action %d, and they run from 0 to %d", index,
                decision->count - 1);
    if (choice->error.status == PT_SYSTEM_FAILED)
        pt_bot_note_trouble(self->bot, &choice->error);
    return pt_failed(&choice->error) ? PT_AGENT_FAILED : index;
}

static pt_failure last_failure(void *instance)
{
    const plugin_agent *self = instance;
    return (pt_failure){PT_END_AGENT_ILLEGAL, "the bot answered wrongly",
                        self->choice.error.message};
}

const pt_agent_type pt_plugin_agent = {
    .name = "plugin",
    .summary = "plugin:FILE.so[:OPTIONS] is an agent in a shared library",
    .create = create,
    .destroy = destroy,
    .choose = choose,
    .failure = last_failure,
    .start = start,
    .event = note_event,
    .end = end,
};
