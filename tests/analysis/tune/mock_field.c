#include "tests/analysis/tune/mock_field.h"

#include <math.h>

static const double fair = 0.25;
static const double seats_per_game = 4.0 / FIELD_RIVALS;

static double draw_normal(pt_rng *rng)
{
    double sum = -6;
    for (int i = 0; i < 12; i++)
        sum += pt_rng_next(rng) / 4294967296.0;
    return sum;
}

static double log_odds(double rate)
{
    return log(rate / (1 - rate));
}

static bool allow_all(void *field, const pt_knob_levels *setting)
{
    (void)field;
    (void)setting;
    return true;
}

void mock_field_init(mock_field *field, int numbers, uint64_t seed)
{
    static const double rates[] = {.36, .34, .275, .257, .256, .24, .22, .205, .2, .2, .195};
    static const double slopes[] = {0.42, 0.24, 0.14, 0.06};
    *field = (mock_field){
        .rivalry = 0.015, .numbers = numbers, .allows = allow_all, .rng = pt_rng_seeded(seed, 1)};
    for (int rival = 0; rival < FIELD_RIVALS; rival++) {
        field->strengths[rival] = log_odds(rates[rival]) + 0.03 * draw_normal(&field->rng);
        for (int number = 0; number < FIELD_NUMBERS; number++)
            field->slopes[rival][number] = slopes[number] * (1 + 0.25 * draw_normal(&field->rng));
        field->gauges[rival] = (pt_gauge){
            .below = log_odds(fair) - log_odds(fair - 0.02),
            .above = log_odds(fair + 0.02) - log_odds(fair),
            .scale = 1,
            .spread = 1 / sqrt(fair * (1 - fair) * seats_per_game),
            .weight = 1.0 / FIELD_RIVALS,
        };
    }
    for (int knob = 0; knob < FIELD_RIVALS * numbers; knob++) {
        field->knobs[knob] = (pt_knob){
            .levels = 2 * FIELD_REACH + 1,
            .present = FIELD_REACH,
            .ordered = true,
            .owner = knob / numbers,
            .family = knob % numbers,
        };
    }
    field->problem =
        (pt_tune_problem){field->knobs, FIELD_RIVALS * numbers, field->gauges, FIELD_RIVALS};
}

/* The first two numbers gain on themselves and stand in for each other; the others level off. */
static double strength_of(const mock_field *field, const pt_knob_levels *setting, int rival)
{
    double steps[FIELD_NUMBERS] = {0};
    for (int number = 0; number < field->numbers; number++)
        steps[number] = setting->levels[rival * field->numbers + number] - FIELD_REACH;
    double strength = field->strengths[rival] - 0.03 * steps[0] * steps[1];
    for (int number = 0; number < FIELD_NUMBERS; number++) {
        double curve = number < 2 ? 0.08 : -0.12;
        strength += field->slopes[rival][number] * steps[number] * (1 + curve * steps[number]);
    }
    int neighbour = (rival + 1) % FIELD_RIVALS;
    return strength - field->rivalry * (setting->levels[neighbour * field->numbers] - FIELD_REACH);
}

/* Each rival meets three of average strength, and the rates are scaled to add up. */
static void find_rates(const mock_field *field, const pt_knob_levels *setting, double *rates)
{
    double total = 0;
    for (int rival = 0; rival < FIELD_RIVALS; rival++)
        total += rates[rival] = exp(strength_of(field, setting, rival));
    double sum = 0;
    for (int rival = 0; rival < FIELD_RIVALS; rival++) {
        double others = 3 * (total - rates[rival]) / (FIELD_RIVALS - 1);
        sum += rates[rival] /= rates[rival] + others;
    }
    for (int rival = 0; rival < FIELD_RIVALS; rival++)
        rates[rival] = fmin(rates[rival] * fair * FIELD_RIVALS / sum, 0.99);
}

static bool play(void *user, const pt_knob_levels *setting, uint64_t games,
                 pt_gauge_reading *readings, pt_error *error)
{
    mock_field *field = user;
    if (!field->allows(field, setting))
        return pt_fail(error, "asked to play refused rules");
    if (field->fail_after > 0 && field->games >= field->fail_after)
        return pt_fail_as(error, PT_INTERRUPTED, "interrupted");
    field->games += games;

    double rates[FIELD_RIVALS];
    find_rates(field, setting, rates);
    double mean = 0;
    for (int rival = 0; rival < FIELD_RIVALS; rival++) {
        double variance = 1 / (rates[rival] * (1 - rates[rival]) * seats_per_game * (double)games);
        double value = log_odds(rates[rival]) + sqrt(variance) * draw_normal(&field->rng);
        readings[rival] = (pt_gauge_reading){value, variance};
        mean += value / FIELD_RIVALS;
    }
    for (int rival = 0; rival < FIELD_RIVALS; rival++)
        readings[rival].value -= mean;
    return true;
}

bool mock_field_search(mock_field *field, uint64_t games, pt_knob_levels *best, pt_error *error)
{
    pt_knob_levels unedited = pt_levels_unedited(&field->problem);
    pt_gauge_reading readings[FIELD_RIVALS];
    pt_tune_search search = {
        .problem = &field->problem,
        .seed = pt_rng_next(&field->rng),
        .games = games - games / 4 - games / 50,
        .confirming_games = games / 8,
        .unedited = readings,
        .allows = field->allows,
        .play = play,
        .user = field,
    };
    return play(field, &unedited, games / 50, readings, error) &&
           pt_tune_search_run(&search, best, error);
}

double mock_field_worst_gap(const mock_field *field, const pt_knob_levels *setting)
{
    double rates[FIELD_RIVALS];
    find_rates(field, setting, rates);
    double worst = 0;
    for (int rival = 0; rival < FIELD_RIVALS; rival++)
        worst = fmax(worst, 100 * fabs(rates[rival] - fair));
    return worst;
}

int mock_field_steps(const mock_field *field, const pt_knob_levels *setting)
{
    int steps = 0;
    for (int knob = 0; knob < field->problem.knob_count; knob++)
        steps += abs(setting->levels[knob] - FIELD_REACH);
    return steps;
}
