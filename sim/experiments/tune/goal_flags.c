#include "sim/experiments/tune/goal_flags.h"

#include "engine/names.h"
#include "sim/cli/percent.h"

#include <math.h>
#include <stdio.h>

const pt_flag pt_flag_balance = {
    "--balance", "WHAT", "even out win rates by seat or by a category; for one player, a win rate",
    true};
const pt_flag pt_flag_tolerance = {"--tolerance", "GAP",
                                   "how far from fair a win rate may be (default: 2%)", false};
const pt_flag pt_flag_length = {"--length", "ROUNDS",
                                "aim at a mean length: 20..25, or 20 for within 5% of that", false};

static const double default_tolerance = 0.02;
static const double least_tolerance = 0.0005;
static const double most_tolerance = 0.5;
static const double least_win_rate = 0.01;
static const double length_tolerance = 0.05;
static const double most_rounds = 1e9;

static const char *find_balance(const pt_rules *rules, const char *word, pt_error *error)
{
    pt_suggestion suggestion = {.wanted = word};
    for (int i = 0; i < rules->category_count; i++) {
        const pt_category *category = &rules->categories[i];
        if (pt_name_equal(word, category->name)) {
            if (!category->dealt)
                pt_fail(error,
                        "%s arises in play, so winning may be its cause; balance what is "
                        "dealt before play",
                        category->name);
            return category->name;
        }
        if (category->dealt)
            pt_suggestion_offer(&suggestion, category->name);
    }
    pt_suggestion_offer(&suggestion, "seat");
    if (!pt_name_equal(word, "seat"))
        pt_fail_unknown(error, "category", &suggestion);
    return "seat";
}

static bool aim_at_win_rate(pt_goal *goal, const pt_rules *rules, const char *word, pt_error *error)
{
    if (rules->seats > 1)
        pt_fail(error, "a win rate is an aim for one player; with %d, balance seat or a category",
                rules->seats);
    else if (goal->win_rate > 0)
        pt_fail(error, "give only one win rate");
    else
        pt_parse_percent(word, least_win_rate, 1 - least_win_rate, &goal->win_rate, error);
    if (pt_failed(error))
        return pt_error_place(error, "%s", pt_flag_balance.name);
    goal->balances[goal->balance_count++] = "seat";
    return true;
}

static bool add_balance(pt_goal *goal, const pt_rules *rules, const char *word, pt_error *error)
{
    if (*word && !word[strspn(word, "0123456789.%")])
        return aim_at_win_rate(goal, rules, word, error);
    const char *name = find_balance(rules, word, error);
    if (rules->seats < 2)
        pt_fail(error, "one player has no rival to be balanced against; give a win rate to aim at, "
                       "like --balance 50%%");
    if (pt_failed(error))
        return pt_error_place(error, "%s", pt_flag_balance.name);
    for (int i = 0; i < goal->balance_count; i++) {
        if (strcmp(goal->balances[i], name) == 0)
            return true;
    }
    goal->balances[goal->balance_count++] = name;
    return true;
}

/* NaN unless the first `length` bytes are a plain number. */
static double read_rounds(const char *text, size_t length)
{
    char number[24];
    if (length == 0 || length >= sizeof number || strspn(text, "0123456789.") < length)
        return NAN;
    snprintf(number, sizeof number, "%.*s", (int)length, text);
    char *end;
    double rounds = strtod(number, &end);
    return *end || rounds > most_rounds ? NAN : rounds;
}

static bool read_length(pt_goal *goal, const char *text, pt_error *error)
{
    const char *dots = strstr(text, "..");
    if (dots) {
        goal->shortest = read_rounds(text, (size_t)(dots - text));
        goal->longest = read_rounds(dots + 2, strlen(dots + 2));
    } else {
        double rounds = read_rounds(text, strlen(text));
        goal->shortest = rounds * (1 - length_tolerance);
        goal->longest = rounds * (1 + length_tolerance);
    }
    if (goal->longest >= 1 && goal->longest > goal->shortest * (1 + least_tolerance))
        return true;
    return pt_fail(error,
                   "%s: expected rounds like 20, or a rising range like 20..25 or 0..25, found "
                   "\"%.*s\"",
                   pt_flag_length.name, pt_text_fit(text, 80), text);
}

static const char *usual_balance(const pt_rules *rules)
{
    for (int i = 0; i < rules->category_count; i++) {
        if (rules->categories[i].dealt)
            return rules->categories[i].name;
    }
    return "seat";
}

bool pt_goal_from_arguments(pt_goal *goal, const pt_arguments *arguments, const pt_rules *rules,
                            pt_error *error)
{
    *goal = (pt_goal){.tolerance = default_tolerance};
    for (int i = 0; i < arguments->count; i++) {
        const pt_given *given = &arguments->given[i];
        if (given->flag == &pt_flag_balance && !add_balance(goal, rules, given->value, error))
            return false;
    }
    const char *length = pt_flag_value(arguments, &pt_flag_length);
    if (length && !read_length(goal, length, error))
        return false;
    if (!length && goal->balance_count == 0 &&
        !add_balance(goal, rules, usual_balance(rules), error))
        return false;
    if (goal->balance_count == 0 && pt_flag_value(arguments, &pt_flag_tolerance))
        return pt_fail(error, "--tolerance is for win rates, so it needs --balance; to give a "
                              "length more room, write a range like --length 20..25");
    return pt_flag_percent(arguments, &pt_flag_tolerance, least_tolerance, most_tolerance,
                           &goal->tolerance, error);
}
