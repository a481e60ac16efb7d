/* A live game's save, in the part game.json, and what a person types at it, a line each in the part
 * typed. To keep inputs small, a save with no "rules" gets those of the game in the head. */
#include "sim/live/save.h"
#include "sim/live/show.h"
#include "sim/live/typed.h"
#include "sim/load/json.h"
#include "tests/fuzz/support/position.h"
#include "tests/fuzz/target.h"

/* No agent is asked, since the file may call for an hour's search. */
static const pt_live_style style = {.only_watches = true};

static void seed_game(fuzz_seeds *seeds, const fuzz_game *game, int steps)
{
    pt_error error = {0};
    pt_given seed = {&pt_flag_seed, "1"};
    pt_arguments arguments = {.operand = game->entry->game->name, .given = &seed, .count = 1};
    pt_live *live = pt_live_start(&arguments, "play", style, &error);
    fuzz_require_no_error(&error, "starting a live game");
    for (int step = 0; step < steps && live->options > 0; step++)
        pt_live_act(live, live->table->actions[step % live->options], &error);
    json_t *saved = pt_live_to_json(live, &error);
    json_object_del(saved, "rules");
    pt_menu menu;
    pt_live_menu(live, &menu, &error);
    fuzz_seed(seeds, "%s", game->head);
    fuzz_seed_json(seeds, "game.json", saved);
    fuzz_seed_text(seeds, "typed", "%s\n1\n#2\nt a\n", menu.count > 0 ? menu.texts[0] : "help");
    pt_menu_free(&menu);
    pt_live_destroy(live);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        if (fuzz_has_fewest_players(game)) {
            seed_game(seeds, game, 1);
            seed_game(seeds, game, 40);
        }
    }
}

static void type_at(pt_live *live, const fuzz_part *typed)
{
    pt_text text = {0};
    size_t offset = 0;
    for (const char *line; (line = fuzz_next_line(typed, &offset, &text));) {
        pt_action action = 0;
        pt_error error = {0};
        int seat = PT_OVER;
        pt_live_check_repeat(live, 0, line, &seat, &(pt_error){0});
        if (pt_live_read(live, line, &action, &(pt_error){0}))
            pt_live_act(live, action, &error);
        fuzz_require_no_error(&error, "playing an action that was read");
    }
    pt_text_free(&text);
}

/* Whatever was opened, its next save must lead back to the same position. */
static void require_opening_again(const pt_live *live)
{
    pt_error error = {0};
    json_t *saved = pt_live_to_json(live, &error);
    pt_live *again = saved ? pt_live_from_json(saved, NULL, style, &error) : NULL;
    if (again && again->lost_history)
        pt_fail(&error, "its choices do not lead to its state");
    fuzz_require_no_error(&error, "saving and opening a live game again");
    pt_live_destroy(again);
    json_decref(saved);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    const fuzz_part *part = fuzz_part_named(input, "game.json");
    json_t *saved = game ? pt_json_parse(part->bytes, part->size, "game.json", error) : NULL;
    if (saved && !json_object_get(saved, "rules"))
        json_object_set(saved, "rules", game->match.pack.json);
    pt_live *live = saved ? pt_live_from_json(saved, NULL, style, error) : NULL;
    if (live) {
        type_at(live, fuzz_part_named(input, "typed"));
        pt_screen screen = {.width = 80};
        pt_show_all(&screen, live, pt_live_usual_seat(live), &(pt_error){0});
        pt_text_free(&screen.text);
        require_opening_again(live);
    }
    pt_live_destroy(live);
    json_decref(saved);
}
