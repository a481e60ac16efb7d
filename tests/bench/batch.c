/* POSIX has no wait4, the one call that tells a single child's peak memory. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "tests/bench/batch.h"

#include <fcntl.h>
#include <ftw.h>
#include <jansson.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_WORDS = 64, MAX_LINE = 1024 };

typedef struct {
    char folder[PATH_MAX];
    pid_t id;
    double started;
} process;

static _Noreturn void fail_system(const char *what)
{
    perror(what);
    exit(EXIT_FAILURE);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* In the child. It works in its folder, and what it prints goes to files there. */
static _Noreturn void become_playtest(const char *path, const char *folder, const char *command)
{
    char line[MAX_LINE];
    snprintf(line, sizeof line, "playtest %s", command);
    char *words[MAX_WORDS + 1] = {strtok(line, " ")};
    for (int i = 1; i < MAX_WORDS && words[i - 1]; i++)
        words[i] = strtok(NULL, " ");

    char program[PATH_MAX];
    if (realpath(path, program) && chdir(folder) == 0 &&
        dup2(creat("summary", 0600), STDOUT_FILENO) >= 0 &&
        dup2(creat("messages", 0600), STDERR_FILENO) >= 0)
        execv(program, words);
    perror(path);
    _exit(EXIT_FAILURE);
}

void batch_make_folder(const char *program, char *path)
{
    snprintf(path, PATH_MAX, "%s-bench-XXXXXX", program);
    if (!mkdtemp(path))
        fail_system(path);
}

static void spawn(const char *program, const char *command, process *child)
{
    child->started = now();
    child->id = fork();
    if (child->id < 0)
        fail_system("fork");
    if (child->id == 0)
        become_playtest(program, child->folder, command);
}

static void start(const batch *work, process *child)
{
    char line[MAX_LINE];
    snprintf(line, sizeof line,
             "run %s --seed 1 --games %ld --threads %d --log %s --out run --json", work->arguments,
             work->games, work->threads, work->log);
    batch_make_folder(work->program, child->folder);
    spawn(work->program, line, child);
}

/* Waits for whichever child ends next, and returns whether it succeeded. */
static bool reap(const process *children, int count, batch_cost *costs)
{
    int status;
    struct rusage usage;
    pid_t id = wait4(-1, &status, 0, &usage);
    if (id < 0)
        fail_system("wait4");
    for (int i = 0; i < count; i++) {
        if (children[i].id == id)
            costs[i] = (batch_cost){
                .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                .wall_seconds = now() - children[i].started,
                .peak_mib = (double)usage.ru_maxrss / 1024,
            };
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

/* 0 if the summary has none. */
static double read_decisions(const process *child)
{
    char path[sizeof child->folder + sizeof "/summary"];
    snprintf(path, sizeof path, "%.*s/summary", PATH_MAX, child->folder);
    json_t *summary = json_load_file(path, 0, NULL);
    double decisions = json_number_value(json_object_get(summary, "decisions"));
    json_decref(summary);
    return decisions;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void batch_remove_folder(const char *path)
{
    if (nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0)
        fail_system(path);
}

batch_cost batch_command(const char *program, const char *folder, const char *line)
{
    process child;
    batch_cost cost = {0};
    snprintf(child.folder, sizeof child.folder, "%s", folder);
    spawn(program, line, &child);
    if (!reap(&child, 1, &cost)) {
        fprintf(stderr, "`%s` failed; see %s/messages\n", line, folder);
        exit(EXIT_FAILURE);
    }
    return cost;
}

void batch_run_copies(const batch *work, int copies, batch_cost *costs)
{
    process children[MAX_SIDE_BY_SIDE];
    bool succeeded = true;
    for (int i = 0; i < copies; i++)
        start(work, &children[i]);
    for (int i = 0; i < copies; i++)
        succeeded = reap(children, copies, costs) && succeeded;

    for (int i = 0; i < copies; i++) {
        costs[i].decisions = read_decisions(&children[i]);
        if (!succeeded || costs[i].decisions <= 0) {
            fprintf(stderr, "`run %s` failed; see %s/messages\n", work->arguments,
                    children[i].folder);
            exit(EXIT_FAILURE);
        }
        batch_remove_folder(children[i].folder);
    }
}

batch_cost batch_run(const batch *work)
{
    batch_cost cost = {0};
    batch_run_copies(work, 1, &cost);
    return cost;
}
