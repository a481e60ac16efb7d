#include "sim/live/terminal/session.h"

#include "engine/view.h"
#include "sim/cli/console.h"
#include "sim/live/report.h"
#include "sim/live/terminal/input.h"
#include "sim/live/typed.h"

#include <inttypes.h>
#include <unistd.h>

enum { MENU_ROWS = 12, FEWEST_MENU_ROWS = 2, LONG_MENU = 48, BLANK_LINES = 100 };

static bool flush(pt_session *session, pt_error *error)
{
    bool printed = pt_print(&session->screen.text, error);
    session->screen = pt_screen_for_output();
    return printed;
}

/* Returns whether there is a line. If not, the people are leaving. */
static bool ask(pt_session *session, const char *prompt, pt_error *error)
{
    pt_input got = PT_INPUT_TOO_LONG;
    while (got == PT_INPUT_TOO_LONG) {
        pt_text_add(&session->screen.text, prompt);
        got = flush(session, error) ? pt_read_line(&session->line, session->stop) : PT_INPUT_ENDED;
        if (got == PT_INPUT_LINE && !isatty(STDIN_FILENO))
            pt_screen_say(&session->screen, "%s", pt_text_string(&session->line));
        if (got != PT_INPUT_LINE || (!isatty(STDIN_FILENO) && session->line.length == 0))
            pt_text_add_char(&session->screen.text, '\n');
        if (got == PT_INPUT_TOO_LONG)
            pt_screen_say(&session->screen, "That line is longer than %d bytes.", PT_MAX_TYPED);
    }
    if (got == PT_INPUT_STOPPED)
        pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    session->leaving |= got != PT_INPUT_LINE;
    return !session->leaving;
}

static bool keeps_secrets(const pt_live *live)
{
    bool several = (live->people & (live->people - 1)) != 0;
    return several && !live->match.rules->no_secrets;
}

/* Returns where the viewer's news starts, and counts it as told. */
static size_t take_news(pt_session *session)
{
    const pt_live *live = session->live;
    int seat = session->viewer;
    size_t start = seat < 0 ? 0 : session->told[seat];
    for (int other = 0; other < live->match.rules->seats; other++) {
        if (other == seat || !keeps_secrets(live))
            session->told[other] = pt_chronicle_size(&live->chronicle);
    }
    return start;
}

/* It wipes what has scrolled away too, where a terminal can. */
static void wipe_screen(pt_session *session)
{
    if (pt_is_terminal(stdout)) {
        pt_text_add(&session->screen.text, "\033[H\033[2J\033[3J");
        return;
    }
    for (int i = 0; i < BLANK_LINES; i++)
        pt_text_add_char(&session->screen.text, '\n');
}

/* Only commands that tell no secret are taken here. */
static bool wait_for_enter(pt_session *session, const char *prompt, pt_error *error)
{
    while (ask(session, prompt, error) && session->line.length > 0) {
        pt_menu_free(&session->menu);
        if (!pt_session_command(session, pt_text_string(&session->line), error))
            pt_screen_say(&session->screen, "Press Enter alone to go on.");
        if (session->leaving || pt_failed(error))
            return false;
    }
    return !session->leaving;
}

/* The one who leaves first reads what came of their move. Input from a file has no eyes on it. */
static bool hand_over(pt_session *session, int seat, pt_error *error)
{
    const pt_live *live = session->live;
    if (seat == session->viewer || !keeps_secrets(live) || !isatty(STDIN_FILENO))
        return true;
    if (session->viewer != PT_OVER) {
        pt_show_report(&session->screen, live, session->viewer, take_news(session));
        if (!wait_for_enter(session, "Press Enter to hide your screen. ", error))
            return false;
        wipe_screen(session);
    }
    session->viewer = PT_OVER;
    char prompt[80];
    snprintf(prompt, sizeof prompt, "Seat %d: press Enter when nobody else can see. ", seat + 1);
    return wait_for_enter(session, prompt, error);
}

/* Nobody reads a long menu, so it gives way to the board that waits to be printed. */
static int menu_rows(const pt_session *session)
{
    const pt_screen *screen = &session->screen;
    if (screen->height == 0 || session->menu.count < LONG_MENU)
        return MENU_ROWS;
    int used = pt_count_lines(&screen->text) + 2; /* with the note of more, and the prompt */
    return pt_clamp(screen->height - used, FEWEST_MENU_ROWS, MENU_ROWS);
}

