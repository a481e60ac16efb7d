#include "analysis/tune/chooser.h"

#include "analysis/maths.h"

#include <math.h>
#include <string.h>

enum { MOVES_PER_KNOB = 500, CHALLENGER_MOVES_PER_KNOB = 60 };

/* Room is left for this many standard errors of the model and the confirmation together, but few
 * games never narrow a band to less than this share. */
static const double room_errors = 2.8;
static const double least_aim = 0.45;

/* The price falls once the confirmation's standard error is more than this share of a band. */
static const double slight_luck = 0.14;
static const double least_price_share = 0.25;

/* In steps. The first two only break ties. */
static const double knob_cost = 0.15;
static const double gap_cost = 0.3;
static const double clear_gain = 0.2;
static const double price_per_reach = 20;
static const double hopeful_gain = 0.7;
static const double heat_per_reach = 0.25;

/* An edit has been shown to help if its effect is this many standard errors. */
static const double shown_errors = 1.5;

/* With few games, a small gain is likelier to be noise, and so is worth fewer steps. */
static double price_share(const pt_chooser *chooser)
{
    double share = 1;
    for (int i = 0; i < chooser->problem->gauge_count; i++) {
        const pt_gauge *gauge = &chooser->problem->gauges[i];
        double luck = gauge->spread / sqrt((double)chooser->confirming_games) / gauge->above;
        if (luck > slight_luck)
            share = fmin(share, slight_luck * slight_luck / (luck * luck));
    }
    return fmax(share, least_price_share);
}

bool pt_chooser_init(pt_chooser *chooser, pt_arena *arena, pt_error *error)
{
    const pt_tune_problem *problem = chooser->problem;
    int reach = 2;
    for (int knob = 0; knob < problem->knob_count; knob++)
        reach = pt_max(reach, pt_knob_reach(&problem->knobs[knob]));
    chooser->price = price_per_reach * reach * price_share(chooser);
    chooser->heat = heat_per_reach * reach;

    size_t gauges = (size_t)problem->gauge_count;
    chooser->aims = pt_arena_take(arena, gauges, sizeof(double), error);
    chooser->strengths = pt_arena_take(arena, gauges, sizeof(double), error);
    chooser->undo = pt_arena_take(arena, gauges, sizeof(double), error);
    chooser->values = pt_arena_take(arena, gauges, sizeof(double), error);
    return !pt_failed(error);
}

/* Sets the aims by how well the model knows a setting. */
static void take_aim(pt_chooser *chooser, const pt_knob_levels *setting)
{
    for (int i = 0; i < chooser->problem->gauge_count; i++) {
        const pt_gauge *gauge = &chooser->problem->gauges[i];
        double doubt = pt_tune_model_doubt(chooser->model, i, setting, NULL);
        double luck = gauge->spread * gauge->spread / (double)chooser->confirming_games;
        double room = room_errors * sqrt(doubt * doubt + luck);
        chooser->aims[i] = fmax(1 - room / gauge->above, least_aim);
    }
}

static double excess_of(const pt_chooser *chooser, int gauge)
{
    double gap = pt_gauge_gap(&chooser->problem->gauges[gauge], chooser->values[gauge]);
    return gap > chooser->aims[gauge] ? gap - chooser->aims[gauge] : 0;
}

/* What the present strengths cost, in steps. */
static double cost_of_gaps(pt_chooser *chooser)
{
    int gauges = chooser->problem->gauge_count;
    double excesses = 0;
    double gaps = 0;
    pt_tune_model_values(chooser->model, chooser->strengths, chooser->values);
    for (int i = 0; i < gauges; i++) {
        double gap = pt_gauge_gap(&chooser->problem->gauges[i], chooser->values[i]);
        double excess = excess_of(chooser, i);
        excesses += excess * excess;
        gaps += gap * gap;
    }
    return chooser->price * sqrt(excesses) + gap_cost * sqrt(gaps / gauges);
}

static double cost_of_level(const pt_knob *knob, int level)
{
    return level == knob->present ? 0 : pt_knob_steps(knob, knob->present, level) + knob_cost;
}

static double cost_of_edit(const pt_tune_problem *problem, const pt_knob_levels *setting)
{
    double cost = 0;
    for (int knob = 0; knob < problem->knob_count; knob++)
        cost += cost_of_level(&problem->knobs[knob], setting->levels[knob]);
    return cost;
}

