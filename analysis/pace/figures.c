#include "analysis/maths.h"
#include "analysis/pace/pace.h"

#include <math.h>

static const pt_estimate unknown = {NAN, NAN, NAN};

/* How many standard errors make `intervals` intervals all hold at once 95 times in 100. */
static double reach_for(int intervals)
{
    enum { HALVINGS = 50 };
    double low = 0;
    double high = 8;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        if (pt_normal_tails(middle) * intervals > 0.05)
            low = middle;
        else
            high = middle;
    }
    return high;
}

/* The size of the gap between two seats' win rates. For seats of which one always wins, this is
 * Wilson's interval; otherwise it is the same with the variance that was seen. */
static pt_estimate estimate_gap(const pt_pace_sums *sums, int seat, int earlier, double z)
{
    double trials = (double)sums->trials;
    double whole_trial = PT_WIN * (double)sums->games / trials;
    pt_wide lead = (pt_wide)sums->wins[seat] - sums->wins[earlier];
    pt_wide squares = sums->products[pt_pace_pair(seat, seat)] +
                      sums->products[pt_pace_pair(earlier, earlier)] -
                      2 * sums->products[pt_pace_pair(seat, earlier)];
    double gap = fabs((double)lead) / (PT_WIN * (double)sums->games);
    double scatter = fmax((double)squares / (whole_trial * whole_trial) - trials * gap * gap, 0);
    double centre = trials * gap / (trials + z * z);
    double reach = z * sqrt(scatter + z * z) / (trials + z * z);
    return (pt_estimate){gap, fmax(centre - reach, 0), fmin(fmax(centre + reach, gap), 1)};
}

/* Which seats are best and worst is itself uncertain, so the intervals of all pairs hold at once.
 */
static pt_estimate estimate_balance(const pt_pace_sums *sums, int seats)
{
    if (seats < 2 || sums->games == 0)
        return unknown;
    double z = reach_for(seats * (seats - 1) / 2);
    pt_estimate widest = {0};
    for (int seat = 1; seat < seats; seat++) {
        for (int earlier = 0; earlier < seat; earlier++) {
            pt_estimate gap = estimate_gap(sums, seat, earlier, z);
            widest.value = fmax(widest.value, gap.value);
            widest.low = fmax(widest.low, gap.low);
            widest.high = fmax(widest.high, gap.high);
        }
    }
    return (pt_estimate){1 - widest.value, 1 - widest.high, 1 - widest.low};
}

/* Comparisons leave NaN as it is, which fmin and fmax would not. */
static double keep_within(double value, double least, double most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

/* A mean of values from 0 to 1, each of which was added in `unit`s. */
static pt_estimate estimate_fraction(const pt_sums *sums, double unit)
{
    pt_estimate mean = pt_estimate_mean(sums);
    return (pt_estimate){mean.value / unit, keep_within(mean.low / unit, 0, 1),
                         keep_within(mean.high / unit, 0, 1)};
}

pt_pace_figures pt_pace_estimate(const pt_pace_sums *sums, const pt_rules *rules)
{
    const pt_tension_sums *tension = &sums->tension;
    pt_pace_figures figures = {
        .completion = pt_estimate_share(sums->completed, sums->games, sums->trials),
        .balance = estimate_balance(sums, rules->seats),
        .choices_per_decision = pt_estimate_mean(&sums->options),
        .measured = tension->games > 0,
        .lead_changes = estimate_fraction(&tension->lead_changes, 1),
        .drama = estimate_fraction(&tension->drama, PT_PACE_UNIT),
        .decisiveness = estimate_fraction(&tension->decisiveness, PT_PACE_UNIT),
        .halfway_leader_wins = pt_estimate_win_rate(&tension->halfway_leader_wins, false),
    };
    figures.choices_per_decision.low = keep_within(figures.choices_per_decision.low, 2, INFINITY);
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        figures.winner[point] = estimate_fraction(&tension->winner[point], PT_PACE_UNIT);
        figures.losers[point] = estimate_fraction(&tension->losers[point], PT_PACE_UNIT);
    }
    return figures;
}
