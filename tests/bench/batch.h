/* Runs the program as a user would, and measures it from outside. */
#ifndef PT_TESTS_BENCH_BATCH_H
#define PT_TESTS_BENCH_BATCH_H

enum { MAX_SIDE_BY_SIDE = 2 };

typedef struct {
    const char *program;
    const char *arguments; /* the game and its flags, split at spaces */
    long games;
    int threads;
    const char *log;
} batch;

typedef struct {
    double decisions;
    double cpu_seconds; /* in the program and in the kernel on its behalf */
    double wall_seconds;
    double peak_mib;
} batch_cost;

/* Runs `copies` of the batch side by side, each in a temporary folder beside the program, and fills
 * as many costs. If one fails, says why and exits. */
void batch_run_copies(const batch *work, int copies, batch_cost *costs);

batch_cost batch_run(const batch *work);

/* Makes a temporary folder beside the program, in `path`, which has room for PATH_MAX. */
void batch_make_folder(const char *program, char *path);
void batch_remove_folder(const char *path);

/* Runs any command in a folder. `line` is split at spaces, and the cost has no decisions. If it
 * fails, says why and exits. */
batch_cost batch_command(const char *program, const char *folder, const char *line);

#endif
