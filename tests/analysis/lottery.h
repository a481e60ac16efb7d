/* Lottery: a game whose true effects are known, to hold the whole analysis against.
 *
 * Four seats are dealt four of six characters, and each then chooses to be careful or careless.
 * Half the games last 2 rounds, and half 4. In each round, the deck is shuffled and each seat draws
 * one card and keeps it. The deck has five cards, and from round 3 also the Crown. Then each seat
 * visits the hall, and the cellar and attic 1 time in 10 each.
 *
 * A seat's edge is the sum of those of its seat, character, choice and cards. If a game has a
 * winner, the seat's chance is a quarter, plus its edge, less the mean edge of the four. */
#ifndef PT_TESTS_ANALYSIS_LOTTERY_H
#define PT_TESTS_ANALYSIS_LOTTERY_H

#include "analysis/figures.h"
#include "sim/table/match.h"

enum { LOTTERY_SEATS = 4, LOTTERY_CHARACTERS = 6, LOTTERY_EARLY_CARDS = 5 };
enum { LOTTERY_SWORD, LOTTERY_BLADE, LOTTERY_CROWN = LOTTERY_EARLY_CARDS, LOTTERY_CARDS };

/* Edges are in thousandths. {0} is a fair game, with four careful agents. */
typedef struct {
    int first_seat;
    int wizard; /* the first character */
    int care;
    int sword; /* and the Blade, which differs only in name */
    int careless_agents;
    bool care_picks_wizard; /* a careful seat swaps to the Wizard half the time */
    bool short_games_stall; /* half the short games have no winner */
    bool attic_is_locked;
    bool one_team; /* all win together, with a chance of a half plus all edges */
} lottery_settings;

/* Release it with pt_match_free. */
pt_match lottery_match(lottery_settings settings);

/* Plays games 1 to `games` of a seed. The caller destroys the summary before the match. */
pt_summary *lottery_play(pt_match *match, uint64_t seed, int games);

/* PLAYTEST_CALIBRATION_RUNS, or else `usual`. Setting it also makes the tests print their rates. */
int lottery_runs(int usual);

#endif
