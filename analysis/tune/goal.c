#include "analysis/tune/goal.h"

#include "analysis/experiments/words.h"
#include "analysis/maths.h"

#include <math.h>

/* About how far a strong knob moves each kind of reading. */
static const double balance_scale = 1;
static const double length_scale = 0.5;
static const double finished_scale = 0.05;

/* Where only a longest length is given, the band is measured from this share of it. */
static const double ceiling_share = 0.8;

int pt_goal_balance_of(const pt_goal *goal, const pt_measure *measure)
{
    for (int i = 0; i < goal->balance_count; i++) {
        if (pt_is_balance(measure) && strcmp(measure->kind, goal->balances[i]) == 0)
            return i;
    }
    return -1;
}

bool pt_is_finished_share(const pt_measure *measure)
{
    return measure->type == PT_OF_END && measure->index == PT_END_FINISHED;
}

double pt_goal_finished_room(double share, uint64_t games)
{
    return 0.01 + (1 - share) / 10 + 3 * sqrt(share * (1 - share) / (double)games);
}

static void add_balance_words(const pt_goal *goal, pt_text *out)
{
    const char *plural = goal->tolerance == 0.01 ? "" : "s";
    if (goal->win_rate > 0) {
        pt_text_printf(out, "a win rate within %g point%s of %g%%", 100 * goal->tolerance, plural,
                       100 * goal->win_rate);
        return;
    }
    for (int i = 0; i < goal->balance_count; i++) {
        pt_text_add(out, i == 0 ? "every " : pt_words_joint(i, goal->balance_count));
        for (const char *name = goal->balances[i]; *name; name++)
            pt_text_add_char(out, (char)(*name == '_' ? ' ' : *name));
    }
    pt_text_printf(out, " within %g point%s of fair", 100 * goal->tolerance, plural);
}

void pt_goal_add_words(const pt_goal *goal, pt_text *out)
{
    if (goal->balance_count > 0) {
        add_balance_words(goal, out);
        pt_text_add(out, goal->longest > 0 ? ", and " : "");
    }
    if (goal->shortest > 0)
        pt_text_printf(out, "games of %g to %g rounds on average", goal->shortest, goal->longest);
    else if (goal->longest > 0)
        pt_text_printf(out, "games of at most %g rounds on average", goal->longest);
}

static bool is_part_of(const pt_goal *goal, const pt_measure *measure)
{
    return pt_goal_balance_of(goal, measure) >= 0 || pt_is_finished_share(measure) ||
           (measure->type == PT_OF_LENGTH && goal->longest > 0);
}

bool pt_meters_init(pt_meters *meters, const pt_goal *goal, const pt_rules *rules, pt_arena *arena,
                    pt_error *error)
{
    pt_measures all;
    if (!pt_measures_list(&all, &(pt_side){.rules = rules}, arena, error))
        return false;
    *meters = (pt_meters){
        .goal = goal,
        .seats = rules->seats,
        .meters = pt_arena_take(arena, (size_t)all.count, sizeof(pt_meter), error),
        .gauges = pt_arena_take(arena, (size_t)all.count, sizeof(pt_gauge), error),
    };
    for (int i = 0; i < all.count && !pt_failed(error); i++) {
        if (is_part_of(goal, &all.items[i]))
            meters->meters[meters->count++].measure = &all.items[i];
    }
    return !pt_failed(error);
}

void pt_meters_add(pt_meters *meters, const pt_result *result)
{
    int won = 0;
    for (int seat = 0; seat < meters->seats; seat++)
        won += result->outcome.wins[seat];
    for (pt_meter *meter = meters->meters; meter < meters->meters + meters->count; meter++) {
        pt_measurement part = pt_measure_read(meter->measure, result, meters->seats);
        pt_sums_add(&meter->sums, part.seats, part.total);
        meter->stake += (uint64_t)(part.seats * won);
    }
}

static double log_odds(double share)
{
    return pt_log(share / (1 - share));
}

static double mean_of(const pt_sums *sums)
{
    return (double)sums->total / (double)sums->games;
}

/* A tolerance in win rate is a wider one in shares of the wins if some games have no winner. */
static pt_gauge balance_gauge(const pt_meters *meters, pt_meter *meter)
{
    const pt_sums *sums = &meter->sums;
    double fair = 1.0 / meters->seats;
    double seats_per_game = (double)sums->seats / (double)sums->games;
    double won_per_game = fmax((double)meter->stake / PT_WIN / (double)sums->seats, 0.05);
    double room = meters->goal->tolerance / won_per_game;
    meter->target = log_odds(fair);
    return (pt_gauge){
        .below = meter->target - log_odds(fmax(fair - room, fair / 10)),
        .above = log_odds(fmin(fair + room, 0.95)) - meter->target,
        .scale = balance_scale,
        .spread = 1 / sqrt(fair * (1 - fair) * seats_per_game * won_per_game),
        .group = pt_goal_balance_of(meters->goal, meter->measure),
        .weight = seats_per_game / meters->seats,
    };
}

