/* Fits the weights of engine/talisman/state/standing.c to games between heuristic agents, by
 * multinomial logistic regression, and prints them in the order of the assets. See docs/search.md.
 */
#include "engine/talisman/state/standing.h"
#include "sim/table/table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEATS = 4, GAMES = 20000, SEED = 1000, ROUNDS = 8 };

/* Positions of one game are much alike, so it keeps one step in this many. */
enum { STRIDE = 40, MAX_POSITIONS = 400000 };

typedef struct {
    float assets[SEATS][TAL_ASSETS];
    int winner;
} position;

/* The log-likelihood's curvature, with its slope as one more column. */
typedef double equations[TAL_ASSETS][TAL_ASSETS + 1];

static bool set_up(pt_match *match, pt_error *error)
{
    pt_source source = {0};
    bool loaded =
        pt_source_find(&source, "talisman", error) && pt_pack_load(&match->pack, &source, error);
    pt_source_free(&source);
    const pt_catalogue_entry *entry =
        loaded ? pt_match_find_game(match, pt_catalogue, error) : NULL;
    for (int seat = 0; entry && seat < SEATS; seat++)
        pt_lineup_add(&match->lineup, entry, "heuristic", error);
    match->seed = SEED;
    return entry && !pt_failed(error) && pt_match_compile(match, entry->game, SEATS, error);
}

static void note(const pt_table *table, position *out)
{
    for (int seat = 0; seat < SEATS; seat++) {
        double assets[TAL_ASSETS];
        tal_list_assets(tal_view_of(table->context, table->state), seat, assets);
        for (int i = 0; i < TAL_ASSETS; i++)
            out->assets[seat][i] = (float)assets[i];
    }
}

/* Returns how many positions it has kept: none if nobody wins. */
static int play(pt_table *table, uint64_t game, position *positions, int room)
{
    int count = 0;
    pt_table_start(table, game, game);
    for (uint64_t step = game; pt_table_step(table); step++) {
        if (step % STRIDE == 0 && count < room && pt_who(table->state) != PT_OVER)
            note(table, &positions[count++]);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (table->result.outcome.wins[seat] != PT_WIN)
            continue;
        for (int i = 0; i < count; i++)
            positions[i].winner = seat;
        return count;
    }
    return 0;
}

static void predict(const position *at, const double *weights, double *chances)
{
    double total = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        double score = 0;
        for (int i = 0; i < TAL_ASSETS; i++)
            score += weights[i] * at->assets[seat][i];
        chances[seat] = exp(score);
        total += chances[seat];
    }
    for (int seat = 0; seat < SEATS; seat++)
        chances[seat] /= total;
}

/* Returns the position's log loss. */
static double add_position(equations system, const position *at, const double *weights)
{
    double chances[SEATS];
    predict(at, weights, chances);
    double gaps[SEATS][TAL_ASSETS];
    for (int i = 0; i < TAL_ASSETS; i++) {
        double expected = 0;
        for (int seat = 0; seat < SEATS; seat++)
            expected += chances[seat] * at->assets[seat][i];
        for (int seat = 0; seat < SEATS; seat++)
            gaps[seat][i] = at->assets[seat][i] - expected;
    }
    for (int i = 0; i < TAL_ASSETS; i++) {
        system[i][TAL_ASSETS] += gaps[at->winner][i];
        for (int seat = 0; seat < SEATS; seat++) {
            for (int j = 0; j < TAL_ASSETS; j++)
                system[i][j] += chances[seat] * gaps[seat][i] * gaps[seat][j];
        }
    }
    return -log(chances[at->winner]);
}

/* Gauss-Jordan elimination. The curvature is positive definite, so it needs no pivoting. */
static void diagonalise(equations system)
{
    for (int pivot = 0; pivot < TAL_ASSETS; pivot++) {
        for (int row = 0; row < TAL_ASSETS; row++) {
            double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
            for (int column = 0; column <= TAL_ASSETS; column++)
                system[row][column] -= factor * system[pivot][column];
        }
    }
}

/* One step of Newton's method. A slight pull to 0 settles the weights of rare assets. */
static void improve(double *weights, const position *positions, int count)
{
    equations system = {{0}};
    double loss = 0;
    for (int i = 0; i < count; i++)
        loss += add_position(system, &positions[i], weights);
    for (int i = 0; i < TAL_ASSETS; i++) {
        system[i][i] += 1;
        system[i][TAL_ASSETS] -= weights[i];
    }
    diagonalise(system);
    for (int i = 0; i < TAL_ASSETS; i++)
        weights[i] += system[i][TAL_ASSETS] / system[i][i];
    fprintf(stderr, "log loss %.4f over %d positions\n", loss / count, count);
}

int main(void)
{
    static position positions[MAX_POSITIONS];
    pt_error error = {0};
    pt_match match = {0};
    pt_table *table = set_up(&match, &error) ? pt_table_create(&match, &error) : NULL;
    if (!table) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    int count = 0;
    for (uint64_t game = 1; game <= GAMES && count < MAX_POSITIONS; game++)
        count += play(table, game, positions + count, MAX_POSITIONS - count);
    pt_table_destroy(table);
    pt_match_free(&match);

    double weights[TAL_ASSETS] = {0};
    for (int round = 0; round < ROUNDS; round++)
        improve(weights, positions, count);
    for (int i = 0; i < TAL_ASSETS; i++)
        printf("%.3f\n", weights[i]);
    return EXIT_SUCCESS;
}
