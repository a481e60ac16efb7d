/* Measures the rows of rows.c and scale.c, and prints each figure beside its target.
 * Usage: bench PROGRAM [--quick] [ROW...]
 *
 * Machines are noisy, so the two sides of a comparison take turns, and the figure is the median of
 * the ratios of those pairs. */
#include "engine/base.h"
#include "tests/bench/baseline.h"
#include "tests/bench/batch.h"
#include "tests/bench/rows.h"
#include "tests/bench/scale.h"
#include "tests/bench/ticks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ROUNDS = 21, NAME_WIDTH = 15 };

/* Peak memory varies by about this much between equal runs. */
static const double SAME_MIB = 1;

/* And by this much where threads draw the pages of whole games, which differ between runs. */
static const double SAME_WITH_PAGES_MIB = 4;

/* Time in proportion to the work, with a tenth for the noise in one long sample. */
static const double MOST_TIMES = 1.1 * SCALE;

/* Stands for all the rows of scale.c. */
static const char SCALE_ROWS[] = "10x";

typedef struct {
    int rounds;     /* odd, so that a median is one of the samples */
    double seconds; /* of each sample */
    long baseline_games;
    long memory_games; /* and ten times as many */
    long logged_games; /* as in a default run, since pages are not in proportion to games */
    long scaled_games; /* and ten times as many */
} effort;

static const effort full_effort = {MAX_ROUNDS, 0.5, 3000000, 100000, 10000, 10000};
static const effort quick_effort = {1, 0.1, 300000, 10000, 300, 50};

/* One sample of one side of a comparison, in decisions per second. */
typedef double sampler(batch work, const effort *plan);

static double baseline_speed(batch work, const effort *plan)
{
    (void)work;
    baseline_result result = baseline_play(plan->baseline_games);
    return (double)result.decisions / result.cpu_seconds;
}

static double plain_speed(batch work, const effort *plan)
{
    (void)plan;
    batch_cost cost = batch_run(&work);
    return cost.decisions / cost.cpu_seconds;
}

static double logged_speed(batch work, const effort *plan)
{
    work.log = "moves";
    return plain_speed(work, plan);
}

static double two_threads_speed(batch work, const effort *plan)
{
    (void)plan;
    work.threads = 2;
    work.games *= 2;
    batch_cost cost = batch_run(&work);
    return cost.decisions / cost.wall_seconds;
}

static double two_runs_speed(batch work, const effort *plan)
{
    (void)plan;
    batch_cost costs[2];
    batch_run_copies(&work, 2, costs);
    return costs[0].decisions / costs[0].wall_seconds + costs[1].decisions / costs[1].wall_seconds;
}

static int compare_numbers(const void *a, const void *b)
{
    double left = *(const double *)a;
    double right = *(const double *)b;
    return (left > right) - (left < right);
}

static double median(double *samples, int count)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_numbers);
    return samples[count / 2];
}

/* How many games take about as long as a sample should. A script is slow to start, so its samples
 * are longer. */
static long games_for_sample(batch work, const effort *plan)
{
    enum { START_UPS = 30 };
    work.games = 1;
    double wanted = fmax(plan->seconds, START_UPS * batch_run(&work).cpu_seconds);
    for (work.games = 16;; work.games *= 4) {
        double seconds = batch_run(&work).cpu_seconds;
        if (seconds >= wanted / 4)
            return lround(ceil((double)work.games * wanted / seconds));
    }
}

/* Medians. The speeds are in millions of decisions per second. */
typedef struct {
    double subject;
    double reference;
    double ratio;
} comparison;

static comparison compare(batch work, const effort *plan, sampler *subject, sampler *reference)
{
    work.games = work.games ? work.games : games_for_sample(work, plan);
    double subjects[MAX_ROUNDS];
    double references[MAX_ROUNDS];
    double ratios[MAX_ROUNDS];
    for (int round = 0; round < plan->rounds; round++) {
        references[round] = reference(work, plan) / 1e6;
        subjects[round] = subject(work, plan) / 1e6;
        ratios[round] = subjects[round] / references[round];
    }
    return (comparison){median(subjects, plan->rounds), median(references, plan->rounds),
                        median(ratios, plan->rounds)};
}

