#include "sim/cluster/ranks.h"

#include "engine/names.h"
#include "engine/rng.h"
#include "sim/batch/helpers.h"
#include "sim/cli/console.h"
#include "sim/cli/interrupt.h"
#include "sim/cluster/follower.h"
#include "sim/cluster/leader.h"
#include "sim/load/count.h"
#include "sim/version.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* As Open MPI's mpirun, MPICH's and Slurm's srun tell it. To ask MPI itself would cost a process
 * on its own a third of a second, and a build without MPI could not. */
static const struct {
    const char *rank;
    const char *count;
} launchers[] = {
    {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
    {"PMI_RANK", "PMI_SIZE"},
    {"PMIX_RANK", "SLURM_STEP_NUM_TASKS"},
};

/* -1 if it holds no such number. */
static int number_in(const char *variable)
{
    const char *text = getenv(variable);
    uint64_t number;
    return text && pt_parse_count(text, &number) && number <= INT_MAX ? (int)number : -1;
}

static pt_ranks find_ranks(void)
{
    const char *choice = getenv(PT_MPI_VARIABLE);
    bool is_off = choice && pt_name_equal(choice, "off");
    for (int i = 0; i < PT_COUNT(launchers) && !is_off; i++) {
        pt_ranks ranks = {number_in(launchers[i].rank), number_in(launchers[i].count), false};
        if (ranks.rank >= 0 && ranks.rank < ranks.count)
            return ranks;
    }
    return (pt_ranks){.count = 1};
}

static pt_hello hello_of(char *const *words)
{
    pt_hello hello = {.version = PT_VERSION, .threads = pt_batch_usual_threads()};
    for (; *words; words++) {
        for (size_t i = 0, length = strlen(*words); i <= length; i++)
            hello.command = pt_mix(hello.command, (unsigned char)(*words)[i]);
    }
    return hello;
}

/* A launcher copies each rank's standard error from a pipe to its own. On the machine where the
 * user started it, it is the rank's parent. */
static bool errors_reach_terminal(void)
{
    struct stat own;
    char link[64];
    char target[64] = "";
    snprintf(link, sizeof link, "/proc/%ld/fd/%d", (long)getppid(), STDERR_FILENO);
    return fstat(STDERR_FILENO, &own) == 0 && S_ISFIFO(own.st_mode) &&
           readlink(link, target, sizeof target - 1) > 0 &&
           (strstr(target, "/dev/pts/") == target || strstr(target, "/dev/tty") == target);
}

bool pt_ranks_join(pt_ranks *ranks, char *const *words, pt_error *error)
{
    *ranks = find_ranks();
    if (ranks->count == 1)
        return true;
    /* A program that this one starts inherits the launcher's variables, and is no rank. */
    setenv(PT_MPI_VARIABLE, "off", 1);
    /* mpirun gives each rank a terminal, even if its own output goes to a file. */
    setenv("NO_COLOR", "1", 1);
    if (ranks->rank == 0 && errors_reach_terminal())
        pt_note_errors_reach_terminal();
    pt_error unheard = {0};
    ranks->linked = pt_link_open(ranks->count, ranks->rank == 0 ? error : &unheard);
    pt_hello hello = hello_of(words);
    if (ranks->rank > 0 || (ranks->linked && pt_lead(ranks->count, &hello, error)))
        return true;
    return pt_error_add(error, " (or set " PT_MPI_VARIABLE "=off for each to work on its own)");
}

void pt_ranks_follow(const pt_ranks *ranks, char *const *words)
{
    pt_hello hello = hello_of(words);
    if (ranks->linked)
        pt_follow(&hello, pt_catch_hang_ups_too());
}

void pt_ranks_say_shares(const pt_ranks *ranks)
{
    if (ranks->linked)
        pt_leader_say_shares();
}

void pt_ranks_leave(const pt_ranks *ranks)
{
    if (!ranks->linked)
        return;
    if (ranks->rank == 0)
        pt_leader_quit(ranks->count);
    pt_link_close();
}
