#include "sim/log/recorder.h"

#include "sim/log/choices.h"
#include "sim/log/events.h"
#include "sim/log/lists.h"
#include "sim/log/seal.h"
#include "sim/log/write.h"

#include <stdlib.h>

const char *const pt_log_level_names[] = {"none", "moves", "events", NULL};

struct pt_recorder {
    pt_table *table;
    const pt_rules *rules;
    pt_watcher watcher;

    /* The parts of the line that grow during play. */
    pt_text choices;
    pt_text checksums;
    pt_text events;
    pt_text scratch;

    /* The choices since the last checksum, which are spelt together. */
    pt_action waiting[PT_CHECKSUM_INTERVAL];
    int waiting_count;
    pt_spellings spellings;
};

void pt_checksum(const pt_table *table, char digits[PT_CHECKSUM_DIGITS + 1])
{
    uint64_t hash = pt_hash(table->context, table->state);
    digits[PT_CHECKSUM_DIGITS] = '\0';
    for (int i = PT_CHECKSUM_DIGITS - 1; i >= 0; i--, hash /= 16)
        digits[i] = "0123456789abcdef"[hash % 16];
}

/* Watching. */

static void add_checksum(pt_recorder *recorder)
{
    char digits[PT_CHECKSUM_DIGITS + 1];
    pt_checksum(recorder->table, digits);
    pt_write_item(&recorder->checksums);
    pt_text_add_char(&recorder->checksums, '"');
    pt_text_add_bytes(&recorder->checksums, digits, PT_CHECKSUM_DIGITS);
    pt_text_add_char(&recorder->checksums, '"');
}

static void spell_choices(pt_recorder *recorder)
{
    pt_choices_add_all(&recorder->choices, recorder->waiting, recorder->waiting_count,
                       &recorder->spellings);
    recorder->waiting_count = 0;
}

/* Kept apart, so that the usual choice saves no registers. */
static __attribute__((noinline)) void note_rare_choice(pt_recorder *recorder, pt_action action)
{
    spell_choices(recorder);
    if (pt_checksum_is_due(recorder->table))
        add_checksum(recorder);
    recorder->waiting[recorder->waiting_count++] = action;
}

static void note_choice(void *user, const pt_table *table, pt_action action, int options)
{
    pt_recorder *recorder = user;
    if (options == 1)
        return;
    if (PT_UNLIKELY(pt_checksum_is_due(table) || recorder->waiting_count == PT_CHECKSUM_INTERVAL))
        note_rare_choice(recorder, action);
    else
        recorder->waiting[recorder->waiting_count++] = action;
}

static void note_action(void *user, const pt_table *table, pt_action action, int options)
{
    pt_recorder *recorder = user;
    note_choice(user, table, action, options);
    pt_write_action(&recorder->events, table, action, options, &recorder->scratch);
}

static void note_event(void *user, const pt_event *event)
{
    pt_recorder *recorder = user;
    pt_write_event(&recorder->events, recorder->rules, event, &recorder->scratch);
}

pt_recorder *pt_recorder_create(pt_table *table, pt_log_level level, pt_error *error)
{
    pt_recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) {
        pt_fail_memory(error);
        return NULL;
    }
    bool all = level == PT_LOG_EVENTS;
    recorder->table = table;
    recorder->rules = table->match->rules;
    recorder->watcher = (pt_watcher){
        .action = all ? note_action : note_choice,
        .event = all ? note_event : NULL,
        .user = recorder,
        .decisions_only = !all,
    };
    table->watcher = &recorder->watcher;
    return recorder;
}

void pt_recorder_destroy(pt_recorder *recorder)
{
    if (!recorder)
        return;
    recorder->table->watcher = NULL;
    pt_text_free(&recorder->choices);
    pt_text_free(&recorder->checksums);
    pt_text_free(&recorder->events);
    pt_text_free(&recorder->scratch);
    free(recorder);
}

/* Writing the line. */

/* Six decimals tell all shares of PT_WIN apart. */
static void write_share(pt_text *out, int wins)
{
    if (wins % PT_WIN == 0) {
        pt_write_int(out, wins / PT_WIN);
        return;
    }
    int millionths = (int)(((int64_t)wins * 1000000 + PT_WIN / 2) / PT_WIN);
    int decimals = 6;
    for (; millionths % 10 == 0; millionths /= 10)
        decimals--;
    pt_text_printf(out, "0.%0*d", decimals, millionths);
}

static void write_agents(const pt_table *table, pt_text *out)
{
    const pt_lineup *lineup = &table->match->lineup;
    pt_write_list(out, "agents");
    for (int seat = 0; seat < lineup->seats; seat++) {
        pt_write_item(out);
        pt_write_string(out, lineup->specs[table->result.agents[seat]]);
    }
    pt_text_add_char(out, ']');
}

