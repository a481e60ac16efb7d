#include "sim/cluster/messages.h"

#include "sim/batch/result_transfer.h"
#include "sim/bots/bot.h"

void pt_send_plain(int to, int kind, const void *value, size_t size)
{
    pt_text body = {0};
    if (size > 0)
        pt_text_add_bytes(&body, value, size);
    pt_link_send(to, kind, &body);
}

bool pt_read_plain(const pt_message *message, void *value, size_t size)
{
    if (message->body.length != size)
        return false;
    memcpy(value, message->body.bytes, size);
    return true;
}

static void transfer_results(pt_chunk *chunk, const pt_match *match, pt_transfer *transfer)
{
    for (uint64_t i = 0; i < chunk->played; i++) {
        if (!transfer->out)
            chunk->results[i] = (pt_result){.game = chunk->first_game + i};
        pt_result_transfer(transfer, match, &chunk->results[i]);
    }
}

static void transfer_totals(pt_batch_totals *totals, pt_transfer *transfer)
{
    pt_tally_transfer(totals->tally, transfer);
    PT_TRANSFER_VALUE(transfer, totals->faults);
    PT_TRANSFER_VALUE(transfer, totals->first_fault);
    pt_transfer_text(transfer, &totals->fault);
}

static void transfer_mishap(pt_mishap *mishap, pt_transfer *transfer)
{
    PT_TRANSFER_VALUE(transfer, mishap->game);
    PT_TRANSFER_VALUE(transfer, mishap->deal);
    PT_TRANSFER_VALUE(transfer, mishap->stuck);
    pt_transfer_buffer(transfer, &mishap->trace);
}

typedef struct {
    pt_history history;
    pt_error trouble;
    pt_text said;
} bot_news;

static void collect_news(pt_bot *bot, bot_news *news)
{
    pthread_mutex_lock(&bot->lock);
    *news = (bot_news){bot->history, bot->trouble, bot->held_stderr};
    bot->held_stderr = (pt_text){0};
    pthread_mutex_unlock(&bot->lock);
}

static void pass_on_note(pt_bot *bot, pt_game_note note, const char *detail)
{
    note.detail = detail;
    if (note.game > 0)
        pt_bot_note_game(bot, &note);
}

/* A history ignores a game that it has, so each chunk may bring all of a follower's. */
static void pass_on_news(pt_bot *bot, const bot_news *news)
{
    const pt_history *history = &news->history;
    pass_on_note(bot, history->first_forfeit, history->first_detail);
    for (int i = 0; i < PT_HISTORY_GAMES; i++) {
        pass_on_note(bot, history->first[i], "");
        pass_on_note(bot, history->last[i], "");
    }
    if (news->said.length > 0)
        pt_bot_keep_stderr(bot, news->said.bytes, news->said.length);
    if (pt_failed(&news->trouble))
        pt_bot_note_trouble(bot, &news->trouble);
}

static void transfer_bot(pt_bot *bot, pt_transfer *transfer)
{
    bot_news news = {0};
    if (transfer->out)
        collect_news(bot, &news);
    PT_TRANSFER_VALUE(transfer, news.history);
    PT_TRANSFER_VALUE(transfer, news.trouble);
    pt_transfer_buffer(transfer, &news.said);
    if (!transfer->out && !transfer->failed)
        pass_on_news(bot, &news);
    pt_text_free(&news.said);
}

void pt_chunk_transfer(pt_chunk *chunk, const pt_match *match, pt_transfer *transfer)
{
    PT_TRANSFER_VALUE(transfer, chunk->played);
    PT_TRANSFER_VALUE(transfer, chunk->seconds);
    PT_TRANSFER_VALUE(transfer, chunk->next_size);
    if (!pt_transfer_expect(transfer, chunk->played <= chunk->games))
        return;
    pt_transfer_buffer(transfer, &chunk->records);
    pt_transfer_buffer(transfer, &chunk->scores);
    transfer_mishap(&chunk->mishap, transfer);
    transfer_totals(&chunk->totals, transfer);
    if (chunk->results)
        transfer_results(chunk, match, transfer);
    for (int i = 0; i < match->lineup.agent_count; i++) {
        if (match->lineup.agents[i].bot)
            transfer_bot(match->lineup.agents[i].bot, transfer);
    }
}
