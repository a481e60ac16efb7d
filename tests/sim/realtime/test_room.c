/* A room, with the time handed in. */
#include "engine/view.h"
#include "sim/realtime/client/picture.h"
#include "sim/realtime/server/room.h"
#include "tests/sim/scratch.h"

#include <unistd.h>

enum { TICK_MS = 125, PAUSE_MS = 12 * TICK_MS };

typedef struct {
    pt_given given[8];
    pt_arguments arguments;
    pt_matches matches;
    pt_room room;
    pt_error error;
    int64_t now;
} fixture;

static void open_room(fixture *self, const char *players, const char *guests)
{
    *self = (fixture){.given = {{&pt_flag_seed, "7"},
                                {&pt_flag_local, "0"},
                                {&pt_flag_players, players},
                                {&pt_flag_guests, guests},
                                {&pt_flag_matches_out, "run"}}};
    self->arguments =
        (pt_arguments){.program = "playtest", .operand = "worm", .given = self->given, .count = 5};
    pt_matches_open(&self->matches, &self->arguments, &self->error);
    assert_no_error(&self->error);
    assert_true(pt_room_open(&self->room, &self->matches, "here", &self->error));
}

static void pass(fixture *self, int ms)
{
    self->now += ms;
    pt_room_advance(&self->room, self->now, NULL, &self->error);
    assert_no_error(&self->error);
}

static void tick(fixture *self)
{
    pass(self, (int)(self->room.due - self->now));
}

static void finish(fixture *self)
{
    while (pt_room_is_playing(&self->room))
        tick(self);
}

static pt_party *say(fixture *self, pt_party *party, pt_client_line line)
{
    pt_room_hear(&self->room, &party, &line, &self->error);
    assert_no_error(&self->error);
    pass(self, 0);
    return party;
}

static pt_party *join(fixture *self, int players)
{
    return say(self, NULL, (pt_client_line){PT_WIRE_JOIN, .players = players});
}

static void get_ready(fixture *self, pt_party *party)
{
    say(self, party, (pt_client_line){.type = PT_WIRE_READY});
}

static void press(fixture *self, pt_party *party, int player, pt_key key)
{
    say(self, party, (pt_client_line){PT_WIRE_KEY, .player = player, .key = key});
}

static int tick_number(const fixture *self)
{
    return pt_turn(self->matches.live->table->state);
}

static void assert_state(fixture *self, const char *path, const char *expected)
{
    const pt_table *table = self->matches.live->table;
    json_t *value = pt_get(table->context, table->state, path, &self->error);
    assert_json_is(value, expected);
    json_decref(value);
}

static void a_match_starts_once_the_seats_for_people_are_full(void **state)
{
    (void)state;
    fixture self;
    open_room(&self, "4", "3");
    join(&self, 2);
    pass(&self, 3600 * 1000);
    assert_int_equal(self.room.phase, PT_WAITING);
    pt_party *late = NULL;
    pt_room_hear(&self.room, &late, &(pt_client_line){PT_WIRE_JOIN, .players = 2}, &self.error);
    assert_refused_with(&self.error, "only one seat is free");
    assert_int_equal(join(&self, 1)->seats.seats[0], 2);
    assert_int_equal(self.room.phase, PT_PAUSED);
    assert_int_equal(self.matches.live->people, 7);
    pt_matches_free(&self.matches);
}

static void ticks_keep_their_beat_and_never_rush(void **state)
{
    (void)state;
    fixture self;
    open_room(&self, "1", "1");
    join(&self, 1);
    pass(&self, PAUSE_MS - 1);
    assert_int_equal(tick_number(&self), 1);
    pass(&self, 1 + 20);
    assert_int_equal(tick_number(&self), 2);
    assert_int_equal(self.room.due, PAUSE_MS + TICK_MS);
    pass(&self, 60 * 1000);
    pass(&self, TICK_MS - 1);
    assert_int_equal(tick_number(&self), 3);
    pt_matches_free(&self.matches);
}

/* A worm that is alone starts by heading right. */
static void quick_keys_play_out_over_as_many_ticks(void **state)
{
    (void)state;
    fixture self;
    open_room(&self, "1", "1");
    pt_party *party = join(&self, 1);
    for (int i = 0; i < 100; i++)
        press(&self, party, 0, PT_KEY_RIGHT);
    const pt_key keys[] = {PT_KEY_LEFT, PT_KEY_FIRE, PT_KEY_UP, PT_KEY_LEFT, PT_KEY_UP};
    for (int i = 0; i < PT_COUNT(keys); i++)
        press(&self, party, 0, keys[i]);
    for (const char *const *way = PT_WORDS("'up'", "'left'", "'up'", "'up'"); *way; way++) {
        tick(&self);
        assert_state(&self, "worms.1.heading", *way);
    }
    for (int i = 0; i < 100; i++)
        press(&self, party, 0, (pt_key)(i % PT_KEYS));
    assert_int_equal(self.room.presses[0].count, PT_MOST_PRESSES);
    pt_matches_free(&self.matches);
}

