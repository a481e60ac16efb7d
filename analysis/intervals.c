#include "analysis/intervals.h"

#include "analysis/maths.h"
#include "engine/facts.h"

#include <math.h>

void pt_sums_merge(pt_sums *into, const pt_sums *from)
{
    into->games += from->games;
    into->seats += from->seats;
    into->seats_squared += from->seats_squared;
    into->total += from->total;
    into->total_squared += from->total_squared;
    into->total_by_seats += from->total_by_seats;
}

pt_sums pt_sums_as_one(const pt_sums *sums)
{
    return (pt_sums){
        .games = sums->games > 0,
        .seats = sums->seats,
        .seats_squared = sums->seats * sums->seats,
        .total = sums->total,
        .total_squared = sums->total * sums->total,
        .total_by_seats = sums->total * sums->seats,
    };
}

pt_estimate pt_wilson_with(double rate, double variance, double trials, double z)
{
    double pull = z * z / trials;
    double centre = (rate + pull / 2) / (1 + pull);
    double reach = sqrt(z * z * variance + pull * pull / 4) / (1 + pull);
    return (pt_estimate){
        .value = rate,
        .low = rate > 0 ? fmax(centre - reach, 0) : 0,
        .high = rate < 1 ? fmin(centre + reach, 1) : 1,
    };
}

pt_estimate pt_wilson(double rate, double trials, double z)
{
    return pt_wilson_with(rate, rate * (1 - rate) / trials, trials, z);
}

pt_estimate pt_estimate_by_lots(double rate, pt_lot_spread spread, double trials)
{
    return pt_wilson_with(pt_within_unit(rate), pt_lots_variance(spread), trials,
                          pt_student_95((uint64_t)spread.lots - 1));
}

pt_estimate pt_estimate_share(uint64_t count, uint64_t games, uint64_t trials)
{
    return games ? pt_wilson((double)count / (double)games, (double)trials, PT_Z95) : PT_UNKNOWN;
}

/* The sum over games of (total - mean * seats)^2. The mean's whole part is taken off in integers,
 * so that large values with a small spread lose no digits. */
static double scatter(const pt_sums *sums)
{
    pt_wide whole = sums->total / sums->seats;
    double fraction = (double)(sums->total % sums->seats) / (double)sums->seats;
    pt_wide by_seats = sums->total_by_seats - whole * sums->seats_squared;
    pt_wide squared = sums->total_squared - whole * (sums->total_by_seats + by_seats);
    double shift = fraction * (2 * (double)by_seats - fraction * (double)sums->seats_squared);
    return fmax((double)squared - shift, 0);
}

pt_estimate pt_estimate_win_rate(const pt_sums *wins, bool one_win)
{
    if (wins->games == 0)
        return PT_UNKNOWN;
    double games = (double)wins->games;
    /* Where the number of seats varies by game, the ceiling would itself be only an estimate. */
    bool steady = (pt_wide)wins->seats_squared * wins->games == (pt_wide)wins->seats * wins->seats;
    double most = one_win && steady ? games : (double)wins->seats;
    double share = (double)wins->total / PT_WIN / most;

    /* The design effect: the variance seen, over that of one all-or-nothing trial a game. */
    double effect = 1;
    if (share > 0 && share < 1) {
        double variance = scatter(wins) / ((double)PT_WIN * PT_WIN) / (most * most);
        effect = variance * games / (share * (1 - share));
    }
    /* Games that happen to look alike prove little, so a few all-or-nothing ones are mixed in. */
    const double doubt = PT_Z95 * PT_Z95;
    effect = (games * effect + doubt) / (games + doubt);

    pt_estimate of_most = pt_wilson(share, games / effect, PT_Z95);
    double ceiling = most / (double)wins->seats;
    return (pt_estimate){share * ceiling, of_most.low * ceiling, of_most.high * ceiling};
}

pt_estimate pt_estimate_mean(const pt_sums *sums)
{
    if (sums->games == 0)
        return PT_UNKNOWN;
    double mean = (double)sums->total / (double)sums->seats;
    if (sums->games == 1)
        return (pt_estimate){mean, NAN, NAN};
    double games = (double)sums->games;
    double error = sqrt(scatter(sums) * games / (games - 1)) / (double)sums->seats;
    double reach = pt_student_95(sums->games - 1) * error;
    return (pt_estimate){mean, mean - reach, mean + reach};
}
