#include "sim/live/report.h"

#include "analysis/json_build.h"

size_t pt_live_report_start(const pt_live *live, int seat)
{
    return pt_chronicle_last_choice(&live->chronicle, seat);
}

json_t *pt_live_report_json(const pt_live *live, int seat, size_t start)
{
    static const char *const kinds[] = {
        [PT_LINE_EVENT] = "event", [PT_LINE_HEADING] = "heading", [PT_LINE_CHOICE] = "choice"};
    const pt_chronicle *chronicle = &live->chronicle;
    json_t *lines = json_array();
    for (size_t i = start; i < pt_chronicle_size(chronicle); i++) {
        const pt_chronicle_line *line = pt_chronicle_read(chronicle, i, seat);
        if (line)
            pt_json_append(&lines, json_pack("{so ss so}", "step", pt_json_whole(line->step),
                                             "kind", kinds[line->kind], "text",
                                             pt_argument_json(pt_chronicle_text(chronicle, line))));
    }
    return lines;
}

static void add_winners(const pt_table *table, const pt_chronicle *chronicle, pt_text *out)
{
    const pt_rules *rules = table->match->rules;
    const pt_outcome *outcome = &table->result.outcome;
    int winners = 0;
    for (int seat = 0; seat < rules->seats; seat++) {
        if (outcome->wins[seat] > 0) {
            pt_text_add(out, winners++ ? " and " : "");
            pt_chronicle_add_seat(chronicle, rules, seat, out);
        }
    }
    if (winners == 0)
        pt_text_add(out, rules->seats == 1 ? "The game is lost" : "The game is drawn");
    else
        pt_text_add(out, winners == 1 ? " wins" : " share the win");
}

void pt_live_add_result(const pt_live *live, pt_text *out)
{
    pt_add_result(live->table, &live->chronicle, out);
}

void pt_add_result(const pt_table *table, const pt_chronicle *chronicle, pt_text *out)
{
    static const char *const stops[PT_END_COUNT] = {
        [PT_END_TURN_LIMIT] = "the turn limit",
        [PT_END_ACTION_LIMIT] = "the action limit",
        [PT_END_RULES_ERROR] = "a rules error",
    };
    const pt_rules *rules = table->match->rules;
    const pt_result *result = &table->result;
    const pt_outcome *outcome = &result->outcome;
    if (outcome->end == PT_END_FINISHED) {
        add_winners(table, chronicle, out);
    } else if (pt_is_forfeit(outcome->end)) {
        pt_chronicle_add_seat(chronicle, rules, outcome->failed_seat, out);
        pt_text_printf(out, " loses by %s", pt_end_names[outcome->end]);
    } else {
        pt_text_printf(out, "The game stops at %s", stops[outcome->end]);
    }
    pt_text_printf(out, " in round %d", result->rounds);
    if (outcome->fault)
        pt_text_printf(out, ": %s", outcome->fault);
    pt_text_add_char(out, '.');
    if (!rules->has_points || outcome->end != PT_END_FINISHED)
        return;
    pt_text_add(out, rules->seats == 1 ? " Score: " : " Scores: ");
    for (int seat = 0; seat < rules->seats; seat++)
        pt_text_printf(out, "%d%s", outcome->scores[seat], seat + 1 < rules->seats ? ", " : ".");
}

json_t *pt_live_result_json(const pt_live *live)
{
    const pt_rules *rules = live->match.rules;
    const pt_outcome *outcome = &live->table->result.outcome;
    json_t *wins = json_array();
    json_t *scores = rules->has_points ? json_array() : NULL;
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_json_append(&wins, pt_json_number((double)outcome->wins[seat] / PT_WIN));
        if (scores)
            pt_json_append(&scores, json_integer(outcome->scores[seat]));
    }
    pt_text text = {0};
    pt_live_add_result(live, &text);
    json_t *result = json_pack("{ss so so* so}", "end", pt_end_names[outcome->end], "wins", wins,
                               "scores", scores, "text", pt_argument_json(pt_text_string(&text)));
    pt_text_free(&text);
    return result;
}