static pt_gauge win_rate_gauge(const pt_goal *goal, pt_meter *meter)
{
    double aim = goal->win_rate;
    meter->target = log_odds(aim);
    return (pt_gauge){
        .below = meter->target - log_odds(fmax(aim - goal->tolerance, aim / 10)),
        .above = log_odds(fmin(aim + goal->tolerance, 1 - (1 - aim) / 10)) - meter->target,
        .scale = balance_scale,
        .spread = 1 / sqrt(aim * (1 - aim)),
        .group = -1,
    };
}

/* The variance of one game's length, over the squared mean. Rounding to whole rounds sets a floor.
 */
static double length_variation(const pt_sums *sums)
{
    double mean = mean_of(sums);
    double variance = (double)sums->total_squared / (double)sums->games - mean * mean;
    return fmax(variance, 1.0 / 12) / fmax(mean * mean, 1);
}

static pt_gauge length_gauge(const pt_goal *goal, pt_meter *meter)
{
    bool has_floor = goal->shortest > 0;
    double middle =
        has_floor ? sqrt(goal->shortest * goal->longest) : ceiling_share * goal->longest;
    double room = pt_log(goal->longest / middle);
    meter->target = pt_log(middle);
    return (pt_gauge){
        .below = has_floor ? room : (double)INFINITY,
        .above = room,
        .scale = length_scale,
        .spread = sqrt(length_variation(&meter->sums)),
        .group = -1,
    };
}

/* It is read as the rise in the share of games that do not finish. */
static pt_gauge finished_gauge(pt_meter *meter)
{
    double share = mean_of(&meter->sums) / PT_WIN;
    meter->target = share;
    return (pt_gauge){
        .below = INFINITY,
        .above = pt_goal_finished_room(share, meter->sums.games),
        .scale = finished_scale,
        .spread = sqrt(share * (1 - share)),
        .group = -1,
    };
}

void pt_meters_calibrate(pt_meters *meters)
{
    int kept = 0;
    for (int i = 0; i < meters->count; i++) {
        if (meters->meters[i].sums.seats == 0)
            continue;
        pt_meter *meter = &meters->meters[kept];
        *meter = meters->meters[i];
        if (pt_is_balance(meter->measure) && meters->goal->win_rate > 0)
            meters->gauges[kept++] = win_rate_gauge(meters->goal, meter);
        else if (pt_is_balance(meter->measure))
            meters->gauges[kept++] = balance_gauge(meters, meter);
        else if (meter->measure->type == PT_OF_LENGTH)
            meters->gauges[kept++] = length_gauge(meters->goal, meter);
        else
            meters->gauges[kept++] = finished_gauge(meter);
    }
    meters->count = kept;
}

/* Half a win on each side removes the bias of few games' log-odds. The variance is taken half-way
 * to the aim, or a lucky batch would count for more than an unlucky one. */
static pt_gauge_reading read_balance(const pt_meters *meters, const pt_meter *meter)
{
    /* Rivals share the wins that there are, but a lone player could win every game. */
    bool is_alone = meters->goal->win_rate > 0;
    double stake = is_alone ? (double)meter->sums.games : (double)meter->stake / PT_WIN;
    if (stake == 0)
        return (pt_gauge_reading){0, INFINITY};
    double share = ((double)meter->sums.total / PT_WIN + 0.5) / (stake + 1);
    double steadied = (share + pt_goal_aim(meters->goal, 1.0 / meters->seats)) / 2;
    return (pt_gauge_reading){log_odds(share) - meter->target,
                              1 / (stake * steadied * (1 - steadied))};
}

static pt_gauge_reading read_meter(const pt_meters *meters, const pt_meter *meter)
{
    const pt_sums *sums = &meter->sums;
    double games = (double)sums->games;
    if (pt_is_balance(meter->measure))
        return read_balance(meters, meter);
    if (meter->measure->type == PT_OF_LENGTH)
        return (pt_gauge_reading){pt_log(fmax(mean_of(sums), 0.5)) - meter->target,
                                  length_variation(sums) / games};
    double share = mean_of(sums) / PT_WIN;
    double steadied = (share + meter->target) / 2;
    return (pt_gauge_reading){meter->target - share,
                              fmax(steadied * (1 - steadied), 0.001) / games};
}

static void centre_group(const pt_meters *meters, int group, pt_gauge_reading *readings)
{
    double sum = 0;
    double weight = 0;
    for (int i = 0; i < meters->count; i++) {
        if (meters->gauges[i].group == group && isfinite(readings[i].variance)) {
            sum += meters->gauges[i].weight * readings[i].value;
            weight += meters->gauges[i].weight;
        }
    }
    for (int i = 0; i < meters->count; i++) {
        if (meters->gauges[i].group == group && weight > 0)
            readings[i].value -= sum / weight;
    }
}

void pt_meters_read(pt_meters *meters, pt_gauge_reading *readings)
{
    for (int i = 0; i < meters->count; i++) {
        pt_meter *meter = &meters->meters[i];
        readings[i] = read_meter(meters, meter);
        *meter = (pt_meter){.measure = meter->measure, .target = meter->target};
    }
    for (int group = 0; group < meters->goal->balance_count; group++)
        centre_group(meters, group, readings);
}
