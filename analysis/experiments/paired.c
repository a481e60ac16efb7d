#include "analysis/experiments/paired.h"

#include "analysis/maths.h"

#include <math.h>

/* That few games moved proves little, so the variance takes in two more: in one, the total before
 * is a unit higher, and in the other the total after. For two rates, that is nearly the interval of
 * Bonett and Price. */
enum { DOUBTING_GAMES = 2 };

void pt_paired_add(pt_paired_sums *sums, pt_measurement before, pt_measurement after)
{
    if (before.seats > 0)
        pt_sums_add(&sums->before, before.seats, before.total);
    if (after.seats > 0)
        pt_sums_add(&sums->after, after.seats, after.total);
    sums->products.totals += (pt_wide)before.total * after.total;
    sums->products.total_by_seats += (pt_wide)(before.total * after.seats);
    sums->products.seats_by_total += (pt_wide)(after.total * before.seats);
    sums->products.seats += (uint64_t)(before.seats * after.seats);
    sums->moved += before.seats != after.seats || before.total != after.total;
}

static double fraction_of_mean(const pt_sums *sums)
{
    return (double)(sums->total % sums->seats) / (double)sums->seats;
}

/* The covariance of two sides' means: the sum over games of the product of their residuals, over
 * that of their seats. Whole parts are taken off in integers, so large values lose no digits. */
static double covariance(const pt_sums *first, const pt_sums *second, pt_products products)
{
    pt_wide first_whole = first->total / first->seats;
    pt_wide second_whole = second->total / second->seats;
    pt_wide by_seats = products.total_by_seats - first_whole * products.seats;
    pt_wide by_total = products.seats_by_total - second_whole * products.seats;
    pt_wide totals =
        products.totals - first_whole * products.seats_by_total - second_whole * by_seats;

    double first_part = fraction_of_mean(first);
    double second_part = fraction_of_mean(second);
    double residuals = (double)totals - second_part * (double)by_seats -
                       first_part * ((double)by_total - second_part * (double)products.seats);
    return residuals / (double)first->seats / (double)second->seats;
}

static double variance(const pt_sums *sums)
{
    pt_products own = {sums->total_squared, sums->total_by_seats, sums->total_by_seats,
                       sums->seats_squared};
    return covariance(sums, sums, own);
}

static double gap_of_means(const pt_sums *before, const pt_sums *after)
{
    pt_wide whole = after->total / after->seats - before->total / before->seats;
    return (double)whole + (fraction_of_mean(after) - fraction_of_mean(before));
}

static double doubt(const pt_sums *sums)
{
    return 1 / ((double)sums->seats * (double)sums->seats);
}

static uint64_t least(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

pt_difference pt_paired_difference(const pt_paired_sums *sums, int unit)
{
    const pt_sums *before = &sums->before;
    const pt_sums *after = &sums->after;
    pt_difference result = {{NAN, NAN, NAN}, NAN, NAN, NAN};
    uint64_t games = least(before->games, after->games);
    if (games == 0)
        return result;
    double delta = gap_of_means(before, after) / unit;
    result.delta.value = delta;
    if (games == 1)
        return result;

    double scale = (double)games / (double)(games - 1) / unit / unit;
    double apart = variance(before) + variance(after);
    double paired = apart - 2 * covariance(before, after, sums->products);
    double added = doubt(before) + doubt(after);
    result.error = sqrt(fmax(paired, 0) * scale + added);
    result.unpaired_error = sqrt(fmax(apart, 0) * scale + added);

    /* Only games that moved tell how far a game may move. */
    double reach = pt_student_95(least(games - 1, sums->moved + DOUBTING_GAMES)) * result.error;
    result.delta.low = delta - reach;
    result.delta.high = delta + reach;

    /* The spread is taken about no change, which keeps the test safe in the far tails of few games.
     */
    double null_variance = result.error * result.error + delta * delta / (double)games;
    result.p_value = pt_normal_tails(fabs(delta) / sqrt(null_variance));
    return result;
}

double pt_normal_reach(double tails)
{
    enum { HALVINGS = 40 };
    double low = 0;
    double high = 8;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        if (pt_normal_tails(middle) > tails)
            low = middle;
        else
            high = middle;
    }
    return high;
}
