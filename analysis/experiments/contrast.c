#include "analysis/experiments/contrast.h"

#include <math.h>
#include <stdlib.h>

enum { BEFORE, AFTER, SIDES };

typedef struct {
    const pt_measure *measures[SIDES]; /* NULL on a side that lacks it */
    pt_paired_sums sums;
    pt_wide due[SIDES]; /* the sum of its seats times all that was won */
    uint64_t first_rise, first_fall;
} row;

struct pt_contrast {
    pt_arena arena;
    pt_measures lists[SIDES];
    bool same_names; /* so that an action's id means the same on both sides */
    bool has_rivals; /* unlike agents, on either side */
    int most_won[SIDES];
    row *rows;
    int row_count;
    pt_changes changes;
    uint64_t first_different, first_new_winner;
};

static bool have_same_names(const pt_rules *first, const pt_rules *second)
{
    bool same = first->name_count == second->name_count;
    for (int i = 1; same && i < first->name_count; i++)
        same = strcmp(first->names[i].id, second->names[i].id) == 0;
    return same;
}

static bool has_rivals(const pt_side *side)
{
    for (int i = 1; i < side->agent_count; i++) {
        if (side->agents[i].agent != side->agents[0].agent)
            return true;
    }
    return false;
}

static const pt_measure *measure_of(const row *entry)
{
    return entry->measures[AFTER] ? entry->measures[AFTER] : entry->measures[BEFORE];
}

/* A measure that is only on the side before goes after the last of its kind. */
static void place_before(pt_contrast *self, const pt_measure *measure)
{
    int place = self->row_count;
    for (int i = 0; i < self->row_count; i++) {
        const pt_measure *other = measure_of(&self->rows[i]);
        if (pt_measure_equal(other, measure)) {
            self->rows[i].measures[BEFORE] = measure;
            return;
        }
        if (strcmp(other->kind, measure->kind) == 0)
            place = i + 1;
    }
    memmove(&self->rows[place + 1], &self->rows[place],
            (size_t)(self->row_count++ - place) * sizeof(row));
    self->rows[place] = (row){.measures[BEFORE] = measure};
}

static bool set_up(pt_contrast *self, const pt_side *before, const pt_side *after, pt_error *error)
{
    if (!pt_measures_list(&self->lists[BEFORE], before, &self->arena, error) ||
        !pt_measures_list(&self->lists[AFTER], after, &self->arena, error))
        return false;
    size_t most = (size_t)self->lists[BEFORE].count + (size_t)self->lists[AFTER].count;
    self->rows = pt_arena_take(&self->arena, most, sizeof(row), error);
    if (!self->rows)
        return false;
    for (int i = 0; i < self->lists[AFTER].count; i++)
        self->rows[self->row_count++].measures[AFTER] = &self->lists[AFTER].items[i];
    for (int i = 0; i < self->lists[BEFORE].count; i++)
        place_before(self, &self->lists[BEFORE].items[i]);
    self->same_names = have_same_names(before->rules, after->rules);
    self->has_rivals = has_rivals(before) || has_rivals(after);
    self->changes.items =
        pt_arena_take(&self->arena, (size_t)self->row_count, sizeof(pt_change), error);
    return !pt_failed(error);
}

pt_contrast *pt_contrast_create(const pt_side *before, const pt_side *after, pt_error *error)
{
    pt_contrast *self = calloc(1, sizeof *self);
    if (!self)
        pt_fail_memory(error);
    else if (set_up(self, before, after, error))
        return self;
    pt_contrast_destroy(self);
    return NULL;
}

void pt_contrast_destroy(pt_contrast *contrast)
{
    if (contrast)
        pt_arena_free(&contrast->arena);
    free(contrast);
}

static void note_first(uint64_t *first, bool happened, uint64_t game)
{
    if (happened && *first == 0)
        *first = game;
}

/* Returns whether a measure that both sides have came out differently. */
static bool add_row(pt_contrast *self, row *entry, const pt_result *const *results, const int *won)
{
    pt_measurement readings[SIDES] = {{0}, {0}};
    for (int side = 0; side < SIDES; side++) {
        if (entry->measures[side])
            readings[side] =
                pt_measure_read(entry->measures[side], results[side], self->lists[side].seats);
        entry->due[side] += (pt_wide)readings[side].seats * won[side];
    }
    uint64_t moved = entry->sums.moved;
    pt_paired_add(&entry->sums, readings[BEFORE], readings[AFTER]);
    int64_t rise = readings[AFTER].total * readings[BEFORE].seats -
                   readings[BEFORE].total * readings[AFTER].seats;
    note_first(&entry->first_rise, rise > 0, results[AFTER]->game);
    note_first(&entry->first_fall, rise < 0, results[AFTER]->game);

    /* A count or points that one side does not keep are no sign that play differed. */
    bool comparable =
        pt_is_win_rate(measure_of(entry)) || (entry->measures[BEFORE] && entry->measures[AFTER]);
    return comparable && entry->sums.moved > moved;
}