static void print_figure(const bench_row *row, double figure, const char *unit, const char *bound,
                         bool met)
{
    printf("%-*s %7.2f%-4s  %-8s %4g%-4s  %-6s  ", NAME_WIDTH, row->name, figure, unit, bound,
           row->target, unit, met ? "met" : "MISSED");
}

static void measure_speed(const bench_row *row, batch work, const effort *plan)
{
    comparison speeds = compare(work, plan, plain_speed, baseline_speed);
    double share = 100 * speeds.ratio;
    print_figure(row, share, "%", "at least", share >= row->target);
    printf("%.2f M decisions/s; baseline %.1f M\n", speeds.subject, speeds.reference);
}

static void measure_search(const bench_row *row, batch work, const effort *plan)
{
    comparison speeds = compare(work, plan, plain_speed, baseline_speed);
    double share = 100 * ROW_ITERATIONS * speeds.ratio;
    print_figure(row, share, "%", "at least", share >= row->target);
    printf("%.2f M simulations/s; baseline %.1f M\n", ROW_ITERATIONS * speeds.subject,
           speeds.reference);
}

static void measure_threads(const bench_row *row, batch work, const effort *plan)
{
    comparison speeds = compare(work, plan, two_threads_speed, two_runs_speed);
    double share = 100 * speeds.ratio;
    print_figure(row, share, "%", "at least", share >= row->target);
    printf("%.2f M decisions/s on 2 threads; %.2f M in 2 runs\n", speeds.subject, speeds.reference);
}

static void measure_log_cost(const bench_row *row, batch work, const effort *plan)
{
    work.games = plan->logged_games;
    comparison speeds = compare(work, plan, logged_speed, plain_speed);
    double cost = 100 * (1 / speeds.ratio - 1);
    print_figure(row, cost, "%", "at most", cost <= row->target);
    printf("%.2f M decisions/s with the log; %.2f M without\n", speeds.subject, speeds.reference);
}

static void measure_memory(const bench_row *row, batch work, const effort *plan)
{
    work.threads = 2;
    work.log = "moves";
    work.games = plan->memory_games;
    double fewer = batch_run(&work).peak_mib;
    work.games *= 10;
    double more = batch_run(&work).peak_mib;
    double peak = fmax(fewer, more);
    print_figure(row, peak, " MiB", "under", peak < row->target && more - fewer <= SAME_MIB);
    printf("%.1f MiB at %ld games; %.1f at %ld (may grow by %g; logged, 2 threads)\n", fewer,
           plan->memory_games, more, work.games, SAME_MIB);
}

static void measure_ticks(const bench_row *row, batch work, const effort *plan)
{
    (void)work;
    enum { TICKS = 5000000 };
    tick_cost of_short = {0};
    tick_cost of_long = {0};
    double ratios[MAX_ROUNDS];
    for (int round = 0; round < plan->rounds; round++) {
        of_short = ticks_play(SHORT_WORM, TICKS);
        of_long = ticks_play(LONG_WORM, TICKS);
        ratios[round] = of_long.nanoseconds / of_short.nanoseconds;
    }
    double ratio = median(ratios, plan->rounds);
    print_figure(row, ratio, "x", "at most", ratio <= row->target);
    printf("%.1f ns at length %d, with %ld meals; %.1f at length %d, with %ld\n",
           of_long.nanoseconds, LONG_WORM, of_long.meals, of_short.nanoseconds, SHORT_WORM,
           of_short.meals);
}

static void measure(const bench_row *row, const char *program, const effort *plan)
{
    static void (*const by_kind[])(const bench_row *, batch, const effort *) = {
        [ROW_SPEED] = measure_speed,     [ROW_SEARCH] = measure_search,
        [ROW_THREADS] = measure_threads, [ROW_LOG_COST] = measure_log_cost,
        [ROW_MEMORY] = measure_memory,   [ROW_TICKS] = measure_ticks,
    };
    batch work = {.program = program, .arguments = row->arguments, .threads = 1, .log = "none"};
    by_kind[row->kind](row, work, plan);
    if (row->arguments)
        printf("%*s run %s\n", NAME_WIDTH, "", row->arguments);
    fflush(stdout);
}