/* What a setting would cost if the model knew it as well as it does `known`. */
static double judge_as_if(pt_chooser *chooser, const pt_knob_levels *setting,
                          const pt_knob_levels *known)
{
    take_aim(chooser, known);
    pt_tune_model_strengths(chooser->model, setting, chooser->strengths);
    return cost_of_edit(chooser->problem, setting) + cost_of_gaps(chooser);
}

/* Leaves the aims, strengths and values as they are at that setting. */
static double judge(pt_chooser *chooser, const pt_knob_levels *setting)
{
    return judge_as_if(chooser, setting, setting);
}

static int draw_below(pt_rng *rng, int bound)
{
    return (int)pt_rng_below(rng, (uint32_t)bound);
}

static int draw_level(const pt_knob *knob, int level, pt_rng *rng)
{
    if (!knob->ordered || draw_below(rng, 4) == 0)
        return draw_below(rng, knob->levels);
    int stride = 1 + draw_below(rng, 1 + knob->levels / 16);
    int next = level + (draw_below(rng, 2) ? stride : -stride);
    return next >= 0 && next < knob->levels ? next : knob->present;
}

/* One edit often stands in for another of the same owner, so those are tried together. */
static int draw_partner(const pt_tune_problem *problem, int knob, pt_rng *rng)
{
    int partner = draw_below(rng, problem->knob_count);
    while (problem->knobs[partner].owner != problem->knobs[knob].owner)
        partner = (partner + 1) % problem->knob_count;
    return partner;
}

typedef struct {
    pt_knob_levels setting;
    double edit_cost;
    double cost;
} walker;

/* Turns one or two knobs at random, and turns them back if that costs more than `slack`. */
static void try_move(pt_chooser *chooser, walker *walk, double slack, pt_rng *rng)
{
    const pt_tune_problem *problem = chooser->problem;
    size_t size = (size_t)problem->gauge_count * sizeof(double);
    int knobs[2] = {draw_below(rng, problem->knob_count), 0};
    knobs[1] = draw_below(rng, 2) ? draw_partner(problem, knobs[0], rng) : knobs[0];
    int16_t before[2] = {walk->setting.levels[knobs[0]], walk->setting.levels[knobs[1]]};
    memcpy(chooser->undo, chooser->strengths, size);

    double edit_cost = walk->edit_cost;
    for (int i = 0; i < (knobs[0] == knobs[1] ? 1 : 2); i++) {
        const pt_knob *knob = &problem->knobs[knobs[i]];
        int level = draw_level(knob, before[i], rng);
        edit_cost += cost_of_level(knob, level) - cost_of_level(knob, before[i]);
        pt_tune_model_turn(chooser->model, &walk->setting, knobs[i], level, chooser->strengths);
    }
    double cost = edit_cost + cost_of_gaps(chooser);
    if (cost <= walk->cost + slack) {
        walk->edit_cost = edit_cost;
        walk->cost = cost;
        return;
    }
    walk->setting.levels[knobs[0]] = before[0];
    walk->setting.levels[knobs[1]] = before[1];
    memcpy(chooser->strengths, chooser->undo, size);
}

typedef struct {
    int moves_per_knob;
    double heat; /* at first, in steps; it falls evenly to 0 */
    bool wary;   /* asks the rules about each new best, which takes time */
} schedule;

/* Simulated annealing, with the aims held still. */
static pt_knob_levels anneal(pt_chooser *chooser, const pt_knob_levels *start, schedule plan,
                             pt_rng *rng)
{
    walker walk = {.setting = *start, .edit_cost = cost_of_edit(chooser->problem, start)};
    pt_tune_model_strengths(chooser->model, start, chooser->strengths);
    walk.cost = walk.edit_cost + cost_of_gaps(chooser);
    walker best = walk;
    double last_asked = walk.cost;
    int moves = plan.moves_per_knob * chooser->problem->knob_count;
    for (int move = 1; move <= moves; move++) {
        double left = 1 - (double)move / moves;
        double luck = -pt_log((pt_rng_next(rng) + 1.0) * 0x1p-32);
        try_move(chooser, &walk, plan.heat * left * left * luck, rng);
        if (walk.cost > best.cost - 1e-9 || walk.cost == last_asked)
            continue;
        last_asked = walk.cost;
        if (!plan.wary || chooser->allows(chooser->user, &walk.setting))
            best = walk;
    }
    return best.setting;
}