static bool have_same_winners(const pt_contrast *self, const pt_result *const *results)
{
    bool same = self->lists[BEFORE].seats == self->lists[AFTER].seats;
    for (int seat = 0; same && seat < self->lists[AFTER].seats; seat++)
        same = results[BEFORE]->outcome.wins[seat] == results[AFTER]->outcome.wins[seat];
    return same;
}

void pt_contrast_add(pt_contrast *contrast, const pt_result *before, const pt_result *after)
{
    const pt_result *const results[SIDES] = {before, after};
    int won[SIDES] = {0};
    for (int side = 0; side < SIDES; side++) {
        for (int seat = 0; seat < contrast->lists[side].seats; seat++)
            won[side] += results[side]->outcome.wins[seat];
        contrast->most_won[side] = pt_max(contrast->most_won[side], won[side]);
    }
    bool differs = before->steps != after->steps || before->decisions != after->decisions ||
                   (contrast->same_names && before->hash != after->hash);
    for (int i = 0; i < contrast->row_count; i++)
        differs = add_row(contrast, &contrast->rows[i], results, won) || differs;

    bool new_winner = !have_same_winners(contrast, results);
    contrast->changes.games++;
    contrast->changes.different_games += differs;
    contrast->changes.new_winners += new_winner;
    note_first(&contrast->first_different, differs, after->game);
    note_first(&contrast->first_new_winner, new_winner, after->game);
}

static pt_level level_of(const pt_contrast *self, const row *entry, int side)
{
    const pt_measure *measure = measure_of(entry);
    const pt_sums *sums = side == BEFORE ? &entry->sums.before : &entry->sums.after;
    if (measure->type == PT_OF_END)
        return (pt_level){
            pt_estimate_share((uint64_t)(sums->total / PT_WIN), sums->games, sums->games), NAN};
    if (!pt_is_win_rate(measure) || sums->games == 0)
        return (pt_level){pt_estimate_mean(sums), NAN};
    double fair = (double)entry->due[side] / self->lists[side].seats / PT_WIN / (double)sums->seats;
    /* How often a lone player should win is its designer's choice. */
    if (self->lists[side].seats == 1 && measure->seats != PT_CATEGORY_SEATS)
        fair = NAN;
    return (pt_level){pt_estimate_win_rate(sums, self->most_won[side] == PT_WIN), fair};
}

static bool is_worth_listing(const row *entry)
{
    const pt_measure *measure = measure_of(entry);
    const pt_paired_sums *sums = &entry->sums;
    if (measure->type == PT_OF_END && measure->index != PT_END_FINISHED)
        return sums->before.total + sums->after.total > 0;
    return sums->before.games + sums->after.games > 0;
}

/* An agent with no rivals wins whenever anyone does, and more seats lower every win rate. */
static bool is_worth_testing(const pt_contrast *self, const pt_measure *measure)
{
    if (measure->seats == PT_AGENT_SEATS && !self->has_rivals)
        return false;
    return !pt_is_win_rate(measure) || self->lists[BEFORE].seats == self->lists[AFTER].seats;
}

static pt_change change_of(const pt_contrast *self, const row *entry)
{
    const pt_measure *measure = measure_of(entry);
    pt_change change = {
        .measure = measure,
        .before = level_of(self, entry, BEFORE),
        .after = level_of(self, entry, AFTER),
        .difference = pt_paired_difference(&entry->sums, pt_is_rate(measure) ? PT_WIN : 1),
    };
    pt_estimate *delta = &change.difference.delta;
    if (self->changes.different_games == 0 && !isnan(delta->value))
        *delta = (pt_estimate){0, 0, 0};
    change.tested = !isnan(change.difference.p_value) && is_worth_testing(self, measure);
    change.game = delta->value > 0 ? entry->first_rise : entry->first_fall;
    return change;
}

static double games_saved(const pt_changes *changes)
{
    double paired = 0;
    double unpaired = 0;
    for (int i = 0; i < changes->count; i++) {
        const pt_change *change = &changes->items[i];
        bool nobody_won = change->before.fair + change->after.fair == 0;
        if (change->tested && pt_is_balance(change->measure) && !nobody_won) {
            paired += change->difference.error * change->difference.error;
            unpaired += change->difference.unpaired_error * change->difference.unpaired_error;
        }
    }
    if (changes->different_games == 0 || paired == 0)
        return NAN;
    return round(fmax(unpaired / paired - 1, 0) * (double)changes->games);
}

pt_changes pt_contrast_changes(pt_contrast *contrast)
{
    pt_changes changes = contrast->changes;
    for (int i = 0; i < contrast->row_count; i++) {
        if (is_worth_listing(&contrast->rows[i]))
            changes.items[changes.count++] = change_of(contrast, &contrast->rows[i]);
    }
    changes.example =
        changes.new_winners > 0 ? contrast->first_new_winner : contrast->first_different;
    changes.seats_differ = contrast->lists[BEFORE].seats != contrast->lists[AFTER].seats;
    changes.games_saved = games_saved(&changes);
    return changes;
}
