#include "sim/bots/exec.h"

#include "sim/batch/clock.h"
#include "sim/bots/answers.h"
#include "sim/bots/channel.h"
#include "sim/bots/messages.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

/* In seconds: how often a wait looks for Ctrl-C, and how long a process has to say its last words
 * after a crash and to exit after its last game. */
static const double wait_slice = 0.05;
static const double crash_grace = 0.2;
static const double exit_grace = 1;
/* How long after a bot's signal our own may come, when both are of one job that is being ended. */
static const double stop_grace = 1;

/* A process that is never asked to act is never timed, so this bounds what it may leave unread. */
enum { MAX_UNREAD = 16 << 20 };

static const pt_failure crashed = {PT_END_AGENT_CRASH, "the bot exited or closed its output", NULL};
static const pt_failure late = {PT_END_AGENT_TIMEOUT, "the bot did not answer in time", NULL};
static const pt_failure flooded = {PT_END_AGENT_ILLEGAL, "the bot wrote too much", NULL};
static const pt_failure wrong = {PT_END_AGENT_ILLEGAL, "the bot answered wrongly", NULL};

typedef struct {
    pt_channel channel;
    pt_inbox inbox;
    bool in_game;
} seat_process;

typedef struct {
    pt_bot *bot;
    const pt_rules *rules;
    pt_lookahead *lookahead;
    seat_process seats[PT_MAX_SEATS];
    pt_failure failure;
    pt_error detail;
} exec_agent;

static void destroy(void *instance)
{
    exec_agent *self = instance;
    for (int seat = 0; seat < self->rules->seats; seat++) {
        seat_process *process = &self->seats[seat];
        pt_channel_close(&process->channel, process->in_game ? 0 : exit_grace);
        pt_text_free(&process->inbox.events);
    }
    pt_lookahead_destroy(self->lookahead);
    free(self);
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    exec_agent *self = calloc(1, sizeof *self);
    if (self) {
        self->bot = options->shared;
        self->rules = context->rules;
        for (int seat = 0; seat < self->rules->seats; seat++)
            self->seats[seat].channel.bot = self->bot;
        self->lookahead = pt_lookahead_create(context);
        if (self->lookahead)
            return self;
    }
    free(self);
    pt_fail_memory(error);
    return NULL;
}

static void start(void *instance, const pt_seating *seating)
{
    exec_agent *self = instance;
    seat_process *process = &self->seats[seating->seat];
    pt_channel *channel = &process->channel;
    process->in_game = true;
    pt_inbox_clear(&process->inbox);
    if (channel->outgoing.length > MAX_UNREAD)
        pt_channel_close(channel, 0);
    pt_error error = {0};
    if (pt_channel_is_open(channel) || pt_channel_open(channel, &error))
        pt_message_start(&channel->outgoing, self->rules, seating);
    else
        pt_bot_note_trouble(self->bot, &error);
}

static void note_event(void *instance, int seat, const pt_event *event)
{
    exec_agent *self = instance;
    pt_inbox_add(&self->seats[seat].inbox, event);
}

static void end(void *instance, int seat, const pt_outcome *outcome)
{
    exec_agent *self = instance;
    seat_process *process = &self->seats[seat];
    process->in_game = false;
    if (!pt_channel_is_open(&process->channel))
        return;
    pt_message_end(&process->channel.outgoing, self->rules, outcome, &process->inbox);
    pt_channel_send(&process->channel);
}

/* A scheduler or a shutdown signals each process of a job in turn. A bot that happens to be first
 * has not lost its game. */
static bool was_stopped_with_us(int status, const pt_decision *decision)
{
    int signal_number = status - PT_KILLED_BY;
    if (signal_number == SIGTERM || signal_number == SIGINT || signal_number == SIGHUP) {
        double deadline = pt_seconds() + stop_grace;
        while (!pt_seat_is_abandoned(decision->knowledge) && pt_seconds() < deadline)
            nanosleep(&(struct timespec){.tv_nsec = (long)(wait_slice * 1e9)}, NULL);
    }
    return pt_seat_is_abandoned(decision->knowledge);
}