/* The large sample is long, so there is one, amid a few of the usual size. */
static void measure_scale(const scale_row *row, scale_site *site, const effort *plan)
{
    enum { MOST_SAMPLES = 3 };
    int samples = pt_min(plan->rounds, MOST_SAMPLES);
    double seconds[MOST_SAMPLES];
    double usual_mib = 0;
    batch_cost large = {0};
    for (int i = 0; i < samples; i++) {
        batch_cost usual = scale_sample(site, row, 1);
        seconds[i] = usual.cpu_seconds;
        usual_mib = fmax(usual_mib, usual.peak_mib);
        if (i == samples / 2)
            large = scale_sample(site, row, SCALE);
    }
    double usual_seconds = median(seconds, samples);
    double ratio = large.cpu_seconds / usual_seconds;
    /* A quick run's few games do not fill the buffers. */
    bool grew =
        !row->scales_cards && plan->rounds > 1 && large.peak_mib - usual_mib > SAME_WITH_PAGES_MIB;
    print_figure(&(bench_row){.name = row->name, .target = MOST_TIMES}, ratio, "x", "at most",
                 ratio <= MOST_TIMES && !grew);
    printf("%.2f s and %.1f MiB; %.2f s and %.1f MiB with %d times the %s\n", usual_seconds,
           usual_mib, large.cpu_seconds, large.peak_mib, SCALE,
           row->scales_cards ? "cards" : "games");
    printf("%*s %s\n", NAME_WIDTH, "", row->command);
    fflush(stdout);
}

static void print_heading(const effort *plan)
{
    baseline_result result = baseline_play(plan->baseline_games);
    double games = (double)plan->baseline_games;
    printf("Baseline: random Connect Four in a bare loop; %.2f decisions a game, and the first "
           "player wins %.1f%%.\n",
           (double)result.decisions / games, 100 * (double)result.first_player_wins / games);
    if (plan->rounds == 1)
        printf("A quick run: these figures are too rough to judge by.\n");
    else
        printf("Figures are medians of %d pairs of samples, each of about %g s.\n", plan->rounds,
               plan->seconds);
    printf("\n%-*s %7s      %s\n", NAME_WIDTH, "Row", "Figure", "Target");
    fflush(stdout);
}

static const bench_row *find_row(const char *name)
{
    for (const bench_row *row = bench_rows; row->name; row++) {
        if (strcmp(row->name, name) == 0)
            return row;
    }
    return NULL;
}

static bool picks(const char *name, const scale_row *row)
{
    return strcmp(name, row->name) == 0 || strcmp(name, SCALE_ROWS) == 0;
}

static bool is_known(const char *name)
{
    for (const scale_row *row = scale_rows; row->name; row++) {
        if (picks(name, row))
            return true;
    }
    return find_row(name) != NULL;
}

static void measure_named(const char *name, scale_site *site, const effort *plan)
{
    if (find_row(name))
        measure(find_row(name), site->program, plan);
    for (const scale_row *row = scale_rows; row->name; row++) {
        if (picks(name, row))
            measure_scale(row, site, plan);
    }
}

static int print_usage(void)
{
    fprintf(stderr, "usage: bench PROGRAM [--quick] [ROW...]\nrows:");
    for (const bench_row *row = bench_rows; row->name; row++)
        fprintf(stderr, " %s", row->name);
    for (const scale_row *row = scale_rows; row->name; row++)
        fprintf(stderr, " %s", row->name);
    fprintf(stderr, "\n%s stands for all that begin with it\n", SCALE_ROWS);
    return 2;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return print_usage();
    bool quick = argc > 2 && strcmp(argv[2], "--quick") == 0;
    int first_row = quick ? 3 : 2;
    for (int i = first_row; i < argc; i++) {
        if (!is_known(argv[i]))
            return print_usage();
    }

    const effort *plan = quick ? &quick_effort : &full_effort;
    print_heading(plan);
    scale_site site = {.program = argv[1], .games = plan->scaled_games};
    for (int i = first_row; i < argc; i++)
        measure_named(argv[i], &site, plan);
    for (const bench_row *row = bench_rows; first_row == argc && row->name; row++)
        measure(row, argv[1], plan);
    if (first_row == argc)
        measure_named(SCALE_ROWS, &site, plan);
    scale_close(&site);
    return EXIT_SUCCESS;
}
