#include "sim/commands/commands.h"

#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/live/notices.h"
#include "sim/live/save.h"
#include "sim/live/show.h"
#include "sim/live/typed.h"
#include "sim/plugins/plugin_pack.h"
#include "sim/script/watch.h"

#include <inttypes.h>

#define ANY_STEP UINT64_MAX

static const pt_flag new_flag = {"--new", "GAME", "start a game in FILE, in place of an action",
                                 false};
static const pt_flag at_flag = {
    "--at", "STEP", "act only at this step, as a view shows it; a repeat is answered, not applied",
    false};
static const pt_flag json_flag = {"--json", NULL, "print the view as JSON", false};
static const pt_flag force_flag = {"--force", NULL, "replace FILE with --new, or a run in --out",
                                   false};

typedef struct {
    const pt_arguments *arguments;
    pt_text action; /* empty if none is given */
    uint64_t at;
    bool force;
    pt_save_file file;
    pt_live *live;
    int seat; /* who acts, and is answered; PT_OVER until that is known */
    bool repeated;
    bool is_saved;
    pt_text run;
} step_job;

static bool read_flags(step_job *job, pt_error *error)
{
    const pt_arguments *arguments = job->arguments;
    for (int i = 1; i < arguments->operand_count; i++)
        pt_text_printf(&job->action, "%s%s", i > 1 ? " " : "", arguments->operands[i]);
    job->force = pt_flag_value(arguments, &force_flag) != NULL;
    if (pt_flag_value(arguments, &new_flag) && job->action.length > 0)
        return pt_fail(error, "--new takes no action; start the game first, and see its actions");
    if (pt_flag_value(arguments, &at_flag) && job->action.length == 0)
        return pt_fail(error, "--at needs an action; see: playtest step --help");
    return pt_flag_count(arguments, &at_flag, 0, PT_MAX_ACTIONS, &job->at, error);
}

static bool read_seat(step_job *job, pt_error *error)
{
    int number = 0;
    bool read = pt_flag_int(job->arguments, &pt_flag_seat, 1, PT_MAX_SEATS, &number, error);
    job->seat = number > 0 ? number - 1 : PT_OVER;
    return read;
}

static bool start_game(step_job *job, const char *game, pt_error *error)
{
    pt_arguments arguments = *job->arguments;
    arguments.operand = game;
    if (pt_is_plugin_file(game))
        pt_plugin_allow(game);
    if (!pt_save_file_claim(&job->file, job->arguments->operand, job->force, error))
        return false;
    job->live = pt_live_start(&arguments, "play", (pt_live_style){0}, error);
    return job->live && read_seat(job, error) && pt_live_advance(job->live, NULL, error) &&
           pt_live_save(job->live, &job->file, error);
}

static bool act(step_job *job, pt_error *error)
{
    pt_live *live = job->live;
    int mover = pt_live_mover(live);
    if (mover != PT_OVER && !pt_live_is_person(live, mover))
        return pt_fail(error, "the agent in seat %d is to act; step without an action lets it",
                       mover + 1);
    if (mover != PT_OVER && job->seat != PT_OVER && job->seat != mover)
        return pt_fail_as(error, PT_CHECK_FAILED, "seat %d is to act, not seat %d", mover + 1,
                          job->seat + 1);
    job->seat = mover;
    pt_action action = 0;
    return pt_live_read(live, pt_text_string(&job->action), &action, error) &&
           pt_live_act(live, action, error);
}

static bool take_step(step_job *job, pt_error *error)
{
    const char *path = job->arguments->operand;
    pt_live_destroy(job->live);
    job->live = pt_live_open(&job->file, path, job->arguments, (pt_live_style){0}, error);
    if (!job->live || !read_seat(job, error))
        return false;
    pt_live *live = job->live;
    pt_say_lost_history(live, path);
    if (job->at != ANY_STEP && job->at != pt_live_steps(live)) {
        job->repeated =
            pt_live_check_repeat(live, job->at, pt_text_string(&job->action), &job->seat, error);
        return job->repeated;
    }
    if (job->action.length == 0 && (live->options == 0 || pt_live_waits(live))) {
        if (live->options > 0)
            pt_say("No action is given, and a person is to act, so nothing has changed.");
        return true;
    }
    return (job->action.length == 0 || act(job, error)) && pt_live_advance(live, NULL, error) &&
           pt_live_save(live, &job->file, error);
}

