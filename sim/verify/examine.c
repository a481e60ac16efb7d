#include "sim/verify/examine.h"

#include "analysis/json_build.h"
#include "sim/cli/match_flags.h"
#include "sim/log/seal.h"
#include "sim/replay/replay.h"
#include "sim/verify/beside.h"
#include "sim/verify/drift.h"

#include <inttypes.h>
#include <stdlib.h>

struct pt_examiner {
    const pt_inquiry *inquiry;
    pt_table *table; /* under the stored rules, to hold against the log */
    pt_side *old;
    pt_side *new; /* under today's rules; NULL if they are the same */
    pt_record record;
    pt_lines copy; /* has no file: it hands a line to the reader that keeps its JSON */
    pt_text replayed;
};

void pt_line_verdict_free(pt_line_verdict *verdict)
{
    pt_text_free(&verdict->text);
    json_decref(verdict->example);
    *verdict = (pt_line_verdict){0};
}

pt_examiner *pt_examiner_create(const pt_inquiry *inquiry, pt_error *error)
{
    pt_examiner *self = calloc(1, sizeof *self);
    if (!self) {
        pt_fail_memory(error);
        return NULL;
    }
    const pt_stages *stages = inquiry->stages;
    self->inquiry = inquiry;
    self->copy.path = inquiry->path;
    self->table = pt_table_create(inquiry->stored, error);
    if (stages->count > 0) {
        self->old = pt_side_create(inquiry->stored, error);
        self->new = pt_side_create(&stages->items[stages->count - 1].match, error);
    }
    if (!pt_failed(error))
        return self;
    pt_examiner_destroy(self);
    return NULL;
}

void pt_examiner_destroy(pt_examiner *examiner)
{
    if (!examiner)
        return;
    pt_table_destroy(examiner->table);
    pt_side_destroy(examiner->old);
    pt_side_destroy(examiner->new);
    pt_record_free(&examiner->record);
    pt_lines_close(&examiner->copy);
    pt_text_free(&examiner->replayed);
    free(examiner);
}

/* Against the stored rules. */

static bool parse(pt_examiner *self, const pt_line *line, pt_error *error)
{
    return pt_record_parse(&self->record, line->bytes, line->length, self->inquiry->stored,
                           self->inquiry->path, line->number, error);
}

static bool parse_with_json(pt_examiner *self, const pt_line *line, pt_error *error)
{
    pt_text_clear(&self->copy.line);
    pt_text_add_bytes(&self->copy.line, line->bytes, line->length);
    self->copy.number = line->number;
    return pt_record_read(&self->record, &self->copy, self->inquiry->stored, error);
}

/* The quick way, for nearly every line: the replay writes the very same bytes. */
static bool replays_exactly(pt_examiner *self, const pt_line *line)
{
    pt_error ignored = {0};
    pt_recorder *recorder = pt_recorder_create(self->table, self->inquiry->log, &ignored);
    pt_text_clear(&self->replayed);
    if (recorder && parse(self, line, &ignored) &&
        pt_replay_play(self->table, &self->record, &ignored))
        pt_recorder_write(recorder, &self->replayed);
    pt_recorder_destroy(recorder);
    return self->replayed.length == line->length + strlen("\n") &&
           memcmp(self->replayed.bytes, line->bytes, line->length) == 0;
}

/* What a replay would take from the line on trust. */
static bool check_against_run(const pt_examiner *self, pt_error *fault)
{
    const pt_record *record = &self->record;
    const pt_schedule *schedule = &self->inquiry->stored->lineup.schedule;
    uint64_t deal = (record->result.game - 1) / (uint64_t)pt_schedule_block_games(schedule) + 1;
    if (self->inquiry->deal > 0)
        deal = self->inquiry->deal;
    if (record->deal != deal)
        return pt_fail(fault, "game %" PRIu64 " has deal %" PRIu64 ", and the line says %" PRIu64,
                       record->result.game, deal, record->deal);
    if (self->inquiry->log == PT_LOG_EVENTS && !json_object_get(record->json, "events"))
        return pt_fail(fault, "the run logged events, and this line has none");
    return true;
}

