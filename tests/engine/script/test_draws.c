/* How a draw is told. */
#include "tests/engine/script/scripted.h"

#define DRAWS(zone)                                                                      \
    GAME("decks = {stock = {'ace'}}, zones = {face_up = {}, melds = {per_seat = true}}", \
         "function Game:setup(s) pt.draw(s.stock, " zone ") end"                         \
         " function Game:turn(s) pt.choose(1, 'go') pt.finish() end")

static void assert_story(const char *source, const char *expected)
{
    scripted game = scripted_game(source);
    assert_string_equal(pt_text_string(&game.story), expected);
    scripted_close(&game);
}

static void a_draw_is_a_seats_only_if_the_zone_is(void **unused)
{
    (void)unused;
    assert_story(DRAWS("s.melds[2]"), "Seat 2 draws ace.\nTurn 1: Seat 1\n");
    assert_story(DRAWS("s.face_up"), "ace is drawn into face up.\nTurn 1: Seat 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_draw_is_a_seats_only_if_the_zone_is)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
