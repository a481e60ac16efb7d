/* A preview is what several trials of an action agree on. Each starts from a sample and uses
 * made-up chance, both with fixed seeds, so it depends on nothing but the rules and what the seat
 * knows. */
#include "engine/view.h"

#include <stdlib.h>

/* Enough for the first die to show each of six faces, and twice over. */
enum { TRIALS = 12 };

typedef struct {
    pt_scene scenes[TRIALS];
    int count;
    int rolls; /* in the trial under way */
    bool used_chance;
    bool is_partial; /* the game has played only what the seat can foresee */
} trials;

/* Spreads the trials' first rolls from the lowest face to the highest, so that none is mistaken for
 * a sure thing. Later ones are random, since a rule may roll until two differ. */
static int roll(void *user, pt_chance *chance, int seat, int sides)
{
    trials *self = user;
    self->used_chance = true;
    if (self->rolls++ > 0)
        return pt_chance_own_die(chance, seat, sides);
    if (sides <= TRIALS)
        return 1 + self->count % sides;
    return 1 + (int)((int64_t)self->count * (sides - 1) / (TRIALS - 1));
}

static int draw(void *user, pt_chance *chance, int deck, const pt_draw_pile *pile)
{
    trials *self = user;
    self->used_chance = true;
    return pt_chance_own_draw(chance, deck, pile);
}

static bool run_trials(trials *self, pt_context *context, const pt_state *state, pt_action action,
                       pt_error *error)
{
    const pt_game *game = pt_game_of(context);
    pt_state *tried = pt_state_create(context);
    pt_chance *chance = pt_rules_create_chance(context->rules);
    bool sound = tried && chance;
    if (!sound)
        pt_fail_memory(error);
    const pt_dealer dealer = {.die = roll, .draw = draw, .user = self};
    pt_rng rng = pt_rng_seeded(0, 0);
    for (int i = 0; sound && i < TRIALS; i++) {
        pt_sample(context, state, pt_who(state), &rng, tried);
        if (pt_who(tried) != pt_who(state) || !pt_is_legal(context, tried, action))
            continue;
        pt_chance_seed_cheap(chance, &rng);
        pt_chance_set_dealer(chance, &dealer);
        self->rolls = 0;
        if (game->foresee && game->foresee(context, tried, action))
            self->is_partial = true;
        else
            pt_apply(context, tried, action, chance, NULL);
        sound = pt_view(context, tried, pt_who(state), &self->scenes[self->count++], error);
        if (context->rules->no_secrets && !self->used_chance)
            break;
    }
    pt_chance_destroy(chance);
    pt_state_destroy(context, tried);
    return sound;
}

/* The item with this id, if it is in that panel. */
static const pt_scene_item *item_in(const pt_scene *scene, const pt_panel *panel, const char *id)
{
    const pt_scene_item *item = pt_scene_find_item(scene, id);
    return item && strcmp(scene->panels[item->panel].id, panel->id) == 0 ? item : NULL;
}

static bool panel_is_agreed(const trials *self, const pt_panel *panel, bool in_all_respects)
{
    for (int i = 0; i < self->count; i++) {
        const pt_panel *other = pt_scene_find_panel(&self->scenes[i], panel->id);
        if (!other || other->layout != panel->layout || other->columns != panel->columns ||
            other->rows != panel->rows || (in_all_respects && !pt_panel_equal(panel, other)))
            return false;
    }
    return true;
}

/* Whether every trial has the same item under this id in the same panel, or every one lacks it. */
static bool item_is_agreed(const trials *self, const char *id)
{
    const pt_scene *first = &self->scenes[0];
    const pt_scene_item *item = pt_scene_find_item(first, id);
    for (int i = 1; i < self->count; i++) {
        const pt_scene *scene = &self->scenes[i];
        const pt_scene_item *other =
            item ? item_in(scene, &first->panels[item->panel], id) : pt_scene_find_item(scene, id);
        if (!item != !other || (item && !pt_item_equal(item, other)))
            return false;
    }
    return true;
}

/* Whether the first trial's item takes the place of any that had its id. */
static bool is_settled(const trials *self, const char *id)
{
    const pt_scene *first = &self->scenes[0];
    const pt_scene_item *item = pt_scene_find_item(first, id);
    return item_is_agreed(self, id) &&
           (!item || panel_is_agreed(self, &first->panels[item->panel], false));
}

