#include "analysis/experiments/diff.h"

#include "analysis/experiments/fairness.h"
#include "analysis/json_build.h"
#include "analysis/maths.h"

#include <stdlib.h>

static json_t *game_json(uint64_t game)
{
    return game > 0 ? pt_json_whole(game) : json_null();
}

static void add_findings(pt_outline *outline, const pt_changes *changes)
{
    const pt_change **ranked = (const pt_change **)calloc((size_t)changes->count, sizeof(void *));
    outline->failed |= !ranked;
    int count = ranked ? pt_changes_rank(changes, ranked) : 0;
    for (int i = 0; i < count; i++) {
        const pt_change *change = ranked[i];
        pt_change_add_claim(&outline->line, change);
        if (pt_is_balance(change->measure) && !isnan(change->after.fair))
            pt_text_printf(&outline->line, "; %.1f%% is fair", 100 * change->after.fair);
        json_t *facts = pt_change_json(change);
        pt_json_put(&facts, "game", game_json(change->game));
        pt_outline_end_finding(outline, facts);
    }
    free((void *)ranked);
}

static void note_no_change(pt_outline *outline, const pt_changes *changes, bool same_rules)
{
    pt_text *line = &outline->line;
    pt_text_printf(line, "%s: every game went the same way, and every difference is exactly zero.",
                   same_rules ? "The rules are the same on both sides"
                              : "The change changed nothing");
    if (!same_rules) {
        /* The share at which so many games would all have been spared only 1 time in 20. */
        double share = 1 - pt_exp(pt_log(0.05) / (double)changes->games);
        pt_text_printf(line, " A change that touches less than 1 game in %s could be missed.",
                       pt_figure_count((uint64_t)(1 / share)).text);
    }
    pt_outline_end_note(outline);
}

static void note_pairing(pt_outline *outline, const pt_changes *changes)
{
    pt_text *line = &outline->line;
    pt_text_printf(line, "%s of %s games went differently, and %s had another winner.",
                   pt_figure_count(changes->different_games).text,
                   pt_figure_count(changes->games).text,
                   pt_figure_count(changes->new_winners).text);
    pt_outline_end_note(outline);
    if (isnan(changes->games_saved))
        return;
    uint64_t saved = (uint64_t)changes->games_saved;
    if (saved == 0)
        pt_text_add(line,
                    "The pairing saved no games: the two sides share too little of their luck.");
    else
        pt_text_printf(line,
                       "The pairing saved about %s games a side: on different seeds, win rates "
                       "this precise would take %s.",
                       pt_figure_count(saved).text, pt_figure_count(saved + changes->games).text);
    pt_outline_end_note(outline);
}

static void note_unfinished(pt_outline *outline, const pt_changes *changes)
{
    if (pt_changes_mostly_finish(changes))
        return;
    pt_text_add(&outline->line, "Most games do not finish after the change. Nobody wins those, so "
                                "win rates say little about balance.");
    pt_outline_end_note(outline);
}

static bool is_alone(const pt_change *change, bool after)
{
    const pt_level *other = after ? &change->before : &change->after;
    return isnan(other->estimate.value) && change->measure->type != PT_OF_GAINED;
}

static void note_one_sided(pt_outline *outline, const pt_changes *changes, bool after)
{
    enum { MOST_NAMED = 8 };
    int count = 0;
    for (const pt_change *change = changes->items; change < changes->items + changes->count;
         change++) {
        if (!is_alone(change, after) || count++ >= MOST_NAMED)
            continue;
        if (count == 1)
            pt_text_printf(&outline->line, "Seen only %s the change, and so not compared",
                           after ? "after" : "before");
        pt_text_printf(&outline->line, "%s %s", count == 1 ? ":" : ",", change->measure->title);
    }
    if (count == 0)
        return;
    if (count > MOST_NAMED)
        pt_text_printf(&outline->line, " and %d more", count - MOST_NAMED);
    pt_text_add_char(&outline->line, '.');
    pt_outline_end_note(outline);
}

void pt_diff_outline(pt_outline *outline, const pt_changes *changes, bool same_rules)
{
    if (changes->different_games == 0) {
        note_no_change(outline, changes, same_rules);
    } else {
        add_findings(outline, changes);
        note_unfinished(outline, changes);
        pt_outline_note_misses(outline, changes, 1);
        note_pairing(outline, changes);
    }
    note_one_sided(outline, changes, false);
    note_one_sided(outline, changes, true);
}

void pt_diff_put(const pt_changes *changes, json_t **summary)
{
    bool is_known = !isnan(changes->games_saved);
    pt_json_put(summary, "games_saved",
                is_known ? pt_json_whole((uint64_t)changes->games_saved) : json_null());
    pt_json_put(summary, "different_games", pt_json_whole(changes->different_games));
    pt_json_put(summary, "new_winners", pt_json_whole(changes->new_winners));
    pt_json_put(summary, "example_game", game_json(changes->example));
    pt_json_put(summary, "changes", pt_changes_json(changes));
}
