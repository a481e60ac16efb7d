#include "analysis/export/front.h"

#include "analysis/export/fields.h"
#include "analysis/export/html.h"
#include "analysis/export/verdict.h"
#include "analysis/page.h"

static const char *kind_of_report(const json_t *summary)
{
    if (pt_field_is(summary, "command", "diff"))
        return "Effect of a change";
    if (pt_field_is(summary, "command", "sweep"))
        return "Sweep of settings";
    if (pt_field_is(summary, "command", "tune"))
        return "Balancing edits";
    if (json_object_get(summary, "ladder"))
        return "Luck or skill";
    if (json_object_get(summary, "ratings"))
        return "Comparison of agents";
    return json_object_get(summary, "position") ? "Who wins from here" : "Balance report";
}

void pt_front_add_title(pt_text *out, const json_t *summary)
{
    pt_html_add(out, pt_field_text(summary, "game"));
    pt_text_printf(out, " · %s", kind_of_report(summary));
}

static void add_count(pt_text *out, const json_t *summary, const char *key, const char *noun,
                      const char *after)
{
    json_int_t count = json_integer_value(json_object_get(summary, key));
    if (count > 0)
        pt_text_printf(out, "%s %s%s%s · ", pt_figure_count((uint64_t)count).text, noun,
                       count == 1 ? "" : "s", after);
}

static const char *scope_of_games(const json_t *summary)
{
    if (pt_field_is(summary, "command", "diff"))
        return " of each version";
    return pt_field_is(summary, "command", "sweep") ? " at each setting" : "";
}

static bool varies_players(const json_t *summary)
{
    const json_t *axes = json_object_get(summary, "axes");
    for (size_t i = 0; i < json_array_size(axes); i++) {
        if (pt_field_is(json_array_get(axes, i), "path", "players"))
            return true;
    }
    return false;
}

static void add_agents(pt_text *out, const json_t *summary)
{
    const char *phrase = pt_field_text(summary, "agents_text");
    const json_t *agents = json_object_get(summary, "agents");
    size_t count = json_object_get(summary, "ladder") ? 0 : json_array_size(agents);
    if (phrase) {
        pt_html_add(out, phrase);
        pt_text_add(out, " · ");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        pt_text_add(out, i == 0 ? "with " : i + 1 < count ? ", " : " and ");
        pt_html_add(out, pt_field_text(json_array_get(agents, i), "name"));
    }
    pt_text_add(out, count > 0 ? " agents · " : "");
}

void pt_front_add_header(pt_text *out, const json_t *summary)
{
    pt_html_add_element(out, "p", "kind", kind_of_report(summary));
    pt_html_add_element(out, "h1", NULL, pt_field_text(summary, "game"));
    pt_text_add(out, "<p class=\"played\">");
    add_count(out, summary, "games", "game", scope_of_games(summary));
    if (!varies_players(summary))
        add_count(out, summary, "players", "player", "");
    add_agents(out, summary);
    pt_text_add(out, "seed ");
    pt_html_add(out, pt_field_text(summary, "seed"));
    pt_text_add(out, "</p>");
}

/* A gap from fair, a change in a rate, or a number's change as a share of what it was. */
static double size_of(const json_t *finding)
{
    if (!json_object_get(finding, "delta"))
        return pt_field_number(finding, "size");
    double delta = pt_field_number(finding, "delta");
    if (!pt_field_is(finding, "unit", "number"))
        return delta;
    double before = fabs(pt_field_number(finding, "before"));
    return before > 0 ? delta / before : (double)NAN;
}

static void add_signed_size(pt_text *out, double size, bool relative)
{
    pt_text_printf(out, "<p class=\"size %s\"><b><span aria-hidden=\"true\">%s</span> %s",
                   size < 0 ? "down" : "up", size < 0 ? "▼" : "▲", size < 0 ? "−" : "+");
    pt_text_printf(out, "%.*f%s</b> <small>%s</small></p>\n", relative && fabs(size) >= 10 ? 0 : 1,
                   fabs(size), relative ? "%" : "", relative ? "from before" : "points");
}

/* A finding that has no size shows its rank. */
static void add_size(pt_text *out, const json_t *finding, size_t rank, bool others_have_size)
{
    double size = size_of(finding) * 100;
    if (pt_field_is(finding, "kind", "unused"))
        pt_text_add(out, "<p class=\"size even\"><b>0</b> <small>times used</small></p>\n");
    else if (isnan(size))
        pt_text_printf(out, "<p class=\"%s\">%zu</p>\n", others_have_size ? "size" : "rank", rank);
    else if (pt_field_is(finding, "kind", "unfinished"))
        pt_text_printf(out, "<p class=\"size even\"><b>%.1f%%</b> <small>of games</small></p>\n",
                       size);
    else
        add_signed_size(out, size, pt_field_is(finding, "unit", "number"));
}

/* A verdict that too few games support gets a question mark. */
static void add_cross_check(pt_text *out, const json_t *check)
{
    static const char *const verdicts[][2] = {
        {"holds", "Holds"}, {"vanishes", "Vanishes"}, {"reverses", "Reverses"}};
    bool unsure = json_is_false(json_object_get(check, "conclusive"));
    for (int i = 0; i < PT_COUNT(verdicts); i++) {
        if (!pt_field_is(check, "verdict", verdicts[i][0]))
            continue;
        pt_text_printf(out, "<p class=\"check %s\"><b>%s%s</b> ", verdicts[i][0], verdicts[i][1],
                       unsure ? "?" : "");
        pt_html_add(out, pt_field_text(check, "text"));
        pt_text_add(out, "</p>\n");
    }
}

