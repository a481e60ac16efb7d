/* sweep --each: one edit at a time, against the unchanged rules. */
#include "analysis/experiments/ranking.h"
#include "analysis/experiments/words.h"
#include "analysis/json_build.h"
#include "sim/cli/console.h"
#include "sim/experiments/sweep.h"

typedef struct {
    pt_sweep *sweep;
    pt_ranking ranking;
    int variants[PT_MAX_VARIANTS]; /* by edit: its index in the series, or 0 if it is not played */
    pt_error *error;
} planner;

/* An offset of 0 is no edit. */
static bool is_edit(const pt_vary *vary, int value)
{
    return !vary->relative || vary->values[value].number != 0;
}

static bool take_edits(planner *self)
{
    pt_sweep *sweep = self->sweep;
    double count = 0;
    for (const pt_vary *vary = sweep->varies; vary < sweep->varies + sweep->vary_count; vary++)
        count += (double)vary->target_count * (vary->value_count - vary->relative);
    if (count > PT_MAX_VARIANTS)
        return pt_fail(self->error, "that is %.0f edits, and the limit is %d; give fewer values",
                       count, PT_MAX_VARIANTS);
    self->ranking.edits =
        pt_arena_take(&sweep->experiment.arena, (size_t)count, sizeof(pt_ranked_edit), self->error);
    return !pt_failed(self->error);
}

/* The steps that each `*` stands for, by their titles where the rules have them. */
static void add_entry_name(pt_text *out, const pt_rules *rules, const char *pattern,
                           const char *path)
{
    while (*pattern && *path) {
        size_t pattern_length = strcspn(pattern, ".");
        size_t length = strcspn(path, ".");
        if (pattern_length == 1 && *pattern == '*') {
            const char *title = NULL;
            for (int i = 1; i < rules->name_count && !title; i++) {
                if (strlen(rules->names[i].id) == length &&
                    strncmp(rules->names[i].id, path, length) == 0)
                    title = rules->names[i].title;
            }
            pt_text_printf(out, "%s%.*s", out->length > 0 ? " " : "",
                           (int)(title ? strlen(title) : length), title ? title : path);
        }
        pattern += pattern_length + (pattern[pattern_length] == '.');
        path += length + (path[length] == '.');
    }
}

/* "Dragon", or if an entry has several edits, "Dragon strength=8". */
static const char *title_of(planner *self, const pt_vary *vary, int target, const char *setting)
{
    const pt_sweep *sweep = self->sweep;
    const char *path = vary->targets[target].path;
    pt_text title = {0};
    add_entry_name(&title, sweep->experiment.match.rules, vary->path, path);
    const char *last_dot = strrchr(path, '.');
    if (title.length == 0)
        pt_text_add(&title, setting);
    else if (sweep->vary_count > 1 || vary->value_count > 1)
        pt_text_printf(&title, " %s", setting + (last_dot ? last_dot + 1 - path : 0));
    return pt_words_keep(&self->sweep->experiment.arena, &title, self->error);
}

/* An error may hold a file's name, which need not be UTF-8. */
static const char *refusal_of(planner *self, const char *setting, pt_error *refusal)
{
    if (refusal->path[0] || strncmp(refusal->message, setting, strlen(setting)) != 0)
        pt_error_place(refusal, "%.*s", pt_text_fit(setting, 200), setting);
    json_t *message = pt_argument_json(refusal->message);
    const char *kept = pt_arena_copy(&self->sweep->experiment.arena,
                                     message ? json_string_value(message) : "", self->error);
    json_decref(message);
    return kept;
}

static void add_edit(planner *self, const pt_vary *vary, int target, int value)
{
    pt_sweep *sweep = self->sweep;
    const char **setting =
        (const char **)pt_arena_take(&sweep->experiment.arena, 1, sizeof(char *), self->error);
    if (!setting)
        return;
    *setting = pt_sweep_setting(sweep, vary, target, value, self->error);
    pt_ranked_edit edit = {.setting = *setting, .title = title_of(self, vary, target, *setting)};
    pt_match match = {0};
    pt_error refusal = {0};
    if (!pt_variant_create(&match, sweep->series.base, setting, 1, &refusal)) {
        if (refusal.status != PT_BAD_INPUT)
            *self->error = refusal;
        edit.refusal = refusal_of(self, *setting, &refusal);
    } else if (!pt_variant_is_same(&match, &sweep->experiment.match)) {
        self->variants[self->ranking.count] = sweep->series.count;
        pt_series_add(&sweep->series, &match, setting, 1, self->error);
    }
    self->ranking.edits[self->ranking.count++] = edit;
    pt_match_free(&match);
}

/* If every edit is refused, the path itself is at fault. */
static bool check_any_valid(const planner *self)
{
    const char *first = "";
    for (int i = self->ranking.count - 1; i >= 0; i--) {
        first = self->ranking.edits[i].refusal;
        if (!first)
            return true;
    }
    return pt_fail(self->error, "--each: no edit is valid; %s", first);
}

static bool plan(planner *self)
{
    pt_sweep *sweep = self->sweep;
    if (!take_edits(self) ||
        !pt_series_add(&sweep->series, &sweep->experiment.match, NULL, 0, self->error))
        return false;
    for (const pt_vary *vary = sweep->varies; vary < sweep->varies + sweep->vary_count; vary++) {
        for (int i = 0; i < vary->target_count * vary->value_count && !pt_failed(self->error);
             i++) {
            if (is_edit(vary, i % vary->value_count))
                add_edit(self, vary, i / vary->value_count, i % vary->value_count);
        }
    }
    return !pt_failed(self->error) && check_any_valid(self);
}

bool pt_sweep_each(pt_sweep *sweep, pt_error *error)
{
    planner self = {.sweep = sweep, .error = error};
    if (!plan(&self) || !pt_sweep_play(sweep, &pt_flag_sweep_each, 0, error))
        return false;
    for (int i = 0; i < self.ranking.count; i++) {
        if (self.variants[i] > 0)
            self.ranking.edits[i].changes = &sweep->series.changes[self.variants[i]];
    }
    pt_ranking_sort(self.ranking);
    pt_ranking_outline(&sweep->outline, self.ranking);

    pt_text text = {0};
    pt_page page = {.out = &text, .color = pt_wants_color()};
    json_t *summary = pt_sweep_begin_report(sweep, &page, self.ranking.count, "edit");
    pt_json_put(&summary, "entries", pt_ranking_json(self.ranking));
    pt_ranking_add_report(&page, self.ranking);
    pt_text_free(&page.line);
    return pt_experiment_finish(&sweep->experiment, summary, &text, NULL, error);
}
