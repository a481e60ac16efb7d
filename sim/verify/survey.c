#include "sim/verify/survey.h"

#include "analysis/checks/sections.h"
#include "analysis/json_build.h"
#include "sim/cli/progress.h"
#include "sim/log/record.h"
#include "sim/verify/damage.h"

#include <omp.h>
#include <stdlib.h>

enum { BATCH_BYTES = 4 << 20 };

typedef struct {
    const pt_survey *survey;
    pt_lines lines;
    pt_line_batch batch;
    pt_line_verdict verdicts[PT_BATCH_LINES];
    bool has_batch;
    pt_error *error; /* threads change it only one at a time */
    int failed_line; /* its index in the batch */

    pt_progress progress;
    pt_damage damage;
    uint64_t games;
    uint64_t differ;
    json_t *groups; /* by kind and cause, in the order first met */
} surveyor;

static json_t *new_group(surveyor *self, pt_examiner *examiner, int index)
{
    pt_line_verdict *verdict = &self->verdicts[index];
    json_t *example =
        pt_examiner_explain(examiner, &self->batch.lines[index], verdict, self->error);
    if (verdict->status == PT_GAME_DRIFTED) {
        const char *cause = verdict->text.length > 0 ? pt_text_string(&verdict->text) : NULL;
        return json_pack("{ss ss? si s[] so}", "kind", "program", "cause", cause, "games", 0,
                         "changes", "example", example);
    }
    const pt_stage *stage = &self->survey->inquiry.stages->items[verdict->stage];
    return json_pack("{ss ss si sO so}", "kind", "edit", "cause", stage->name.bytes, "games", 0,
                     "changes", stage->changes, "example", example);
}

static bool count_difference(surveyor *self, pt_examiner *examiner, int index)
{
    pt_line_verdict *verdict = &self->verdicts[index];
    pt_text key = {0};
    pt_text_printf(&key, "%d %d %s", (int)verdict->status, verdict->stage,
                   pt_text_string(&verdict->text));
    if (!json_object_get(self->groups, pt_text_string(&key)))
        json_object_set_new(self->groups, pt_text_string(&key), new_group(self, examiner, index));
    json_t *games = json_object_get(json_object_get(self->groups, pt_text_string(&key)), "games");
    pt_text_free(&key);
    self->differ++;
    return json_integer_set(games, json_integer_value(games) + 1) == 0 ||
           pt_fail_memory(self->error);
}

static bool count_line(surveyor *self, pt_examiner *examiner, int index)
{
    pt_line_verdict *verdict = &self->verdicts[index];
    if (!pt_damage_add_line(&self->damage, self->batch.lines[index].number, verdict))
        return true;
    if (++self->games <= self->progress.total)
        pt_progress_update(&self->progress, self->games);
    return verdict->status == PT_GAME_SAME || count_difference(self, examiner, index);
}

/* Counts the batch that has been examined, and reads the next. */
static bool turn_batch(surveyor *self, pt_examiner *examiner)
{
    for (int i = 0; i < self->batch.count && !pt_failed(self->error); i++)
        count_line(self, examiner, i);
    return !pt_failed(self->error) &&
           pt_line_batch_next(&self->batch, &self->lines, BATCH_BYTES, self->error);
}

/* The earliest line's is kept, whichever thread comes first. */
static void share_failure(surveyor *self, int line, const pt_error *error)
{
#pragma omp critical(pt_survey_failure)
    if (!pt_failed(self->error) || line < self->failed_line) {
        *self->error = *error;
        self->failed_line = line;
    }
}

/* Every thread of the team runs this, so that each one's states live and die on that thread. */
static void work(surveyor *self)
{
    pt_error error = {0};
    pt_examiner *examiner = pt_examiner_create(&self->survey->inquiry, &error);
    if (!examiner)
        share_failure(self, 0, &error);
#pragma omp barrier
    for (;;) {
#pragma omp single
        self->has_batch = turn_batch(self, examiner);
        if (!self->has_batch)
            break;
#pragma omp for schedule(monotonic : dynamic, 4)
        for (int i = 0; i < self->batch.count; i++) {
            if (!pt_failed(&error) &&
                !pt_examine(examiner, &self->batch.lines[i], &self->verdicts[i], &error))
                share_failure(self, i, &error);
        }
    }
    pt_examiner_destroy(examiner);
}

static void work_together(surveyor *self, int threads)
{
#pragma omp parallel num_threads(threads) default(none) shared(self)
    work(self);
}

static void survey_all(surveyor *self)
{
    const pt_survey *survey = self->survey;
    self->progress = pt_progress_start(pt_plan_share(survey->plan));
    work_together(self, survey->threads ? survey->threads : omp_get_max_threads());
    pt_progress_end(&self->progress);
    if (!pt_failed(self->error))
        pt_damage_end(&self->damage, survey->folder, survey->plan);
}

static void survey_one(surveyor *self)
{
    const pt_inquiry *inquiry = &self->survey->inquiry;
    pt_lines *lines = &self->lines;
    if (!pt_record_seek(lines, inquiry->stored, self->survey->only_game, self->error))
        return;
    pt_line *line = &self->batch.lines[0];
    *line = (pt_line){pt_text_string(&lines->line), lines->line.length, lines->number};
    self->damage.highest = self->damage.previous = self->survey->only_game - 1;
    pt_examiner *examiner = pt_examiner_create(inquiry, self->error);
    if (examiner && pt_examine(examiner, line, &self->verdicts[0], self->error))
        count_line(self, examiner, 0);
    pt_examiner_destroy(examiner);
}

/* The most games first, and equals in the order that they were met. */
static json_t *sorted_groups(json_t *groups)
{
    json_t *list = json_array();
    const char *key;
    json_t *group;
    json_object_foreach (groups, key, group) {
        size_t place = json_array_size(list);
        while (place > 0 && pt_read_whole(json_array_get(list, place - 1), "games") <
                                pt_read_whole(group, "games"))
            place--;
        if (json_array_insert(list, place, group) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static bool add_results(const surveyor *self, json_t *report)
{
    json_t *results =
        json_pack("{so so so so sO}", "games", pt_json_whole(self->games), "differ",
                  pt_json_whole(self->differ), "groups", sorted_groups(self->groups), "damaged",
                  pt_json_whole(self->damage.count), "damage", self->damage.list);
    return (json_object_update_new(report, results) == 0 && !self->damage.failed) ||
           pt_fail_memory(self->error);
}

bool pt_survey_run(const pt_survey *survey, json_t *report, pt_error *error)
{
    surveyor *self = calloc(1, sizeof *self);
    if (!self)
        return pt_fail_memory(error);
    const char *path = survey->inquiry.path;
    self->survey = survey;
    self->error = error;
    self->groups = json_object();
    self->damage = pt_damage_start(path, survey->plan);
    if (pt_lines_open(&self->lines, path, error))
        (survey->only_game ? survey_one : survey_all)(self);
    bool done = !pt_failed(error) && add_results(self, report);
    for (int i = 0; i < PT_BATCH_LINES; i++)
        pt_line_verdict_free(&self->verdicts[i]);
    json_decref(self->damage.list);
    json_decref(self->groups);
    pt_text_free(&self->batch.text);
    pt_lines_close(&self->lines);
    free(self);
    return done;
}
