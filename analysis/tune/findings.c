#include "analysis/experiments/change_text.h"
#include "analysis/json_build.h"
#include "analysis/tune/outcome.h"

/* It frees the text. */
static void add_finding(json_t **findings, const char *kind, const char *subject, pt_text *text)
{
    const char *words = pt_text_string(text);
    pt_json_append(findings, text->failed ? NULL
                                          : json_pack("{ss ss ss}", "kind", kind, "subject",
                                                      subject, "text", words));
    pt_text_free(text);
}

/* Whether some win rate's interval is wider than its limits, so that no edit could be shown to fit.
 */
static bool has_too_few_games(const pt_tune_outcome *outcome)
{
    for (int i = 0; i < outcome->changes->count; i++) {
        const pt_change *change = &outcome->changes->items[i];
        pt_estimate after = change->after.estimate;
        if (pt_goal_balance_of(outcome->goal, change->measure) >= 0 &&
            after.high - after.low > 2 * outcome->goal->tolerance)
            return true;
    }
    return false;
}

static const char *advice_on(const pt_tune_outcome *outcome)
{
    bool edited = json_array_size(outcome->edits) > 0;
    switch (outcome->state) {
    case PT_GOAL_MET:
        return edited ? "" : " The rules need no edit.";
    case PT_GOAL_JUST_MET:
        return " An interval crosses the limit, so luck may have helped; more --games would tell.";
    case PT_GOAL_UNSURE:
        return " An interval is wider than the limits, so luck could hide a miss; try more "
               "--games.";
    case PT_GOAL_JUST_MISSED:
        return " The best that was found misses by no more than luck could explain; try more "
               "--games.";
    case PT_GOAL_MISSED:
        if (has_too_few_games(outcome))
            return " It had too few games for this tolerance, so try more --games before wider "
                   "ranges. The best that was found is kept.";
        return edited ? " The best that was found is below; try wider ranges, more to --vary or "
                        "more --games."
                      : " No edit was shown to help; try other things to --vary, or more --games.";
    default:
        return " The best edit so far is kept, but has not been confirmed.";
    }
}

static void add_verdict(json_t **findings, const pt_tune_outcome *outcome)
{
    static const char *const openings[] = {
        [PT_GOAL_MET] = "Goal reached",
        [PT_GOAL_JUST_MET] = "Goal reached, narrowly",
        [PT_GOAL_UNSURE] = "Too few games to confirm the goal",
        [PT_GOAL_JUST_MISSED] = "Goal not reached",
        [PT_GOAL_MISSED] = "Goal out of reach of this search",
        [PT_GOAL_UNCHECKED] = "Interrupted on the way to the goal",
    };
    pt_text text = {0};
    pt_text_printf(&text, "%s: ", openings[outcome->state]);
    pt_goal_add_words(outcome->goal, &text);
    pt_text_printf(&text, ", %s.%s", outcome->agents, advice_on(outcome));
    add_finding(findings, "goal", pt_goal_is_reached(outcome->state) ? "reached" : "not_reached",
                &text);
}

static void add_balance(json_t **findings, const pt_tune_outcome *outcome, int balance)
{
    const pt_change *now = pt_goal_furthest(outcome->goal, balance, outcome->changes, true);
    const pt_change *then = pt_goal_furthest(outcome->goal, balance, outcome->changes, false);
    if (!now || !then)
        return;
    const pt_measure *measure = now->measure;
    pt_text text = {0};
    if (outcome->goal->win_rate > 0)
        pt_text_printf(&text, "%s%s.", measure->lead,
                       pt_measure_estimate_figure(measure, now->after.estimate).text);
    else if (now->after.fair == 0)
        pt_text_printf(&text, "No game with %s had a winner, so there is no balance to judge.",
                       measure->title);
    else
        pt_text_printf(&text, "Furthest from fair, %s%s where %s is fair.", measure->lead,
                       pt_measure_estimate_figure(measure, now->after.estimate).text,
                       pt_measure_figure(measure, now->after.fair).text);
    if (json_array_size(outcome->edits) > 0)
        pt_text_printf(&text, " Before, it was %s at %s.", then->measure->title,
                       pt_measure_figure(then->measure, then->before.estimate.value).text);
    add_finding(findings, measure->kind, measure->subject, &text);
}

static void add_course(json_t **findings, const pt_tune_outcome *outcome, const pt_change *change)
{
    const pt_measure *measure = change->measure;
    bool is_wanted = measure->type == PT_OF_LENGTH && outcome->goal->longest > 0;
    bool is_spoilt = pt_is_finished_share(measure) &&
                     pt_goal_judge_change(outcome->goal, outcome->changes, change) != PT_GOAL_MET;
    if (!is_wanted && !is_spoilt)
        return;
    pt_text text = {0};
    pt_text_printf(&text, "%s%s%s", is_spoilt ? "Only " : measure->lead,
                   pt_measure_estimate_figure(measure, change->after.estimate).text, measure->tail);
    if (json_array_size(outcome->edits) > 0)
        pt_text_printf(&text, ", against %s before",
                       pt_measure_figure(measure, change->before.estimate.value).text);
    pt_text_add_char(&text, '.');
    add_finding(findings, measure->kind, measure->subject, &text);
}

json_t *pt_tune_findings(const pt_tune_outcome *outcome)
{
    json_t *findings = json_array();
    add_verdict(&findings, outcome);
    for (int balance = 0; balance < outcome->goal->balance_count; balance++)
        add_balance(&findings, outcome, balance);
    for (int i = 0; i < outcome->changes->count; i++)
        add_course(&findings, outcome, &outcome->changes->items[i]);
    return findings;
}

void pt_tune_put_json(const pt_tune_outcome *outcome, json_t **summary)
{
    const pt_goal *goal = outcome->goal;
    pt_text words = {0};
    pt_goal_add_words(goal, &words);
    pt_json_put(summary, "goal", json_string(pt_text_string(&words)));
    pt_text_free(&words);
    pt_json_put(summary, "reached", json_boolean(pt_goal_is_reached(outcome->state)));
    pt_json_put(summary, "tolerance",
                goal->balance_count > 0 ? pt_json_number(goal->tolerance) : json_null());
    pt_json_put(summary, "confirming_games", pt_json_whole(outcome->changes->games));
    pt_json_put(summary, "findings", pt_tune_findings(outcome));
    pt_json_put(summary, "notes", json_incref(outcome->notes));
    pt_json_put(summary, "edits", json_incref(outcome->edits));
    pt_json_put(summary, "changes", pt_changes_json(outcome->changes));
}