bool pt_replay_links_have(const pt_replay_links *links, uint64_t game)
{
    for (int i = 0; i < links->count; i++) {
        if (links->games[i] == game)
            return true;
    }
    return false;
}

static uint64_t game_of(const json_t *finding)
{
    json_int_t game = json_integer_value(json_object_get(finding, "game"));
    return game > 0 ? (uint64_t)game : 0;
}

static void add_claim(pt_text *out, const json_t *finding, const char *replay,
                      const pt_replay_links *links)
{
    pt_text_add(out, "<div class=\"claim\">\n");
    pt_html_add_element(out, "p", "text", pt_field_text(finding, "text"));
    add_cross_check(out, json_object_get(finding, "cross_check"));
    uint64_t game = game_of(finding);
    if (replay && game > 0) {
        pt_text_add(out, "<p class=\"command\">");
        if (pt_replay_links_have(links, game))
            pt_text_printf(out,
                           "<a class=\"watch\" href=\"" PT_REPLAY_PAGE_FORMAT
                           "\">Watch game %" PRIu64 "</a> ",
                           game, game);
        pt_text_add(out, "<span>Replay</span> <code>");
        pt_html_add(out, replay);
        pt_text_printf(out, " --game %" PRIu64 "</code></p>\n", game);
    }
    pt_text_add(out, "</div>");
}

static void add_how_to_watch(pt_text *out, const json_t *findings, const pt_replay_links *links)
{
    for (size_t i = 0; i < json_array_size(findings); i++) {
        uint64_t game = game_of(json_array_get(findings, i));
        if (game == 0 || pt_replay_links_have(links, game))
            continue;
        pt_text_printf(out,
                       "<p class=\"guide\" id=\"how-to-watch\">%sTo watch a game that has no link, "
                       "add <code>--html game.html</code> to its command.</p>\n",
                       links->lacks_log ? "This run kept no log, so it has no pages of its games. "
                                        : "");
        return;
    }
}

static void add_list(pt_text *out, const json_t *findings, const char *replay,
                     const pt_replay_links *links)
{
    bool sized = !isnan(size_of(json_array_get(findings, 0)));
    pt_text_add(out, "<ol class=\"findings\">\n");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        pt_text_add(out, "<li>");
        add_size(out, json_array_get(findings, i), i + 1, sized);
        add_claim(out, json_array_get(findings, i), replay, links);
        pt_text_add(out, "</li>\n");
    }
    pt_text_add(out, "</ol>\n");
    if (replay)
        add_how_to_watch(out, findings, links);
}

static void add_other_findings(pt_text *out, const json_t *cross_check)
{
    const json_t *findings = json_object_get(cross_check, "findings");
    if (json_array_size(findings) == 0)
        return;
    pt_text_add(out, "<details class=\"others\"><summary>Found only with ");
    pt_html_add(out, pt_field_text(cross_check, "agent"));
    pt_text_printf(out, " agents (%zu)</summary>\n<ul class=\"notes\">\n",
                   json_array_size(findings));
    for (size_t i = 0; i < json_array_size(findings); i++)
        pt_html_add_element(out, "li", NULL, pt_field_text(json_array_get(findings, i), "text"));
    pt_text_add(out, "</ul></details>\n");
}

static void add_precision(pt_text *out, const json_t *precision)
{
    double widest = pt_field_number(precision, "widest");
    if (isnan(widest))
        return;
    pt_text_printf(out,
                   "<p class=\"guide\">A precision of ±%g points was %s: the widest headline "
                   "interval is ±%.2f.</p>\n",
                   pt_field_number(precision, "target") * 100,
                   json_is_true(json_object_get(precision, "reached")) ? "reached" : "not reached",
                   widest * 100);
}

static void add_notes(pt_text *out, const json_t *summary)
{
    const json_t *notes = json_object_get(summary, "notes");
    if (json_array_size(notes) == 0)
        return;
    pt_text_add(out, "<ul class=\"notes\">\n");
    for (size_t i = 0; i < json_array_size(notes); i++)
        pt_html_add_element(out, "li", NULL, json_string_value(json_array_get(notes, i)));
    pt_text_add(out, "</ul>\n");
}

void pt_front_add_findings(pt_text *out, const json_t *summary, const char *replay,
                           const pt_replay_links *links)
{
    const json_t *findings = json_object_get(summary, "findings");
    pt_html_add_element(
        out, "p", "guide",
        "What stands out from luck, in order of importance. Brackets hold the 95% interval, "
        "and a point is one win in a hundred games.");
    size_t before_verdict = out->length;
    pt_verdict_add(out, summary);
    if (json_array_size(findings) > 0)
        add_list(out, findings, replay, links);
    else if (out->length == before_verdict)
        pt_text_add(out, "<div class=\"verdict\"><p class=\"lead\">These games give no "
                         "findings.</p></div>\n");
    add_notes(out, summary);
    add_other_findings(out, json_object_get(summary, "cross_check"));
    add_precision(out, json_object_get(summary, "precision"));
}
