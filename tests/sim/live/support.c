#include "tests/sim/live/support.h"

#include "sim/commands/commands.h"
#include "sim/live/save.h"
#include "sim/live/typed.h"
#include "sim/table/saved_game.h"

pt_live *start_live(const char *const *words, pt_live_style style)
{
    pt_error error = {0};
    pt_arguments arguments = {0};
    pt_arguments_parse(&arguments, &pt_play_command, (char *const *)words, &error);
    assert_no_error(&error);
    pt_live *live = pt_live_start(&arguments, "play", style, &error);
    pt_arguments_free(&arguments);
    assert_no_error(&error);
    pt_live_advance(live, NULL, &error);
    assert_no_error(&error);
    return live;
}

void type_action(pt_live *live, const char *typed)
{
    pt_error error = {0};
    pt_action action = 0;
    if (pt_live_read(live, typed, &action, &error) && pt_live_act(live, action, &error))
        pt_live_advance(live, NULL, &error);
    assert_no_error(&error);
}

const char *save_text(const pt_live *live)
{
    pt_error error = {0};
    pt_text text = {0};
    json_t *saved = pt_live_to_json(live, &error);
    pt_game_print(saved, &text, &error);
    json_decref(saved);
    assert_no_error(&error);
    return keep_text(&text);
}
