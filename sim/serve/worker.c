#include "sim/serve/worker.h"

#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/cli/script_care.h"
#include "sim/live/keep.h"
#include "sim/live/notices.h"
#include "sim/live/save.h"
#include "sim/live/typed.h"
#include "sim/script/watch.h"
#include "sim/serve/answers.h"
#include "sim/serve/lobby.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const pt_worker_plan *plan;
    pt_text path;
    pt_save_file file;
    pt_live *live;
    pt_text run; /* empty until the game is kept */
} worker;

/* Telling the server. */

static void send_bytes(const worker *self, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(self->plan->channel, (const char *)bytes + done, size - done, 0);
        if (sent < 0 && errno != EINTR)
            _exit(PT_SYSTEM_FAILED);
        done += sent > 0 ? (size_t)sent : 0;
    }
}

/* It frees `body`. */
static void tell(const worker *self, pt_note note, pt_text *body)
{
    if (body->failed)
        _exit(PT_SYSTEM_FAILED);
    note.size = body->length;
    send_bytes(self, &note, sizeof note);
    send_bytes(self, body->bytes, body->length);
    pt_text_free(body);
}

static void tell_error(const worker *self, pt_note note, const pt_error *error)
{
    pt_text body = {0};
    pt_answer_print_error(error, &body);
    tell(self, note, &body);
}

/* An error may quote a secret of the game, so only the server's own terminal gets its words. */
static _Noreturn void give_up(worker *self, const pt_error *error)
{
    pt_say("The game in %s has stopped:", self->path.bytes);
    pt_say_error(error);
    pt_error told = {0};
    bool beaten = self->file.was_beaten;
    pt_fail(&told, beaten ? "another program has moved in this game"
                          : "the game cannot go on; the server's terminal says why");
    tell_error(
        self,
        (pt_note){.kind = PT_NOTE_FAILED, .status = beaten ? PT_HTTP_CONFLICT : PT_HTTP_FAILED},
        &told);
    _exit((int)error->status);
}

static bool give_up_stuck(void *user)
{
    pt_error error = {0};
    pt_fail_as(&error, PT_CHECK_FAILED,
               "one call of the script has run for %g s; to find its line, serve again with "
               "" PT_COMPILER_VARIABLE "=off",
               pt_watch_patience());
    give_up(user, &error);
}

/* Playing. */

static void keep_run(worker *self)
{
    pt_text folder = {0};
    pt_error error = {0};
    pt_game_path(&folder, self->plan->folder, &self->plan->game, "");
    if (pt_live_keep(self->live, pt_text_string(&folder), false, &self->run, &error)) {
        pt_say("A finished game is kept as a run. To see all of it again:");
        pt_say_live_command(self->live, self->plan->arguments, "replay", pt_text_string(&self->run),
                            " --game 1");
    } else {
        pt_say_error(&error);
    }
    pt_text_free(&folder);
}

static bool publish(worker *self, pt_error *error)
{
    const pt_live *live = self->live;
    if (live->options == 0)
        keep_run(self);
    for (int seat = 0; seat < live->match.rules->seats; seat++) {
        if (!pt_live_is_person(live, seat))
            continue;
        json_t *view = pt_answer_view(live, seat, error);
        if (!view)
            return pt_fail_memory(error);
        if (self->run.length > 0)
            pt_json_put(&view, "run", pt_argument_json(pt_text_string(&self->run)));
        pt_text body = {0};
        pt_answer_print(view, &body);
        tell(self, (pt_note){.kind = PT_NOTE_VIEW, .seat = seat, .step = pt_live_steps(live)},
             &body);
    }
    return true;
}

/* Follows every choice. Nobody sees a position before it is on the disk. */
static bool commit(worker *self, pt_error *error)
{
    while (self->live->options == 1) {
        if (!pt_live_step(self->live, NULL, error))
            return false;
    }
    return pt_live_save(self->live, &self->file, error) && publish(self, error);
}

static bool hand_out_links(worker *self, pt_error *error)
{
    const pt_worker_plan *plan = self->plan;
    int seats = self->live->match.rules->seats;
    pt_token tokens[PT_MAX_SEATS] = {0};
    json_t *list = json_array();
    for (int seat = 0; seat < seats; seat++) {
        bool has_link =
            pt_live_is_person(self->live, seat) && pt_token_make(&tokens[seat], &plan->game, error);
        pt_json_append(&list, has_link ? json_string(tokens[seat].text) : json_null());
    }
    pt_text body = {0};
    pt_answer_print(json_pack("{so}", "tokens", list), &body);
    if (pt_failed(error) || !pt_links_store(plan->folder, &plan->game, tokens, seats, error)) {
        pt_text_free(&body);
        return false;
    }
    pt_say("A game of %s has started, in %s", self->live->match.rules->game->name, self->file.path);
    pt_note note = {
        .kind = PT_NOTE_REPLY, .status = PT_HTTP_CREATED, .ticket = plan->creation->ticket};
    tell(self, note, &body);
    return true;
}

static bool create_game(worker *self, pt_error *error)
{
    self->live = pt_lobby_start(self->plan->arguments, &self->plan->creation->request, error);
    if (!self->live && error->status == PT_BAD_INPUT) {
        tell_error(self, (pt_note){.kind = PT_NOTE_FAILED, .status = PT_HTTP_BAD_REQUEST}, error);
        _exit(PT_BAD_INPUT);
    }
    if (!self->live || !pt_save_file_claim(&self->file, self->path.bytes, false, error))
        return false;
    if (commit(self, error) && hand_out_links(self, error))
        return true;
    unlink(self->path.bytes); /* nobody has a link to it */
    return false;
}

