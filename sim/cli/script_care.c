#include "sim/cli/script_care.h"

#include "engine/names.h"
#include "engine/script/script.h"
#include "sim/cli/console.h"
#include "sim/cli/match_flags.h"
#include "sim/cli/opening_flags.h"
#include "sim/cli/shell.h"
#include "sim/script/watch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define COMPILER_OFF PT_COMPILER_VARIABLE "=off"

extern char **environ;

/* Starting again. */

static struct {
    char **argv;
    bool takes_seed;
    char seed[32]; /* as a flag; empty unless one was chosen */
} invocation;

/* A new list: the first `place` of `words`, then `word` unless it is empty, then the rest. */
static char **with_word(char **words, size_t place, char *word)
{
    size_t count = 0;
    while (words[count])
        count++;
    char **longer = (char **)calloc(count + 2, sizeof(char *));
    for (size_t from = 0, to = 0; longer && from <= count; from++) {
        if (from == place && *word)
            longer[to++] = word;
        longer[to++] = words[from];
    }
    return longer;
}

static void give_up(const char *why)
{
    pt_say("playtest: the script is stuck, and %s", why);
    _exit(PT_CHECK_FAILED);
}

/* This also ends the stuck thread, which nothing else can. */
static void start_again(const pt_context *context)
{
    (void)context;
    static char compiler_off[] = COMPILER_OFF;
    pt_say("One call of the script has run for %g s. Starting again with the compiler off, to "
           "find its line.",
           pt_watch_patience());
    char **argv = with_word(invocation.argv, 2, invocation.seed);
    char **environment = with_word(environ, 0, compiler_off);
    if (argv && environment) {
        environ = environment;
        execv("/proc/self/exe", argv);
        execvp(argv[0], argv);
    }
    give_up("the program cannot start itself; run the command again with " COMPILER_OFF);
}

static void give_up_interpreted(const pt_context *context)
{
    pt_say("%s: " PT_STUCK_INSIDE, pt_script_place(context));
    give_up("nothing can interrupt it");
}

static void give_up_loading(const pt_context *context)
{
    pt_say("%s: " PT_STUCK_INSIDE, pt_script_place(context));
    pt_say("playtest: the script is stuck while it loads");
    _exit(PT_BAD_INPUT);
}

static bool read_plan(pt_watch_plan *plan, pt_error *error)
{
    const char *compiler = getenv(PT_COMPILER_VARIABLE);
    plan->interprets = compiler && pt_name_equal(compiler, "off");
    if (compiler && *compiler && !plan->interprets && !pt_name_equal(compiler, "on"))
        return pt_fail(error, PT_COMPILER_VARIABLE ": expected on or off, found \"%.200s\"",
                       compiler);
    plan->give_up = plan->interprets ? give_up_interpreted : start_again;
    plan->give_up_loading = give_up_loading;

    const char *patience = getenv(PT_PATIENCE_VARIABLE);
    char *end = NULL;
    plan->patience = patience && *patience ? strtod(patience, &end) : PT_USUAL_PATIENCE;
    if ((end && *end) || !(plan->patience >= 0.1 && plan->patience <= 1e6))
        return pt_fail(
            error, PT_PATIENCE_VARIABLE ": expected seconds from 0.1 to 1000000, found \"%.200s\"",
            patience);
    return true;
}

bool pt_watch_scripts(const pt_command *command, char **argv, pt_error *error)
{
    invocation.argv = argv;
    for (const pt_flag *const *flag = command->flags; *flag; flag++)
        invocation.takes_seed |= *flag == &pt_flag_seed;
    pt_watch_plan plan = {0};
    if (!read_plan(&plan, error))
        return false;
    pt_watch_arm(plan);
    return true;
}

void pt_interpret_scripts(void)
{
    pt_watch_arm((pt_watch_plan){
        .patience = pt_watch_patience(), .interprets = true, .give_up = give_up_interpreted});
}

void pt_remember_seed(uint64_t seed)
{
    if (invocation.takes_seed && !invocation.seed[0])
        snprintf(invocation.seed, sizeof invocation.seed, "%s=%" PRIu64, pt_flag_seed.name, seed);
}

/* Telling. */

static void say_trace(const char *trace)
{
    for (const char *line = trace; *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        pt_say("%.*s", length, line);
        line += length;
    }
}

void pt_say_error(const pt_error *error)
{
    const char *trace = strstr(error->message, "\n  traceback:\n");
    int length = (int)(trace ? (size_t)(trace - error->message) : strlen(error->message));
    pt_say("playtest: %s%s%.*s", error->path, error->path[0] ? ": " : "", length, error->message);
    if (trace)
        say_trace(trace + 1);
}

bool pt_check_script(const pt_context *context, pt_error *error)
{
    const char *failure = pt_script_failure(context);
    if (!failure)
        return true;
    say_trace(failure);
    *error = (pt_error){0};
    return pt_fail_as(error, PT_CHECK_FAILED, "the script failed");
}

static void say_replay(pt_mishap *mishap, const pt_arguments *arguments)
{
    pt_text command = {0};
    pt_text_add(&command, mishap->interpreted ? " " COMPILER_OFF : "");
    pt_shell_add(&command, arguments->program);
    pt_text_printf(&command, " replay%s", pt_text_string(&mishap->flags));
    const pt_flag *const others[] = {&pt_flag_from, &pt_flag_openings, &pt_flag_move_timeout};
    for (int i = 0; i < PT_COUNT(others); i++) {
        const char *value = pt_flag_value(arguments, others[i]);
        if (value) {
            pt_shell_add(&command, others[i]->name);
            pt_shell_add(&command, value);
        }
    }
    pt_say("Replay that game:");
    fprintf(stderr, " %s\n", pt_text_string(&command));
    pt_text_free(&command);
}

bool pt_fail_mishap(pt_mishap *mishap, const pt_arguments *arguments, pt_error *error)
{
    fputc('\n', stderr);
    say_trace(pt_text_string(&mishap->trace));
    if (mishap->stuck)
        pt_say("If one call rightly needs more than %g s, set " PT_PATIENCE_VARIABLE " to more.",
               pt_watch_patience());
    say_replay(mishap, arguments);
    *error = (pt_error){0};
    return pt_fail_as(error, PT_CHECK_FAILED, "the script %s in game %" PRIu64,
                      mishap->stuck ? "got stuck" : "failed", mishap->game);
}
