#include "tests/bench/rows.h"

#include <stddef.h>

const bench_row bench_rows[] = {
    {"random", ROW_SPEED, 5, "talisman --players 4 --agent random"},
    {"heuristic", ROW_SPEED, 1.5, "talisman --players 4 --agent heuristic"},
    {"connect4", ROW_SPEED, 40, "connect4 --agent random"},
    {"mcts", ROW_SEARCH, 1.5, "connect4 --agent mcts:iterations=1000"},
    {"durak", ROW_SPEED, 0.7, "durak --players 2 --agent random"},
    {"chess", ROW_SPEED, 0.17, "chess --agent random"},
    {"checkers", ROW_SPEED, 0.5, "checkers --agent random"},
    {"caves", ROW_SPEED, 3, "caves --agent random"},
    {"dungeon", ROW_SPEED, 3, "dungeon --agent random"},
    {"worm", ROW_SPEED, 3, "worm --players 2 --agent random"},
    {"worm-ticks", ROW_TICKS, 1.1, NULL},
    {"threads", ROW_THREADS, 92, "talisman --players 4 --agent random"},
    {"log-random", ROW_LOG_COST, 15, "talisman --players 4 --agent random"},
    {"log-heuristic", ROW_LOG_COST, 15, "talisman --players 4 --agent heuristic"},
    /* Games are cut short so that a million of them, and their log, stay small. */
    {"memory", ROW_MEMORY, 64, "talisman --players 2 --agent random --max-turns 4"},
    {0},
};
