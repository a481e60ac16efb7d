#include "sim/cli/bot_care.h"

#include "sim/bots/bot.h"
#include "sim/cli/console.h"

#include <inttypes.h>

enum { REPEATED_GAMES = 4, NAME_SIZE = 200 };

void pt_bots_use_folder(const pt_match *match, const char *folder)
{
    for (int i = 0; i < match->lineup.agent_count; i++) {
        pt_bot *bot = match->lineup.agents[i].bot;
        if (bot)
            pt_text_printf(&bot->stderr_path, "%s/" PT_STDERR_FILE_FORMAT, folder, i + 1);
    }
}

static void say_indented(const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        pt_say("  %.*s", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

static void announce_first_forfeit(pt_bot *bot, uint64_t played)
{
    const pt_game_note *note = &bot->history.first_forfeit;
    if (bot->announced || note->game == 0 || note->game > played)
        return;
    bot->announced = true;
    if (pt_is_terminal(stderr))
        fputs("\r\033[K", stderr); /* wipes the progress bar */
    pt_say("%s lost game %" PRIu64 " by %s:", bot->spec.bytes, note->game, pt_end_names[note->end]);
    say_indented(bot->history.first_detail);
}

static void fail_hopeless(pt_bot *bot, int games, pt_error *error)
{
    const char *name = bot->spec.bytes;
    pt_fail(error, "%.*s failed every game from the start (%d of %d)", pt_text_fit(name, NAME_SIZE),
            name, games, games);
    if (bot->stderr_size > 0 && bot->stderr_path.length > 0)
        pt_error_add(error, "; its standard error is in %s", pt_text_string(&bot->stderr_path));
}

static bool check_all(const pt_match *match, uint64_t played, int patience, pt_error *error)
{
    for (int i = 0; i < match->lineup.agent_count && !pt_failed(error); i++) {
        pt_bot *bot = match->lineup.agents[i].bot;
        if (!bot)
            continue;
        pthread_mutex_lock(&bot->lock);
        if (pt_failed(&bot->trouble)) {
            *error = bot->trouble;
        } else {
            announce_first_forfeit(bot, played);
            int forfeits = pt_history_losing_start(&bot->history, played);
            if (forfeits >= patience)
                fail_hopeless(bot, forfeits, error);
        }
        pthread_mutex_unlock(&bot->lock);
    }
    return !pt_failed(error);
}

bool pt_bots_check(const pt_match *match, uint64_t played, pt_error *error)
{
    return check_all(match, played, PT_HISTORY_GAMES, error);
}

uint64_t pt_bots_given_up_at(const pt_match *match, uint64_t played)
{
    for (int i = 0; i < match->lineup.agent_count; i++) {
        pt_bot *bot = match->lineup.agents[i].bot;
        if (!bot)
            continue;
        pthread_mutex_lock(&bot->lock);
        if (pt_history_losing_start(&bot->history, played) == PT_HISTORY_GAMES)
            played = bot->history.first[PT_HISTORY_GAMES - 1].game;
        pthread_mutex_unlock(&bot->lock);
    }
    return played;
}

typedef struct {
    const pt_batch *batch;
    uint64_t played;
    uint32_t suspects; /* a bit for each agent that has been warned of */
    pt_error *error;
} review;

/* The agents that may have made the table's game differ from `note`, as bits. */
static uint32_t find_suspects(const pt_table *table, const pt_game_note *note)
{
    const pt_lineup *lineup = &table->match->lineup;
    int culprit = pt_trails_part_at(&note->trail, &table->relay.trail);
    uint32_t suspects = 0;
    for (int seat = 0; seat < lineup->seats; seat++) {
        int agent = table->result.agents[seat];
        if (lineup->agents[agent].bot && (culprit < 0 || culprit == seat))
            suspects |= 1U << agent;
    }
    return suspects;
}

static void warn(review *self, const pt_table *table, const pt_game_note *note)
{
    uint32_t suspects = find_suspects(table, note);
    if (!suspects || (suspects & self->suspects))
        return;
    self->suspects |= suspects;
    pt_text names = {0};
    for (; suspects; suspects &= suspects - 1)
        pt_text_printf(&names, "%s%s", names.length > 0 ? " or " : "",
                       table->match->lineup.specs[pt_lowest_bit(suspects)]);
    pt_say("Warning: %s is not repeatable: game %" PRIu64 " went differently when played again. "
           "The log still replays, but this seed will not give this run again. A bot should forget "
           "each game at its end, and take all randomness from the seed that it is given.",
           pt_text_string(&names), note->game);
    pt_text_free(&names);
}

/* A new table has new processes and instances, which remember nothing. A timeout proves nothing. */
static void play_again(review *self, const pt_game_note *note)
{
    const pt_batch *batch = self->batch;
    pt_table *table = pt_table_create(batch->match, self->error);
    if (!table)
        return;
    pt_state *scratch = pt_state_create(table->context);
    if (scratch) {
        pt_table_start(table, note->game, note->deal);
        if (batch->openings)
            pt_openings_play(batch->openings, table, scratch);
        if (pt_table_play(table, batch->stop) && table->result.hash != note->hash &&
            table->result.outcome.end != PT_END_AGENT_TIMEOUT)
            warn(self, table, note);
    } else {
        pt_fail_memory(self->error);
    }
    pt_state_destroy(table->context, scratch);
    pt_table_destroy(table);
}

/* Tries the last games, in which the bot had the most to remember, unless they were played past the
 * end of a run that stopped early. */
static void review_bot(review *self, int agent)
{
    const pt_batch *batch = self->batch;
    pt_history history = batch->match->lineup.agents[agent].bot->history; /* play adds to it */
    int tried = 0;
    uint64_t ceiling = self->played;
    for (int i = 0; i < 2 * PT_HISTORY_GAMES && tried < REPEATED_GAMES; i++) {
        if (self->suspects >> agent & 1 || (batch->stop && atomic_load(batch->stop)))
            return;
        const pt_game_note *note =
            i < PT_HISTORY_GAMES ? &history.last[i] : &history.first[2 * PT_HISTORY_GAMES - 1 - i];
        if (note->game == 0 || note->game > ceiling || note->end == PT_END_AGENT_TIMEOUT)
            continue;
        play_again(self, note);
        ceiling = note->game - 1;
        tried++;
    }
}

bool pt_bots_review(const pt_batch *batch, uint64_t played, pt_error *error)
{
    const pt_lineup *lineup = &batch->match->lineup;
    review self = {.batch = batch, .played = played, .error = error};
    check_all(batch->match, played, 1, error);
    for (int agent = 0; agent < lineup->agent_count && !pt_failed(error); agent++) {
        if (lineup->agents[agent].bot)
            review_bot(&self, agent);
    }
    return !pt_failed(error);
}