static void keys_of_one_round_do_not_steer_the_next(void **state)
{
    (void)state;
    fixture self;
    open_room(&self, "2", "2");
    pt_party *pair = join(&self, 2);
    do
        tick(&self);
    while (self.room.phase == PT_TICKING);
    press(&self, pair, 1, PT_KEY_UP);
    tick(&self);
    assert_state(&self, "round", "2");
    assert_int_equal(self.room.phase, PT_PAUSED);
    press(&self, pair, 1, PT_KEY_DOWN);
    tick(&self);
    assert_state(&self, "worms.2.heading", "'down'");
    pt_matches_free(&self.matches);
}

static void a_silent_party_cannot_hold_up_the_next_match(void **state)
{
    (void)state;
    fixture self;
    open_room(&self, "3", "3");
    pt_party *eager = join(&self, 1);
    pt_party *silent = join(&self, 1);
    get_ready(&self, eager);
    pass(&self, PT_COUNTDOWN_MS - 1);
    assert_int_equal(self.room.phase, PT_WAITING);
    pass(&self, 1);
    assert_int_equal(self.matches.live->people, 3);
    pt_party *late = join(&self, 1);
    assert_false(late->is_playing);
    finish(&self);
    assert_int_equal(access("run/report.html", F_OK), 0);

    get_ready(&self, eager);
    get_ready(&self, late);
    assert_int_equal(self.room.phase, PT_ENDED);
    pass(&self, PT_COUNTDOWN_MS);
    assert_int_equal(self.matches.live->people, 5);
    assert_false(silent->is_playing);
    finish(&self);
    assert_contains(read_text("run-2/run.json"), "\"seed\": \"8\"");

    pt_room_leave(&self.room, eager);
    pt_room_leave(&self.room, silent);
    pt_room_leave(&self.room, late);
    pass(&self, 0);
    assert_int_equal(self.room.phase, PT_WAITING);
    pt_matches_free(&self.matches);
}

static const char *frame_for(fixture *self, const pt_party *party)
{
    pt_text text = {0};
    assert_true(pt_room_add_frame(&self->room, party, self->now, &text, &self->error));
    return keep_text(&text);
}

/* Seat 1 goes round a square, and seat 2 goes straight into the wall. */
static void each_party_is_told_who_won(void **state)
{
    (void)state;
    static const pt_key square[] = {PT_KEY_UP, PT_KEY_LEFT, PT_KEY_DOWN, PT_KEY_RIGHT};
    fixture self;
    open_room(&self, "2", "2");
    pt_party *first = join(&self, 1);
    pt_party *second = join(&self, 1);
    for (int i = 0; pt_room_is_playing(&self.room); i++) {
        press(&self, first, 0, square[i % PT_COUNT(square)]);
        tick(&self);
    }
    assert_contains(frame_for(&self, first), "Game over! You win.");
    assert_contains(frame_for(&self, second), "Game over! Seat 1 wins.");
    pt_matches_free(&self.matches);
}

static void every_frame_of_the_usual_field_fits_80_by_24(void **state)
{
    (void)state;
    for (const char *const *players = PT_WORDS("1", "2", "6"); *players; players++) {
        fixture self;
        open_room(&self, *players, "1");
        self.arguments.count--;
        pt_party *party = join(&self, 1);
        pt_picture picture = {.seats = party->seats};
        pt_text text = {0};
        while (pt_room_is_playing(&self.room)) {
            tick(&self);
            pt_text_clear(&text);
            assert_true(pt_room_add_frame(&self.room, party, 0, &text, &self.error));
            assert_true(pt_picture_hear(&picture, text.bytes, text.length, &self.error));
            pt_text_clear(&text);
            pt_picture_draw(&picture, (pt_screen_kind){80, 24, true}, &text);
            assert_null(strstr(pt_text_string(&text), "Does not fit"));
            assert_null(strstr(pt_text_string(&text), "…"));
        }
        pt_scene scene = {0};
        const pt_table *table = self.matches.live->table;
        assert_true(pt_view(table->context, table->state, 0, &scene, &self.error));
        assert_null(pt_scene_difference(&scene, &picture.frame.scene));
        pt_scene_free(&scene);
        pt_picture_forget_screen(&picture);
        pt_text_clear(&text);
        pt_picture_draw(&picture, (pt_screen_kind){50, 100, false}, &text);
        assert_contains(pt_text_string(&text), "Does not fit: needs 80x23.");
        pt_text_free(&text);
        pt_picture_free(&picture);
        pt_matches_free(&self.matches);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_match_starts_once_the_seats_for_people_are_full),
        scratch_test(ticks_keep_their_beat_and_never_rush),
        scratch_test(quick_keys_play_out_over_as_many_ticks),
        scratch_test(keys_of_one_round_do_not_steer_the_next),
        scratch_test(a_silent_party_cannot_hold_up_the_next_match),
        scratch_test(each_party_is_told_who_won),
        scratch_test(every_frame_of_the_usual_field_fits_80_by_24),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
