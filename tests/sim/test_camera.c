/* A page's cameras pass over all that they have seen. They must get what drawing it all gives. */
#include "engine/scene_memory.h"
#include "engine/view.h"
#include "sim/replay/page/camera.h"
#include "tests/agents/seated.h"
#include "tests/support/testing.h"

typedef struct {
    pt_studio studio;
    pt_camera cameras[1 + PT_MAX_SEATS];
    pt_scene whole, own, full;
    pt_scene_memory memory;
    pt_album_track track;
    int omitted, recalled;
} shooting;

/* With no memory of pieces, into the same album, where equal drawings have one number. */
static pt_print draw_afresh(shooting *self, int panel, const pt_box *sizes)
{
    pt_easel fresh = {.album = self->studio.easel.album};
    pt_print print = sizes ? pt_easel_draw_frame(&fresh, &self->full, sizes, &self->track)
                           : pt_easel_draw_panel(&fresh, &self->full, panel, &self->track);
    self->studio.easel.album = fresh.album;
    fresh.album = (pt_album){0};
    pt_easel_free(&fresh);
    return print;
}

static void assert_shot_in_full(shooting *self, const pt_camera *camera)
{
    pt_box sizes[PT_MAX_PANELS];
    int shown = 0;
    for (int i = 0; i < self->full.panel_count; i++) {
        pt_print print = draw_afresh(self, i, NULL);
        sizes[i] = pt_render_svg_panel_size(&self->full.panels[i], print.size);
        if (sizes[i].height > 0)
            assert_int_equal(camera->last[++shown], print.drawing);
    }
    assert_int_equal(camera->last[0], draw_afresh(self, 0, sizes).drawing);
}

static void shoot(shooting *self, pt_context *context, const pt_state *state)
{
    pt_error error = {0};
    assert_true(pt_view_next(context, state, PT_ALL_SHOWN, &self->memory, &self->whole, &error) &&
                pt_view(context, state, PT_ALL_SHOWN, &self->full, &error));
    pt_camera_shoot_whole(&self->cameras[0], &self->studio, &self->whole);
    assert_shot_in_full(self, &self->cameras[0]);
    for (int seat = 0; seat < context->rules->seats; seat++) {
        assert_true(pt_view_next(context, state, seat, &self->memory, &self->own, &error) &&
                    pt_view(context, state, seat, &self->full, &error));
        pt_camera_shoot_own(&self->cameras[1 + seat], &self->studio, &self->own);
        assert_shot_in_full(self, &self->cameras[1 + seat]);
        for (int i = 0; i < self->own.panel_count; i++)
            self->omitted += self->own.panels[i].is_omitted;
    }
}

static void assert_same_panel(const shooting *self, const pt_scene *recalled, int index)
{
    const pt_panel *panel = &recalled->panels[index];
    const pt_panel *built = &self->full.panels[index];
    assert_true(pt_panel_equal(panel, built));
    if (panel->is_omitted) {
        recalled = &self->whole;
        panel = &recalled->panels[index];
    }
    assert_int_equal(panel->item_count, built->item_count);
    for (int i = 0; i < panel->item_count; i++)
        assert_true(pt_item_equal(&recalled->items[panel->first_item + i],
                                  &self->full.items[built->first_item + i]));
}

/* Without drawing, which is quick enough for each step of whole games. */
static void compare_views(shooting *self, pt_context *context, const pt_state *state)
{
    pt_error error = {0};
    for (int view = 0; view <= context->rules->seats; view++) {
        int seat = view ? view - 1 : PT_ALL_SHOWN;
        pt_scene *recalled = view ? &self->own : &self->whole;
        assert_true(pt_view_next(context, state, seat, &self->memory, recalled, &error) &&
                    pt_view(context, state, seat, &self->full, &error));
        assert_int_equal(recalled->panel_count, self->full.panel_count);
        for (int i = 0; i < recalled->panel_count; i++)
            assert_same_panel(self, recalled, i);
        self->recalled += !recalled->has_new_items;
    }
}

static void release(shooting *self)
{
    for (int view = 0; view < PT_COUNT(self->cameras); view++)
        pt_camera_free(&self->cameras[view]);
    pt_studio_free(&self->studio);
    pt_scene_free(&self->whole);
    pt_scene_free(&self->own);
    pt_scene_free(&self->full);
    pt_scene_memory_free(&self->memory);
    pt_text_free(&self->track.lines);
    test_free(self);
}

typedef void shot(shooting *self, pt_context *context, const pt_state *state);

/* Takes a random game at every `stride`th step. Returns how many panels were omitted, and views
 * made wholly from memory. */
static int take_game(const char *name, int players, shot *take, int shots, int stride)
{
    const char *const *agents = PT_WORDS("random", "random", "random", "random");
    seated seating;
    seated_open(&seating, name, NULL, agents + 4 - players);
    const pt_rules *rules = seating.match.rules;
    pt_context *context = pt_context_create(rules);
    pt_state *state = pt_state_create(context);
    pt_chance *chance = pt_rules_create_chance(rules);
    pt_action *actions = test_calloc((size_t)rules->max_actions, sizeof *actions);
    shooting *self = test_calloc(1, sizeof *self);
    pt_rng rng = pt_rng_seeded(5, 5);
    pt_chance_seed_cheap(chance, &rng);
    pt_start(context, state, chance, NULL);
    for (int step = 0; step < shots * stride && pt_who(state) != PT_OVER; step++) {
        if (step % stride == 0)
            take(self, context, state);
        uint32_t count = (uint32_t)pt_actions(context, state, actions);
        pt_apply(context, state, actions[pt_rng_below(&rng, count)], chance, NULL);
    }
    int spared = self->omitted + self->recalled;
    release(self);
    test_free(actions);
    pt_chance_destroy(chance);
    pt_state_destroy(context, state);
    pt_context_destroy(context);
    seated_close(&seating);
    return spared;
}

static int shoot_game(const char *name, int players, int stride)
{
    return take_game(name, players, shoot, 30, stride);
}

static void recalled_items_are_as_they_would_be_built(void **state)
{
    (void)state;
    assert_true(take_game("talisman", 4, compare_views, 4000, 1) > 0);
    assert_true(take_game("talisman", 2, compare_views, 4000, 1) > 0);
}

static void shared_panels_are_as_each_seat_sees_them(void **state)
{
    (void)state;
    assert_true(shoot_game("talisman", 4, 1) > 0);
    assert_true(shoot_game("talisman", 4, 37) > 0);
}

static void remembered_pieces_are_as_they_would_be_drawn(void **state)
{
    (void)state;
    shoot_game("worm", 2, 1);
    shoot_game("connect4", 2, 1);
    shoot_game("pig", 2, 1);
    shoot_game("dungeon", 1, 3);
    shoot_game("durak", 2, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recalled_items_are_as_they_would_be_built),
        cmocka_unit_test(shared_panels_are_as_each_seat_sees_them),
        cmocka_unit_test(remembered_pieces_are_as_they_would_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