/* Ends the process, so that the next game starts a new one. */
static int fail(exec_agent *self, const pt_decision *decision, const pt_failure *failure)
{
    pt_channel *channel = &self->seats[decision->seat].channel;
    pt_error *detail = &self->detail;
    if (detail->status == PT_SYSTEM_FAILED)
        pt_bot_note_trouble(self->bot, detail);
    int status = pt_channel_close(channel, failure == &crashed ? crash_grace : 0);
    if (was_stopped_with_us(status, decision))
        return PT_AGENT_FAILED;
    if (failure == &crashed)
        pt_fail(detail, "its output ended, and its exit status was %d", status);

    pt_text line = {0};
    pt_text_printf(&line, "playtest: %s: %s\n", pt_end_names[failure->end], detail->message);
    pt_bot_keep_stderr(self->bot, pt_text_string(&line), line.length);
    pt_text_free(&line);

    if (channel->tail[0])
        pt_error_add(detail, "\nIts standard error ended with:\n%s", channel->tail);
    self->failure = *failure;
    self->failure.detail = detail->message;
    return PT_AGENT_FAILED;
}

/* Takes one step towards an answer. Returns what went wrong, or NULL. */
static const pt_failure *hear(exec_agent *self, pt_channel *channel, double seconds, int *choice)
{
    const char *line = NULL;
    size_t length = 0;
    if (channel->outgoing.failed || channel->incoming.failed) {
        pt_fail_memory(&self->detail);
        return &crashed;
    }
    pt_reception reception = pt_channel_receive(channel, seconds, &line, &length);
    if (reception == PT_NO_LINE_YET)
        return NULL;
    if (reception == PT_NO_MORE_LINES)
        return &crashed;
    if (reception == PT_LINE_TOO_LONG) {
        pt_fail(&self->detail, "it wrote over %d bytes without ending a line or reading its input",
                PT_MAX_BOT_LINE);
        return &flooded;
    }
    *choice = pt_answer_read(self->lookahead, line, length, &channel->outgoing, &self->detail);
    if (*choice >= 0 && pt_channel_has_more(channel))
        pt_fail(&self->detail, "it wrote more after its answer; only \"act\" takes one");
    return pt_failed(&self->detail) ? &wrong : NULL;
}

static int choose(void *instance, const pt_decision *decision)
{
    exec_agent *self = instance;
    seat_process *process = &self->seats[decision->seat];
    pt_channel *channel = &process->channel;
    self->detail.status = PT_OK;
    if (!pt_channel_is_open(channel))
        return fail(self, decision, &crashed);
    pt_lookahead_begin(self->lookahead, decision);
    pt_message_act(&channel->outgoing, self->rules, decision, &process->inbox);
    pt_inbox_clear(&process->inbox);

    double left = self->bot->move_timeout;
    while (!pt_seat_is_abandoned(decision->knowledge)) {
        int choice = -1;
        double start = pt_seconds();
        const pt_failure *failure = hear(self, channel, fmin(left, wait_slice), &choice);
        if (failure)
            return fail(self, decision, failure);
        if (choice >= 0)
            return choice;
        if (left <= 0) {
            pt_fail(&self->detail,
                    "no answer within the --move-timeout of %g s; does it end each line and flush?",
                    self->bot->move_timeout);
            return fail(self, decision, &late);
        }
        /* If a slice took much longer, the job was suspended, and the bot is not to blame. */
        left -= fmin(pt_seconds() - start, 2 * wait_slice);
    }
    return PT_AGENT_FAILED;
}

static pt_failure last_failure(void *instance)
{
    const exec_agent *self = instance;
    return self->failure;
}

const pt_agent_type pt_exec_agent = {
    .name = "exec",
    .summary = "exec:COMMAND is a program in any language that speaks JSON Lines",
    .create = create,
    .destroy = destroy,
    .choose = choose,
    .failure = last_failure,
    .start = start,
    .event = note_event,
    .end = end,
};