static bool fits(const pt_panel *panel, const pt_scene_item *item)
{
    return panel->layout != PT_GRID ||
           (pt_max(item->x, item->x + item->width - (item->shape != PT_LINE)) < panel->columns &&
            pt_max(item->y, item->y + item->height - (item->shape != PT_LINE)) < panel->rows);
}

static void keep_unsettled(const trials *self, const pt_scene *before, const pt_panel *old,
                           const pt_panel *fresh, pt_scene *after)
{
    for (int i = 0; i < old->item_count; i++) {
        const pt_scene_item *item = &before->items[old->first_item + i];
        bool placed = fresh && item_in(&self->scenes[0], fresh, item->id);
        if (!placed && !is_settled(self, item->id) && (!fresh || fits(fresh, item)))
            pt_scene_add(after, *item);
    }
}

static void merge_panel(const trials *self, const pt_scene *before, const pt_panel *fresh,
                        pt_scene *after)
{
    const pt_panel *old = pt_scene_find_panel(before, fresh->id);
    old = old && old->layout == fresh->layout ? old : NULL;
    bool resized = !old || old->columns != fresh->columns || old->rows != fresh->rows;
    pt_scene_panel(after, resized || panel_is_agreed(self, fresh, true) ? *fresh : *old);
    for (int i = 0; i < fresh->item_count; i++) {
        const pt_scene_item *item = &self->scenes[0].items[fresh->first_item + i];
        if (!is_settled(self, item->id))
            item = old ? item_in(before, old, item->id) : NULL;
        if (item && fits(fresh, item))
            pt_scene_add(after, *item);
    }
    if (old)
        keep_unsettled(self, before, old, fresh, after);
}

static void keep_panel(const trials *self, const pt_scene *before, const pt_panel *old,
                       pt_scene *after)
{
    pt_scene_panel(after, *old);
    keep_unsettled(self, before, old, NULL, after);
}

static bool any_has_panel(const trials *self, const char *id)
{
    for (int i = 0; i < self->count; i++) {
        if (pt_scene_find_panel(&self->scenes[i], id))
            return true;
    }
    return false;
}

static void merge(const trials *self, const pt_scene *before, pt_scene *after)
{
    const pt_scene *first = &self->scenes[0];
    for (int i = 0; i < first->panel_count; i++) {
        const pt_panel *old = pt_scene_find_panel(before, first->panels[i].id);
        if (panel_is_agreed(self, &first->panels[i], false))
            merge_panel(self, before, &first->panels[i], after);
        else if (old)
            keep_panel(self, before, old, after);
    }
    for (int i = 0; i < before->panel_count; i++) {
        const pt_panel *old = &before->panels[i];
        if (!pt_scene_find_panel(first, old->id) && any_has_panel(self, old->id))
            keep_panel(self, before, old, after);
    }
}

static void copy_scene(const pt_scene *from, pt_scene *to)
{
    for (int i = 0; i < from->panel_count; i++) {
        const pt_panel *panel = &from->panels[i];
        pt_scene_panel(to, *panel);
        for (int item = 0; item < panel->item_count; item++)
            pt_scene_add(to, from->items[panel->first_item + item]);
    }
}

bool pt_preview(pt_context *context, const pt_state *state, const pt_scene *before,
                pt_action action, pt_scene *after, bool *certain, pt_error *error)
{
    pt_scene_free(after);
    trials *self = calloc(1, sizeof *self);
    if (!self)
        return pt_fail_memory(error);
    bool sound = run_trials(self, context, state, action, error);
    bool alike = true;
    for (int i = 1; sound && i < self->count; i++)
        alike = alike && !pt_scene_difference(&self->scenes[0], &self->scenes[i]);
    *certain = alike && self->count > 0 && !self->used_chance && !self->is_partial;
    if (sound && alike)
        copy_scene(self->count > 0 ? &self->scenes[0] : before, after);
    else if (sound)
        merge(self, before, after);
    for (int i = 0; i < self->count; i++)
        pt_scene_free(&self->scenes[i]);
    free(self);
    return sound && pt_scene_finish(after, error);
}
