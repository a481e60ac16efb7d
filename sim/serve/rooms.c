#include "sim/serve/rooms.h"

#include "sim/batch/clock.h"
#include "sim/cli/console.h"
#include "sim/serve/answers.h"
#include "sim/serve/process.h"

#include <stdlib.h>
#include <sys/stat.h>

enum {
    MAX_GAMES = 1000, /* in the folder */
    MAX_WORKERS = 16,
    MAX_ROOMS = PT_MAX_CONNECTIONS + MAX_WORKERS + 1, /* so one always has nobody in it */
    MAX_ORDERS = 32,                                  /* that one worker has yet to answer */
    NEWS_SECONDS = 20,
    ORDER_SECONDS = 120,
};

typedef struct {
    pt_token game; /* empty if the room is free */
    pt_text views[PT_MAX_SEATS];
    uint64_t steps[PT_MAX_SEATS]; /* of the views */
    pt_process worker;
    bool is_resting;
    struct stat save; /* as it was when the worker came to rest */
    int orders;
    uint64_t last_ticket;
    pt_exchange *waiting;
} room;

struct pt_rooms {
    const pt_arguments *arguments;
    const char *folder;
    uint64_t tickets;
    room all[MAX_ROOMS];
};

/* Answering. */

static void answer(pt_exchange *exchange, pt_http_status status, const char *body, size_t size)
{
    exchange->status = status;
    if (size > 0)
        pt_text_add_bytes(&exchange->answer, body, size);
}

static void refuse(pt_exchange *exchange, pt_http_status status, const char *reason)
{
    pt_error error = {0};
    pt_fail(&error, "%s", reason);
    exchange->status = status;
    pt_answer_print_error(&error, &exchange->answer);
}

static void answer_with_view(const room *at, pt_exchange *exchange)
{
    const pt_text *view = &at->views[exchange->order.seat];
    answer(exchange, PT_HTTP_OK, view->bytes, view->length);
}

static bool has_news_for(const room *at, const pt_order *order)
{
    return order->request.kind == PT_ASK_VIEW && at->views[order->seat].length > 0 &&
           at->steps[order->seat] != order->request.step;
}

static void wake_answered(room *at)
{
    for (pt_exchange **link = &at->waiting; *link;) {
        pt_exchange *exchange = *link;
        if (exchange->status) {
            *link = exchange->next;
            exchange->wake(exchange->user);
        } else {
            link = &exchange->next;
        }
    }
}

/* Whoever has no answer yet is refused. The game itself stays in its save. */
static void close_room(room *at, pt_http_status status, const char *reason)
{
    for (pt_exchange *exchange = at->waiting; exchange; exchange = exchange->next) {
        if (!exchange->status)
            refuse(exchange, status, reason);
    }
    wake_answered(at);
    pt_process_stop(&at->worker);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        pt_text_free(&at->views[seat]);
    *at = (room){0};
}

/* Finding room. */

static room *find_room(pt_rooms *rooms, const pt_token *game)
{
    room *oldest = NULL;
    for (room *at = rooms->all; at < rooms->all + MAX_ROOMS; at++) {
        if (pt_is_same_game(&at->game, game))
            return at;
        if (!at->worker.id && !at->waiting && (!oldest || at->last_ticket < oldest->last_ticket))
            oldest = at;
    }
    if (oldest) {
        close_room(oldest, PT_HTTP_BUSY, "");
        oldest->game = *game;
    }
    return oldest;
}

/* If need be, it ends the resting worker that was asked for least lately. */
static bool allow_worker(pt_rooms *rooms)
{
    int count = 0;
    room *oldest = NULL;
    for (room *at = rooms->all; at < rooms->all + MAX_ROOMS; at++) {
        count += at->worker.id != 0;
        bool is_idle = at->worker.id && at->is_resting && at->orders == 0;
        if (is_idle && (!oldest || at->last_ticket < oldest->last_ticket))
            oldest = at;
    }
    if (count >= MAX_WORKERS && oldest)
        pt_process_stop(&oldest->worker);
    return count < MAX_WORKERS || oldest;
}

static bool start_worker(pt_rooms *rooms, room *at, const pt_order *creation)
{
    pt_worker_plan plan = {.arguments = rooms->arguments,
                           .folder = rooms->folder,
                           .game = at->game,
                           .creation = creation};
    at->is_resting = false;
    return allow_worker(rooms) && pt_process_start(&at->worker, plan);
}

/* Following moves that other programs make in a save. */

