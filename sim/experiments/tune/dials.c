#include "sim/experiments/tune/dials.h"

#include "analysis/experiments/words.h"
#include "sim/experiments/vary.h"

#include <math.h>

typedef struct {
    const char *setting; /* NULL for the present value */
    double number;
} level;

static bool has_same_categories(const pt_rules *first, const pt_rules *second)
{
    bool same = first->category_count == second->category_count;
    for (int i = 0; same && i < first->category_count; i++) {
        const pt_category *one = &first->categories[i];
        const pt_category *other = &second->categories[i];
        same = one->size == other->size;
        for (int value = 0; same && value < one->size; value++)
            same = strcmp(first->names[one->first_name + value].id,
                          second->names[other->first_name + value].id) == 0;
    }
    return same;
}

static bool create_variant(const pt_base *base, const char *const *settings, int count,
                           pt_match *variant, pt_error *error)
{
    return pt_variant_create(variant, base, settings, count, error) &&
           (has_same_categories(base->match->rules, variant->rules) ||
            pt_fail(error, "an edit may not add or remove what win rates are counted by"));
}

bool pt_dials_create_variant(const pt_dials *dials, const pt_knob_levels *setting,
                             pt_match *variant, pt_error *error)
{
    const char *settings[PT_MAX_KNOBS];
    int count = 0;
    for (int i = 0; i < dials->count; i++) {
        if (setting->levels[i] != dials->knobs[i].present)
            settings[count++] = dials->dials[i].settings[setting->levels[i]];
    }
    return create_variant(dials->base, settings, count, variant, error);
}

/* Whether the rules take a setting, and are changed by it. The first refusal is kept. */
static bool is_edit(const pt_base *base, const char *setting, pt_error *refusal, pt_error *error)
{
    pt_match variant = {0};
    pt_error reason = {0};
    bool edits = create_variant(base, &setting, 1, &variant, &reason) &&
                 !pt_variant_is_same(base->match, &variant);
    pt_match_free(&variant);
    pt_error *kept = reason.status == PT_BAD_INPUT ? refusal : error;
    if (!pt_failed(kept))
        *kept = reason;
    return edits;
}

static int compare_levels(const void *first, const void *second)
{
    double a = ((const level *)first)->number;
    double b = ((const level *)second)->number;
    return (a > b) - (a < b);
}

static bool is_listed(const level *levels, int count, level wanted)
{
    for (int i = 0; i < count; i++) {
        if (levels[i].number == wanted.number ||
            (levels[i].setting && strcmp(levels[i].setting, wanted.setting) == 0))
            return true;
    }
    return false;
}

/* Writes the present level and then the others, and returns how many there are. */
static int list_levels(pt_dials *self, const pt_vary *vary, int target, level *levels,
                       pt_error *refusal, pt_error *error)
{
    const json_t *present = vary->targets[target].present;
    int count = 0;
    levels[count++] = (level){NULL, json_is_number(present) ? json_number_value(present) : NAN};
    for (int value = 0; value < vary->value_count && !pt_failed(error); value++) {
        pt_text text = {0};
        pt_vary_add_setting(vary, target, value, &text);
        level next = {pt_words_keep(&self->arena, &text, error),
                      pt_vary_number(vary, target, value)};
        if (!is_listed(levels, count, next) && is_edit(self->base, next.setting, refusal, error))
            levels[count++] = next;
    }
    return count;
}

static void remove_dial(pt_dials *self, const char *path)
{
    int kept = 0;
    for (int i = 0; i < self->count; i++) {
        if (strcmp(self->dials[i].path, path) != 0) {
            self->dials[kept] = self->dials[i];
            self->knobs[kept++] = self->knobs[i];
        }
    }
    self->count = kept;
}