/* The rules may refuse levels together that they allow apart. */
static pt_knob_levels anneal_within_rules(pt_chooser *chooser, const pt_knob_levels *start,
                                          schedule plan, pt_rng *rng)
{
    pt_knob_levels found = anneal(chooser, start, plan, rng);
    if (chooser->allows(chooser->user, &found))
        return found;
    plan.wary = true;
    return anneal(chooser, start, plan, rng);
}

/* Whether `with` is surely better than `without`, in the measures that are off without the edit. */
static bool is_shown_to_help(pt_chooser *chooser, const pt_knob_levels *with,
                             const pt_knob_levels *without)
{
    double *values_with = chooser->undo;
    judge(chooser, with);
    memcpy(values_with, chooser->values, (size_t)chooser->problem->gauge_count * sizeof(double));
    judge(chooser, without);

    double gain = 0;
    double variance = 0;
    for (int i = 0; i < chooser->problem->gauge_count; i++) {
        double value = chooser->values[i];
        double need = excess_of(chooser, i) / chooser->problem->gauges[i].above;
        if (need == 0)
            continue;
        double doubt = need * pt_tune_model_doubt(chooser->model, i, with, without);
        gain += need * (value > 0 ? value - values_with[i] : values_with[i] - value);
        variance += doubt * doubt;
    }
    return gain > shown_errors * sqrt(variance);
}

/* Where the goal is far, any knob that seems by luck to help a little would be worth its steps. */
static void prune(pt_chooser *chooser, pt_knob_levels *setting)
{
    for (int knob = 0; knob < chooser->problem->knob_count; knob++) {
        int present = chooser->problem->knobs[knob].present;
        if (setting->levels[knob] == present)
            continue;
        pt_knob_levels without = *setting;
        without.levels[knob] = (int16_t)present;
        if (!is_shown_to_help(chooser, setting, &without) &&
            chooser->allows(chooser->user, &without))
            *setting = without;
    }
}

void pt_chooser_improve(pt_chooser *chooser, pt_rng *rng, pt_choice *choice)
{
    pt_knob_levels unedited = pt_levels_unedited(chooser->problem);
    pt_knob_levels known = choice->best;
    prune(chooser, &choice->best);
    double to_beat = judge(chooser, &choice->best) - clear_gain;
    double hope = INFINITY;
    const pt_knob_levels starts[] = {choice->hopeful, choice->best, unedited, unedited};
    for (int i = 0; i < PT_COUNT(starts); i++) {
        schedule plan = {.moves_per_knob = MOVES_PER_KNOB, .heat = chooser->heat * (i + 1)};
        take_aim(chooser, &known);
        pt_knob_levels found = anneal_within_rules(chooser, &starts[i], plan, rng);
        prune(chooser, &found);
        double cost = judge(chooser, &found);
        if (cost < to_beat) {
            choice->best = found;
            to_beat = cost;
        }
        cost = judge_as_if(chooser, &found, &known);
        if (cost < hope) {
            choice->hopeful = found;
            hope = cost;
        }
    }
    if (hope > judge_as_if(chooser, &choice->best, &known) - hopeful_gain)
        choice->hopeful = choice->best;
}

pt_knob_levels pt_chooser_challenger(pt_chooser *chooser, pt_rng *rng, const pt_knob_levels *best)
{
    schedule plan = {.moves_per_knob = CHALLENGER_MOVES_PER_KNOB, .heat = chooser->heat};
    take_aim(chooser, best);
    pt_tune_model_imagine(chooser->model, rng);
    pt_knob_levels found = anneal_within_rules(chooser, best, plan, rng);
    pt_tune_model_imagine(chooser->model, NULL);
    return found;
}

bool pt_chooser_is_sure(pt_chooser *chooser, const pt_knob_levels *setting)
{
    judge(chooser, setting);
    for (int gauge = 0; gauge < chooser->problem->gauge_count; gauge++) {
        if (excess_of(chooser, gauge) > 0 || chooser->aims[gauge] == least_aim)
            return false;
    }
    return true;
}