static bool stat_save(const pt_rooms *rooms, const room *at, struct stat *out)
{
    pt_text path = {0};
    pt_game_path(&path, rooms->folder, &at->game, PT_SAVE_ENDING);
    bool found = stat(pt_text_string(&path), out) == 0;
    pt_text_free(&path);
    return found;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

static void reopen_if_changed(pt_rooms *rooms, room *at)
{
    struct stat now;
    if (!at->is_resting || at->orders > 0 || !stat_save(rooms, at, &now) ||
        is_same_file(&now, &at->save))
        return;
    pt_process_stop(&at->worker);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        pt_text_clear(&at->views[seat]);
    start_worker(rooms, at, NULL); /* if none is to be had, the next request tries again */
}

/* Asking. */

static bool admit(const pt_rooms *rooms, pt_exchange *exchange)
{
    pt_order *order = &exchange->order;
    pt_error error = {0};
    if (order->request.kind != PT_ASK_NEW_GAME) {
        order->seat = pt_links_find_seat(rooms->folder, &order->request.token);
        if (order->seat < 0)
            refuse(exchange, PT_HTTP_NOT_FOUND, PT_NO_SUCH_SEAT);
    } else if (pt_links_count_games(rooms->folder) >= MAX_GAMES) {
        refuse(exchange, PT_HTTP_BUSY,
               "the server's folder is full of games; remove some, or serve with another --out");
    } else if (!pt_token_make(&order->request.token, NULL, &error)) {
        refuse(exchange, PT_HTTP_FAILED, error.message);
    }
    return !exchange->status;
}

static bool pass_on(pt_rooms *rooms, room *at, const pt_order *order)
{
    pt_request_kind kind = order->request.kind;
    if (kind == PT_ASK_VIEW)
        return at->worker.id || at->views[order->seat].length > 0 || start_worker(rooms, at, NULL);
    bool passed = kind == PT_ASK_NEW_GAME
                      ? start_worker(rooms, at, order)
                      : (at->worker.id || start_worker(rooms, at, NULL)) &&
                            at->orders < MAX_ORDERS && pt_process_send(&at->worker, order);
    at->orders += passed;
    return passed;
}

void pt_rooms_ask(pt_rooms *rooms, pt_exchange *exchange)
{
    pt_order *order = &exchange->order;
    if (!admit(rooms, exchange))
        return;
    order->ticket = ++rooms->tickets;
    room *at = find_room(rooms, &order->request.token);
    if (at)
        reopen_if_changed(rooms, at);
    if (!at || !pass_on(rooms, at, order)) {
        refuse(exchange, PT_HTTP_BUSY, "the server is busy; try again in a moment");
        return;
    }
    at->last_ticket = order->ticket;
    if (has_news_for(at, order)) {
        answer_with_view(at, exchange);
        return;
    }
    bool wants_news = order->request.kind == PT_ASK_VIEW && order->request.step != PT_NO_STEP;
    exchange->deadline = pt_seconds() + (wants_news ? NEWS_SECONDS : ORDER_SECONDS);
    exchange->next = at->waiting;
    at->waiting = exchange;
}

/* Listening to workers. */

static void take_note(room *at, const pt_note *note, const char *body)
{
    if (note->kind == PT_NOTE_VIEW) {
        pt_text_clear(&at->views[note->seat]);
        pt_text_add_bytes(&at->views[note->seat], body, note->size);
        at->steps[note->seat] = note->step;
    }
    at->is_resting = note->kind == PT_NOTE_RESTING;
    at->orders -= note->kind == PT_NOTE_REPLY;
    for (pt_exchange *exchange = at->waiting; exchange; exchange = exchange->next) {
        bool is_reply = note->kind == PT_NOTE_REPLY && note->ticket == exchange->order.ticket;
        if (has_news_for(at, &exchange->order) || (is_reply && note->size == 0))
            answer_with_view(at, exchange);
        else if (is_reply || note->kind == PT_NOTE_FAILED)
            answer(exchange, note->status, body, note->size);
    }
    wake_answered(at);
}

static void listen_to(const pt_rooms *rooms, room *at)
{
    bool is_there = pt_process_receive(&at->worker);
    if (!is_there)
        pt_say("The process of game %.*s has ended unexpectedly.", PT_ID_LENGTH, at->game.text);
    pt_note note;
    const char *body;
    while (is_there && (body = pt_process_next(&at->worker, &note))) {
        take_note(at, &note, body);
        if (at->is_resting)
            stat_save(rooms, at, &at->save);
        is_there = note.kind != PT_NOTE_FAILED;
    }
    if (!is_there)
        close_room(at, PT_HTTP_FAILED, "the game has stopped unexpectedly; it is still saved");
}

static void end_long_waits(room *at, double now)
{
    for (pt_exchange *exchange = at->waiting; exchange; exchange = exchange->next) {
        const pt_request *request = &exchange->order.request;
        if (now < exchange->deadline)
            continue;
        if (request->kind == PT_ASK_VIEW && request->step != PT_NO_STEP)
            answer(exchange, PT_HTTP_NO_CONTENT, NULL, 0);
        else
            refuse(exchange, PT_HTTP_BUSY, "the game is still thinking; try again in a moment");
    }
    wake_answered(at);
}

void pt_rooms_watch(const pt_rooms *rooms, fd_set *readable, int *highest)
{
    for (const room *at = rooms->all; at < rooms->all + MAX_ROOMS; at++) {
        if (at->worker.id) {
            FD_SET(at->worker.channel, readable);
            *highest = pt_max(*highest, at->worker.channel);
        }
    }
}

void pt_rooms_run(pt_rooms *rooms, const fd_set *readable)
{
    double now = pt_seconds();
    for (room *at = rooms->all; at < rooms->all + MAX_ROOMS; at++) {
        if (at->worker.id && FD_ISSET(at->worker.channel, readable))
            listen_to(rooms, at);
        if (at->waiting)
            reopen_if_changed(rooms, at);
        end_long_waits(at, now);
    }
}

pt_rooms *pt_rooms_create(const pt_arguments *arguments, const char *folder)
{
    pt_rooms *rooms = calloc(1, sizeof *rooms);
    if (rooms) {
        rooms->arguments = arguments;
        rooms->folder = folder;
    }
    return rooms;
}

void pt_rooms_destroy(pt_rooms *rooms)
{
    for (int i = 0; rooms && i < MAX_ROOMS; i++)
        close_room(&rooms->all[i], PT_HTTP_BUSY, "the server is stopping");
    free(rooms);
}
