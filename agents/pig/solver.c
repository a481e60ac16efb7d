/* Scores never fall, so positions are solved from the highest scores down. Only a bust leads to a
 * position that is not solved yet: the same scores with the rival to move. That leaves two unknowns
 * for each pair of scores, which depend on each other alone. */
#include "agents/pig/solver.h"

#include "engine/pig/pig.h"

#include <math.h>
#include <stdlib.h>

enum { NEWTON_STEPS = 10, MAX_STEPS = 1000 };
static const double tolerance = 1e-14;

/* How the rest of a turn goes when it is played best. */
typedef struct {
    double wins;  /* the chance of winning the game */
    double busts; /* the chance that the turn ends in a 1 */
} prospect;

typedef struct {
    pig_policy *policy;
    double *wins; /* by score and rival's score, for the seat whose turn begins */
    prospect by_total[PIG_MAX_SOLVED_GOAL + PIG_DIE]; /* of the turn being solved */
} solver;

static double *wins_at(const solver *self, int score, int rival_score)
{
    return &self->wins[score * self->policy->goal + rival_score];
}

static int bit_of(const pig_policy *policy, int score, int rival_score, int turn_total)
{
    return (score * policy->goal + rival_score) * policy->goal + turn_total;
}

bool pig_policy_holds(const pig_policy *policy, int score, int rival_score, int turn_total)
{
    if (score + turn_total >= policy->goal)
        return true;
    int bit = bit_of(policy, score, rival_score, turn_total);
    return policy->holds[bit / 8] >> bit % 8 & 1;
}

static void set_choice(pig_policy *policy, int bit, bool holds)
{
    unsigned others = policy->holds[bit / 8] & ~(1U << bit % 8);
    policy->holds[bit / 8] = (uint8_t)(others | (unsigned)holds << bit % 8);
}

/* `ahead` is indexed by the points that a roll adds. */
static prospect prospect_of_roll(const prospect *ahead, double wins_after_bust)
{
    prospect sum = {.wins = wins_after_bust, .busts = 1};
    for (int die = PIG_DIE; die > 1; die--) {
        sum.wins += ahead[die].wins;
        sum.busts += ahead[die].busts;
    }
    return (prospect){.wins = sum.wins / PIG_DIE, .busts = sum.busts / PIG_DIE};
}

/* Finds and notes the best choices of one turn, given the rival's chance after a bust. */
static prospect play_turn(solver *self, int score, int rival_score, double rival_wins)
{
    prospect *by_total = self->by_total;
    int needed = self->policy->goal - score;
    for (int total = needed; total < needed + PIG_DIE; total++)
        by_total[total] = (prospect){.wins = 1};
    for (int total = needed - 1; total > 0; total--) {
        prospect roll = prospect_of_roll(&by_total[total], 1 - rival_wins);
        prospect hold = {.wins = 1 - *wins_at(self, rival_score, score + total)};
        bool holds = hold.wins > roll.wins;
        by_total[total] = holds ? hold : roll;
        set_choice(self->policy, bit_of(self->policy, score, rival_score, total), holds);
    }
    return prospect_of_roll(by_total, 1 - rival_wins);
}

/* A guess at the rival's chance gives the mover's, and that gives a better guess. While the choices
 * stay the same the new guess is linear in the old, so Newton's method ends in a few steps. Plain
 * iteration takes over should it circle, because that always converges. */
static void solve_scores(solver *self, int one, int other)
{
    double guess = 0.5;
    for (int step = 0; step < MAX_STEPS; step++) {
        prospect turn = play_turn(self, one, other, guess);
        prospect reply = play_turn(self, other, one, turn.wins);
        *wins_at(self, one, other) = turn.wins;
        *wins_at(self, other, one) = reply.wins;
        if (fabs(reply.wins - guess) < tolerance)
            return;
        double slope = step < NEWTON_STEPS ? turn.busts * reply.busts : 0;
        guess += (reply.wins - guess) / (1 - slope);
    }
}

pig_policy *pig_solve(int goal)
{
    size_t pairs = (size_t)goal * (size_t)goal;
    solver self = {
        .policy = calloc(1, sizeof(pig_policy) + pairs * (size_t)goal / 8 + 1),
        .wins = calloc(pairs, sizeof(double)),
    };
    if (!self.policy || !self.wins) {
        free(self.policy);
        free(self.wins);
        return NULL;
    }
    self.policy->goal = goal;
    for (int higher = goal - 1; higher >= 0; higher--) {
        for (int lower = higher; lower >= 0; lower--)
            solve_scores(&self, higher, lower);
    }
    free(self.wins);
    return self.policy;
}