static void write_outcome(const pt_rules *rules, const pt_outcome *outcome, pt_text *out)
{
    pt_write_string_field(out, "end", pt_end_names[outcome->end]);
    if (pt_is_forfeit(outcome->end))
        pt_write_int_field(out, "failed_seat", outcome->failed_seat + 1);
    if (outcome->fault)
        pt_write_string_field(out, "fault", outcome->fault);
    pt_write_list(out, "wins");
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_write_item(out);
        write_share(out, outcome->wins[seat]);
    }
    pt_text_add_char(out, ']');
    if (!rules->has_points)
        return;
    pt_write_list(out, "scores");
    for (int seat = 0; seat < rules->seats; seat++) {
        pt_write_item(out);
        pt_write_int(out, outcome->scores[seat]);
    }
    pt_text_add_char(out, ']');
}

static void write_facts(const pt_rules *rules, const pt_facts *facts, pt_text *out)
{
    pt_write_key(out, "facts");
    pt_text_add_char(out, '{');
    for (int i = 0; i < rules->category_count; i++) {
        pt_write_list(out, rules->categories[i].name);
        for (int seat = 0; seat < rules->seats; seat++) {
            pt_write_item(out);
            int name = rules->categories[i].first_name + facts[seat].categories[i];
            pt_write_string(out, rules->names[name].id);
        }
        pt_text_add_char(out, ']');
    }
    for (int i = 0; i < rules->count_count; i++) {
        pt_write_list(out, rules->count_names[i]);
        for (int seat = 0; seat < rules->seats; seat++) {
            pt_write_item(out);
            pt_write_int(out, facts[seat].counts[i]);
        }
        pt_text_add_char(out, ']');
    }
    pt_text_add_char(out, '}');
}

static void write_standings(pt_text *out, const char *key, const int *standings)
{
    pt_write_list(out, key);
    for (int point = 0; point < PT_PACE_POINTS; point++) {
        pt_write_item(out);
        pt_write_int(out, standings[point]);
    }
    pt_text_add_char(out, ']');
}

static void write_pace(const pt_game_pace *pace, pt_text *out)
{
    pt_write_key(out, "pace");
    pt_text_add_char(out, '{');
    pt_write_int_field(out, "lead_changes", pace->lead_changes);
    pt_write_int_field(out, "drama", pace->drama);
    pt_write_int_field(out, "decided_turns", pace->decided_turns);
    pt_write_seats(out, "halfway_leaders", pace->halfway_leaders);
    write_standings(out, "winner", pace->winner);
    write_standings(out, "losers", pace->losers);
    pt_text_add_char(out, '}');
}

/* Moves `part` to `out`, between the two characters of `brackets`. */
static void write_part(pt_text *out, const char *key, const char *brackets, pt_text *part)
{
    pt_write_key(out, key);
    pt_text_add_char(out, brackets[0]);
    pt_text_add_bytes(out, pt_text_string(part), part->length);
    pt_text_add_char(out, brackets[1]);
    out->failed |= part->failed;
    pt_text_clear(part);
}

void pt_recorder_write(pt_recorder *recorder, pt_text *out)
{
    const pt_table *table = recorder->table;
    const pt_result *result = &table->result;
    const pt_labels *labels = &table->match->labels;
    size_t start = out->length;
    pt_text_add_char(out, '{');
    pt_write_int_field(out, "game", (int64_t)result->game);
    pt_write_int_field(out, "deal", (int64_t)table->deal);
    if (table->opening > 0)
        pt_write_int_field(out, "opening", (int64_t)table->opening);
    write_agents(table, out);
    write_outcome(recorder->rules, &result->outcome, out);
    pt_write_int_field(out, "rounds", result->rounds);
    pt_write_int_field(out, "turns", result->turns);
    pt_write_int_field(out, "steps", (int64_t)result->steps);
    pt_write_int_field(out, "decisions", (int64_t)result->decisions);
    pt_write_int_field(out, "options", (int64_t)result->options);
    write_facts(recorder->rules, result->facts, out);
    pt_write_where(out, &table->ledger, labels);
    if (result->pace)
        write_pace(result->pace, out);
    pt_write_held(out, result->facts, recorder->rules->seats, labels);
    pt_write_draws(out, &table->ledger, labels);

    spell_choices(recorder);
    add_checksum(recorder);
    write_part(out, "choices", "\"\"", &recorder->choices);
    write_part(out, "checksums", "[]", &recorder->checksums);
    if (recorder->watcher.event)
        write_part(out, "events", "[]", &recorder->events);
    out->failed |= recorder->scratch.failed;
    pt_seal_add(out, start, table->match->seed);
    pt_text_add(out, "}\n");
}