/* A line that has been written again, as by jq or an editor, is sound if it means the same. */
static bool check_rewritten(pt_examiner *self, const pt_line *line, pt_error *fault)
{
    if (!parse_with_json(self, line, fault))
        return false;
    if (check_against_run(self, fault) &&
        pt_replay_compare(self->table, &self->record, PT_REPLAY_SEAL, fault))
        return true;
    return pt_error_place(fault, "%s:%lld: this line has been changed", self->inquiry->path,
                          line->number);
}

static bool note_drift(pt_examiner *self, const pt_line *line, bool is_read, const pt_error *fault,
                       pt_line_verdict *verdict, pt_error *error)
{
    verdict->status = PT_GAME_DRIFTED;
    if (is_read) {
        verdict->example = pt_drift_locate(self->table, &self->record, &verdict->text, error);
    } else {
        /* Its seal holds, so it starts as the recorder starts a line. */
        verdict->game = strtoull(line->bytes + strcspn(line->bytes, "0123456789"), NULL, 10);
        verdict->example = json_pack("{so}", "game", pt_json_whole(verdict->game));
    }
    pt_text reason = {0};
    pt_text_printf(&reason, "%s%s%s", fault->path, fault->path[0] ? ": " : "", fault->message);
    pt_json_put(&verdict->example, "reason", pt_argument_json(pt_text_string(&reason)));
    pt_text_free(&reason);
    return !pt_failed(error) && (verdict->example || pt_fail_memory(error));
}

static void note_game(const pt_examiner *self, pt_line_verdict *verdict)
{
    verdict->game = self->record.result.game;
    verdict->hash = self->record.result.hash;
}

static bool examine_closely(pt_examiner *self, const pt_line *line, pt_line_verdict *verdict,
                            pt_error *error)
{
    pt_error fault = {0};
    bool is_sealed = pt_seal_holds(line->bytes, self->inquiry->stored->seed);
    bool is_read =
        is_sealed ? parse_with_json(self, line, &fault) : check_rewritten(self, line, &fault);
    if (is_read)
        note_game(self, verdict);
    if (is_read &&
        (!is_sealed || pt_replay_compare(self->table, &self->record, PT_REPLAY_RULES, &fault)))
        return true;
    if (fault.status == PT_SYSTEM_FAILED) {
        *error = fault;
        return false;
    }
    /* A sealed line that has lost its last bytes cannot be parsed at all. */
    if (is_sealed && self->record.json)
        return note_drift(self, line, is_read, &fault, verdict, error);
    verdict->status = PT_LINE_DAMAGED;
    pt_text_add(&verdict->text, fault.message);
    return true;
}

/* Against today's rules. */

/* The stored rules agree with themselves at `step`, and the last stage does not. */
static int blame_stage(pt_examiner *self, uint64_t step, pt_error *error)
{
    const pt_stages *stages = self->inquiry->stages;
    int guilty = stages->count - 1;
    for (int earliest = 0; earliest < guilty && !pt_failed(error);) {
        int middle = earliest + (guilty - earliest) / 2;
        pt_side *side = pt_side_create(&stages->items[middle].match, error);
        pt_lockstep pair = {self->old, side, &self->record, error};
        if (side && pt_lockstep_agrees_at(&pair, step))
            earliest = middle + 1;
        else
            guilty = middle;
        pt_side_destroy(side);
    }
    return guilty;
}

bool pt_examine(pt_examiner *examiner, const pt_line *line, pt_line_verdict *verdict,
                pt_error *error)
{
    pt_line_verdict_free(verdict);
    if (replays_exactly(examiner, line))
        note_game(examiner, verdict);
    else if (!examine_closely(examiner, line, verdict, error))
        return false;
    pt_lockstep pair = {examiner->old, examiner->new, &examiner->record, error};
    if (verdict->status == PT_GAME_SAME &&
        examiner->new &&pt_lockstep_find_difference(&pair, &verdict->step)) {
        verdict->status = PT_GAME_EDITED;
        verdict->stage = blame_stage(examiner, verdict->step, error);
    }
    return !pt_failed(error);
}

json_t *pt_examiner_explain(pt_examiner *examiner, const pt_line *line,
                            const pt_line_verdict *verdict, pt_error *error)
{
    if (verdict->status == PT_GAME_DRIFTED)
        return json_incref(verdict->example);
    pt_lockstep pair = {examiner->old, examiner->new, &examiner->record, error};
    return parse(examiner, line, error) ? pt_beside_step(&pair, verdict->step) : NULL;
}
