#include "sim/cli/program.h"

#include "engine/names.h"
#include "sim/cli/console.h"
#include "sim/cli/help.h"
#include "sim/cli/plugin_flag.h"
#include "sim/cli/script_care.h"
#include "sim/cluster/ranks.h"
#include "sim/commands/commands.h"
#include "sim/script/watch.h"
#include "sim/version.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const pt_command *const commands[] = {
    &pt_run_command,
    &pt_report_command,
    &pt_merge_command,
    &pt_replay_command,
    &pt_diff_command,
    &pt_sweep_command,
    &pt_tune_command,
    &pt_compare_command,
    &pt_test_command,
    &pt_check_command,
    &pt_verify_command,
    &pt_perft_command,
    &pt_solve_command,
    &pt_list_command,
    &pt_new_command,
    &pt_play_command,
    &pt_step_command,
    &pt_view_command,
    &pt_protocol_command,
    &pt_serve_command,
    &pt_host_command,
    &pt_join_command,
    NULL,
};

const pt_command *const *pt_program_commands(void)
{
    return commands;
}

static const pt_command *find_command(const char *name, pt_error *error)
{
    pt_suggestion suggestion = {.wanted = name};
    for (const pt_command *const *command = commands; *command; command++) {
        if (pt_name_equal((*command)->name, name))
            return *command;
        pt_suggestion_offer(&suggestion, (*command)->name);
    }
    pt_suggestion_offer_words(&suggestion, PT_WORDS("--help", "--version"));
    pt_fail_unknown(error, "command", &suggestion);
    return NULL;
}

/* The program's help if `command` is NULL. */
static bool print_help(const pt_command *command, pt_error *error)
{
    pt_text text = {0};
    if (command)
        pt_help_add_command(&text, command);
    else
        pt_help_add_program(&text, commands);
    return pt_print(&text, error);
}

static bool print_version(pt_error *error)
{
    pt_text text = {0};
    pt_text_add(&text, "playtest " PT_VERSION "\n");
    return pt_print(&text, error);
}

static bool run_command(const pt_command *command, char **argv, pt_error *error)
{
    pt_arguments arguments = {.program = argv[0]};
    bool done = pt_arguments_parse(&arguments, command, argv + 2, error) &&
                pt_watch_scripts(command, argv, error);
    if (done) {
        pt_allow_named_plugins(&arguments);
        done = arguments.wants_help ? print_help(command, error) : command->run(&arguments, error);
    }
    pt_arguments_free(&arguments);
    return done;
}

static bool dispatch(char **argv, pt_error *error)
{
    if (pt_word_index(PT_WORDS("--version", "-V"), argv[1]) >= 0)
        return print_version(error);
    bool wants_help = pt_word_index(PT_WORDS("help", "--help", "-h"), argv[1]) >= 0;
    if (wants_help && !argv[2])
        return print_help(NULL, error);
    const pt_command *command = find_command(argv[wants_help ? 2 : 1], error);
    if (!command)
        return false;
    return wants_help ? print_help(command, error) : run_command(command, argv, error);
}

static int refuse_with_help(void)
{
    pt_text text = {0};
    pt_help_add_program(&text, commands);
    fputs(pt_text_string(&text), stderr);
    pt_text_free(&text);
    return PT_BAD_INPUT;
}

static int lead(const pt_ranks *ranks, char **argv, pt_error *error)
{
    if (!argv[1])
        return refuse_with_help();
    if (!pt_failed(error))
        dispatch(argv, error);
    pt_ranks_say_shares(ranks);
    pt_forgive_closed_pipe(error);
    if (pt_failed(error))
        pt_say_error(error);
    return (int)error->status;
}

/* Rank 0 has the same words, and says what is wrong with them. */
static int follow(const pt_ranks *ranks, char **argv)
{
    pt_error unheard = {0};
    pt_arguments arguments = {.program = argv[0]};
    const pt_command *command = argv[1] ? find_command(argv[1], &unheard) : NULL;
    if (command && pt_arguments_parse(&arguments, command, argv + 2, &unheard)) {
        pt_watch_scripts(command, argv, &unheard);
        pt_allow_named_plugins(&arguments);
    }
    pt_ranks_follow(ranks, argv + 1);
    pt_arguments_free(&arguments);
    return PT_OK;
}

/* A stream that was closed would get the number of the next file opened, and be written into it.
 * Opened the wrong way round, it still fails each use. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

int pt_main(int argc, char **argv)
{
    if (argc < 1)
        return refuse_with_help();
    fill_closed_streams();
    /* A write past a file-size limit then fails like any other. */
    signal(SIGXFSZ, SIG_IGN);
    pt_put_off_closed_pipes();
    pt_error error = {0};
    pt_ranks ranks;
    pt_ranks_join(&ranks, argv + 1, &error);
    int status = ranks.rank == 0 ? lead(&ranks, argv, &error) : follow(&ranks, argv);
    pt_ranks_leave(&ranks);
    if (status == PT_OK)
        pt_end_if_pipe_closed();
    if (pt_watch_has_strays()) {
        fflush(NULL);
        _exit(status);
    }
    return status;
}
