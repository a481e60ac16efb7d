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

/* A new table has new processes and instances, which remember nothing. */
static bool plays_differently(const pt_batch *batch, const pt_game_note *note, pt_error *error)
{
    pt_table *table = pt_table_create(batch->match, error);
    if (!table)
        return false;
    pt_state *scratch = pt_state_create(table->context);
    bool differs = false;
    if (scratch) {
        pt_table_start(table, note->game, note->deal);
        if (batch->openings)
            pt_openings_play(batch->openings, table, scratch);
        differs = pt_table_play(table, batch->stop) && table->result.hash != note->hash;
    } else {
        pt_fail_memory(error);
    }
    pt_state_destroy(table->context, scratch);
    pt_table_destroy(table);
    return differs;
}

/* Returns a game that goes another way, or 0. It tries the last ones, in which a bot had the most
 * to remember, unless they were played past the end of a run that stopped early. */
static uint64_t find_unrepeatable_game(const pt_batch *batch, pt_history history, uint64_t played,
                                       pt_error *error)
{
    int tried = 0;
    uint64_t ceiling = played;
    for (int i = 0; i < 2 * PT_HISTORY_GAMES && tried < REPEATED_GAMES; i++) {
        const pt_game_note *note =
            i < PT_HISTORY_GAMES ? &history.last[i] : &history.first[2 * PT_HISTORY_GAMES - 1 - i];
        if (note->game == 0 || note->game > ceiling || note->end == PT_END_AGENT_TIMEOUT)
            continue;
        if (plays_differently(batch, note, error))
            return note->game;
        ceiling = note->game - 1;
        tried++;
    }
    return 0;
}

static int count_bots(const pt_lineup *lineup)
{
    int count = 0;
    for (int i = 0; i < lineup->agent_count; i++)
        count += lineup->agents[i].bot != NULL;
    return count;
}

bool pt_bots_review(const pt_batch *batch, uint64_t played, pt_error *error)
{
    const pt_lineup *lineup = &batch->match->lineup;
    if (!check_all(batch->match, played, 1, error))
        return false;
    for (int i = 0; i < lineup->agent_count && !(batch->stop && atomic_load(batch->stop)); i++) {
        const pt_bot *bot = lineup->agents[i].bot;
        uint64_t game = bot ? find_unrepeatable_game(batch, bot->history, played, error) : 0;
        if (game == 0)
            continue;
        pt_say("Warning: %s%s is not repeatable: game %" PRIu64 " went differently when played "
               "again. The log still replays, but this seed will not give this run again. A bot "
               "should forget each game at its end, and take all randomness from the game's seed.",
               bot->spec.bytes, count_bots(lineup) > 1 ? " (or a bot that it played)" : "", game);
    }
    return !pt_failed(error);
}