/* With --at, the loser of a race can tell from the winner's save whether it was the same step. */
static bool step_once(step_job *job, pt_error *error)
{
    if (take_step(job, error) || !job->file.was_beaten || job->at == ANY_STEP)
        return !pt_failed(error);
    *error = (pt_error){0};
    return take_step(job, error);
}

static bool answer(step_job *job, pt_error *error)
{
    int seat = job->seat == PT_OVER ? pt_live_usual_seat(job->live) : job->seat;
    pt_screen screen = pt_screen_for_output();
    if (pt_flag_value(job->arguments, &json_flag)) {
        json_t *shown = pt_live_show_json(job->live, seat, error);
        pt_json_put(&shown, "repeated", json_boolean(job->repeated));
        if (job->run.length > 0)
            pt_json_put(&shown, "run", pt_argument_json(pt_text_string(&job->run)));
        pt_json_add_text(shown, &screen.text);
        json_decref(shown);
    } else {
        pt_show_all(&screen, job->live, seat, error);
    }
    if (!pt_failed(error))
        return pt_print(&screen.text, error);
    pt_text_free(&screen.text);
    return false;
}

/* The step is saved by now, so it is answered whatever becomes of the run. */
static bool conclude(step_job *job, pt_error *error)
{
    job->is_saved = true;
    if (job->repeated)
        pt_say("That action was already played at step %" PRIu64 ", and is not applied again.",
               job->at);
    pt_error keeping = {0};
    if (job->live->options == 0)
        pt_keep_and_say(job->live, job->arguments, job->force, &job->run, &keeping);
    if (answer(job, error))
        *error = keeping;
    return !pt_failed(error) || pt_error_add(error, " (the step itself is saved)");
}

/* If the command started again now, it would play its action twice. */
static bool end_if_saved(void *user)
{
    const step_job *job = user;
    if (job->is_saved)
        pt_end_stuck_game(job->live, job->arguments, job->file.path);
    return false;
}

static bool step(const pt_arguments *arguments, pt_error *error)
{
    step_job job = {.arguments = arguments, .at = ANY_STEP};
    const char *game = pt_flag_value(arguments, &new_flag);
    pt_watch_set_rescuer(end_if_saved, &job);
    bool done = read_flags(&job, error) &&
                (game ? start_game(&job, game, error) : step_once(&job, error)) &&
                conclude(&job, error);
    pt_live_destroy(job.live);
    pt_watch_set_rescuer(NULL, NULL);
    pt_save_file_free(&job.file);
    pt_text_free(&job.action);
    pt_text_free(&job.run);
    return done;
}

static const pt_flag *const flags[] = {&at_flag,          &json_flag,  &new_flag, PT_LIVE_FLAGS,
                                       &pt_flag_live_out, &force_flag, NULL};

const pt_command pt_step_command = {
    .name = "step",
    .summary = "play one action in a saved game",
    .operand = "a saved game",
    .more_operands = INT_MAX,
    .usage = "Usage: playtest step FILE [ACTION] [--at STEP] [--seat N] [--json]\n"
             "       playtest step FILE --new GAME [FLAGS]\n\n"
             "Plays an action for the person who is to act, lets the agents play until a\n"
             "person is to act again, replaces FILE, and shows what that person sees. ACTION\n"
             "is a text or a number, as in play. Of two steps at once, one fails with status\n"
             "1.\n\n"
             "A finished game is kept as a run.\n",
    .flags = flags,
    .examples = "  playtest step game.json --new talisman --players 2 --seed 7\n"
                "  playtest step game.json 2\n"
                "  playtest step game.json go north --at 12\n"
                "  playtest step game.json 1 --json | jq -r '.actions[].text'\n",
    .run = step,
};
