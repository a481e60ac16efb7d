#include "analysis/checks/requirement.h"

#include "analysis/checks/sections.h"

/* Past this, a figure is as good as on the band's end. */
static const double most_games = 1e10;

pt_band_verdict pt_band_judge(pt_band band, pt_estimate figure)
{
    if (isnan(figure.value))
        return PT_BAND_UNSEEN;
    if (figure.low >= band.low && figure.high <= band.high)
        return PT_BAND_INSIDE;
    if (figure.high < band.low || figure.low > band.high)
        return PT_BAND_OUTSIDE;
    return PT_BAND_UNDECIDED;
}

/* In proportion to the games at which an interval around `value` ends at `end`. For a rate this
 * inverts Wilson's interval, which near 0 and 1 narrows faster than a square root. */
static double games_to_end_at(pt_band band, double value, double end)
{
    double variance = band.of_rate ? end * (1 - end) : 1;
    return variance / ((end - value) * (end - value));
}

/* How many times the games it takes for the interval to draw back from `edge`. */
static double growth_to_clear(pt_band band, pt_estimate figure, double edge)
{
    bool bounds_all_rates = band.of_rate && (edge <= 0 || edge >= 1);
    if (edge < figure.low || edge > figure.high || bounds_all_rates)
        return 1;
    if (edge == figure.value)
        return INFINITY;
    double end = edge > figure.value ? figure.high : figure.low;
    return games_to_end_at(band, figure.value, edge) / games_to_end_at(band, figure.value, end);
}

uint64_t pt_band_games_needed(pt_band band, pt_estimate figure, uint64_t games)
{
    if (isnan(figure.low))
        return 0;
    double growth =
        fmax(growth_to_clear(band, figure, band.low), growth_to_clear(band, figure, band.high));
    double needed = fmax((double)games * growth, (double)games + 1);
    return needed <= most_games ? pt_round_games_up(needed) : 0;
}
