/* A session's game is on disk after every move, so no way of leaving loses one. */
#include "sim/live/terminal/session.h"

#include "engine/script/script.h"
#include "sim/cli/console.h"
#include "sim/live/keep.h"
#include "sim/live/notices.h"
#include "sim/load/files.h"

#include <stdlib.h>
#include <unistd.h>

static bool choose_file(pt_session *session, pt_error *error)
{
    pt_text path = {0};
    for (int number = 1; number == 1 || pt_file_exists(pt_text_string(&path)); number++) {
        pt_text_clear(&path);
        pt_live_add_usual_path(session->live, number, ".json", &path);
    }
    session->chose_file = pt_save_file_claim(&session->file, pt_text_string(&path), false, error);
    pt_text_free(&path);
    return session->chose_file;
}

/* If another player has moved in the same file, both games are kept. */
static bool write_save(pt_session *session, pt_error *error)
{
    pt_save_file *file = &session->file;
    if (!file->path && !choose_file(session, error))
        return false;
    if (!pt_live_save(session->live, file, error) && file->was_beaten) {
        *error = (pt_error){0};
        pt_screen_say(&session->screen, "%s was changed by another player or program.", file->path);
        if (choose_file(session, error) && pt_live_save(session->live, file, error))
            pt_screen_say(&session->screen, "This game goes on in %s.", file->path);
    }
    if (pt_failed(error))
        return false;
    session->saved_steps = pt_live_steps(session->live);
    session->warned = false;
    return true;
}

static bool has_news(const pt_session *session)
{
    const pt_live *live = session->live;
    return pt_live_steps(live) != session->saved_steps ||
           (live->options == 0 && pt_is_forfeit(live->table->result.outcome.end));
}

void pt_session_autosave(pt_session *session)
{
    pt_error error = {0};
    if (!has_news(session) || write_save(session, &error) || session->warned)
        return;
    session->warned = true;
    pt_screen_say(&session->screen, "Not saved: %s. Give another place with \"save FILE\".",
                  error.message);
}

static void remove_own_file(pt_session *session)
{
    if (session->chose_file && session->file.path && session->file.is_known)
        unlink(session->file.path);
    session->chose_file = false;
}

static bool move_to(pt_session *session, const char *typed, pt_error *error)
{
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    pt_text text = {0};
    pt_text_printf(&text, "%s%s", home ? home : "", home ? typed + 1 : typed);
    const char *path = pt_text_string(&text);
    pt_save_file file = {0};
    if (session->file.path && strcmp(path, session->file.path) == 0) {
        session->chose_file = false;
    } else if (pt_file_exists(path)) {
        pt_fail(error, "%s exists; choose another name", path);
    } else if (pt_save_file_claim(&file, path, false, error) &&
               pt_live_save(session->live, &file, error)) {
        remove_own_file(session);
        pt_save_file old = session->file;
        session->file = file;
        file = old;
    }
    pt_save_file_free(&file);
    pt_text_free(&text);
    return !pt_failed(error);
}

bool pt_session_save(pt_session *session, const char *path, pt_error *error)
{
    if ((*path && !move_to(session, path, error)) || !write_save(session, error))
        return false;
    session->chose_file = false; /* the person now counts on it */
    return true;
}

static bool keep_run(pt_session *session, pt_error *error)
{
    pt_text folder = {0};
    bool kept = pt_keep_and_say(session->live, session->arguments, session->force, &folder, error);
    pt_text_free(&folder);
    if (kept)
        remove_own_file(session);
    else if (session->file.is_known)
        pt_error_add(error, " (the game is saved in %s)", session->file.path);
    return kept;
}

/* A game that nobody has moved in comes again from its seed, so it needs no file of its own. */
static bool needs_saving(const pt_session *session)
{
    if (pt_script_failure(session->live->table->context))
        return false;
    return session->file.path && (has_news(session) || !session->file.is_known);
}

bool pt_session_close(pt_session *session, pt_error *error)
{
    const pt_live *live = session->live;
    pt_error saving = {0};
    if (needs_saving(session))
        write_save(session, &saving);
    pt_print(&session->screen.text, error);
    if (live->options == 0 && !pt_script_failure(live->table->context))
        return keep_run(session, error);
    if (pt_failed(&saving))
        return pt_fail_as(error, saving.status, "%s", saving.message);
    if (session->file.is_known) {
        pt_say("The game is saved. To go on:");
        pt_say_live_command(live, session->arguments, "play", session->file.path, "");
    }
    return true;
}
