#include "analysis/compare/ladder.h"

#include "analysis/checks/sections.h"
#include "analysis/json_build.h"

/* A trace of 0.1 is a score of about 55% on every rung, and 0.25 one of about 61%. */
static const double little_skill = 0.1;
static const double much_skill = 0.25;

typedef struct {
    uint64_t budget; /* which plays against half of itself */
    uint64_t game;   /* its first, in which the larger budget has seat 1 */
    pt_estimate score;
} rung;

static int rung_count(const pt_standings *standings)
{
    return pt_schedule_pairings(&standings->table.schedule);
}

static rung rung_at(const pt_ladder *ladder, const pt_standings *standings, int index)
{
    int pairing = rung_count(standings) - 1 - index;
    return (rung){
        .budget = ladder->lowest << (index + 1),
        .game = 2 * (uint64_t)pairing + 1,
        .score = pt_score_estimate(&standings->table.scores[pairing]),
    };
}

/* Rungs may be clear of even while the line's prediction, and so the trace, is in doubt. */
static bool some_rung_gains(const pt_standings *standings)
{
    for (int i = 0; i < rung_count(standings); i++) {
        if (pt_significant_lead(&standings->table.scores[i], rung_count(standings)) > 0)
            return true;
    }
    return false;
}

static const char *verdict_on(const pt_standings *standings, pt_estimate trace)
{
    if (trace.low >= much_skill)
        return "Skill counts for much: deeper thought wins clearly, and keeps on paying";
    if (trace.low >= little_skill)
        return "Skill counts: deeper thought wins more, and keeps on paying";
    if (some_rung_gains(standings))
        return trace.high < little_skill
                   ? "Skill counts at first, but deeper thought soon stops paying"
                   : "Skill counts, but it takes more games to tell whether deeper thought keeps "
                     "on paying";
    if (trace.high < little_skill)
        return "Luck decides, or good play is easy to find: deeper thought wins next to nothing";
    if (trace.high < much_skill)
        return "Luck counts for much, or good play is easy to find: deeper thought wins little, "
               "if anything";
    return "There are too few games to tell luck from skill";
}

static void add_sentence(const pt_ladder *ladder, const pt_standings *standings, pt_text *out)
{
    pt_estimate trace = pt_skill_trace_estimate(&standings->table);
    pt_text_printf(out, "%s. The skill trace is %.2f (%.2f to %.2f), with %s agents at %s",
                   verdict_on(standings, trace), trace.value, trace.low, trace.high, ladder->agent,
                   pt_figure_count(ladder->lowest).text);
    pt_text_printf(out, " to %s %s.", pt_figure_count(ladder->lowest << rung_count(standings)).text,
                   ladder->option);
}

static json_t *rungs_json(const pt_ladder *ladder, const pt_standings *standings)
{
    json_t *list = json_array();
    for (int i = 0; i < rung_count(standings); i++) {
        rung step = rung_at(ladder, standings, i);
        json_t *item = json_object();
        pt_json_put(&item, "budget", pt_json_whole(step.budget));
        pt_json_put(&item, "against", pt_json_whole(step.budget / 2));
        pt_json_put(&item, "games", pt_json_whole(2 * standings->blocks));
        pt_json_put_estimate(&item, "score", "ci95", step.score);
        pt_json_put(&item, "game", pt_json_whole(step.game));
        pt_json_append(&list, item);
    }
    return list;
}

json_t *pt_ladder_json(const pt_ladder *ladder, const pt_standings *standings)
{
    pt_text sentence = {0};
    add_sentence(ladder, standings, &sentence);
    json_t *object = json_pack("{ss ss}", "agent", ladder->agent, "option", ladder->option);
    pt_json_put(&object, "rungs", rungs_json(ladder, standings));
    pt_json_put_estimate(&object, "skill_trace", "ci95",
                         pt_skill_trace_estimate(&standings->table));
    pt_json_put(&object, "text", pt_take_string(&sentence));
    return object;
}

static void add_rungs(pt_page *page, const pt_ladder *ladder, const pt_standings *standings)
{
    pt_section_add_heading(page, "Score of each budget against half of it, in %; 50 is even");
    pt_text_printf(page->out, "%15s %11s %7s  %s\n", "Budget", "Against", "Score", "95% interval");
    for (int i = 0; i < rung_count(standings); i++) {
        rung step = rung_at(ladder, standings, i);
        pt_text_printf(page->out, "%3d. %10s %11s %7.1f  %4.1f to %.1f\n", i + 1,
                       pt_figure_count(step.budget).text, pt_figure_count(step.budget / 2).text,
                       100 * step.score.value, 100 * step.score.low, 100 * step.score.high);
    }
}

void pt_ladder_add_report(const pt_ladder *ladder, const pt_standings *standings, bool color,
                          pt_text *out)
{
    pt_page page = {.out = out, .color = color};
    pt_section_add_heading(&page, "Luck or skill");
    add_sentence(ladder, standings, &page.line);
    pt_page_prose(&page, " At 0 more search gains nothing, and at 1 it always wins.");
    pt_section_end_note(&page);
    add_rungs(&page, ladder, standings);
    pt_text_free(&page.line);
}