static bool open_game(worker *self, pt_error *error)
{
    self->live = pt_live_open(&self->file, self->path.bytes, NULL, (pt_live_style){0}, error);
    if (!self->live)
        return false;
    pt_say_lost_history(self->live, self->path.bytes);
    return self->live->options == 1 ? commit(self, error) : publish(self, error);
}

/* Orders. Each of these gives a status; PT_HTTP_FAILED is the end of the worker. */

static pt_http_status check_turn(const pt_live *live, const pt_order *order, pt_error *error)
{
    uint64_t step = order->request.step;
    if (step != PT_NO_STEP && step != pt_live_steps(live))
        pt_fail(error, "the game is at step %" PRIu64 ", not at step %" PRIu64, pt_live_steps(live),
                step);
    else if (pt_live_mover(live) != order->seat)
        pt_fail(error, live->options > 0 ? "it is not your turn" : "the game is over");
    return pt_failed(error) ? PT_HTTP_CONFLICT : PT_HTTP_OK;
}

static pt_http_status read_action(const pt_live *live, const pt_order *order, pt_action *action,
                                  pt_error *error)
{
    pt_http_status status = check_turn(live, order, error);
    if (status != PT_HTTP_OK || pt_live_read(live, order->request.action, action, error))
        return status;
    return error->status == PT_BAD_INPUT ? PT_HTTP_BAD_REQUEST : PT_HTTP_FAILED;
}

static pt_http_status make_move(worker *self, const pt_order *order, pt_error *error)
{
    const pt_request *request = &order->request;
    int seat = order->seat;
    if (request->step < pt_live_steps(self->live))
        return pt_live_check_repeat(self->live, request->step, request->action, &seat, error)
                   ? PT_HTTP_OK
                   : PT_HTTP_CONFLICT;
    pt_action action = 0;
    pt_http_status status = read_action(self->live, order, &action, error);
    if (status != PT_HTTP_OK)
        return status;
    return pt_live_act(self->live, action, error) && commit(self, error) ? PT_HTTP_OK
                                                                         : PT_HTTP_FAILED;
}

static pt_http_status look(const pt_live *live, const pt_order *order, pt_text *body,
                           pt_error *error)
{
    pt_request_kind kind = order->request.kind;
    pt_action action = 0;
    pt_http_status status = PT_HTTP_OK;
    if (kind == PT_ASK_PREVIEW)
        status = read_action(live, order, &action, error);
    else if (kind == PT_ASK_HINT)
        status = check_turn(live, order, error);
    if (status != PT_HTTP_OK)
        return status;

    if (kind == PT_ASK_PREVIEW)
        pt_answer_print(pt_answer_preview(live, action, error), body);
    else if (kind == PT_ASK_HINT)
        pt_answer_print(pt_answer_hint(live, error), body);
    else if (kind == PT_ASK_INFO)
        pt_answer_print(pt_answer_info(live, order->seat, error), body);
    else
        pt_answer_print(pt_answer_story(live, order->seat), body);
    return pt_failed(error) ? PT_HTTP_FAILED : PT_HTTP_OK;
}

static bool obey(worker *self, pt_error *error)
{
    pt_order order;
    if (recv(self->plan->channel, &order, sizeof order, MSG_WAITALL) != (ssize_t)sizeof order)
        _exit(PT_OK);
    pt_text body = {0};
    pt_error refusal = {0};
    pt_http_status status = order.request.kind == PT_ASK_MOVE
                                ? make_move(self, &order, &refusal)
                                : look(self->live, &order, &body, &refusal);
    if (status == PT_HTTP_FAILED) {
        *error = refusal;
        pt_text_free(&body);
        return false;
    }
    if (status != PT_HTTP_OK)
        pt_answer_print_error(&refusal, &body);
    tell(self, (pt_note){.kind = PT_NOTE_REPLY, .status = status, .ticket = order.ticket}, &body);
    return true;
}

/* Orders come before the agents' moves. */
static bool take_turn(worker *self, pt_error *error)
{
    struct pollfd channel = {.fd = self->plan->channel, .events = POLLIN};
    if (poll(&channel, 1, 0) > 0)
        return obey(self, error);
    if (self->live->options > 0 && !pt_live_waits(self->live))
        return pt_live_step(self->live, NULL, error) && commit(self, error);
    tell(self, (pt_note){.kind = PT_NOTE_RESTING}, &(pt_text){0});
    return obey(self, error);
}

void pt_worker_run(const pt_worker_plan *plan)
{
    worker self = {.plan = plan};
    pt_error error = {0};
    umask(0077); /* a save holds every secret */
    pt_game_path(&self.path, plan->folder, &plan->game, PT_SAVE_ENDING);
    if (self.path.failed)
        _exit(PT_SYSTEM_FAILED);
    pt_watch_set_rescuer(give_up_stuck, &self);
    bool is_well = plan->creation ? create_game(&self, &error) : open_game(&self, &error);
    while (is_well)
        is_well = take_turn(&self, &error);
    give_up(&self, &error);
}
