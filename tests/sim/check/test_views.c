/* A check finds secrets in what people are shown, and scenes that are broken. */
#include "engine/kuhn/kuhn.h"
#include "engine/kuhn/state.h"
#include "engine/view.h"
#include "tests/sim/check/planted.h"

#define ASSERT_FOUND_IN_KUHN(function, fault, kind, reason)  \
    do {                                                     \
        pt_game broken = pt_kuhn;                            \
        broken.function = fault;                             \
        assert_found(&broken, &pt_kuhn, "{}", kind, reason); \
    } while (0)

static int rivals_card(const pt_state *state, int seat)
{
    return ((const kuhn_state *)state)->cards[seat == 0];
}

static void view_with_all_shown(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    (void)seat;
    pt_kuhn.view(context, state, PT_ALL_SHOWN, out);
}

static void view_naming_a_back(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    pt_kuhn.view(context, state, seat, out);
    const char *id = pt_scene_format(out, "back%d", rivals_card(state, seat));
    pt_scene_add(out, (pt_scene_item){.id = id, .shape = PT_BACK, .count = 1});
}

static void view_showing_a_folded_card(pt_context *context, const pt_state *state, int seat,
                                       pt_scene *out)
{
    pt_kuhn.view(context, state, pt_who(state) == PT_OVER ? PT_ALL_SHOWN : seat, out);
}

static void info_on_the_rival(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    (void)context;
    pt_scene_topic(out, "rival", "Rival", pt_scene_format(out, "%d", rivals_card(state, seat)));
}

static void picks_by_secret(pt_context *context, const pt_state *state, pt_action action,
                            pt_picks *out)
{
    (void)context;
    (void)action;
    pt_pick(out, "card.%d", 1 + (rivals_card(state, pt_who(state)) == 1));
}

static bool read_naming_the_rival(pt_context *context, const pt_state *state, const char *text,
                                  pt_action *action, pt_error *error)
{
    (void)context;
    (void)text;
    *action = 0;
    return pt_fail(error, "not against a %d", rivals_card(state, pt_who(state)));
}

static void secrets_in_views_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND_IN_KUHN(view, view_with_all_shown, "secrets", "view shows a secret at \"card.");
    ASSERT_FOUND_IN_KUHN(view, view_naming_a_back, "secrets", "view shows a secret at \"back");
    ASSERT_FOUND_IN_KUHN(view, view_showing_a_folded_card, "secrets", "view shows a secret");
    ASSERT_FOUND_IN_KUHN(info, info_on_the_rival, "secrets", "info shows a secret at \"rival\"");
    ASSERT_FOUND_IN_KUHN(picks, picks_by_secret, "secrets", "the items that pick");
    ASSERT_FOUND_IN_KUHN(read_action, read_naming_the_rival, "secrets", "the answer to");
}

/* It is honest with the other checks, and gives the truth to a preview's trials, which it knows by
 * their first seed. */
static void sample_peeking_for_previews(pt_context *context, const pt_state *state, int seat,
                                        pt_rng *rng, pt_state *out)
{
    static const pt_state *trial;
    pt_rng first = pt_rng_seeded(0, 0);
    if (memcmp(rng, &first, sizeof first) == 0)
        trial = out;
    else if (out != trial)
        trial = NULL;
    if (trial)
        pt_state_copy(context, out, state);
    else
        pt_kuhn.sample(context, state, seat, rng, out);
}

static void a_preview_of_the_showdown_is_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND_IN_KUHN(sample, sample_peeking_for_previews, "secrets", "preview shows a secret");
}

static void view_doubling_an_id(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    pt_kuhn.view(context, state, seat, out);
    if (last_was((const kuhn_state *)state, BET))
        pt_scene_add(out, (pt_scene_item){.id = "card.1"});
}

static void view_off_its_grid(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    pt_kuhn.view(context, state, seat, out);
    pt_scene_panel(out, (pt_panel){.id = "track", .layout = PT_GRID, .columns = 2, .rows = 1});
    pt_scene_add(out, (pt_scene_item){.id = "pawn", .x = pt_turn(state)});
}

static void view_only_for_seats(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    if (seat == PT_ALL_SHOWN)
        pt_scene_add(out, (pt_scene_item){0});
    pt_kuhn.view(context, state, seat, out);
}

static void picks_of_nothing(pt_context *context, const pt_state *state, pt_action action,
                             pt_picks *out)
{
    pt_kuhn.picks(context, state, action, out);
    if (action == FOLD)
        pt_pick(out, "muck");
}

static bool read_all_as_a_fold(pt_context *context, const pt_state *state, const char *text,
                               pt_action *action, pt_error *error)
{
    (void)context;
    (void)state;
    (void)text;
    (void)error;
    *action = FOLD;
    return true;
}

static void broken_scenes_are_found(void **unused)
{
    (void)unused;
    ASSERT_FOUND_IN_KUHN(view, view_doubling_an_id, "view", "have the id \"card.1\"");
    ASSERT_FOUND_IN_KUHN(view, view_off_its_grid, "view", "\"track\" lies outside the panel");
    ASSERT_FOUND_IN_KUHN(view, view_only_for_seats, "view", "view with all shown");
    ASSERT_FOUND_IN_KUHN(picks, picks_of_nothing, "view", "\"fold\" is picked by \"muck\"");
    ASSERT_FOUND_IN_KUHN(read_action, read_all_as_a_fold, "view", "read as an illegal action");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(secrets_in_views_are_found),
        scratch_test(a_preview_of_the_showdown_is_found),
        scratch_test(broken_scenes_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
