#include "sim/commands/commands.h"

#include "sim/cli/interrupt.h"
#include "sim/live/notices.h"
#include "sim/live/terminal/session.h"
#include "sim/load/json.h"
#include "sim/script/watch.h"
#include "sim/table/saved_game.h"

#include <sys/stat.h>

static const pt_flag save_flag = {
    "--save", "FILE", "save here after every move (default: FILE, or results/GAME-SEED-play.json)",
    false};
static const pt_flag force_flag = {"--force", NULL, "replace what is at --save or in --out", false};

/* A rule pack is JSON too. One that comes through a pipe can be read only once. */
static bool names_a_save(const char *path)
{
    struct stat status;
    if (pt_is_shipped(path) || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    json_t *json = pt_json_read(path, &(pt_error){0});
    bool is_save = pt_is_saved_game(json) && json_object_get(json, "rules_version");
    json_decref(json);
    return is_save;
}

/* A position that a designer saved from a replay stays as it is, to be tried again. */
static bool open_game(pt_session *session, pt_error *error)
{
    const pt_arguments *arguments = session->arguments;
    const char *path = arguments->operand;
    if (!names_a_save(path)) {
        session->live = pt_live_start(arguments, "play", (pt_live_style){0}, error);
        return session->live != NULL;
    }
    session->live = pt_live_open(&session->file, path, arguments, (pt_live_style){0}, error);
    if (!session->live)
        return false;
    pt_say_lost_history(session->live, path);
    if (session->live->was_position || session->live->lost_history)
        pt_save_file_free(&session->file);
    return true;
}

static bool claim_files(pt_session *session, pt_error *error)
{
    const char *path = pt_flag_value(session->arguments, &save_flag);
    bool is_open = path && session->file.path && strcmp(path, session->file.path) == 0;
    if (path && !is_open && !pt_save_file_claim(&session->file, path, session->force, error))
        return pt_error_place(error, "%s", save_flag.name);
    return session->live->options == 0 ||
           pt_check_live_out(session->arguments, session->force, error);
}

/* Until play begins, the command can start again as any other does. */
static bool end_if_playing(void *user)
{
    const pt_session *session = user;
    if (session->stop)
        pt_end_stuck_game(session->live, session->arguments,
                          session->file.is_known ? session->file.path : NULL);
    return false;
}

static bool play(const pt_arguments *arguments, pt_error *error)
{
    pt_session session = {.arguments = arguments,
                          .force = pt_flag_value(arguments, &force_flag) != NULL};
    pt_watch_set_rescuer(end_if_playing, &session);
    if (open_game(&session, error) && claim_files(&session, error)) {
        session.stop = pt_catch_interrupts();
        pt_session_play(&session, error);
    }
    pt_session_free(&session);
    pt_watch_set_rescuer(NULL, NULL);
    return !pt_failed(error);
}

static const pt_flag *const flags[] = {PT_LIVE_FLAGS, &save_flag, &pt_flag_live_out, &force_flag,
                                       NULL};

const pt_command pt_play_command = {
    .name = "play",
    .summary = "play a game in the terminal, against agents or people",
    .operand = "a game or a saved game",
    .usage = "Usage: playtest play GAME [FLAGS]\n"
             "       playtest play FILE [FLAGS]\n\n"
             "Plays a new game, or goes on with a saved one. You take seat 1, and the game's\n"
             "default agent takes the others. At the prompt, type an action or its number, or\n"
             "info, hint, save, help or quit.\n\n"
             "The game is saved after every move, and a finished one is kept as a run. FILE\n"
             "may also be a position from replay --save, which is left as it is.\n",
    .flags = flags,
    .examples = "  playtest play connect4 --agent mcts\n"
                "  playtest play talisman --players 3 --seat 2 --save my-game.json\n"
                "  playtest play durak --agent human --agent human --agent mcts\n"
                "  playtest play my-game.json\n",
    .run = play,
};