static bool add_dial(pt_dials *self, const char *path, level *levels, int count, pt_error *error)
{
    if (self->count == PT_MAX_KNOBS)
        return pt_fail(error, "tune can vary at most %d places", PT_MAX_KNOBS);
    pt_dial dial = {
        .path = pt_arena_copy(&self->arena, path, error),
        .settings =
            (const char **)pt_arena_take(&self->arena, (size_t)count, sizeof(char *), error),
    };
    if (pt_failed(error))
        return false;
    pt_knob knob = {.levels = count, .ordered = true, .owner = -1};
    for (int i = 0; i < count; i++)
        knob.ordered = knob.ordered && !isnan(levels[i].number);
    if (knob.ordered)
        qsort(levels, (size_t)count, sizeof *levels, compare_levels);
    for (int i = 0; i < count; i++) {
        dial.settings[i] = levels[i].setting;
        knob.present = levels[i].setting ? knob.present : i;
    }
    self->dials[self->count] = dial;
    self->knobs[self->count++] = knob;
    return true;
}

static bool add_targets(pt_dials *self, const pt_vary *vary, pt_error *error)
{
    if (pt_variant_is_table_path(vary->path))
        return pt_fail(error, "tune edits only the rules; sweep can vary players and agents");
    if (vary->target_count > (PT_MAX_LEVELS - self->values_tried) / vary->value_count)
        return pt_fail(error, "tune can try at most %d values in all; take steps, as in 0..5k:500",
                       PT_MAX_LEVELS);
    self->values_tried += vary->target_count * vary->value_count;

    pt_error refusal = {0};
    bool is_of_use = false;
    for (int target = 0; target < vary->target_count && !pt_failed(error); target++) {
        level levels[PT_MAX_VARY_VALUES + 1];
        const char *path = vary->targets[target].path;
        int count = list_levels(self, vary, target, levels, &refusal, error);
        int before = self->count;
        remove_dial(self, path);
        /* To give a place only its present value takes it out of an earlier flag's `*`. */
        is_of_use = is_of_use || count > 1 || (self->count < before && !pt_failed(&refusal));
        if (count > 1)
            add_dial(self, path, levels, count, error);
    }
    if (is_of_use || pt_failed(error))
        return !pt_failed(error);
    if (!pt_failed(&refusal))
        return pt_fail(error, "the rules have this value already; give others to try");
    return pt_fail(error, "the rules take no new value here: %s", refusal.message);
}

bool pt_dials_add(pt_dials *dials, const char *flag, const char *text, pt_error *error)
{
    pt_vary vary = {0};
    if (pt_vary_parse(&vary, flag, text, dials->base->match, error) &&
        !add_targets(dials, &vary, error))
        pt_error_place(error, "%s %.*s", flag, pt_text_fit(text, 200), text);
    pt_vary_free(&vary);
    return !pt_failed(error);
}

/* What follows the first step of `path` that is `name`, or NULL. */
static const char *after_step(const char *path, const char *name)
{
    for (const char *step = path; *step; step += *step == '.') {
        size_t length = strcspn(step, ".");
        if (length == strlen(name) && strncmp(step, name, length) == 0)
            return step + length;
        step += length;
    }
    return NULL;
}

void pt_dials_find_owners(pt_dials *dials, const pt_meters *meters)
{
    const char *tails[PT_MAX_KNOBS] = {0};
    for (int i = 0; i < dials->count; i++) {
        pt_knob *knob = &dials->knobs[i];
        for (int gauge = 0; gauge < meters->count && !tails[i]; gauge++) {
            const pt_measure *measure = meters->meters[gauge].measure;
            if (measure->type == PT_OF_DEALT)
                tails[i] = after_step(dials->dials[i].path, measure->subject);
            knob->owner = tails[i] ? gauge : -1;
        }
        knob->family = i;
        for (int other = i - 1; other >= 0; other--) {
            if (tails[i] && tails[other] && strcmp(tails[i], tails[other]) == 0)
                knob->family = other;
        }
    }
}

void pt_dials_free(pt_dials *dials)
{
    pt_arena_free(&dials->arena);
    dials->count = 0;
}