bool pt_session_show(pt_session *session, pt_error *error)
{
    pt_screen *screen = &session->screen;
    if (!pt_show_position(screen, session->live, session->viewer, take_news(session), error))
        return false;
    pt_show_status(screen, session->live);
    int more = pt_show_menu(screen, &session->menu, "", menu_rows(session));
    if (more > 0)
        pt_screen_say(screen,
                      "And %d more: \"actions\" lists all, and \"actions WORD\" those with "
                      "a word.",
                      more);
    return true;
}

/* Returns whether the line was an action, and has been played. */
static bool obey(pt_session *session, const char *line, pt_error *error)
{
    if (!*line) {
        pt_screen_say(&session->screen, "Type an action or its number, or \"help\".");
        return false;
    }
    if (pt_session_command(session, line, error))
        return false;
    pt_error refusal = {0};
    int index = 0;
    if (!pt_menu_pick(&session->menu, line, &index, &refusal)) {
        pt_screen_say(&session->screen, "%s", refusal.message);
        return false;
    }
    pt_text_add_char(&session->screen.text, '\n');
    return pt_live_act(session->live, session->menu.actions[index], error);
}

static void take_turn(pt_session *session, pt_error *error)
{
    int seat = pt_live_mover(session->live);
    if (!hand_over(session, seat, error))
        return;
    session->viewer = seat;
    if (pt_live_menu(session->live, &session->menu, error) && pt_session_show(session, error)) {
        bool acted = false;
        while (!acted && !session->leaving && !pt_failed(error) && ask(session, "> ", error))
            acted = obey(session, pt_text_string(&session->line), error);
    }
    pt_menu_free(&session->menu);
}

static void greet(pt_session *session)
{
    const pt_live *live = session->live;
    const pt_lineup *lineup = &live->match.lineup;
    pt_text seats = {0};
    for (int seat = 0; seat < lineup->seats; seat++)
        pt_text_printf(&seats, "%s %d: %s", seat ? ", seat" : "Seat", seat + 1,
                       lineup->specs[lineup->seating[seat]]);
    pt_screen_say(&session->screen, "%s, seed %" PRIu64 ". %s.", live->match.rules->game->name,
                  live->match.seed, pt_text_string(&seats));
    if (live->people && live->options > 0)
        pt_screen_say(&session->screen, "Type an action or its number, or \"help\".");
    pt_text_add_char(&session->screen.text, '\n');
    pt_text_free(&seats);
}

static void show_end(pt_session *session, pt_error *error)
{
    if (session->viewer == PT_OVER)
        session->viewer = pt_live_usual_seat(session->live);
    pt_session_show(session, error);
}

/* An agent may think for long, so a person's move is saved before it is asked. */
static void play_on(pt_session *session, pt_error *error)
{
    pt_live *live = session->live;
    while (!session->leaving && flush(session, error) &&
           pt_live_advance(live, session->stop, error)) {
        if (session->viewer != PT_OVER)
            pt_session_autosave(session);
        if (live->options == 0) {
            show_end(session, error);
            return;
        }
        take_turn(session, error);
        if (pt_failed(error))
            return;
        if (!session->leaving)
            pt_session_autosave(session);
    }
}

bool pt_session_play(pt_session *session, pt_error *error)
{
    const pt_live *live = session->live;
    session->screen = pt_screen_for_output();
    session->viewer = PT_OVER;
    session->saved_steps = pt_live_steps(live);
    for (int seat = 0; seat < live->match.rules->seats; seat++)
        session->told[seat] = pt_live_report_start(live, seat);
    greet(session);
    play_on(session, error);
    if (live->options > 0 && session->viewer != PT_OVER && keeps_secrets(live) &&
        isatty(STDIN_FILENO) && session->leaving)
        wipe_screen(session);

    pt_error closing = {0};
    flush(session, &closing);
    pt_session_close(session, &closing);
    if (pt_failed(&closing) && (!pt_failed(error) || error->status == PT_INTERRUPTED))
        *error = closing;
    return !pt_failed(error);
}

void pt_session_free(pt_session *session)
{
    pt_menu_free(&session->menu);
    pt_text_free(&session->screen.text);
    pt_text_free(&session->line);
    pt_save_file_free(&session->file);
    pt_live_destroy(session->live);
}
