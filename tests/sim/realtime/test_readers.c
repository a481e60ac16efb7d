/* Addresses, keys and a host's lines. Nothing here opens a socket or looks a name up. */
#include "sim/realtime/client/keyboard.h"
#include "sim/realtime/client/picture.h"
#include "sim/realtime/net/address.h"
#include "tests/sim/scratch.h"

#define WELCOME "{'type':'welcome','version':1,'seats':[2],'keys':['up']}\n"
#define FRAME(text, panels)                                              \
    "{'type':'frame','phase':'ticking','match':1,'tick':1,'text':'" text \
    "','scene':{'panels':[" panels "]}}\n"
#define PROSE(label) "{'layout':'prose','items':[{'shape':'label','label':'" label "'}]}"
#define GRID(size, items) \
    "{'layout':'grid','cell_width':1,'cell_height':1," size ",'items':[" items "]}"

static void addresses_parse_and_default_to_loopback(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"9", "127.0.0.1:9"},
        {":9", "127.0.0.1:9"},
        {"den", "den:7473"},
        {"den:65535", "den:65535"},
        {"192.0.2.1:9", "192.0.2.1:9"},
        {"::1", "[::1]:7473"},
        {"[::1]", "[::1]:7473"},
        {"[fe80::1%lo]:9", "[fe80::1%lo]:9"},
    };
    pt_endpoint endpoint;
    pt_error error = {0};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_text text = {0};
        assert_true(pt_endpoint_parse(cases[i][0], &endpoint, &error));
        pt_endpoint_add(&endpoint, &text);
        assert_string_equal(keep_text(&text), cases[i][1]);
    }
    for (const char *const *bad = PT_WORDS("", "den:", "den:-1", "65536", "99999999999999999999999",
                                           "[::1", "[]", "[::1]9", "a b", "tcp://den:9");
         *bad; bad++) {
        assert_false(pt_endpoint_parse(*bad, &endpoint, &error));
        assert_refused_with(&error, "expected");
    }
    pt_text text = {0};
    pt_endpoint_add_for_guests(&(pt_endpoint){"0.0.0.0", 9}, &text);
    assert_null(strstr(keep_text(&text), "0.0.0.0"));
}

static const char *strokes_of(int players, const char *typed)
{
    pt_keyboard keyboard = {.players = players};
    pt_text text = {0};
    for (; *typed; typed++) {
        pt_keystroke stroke = pt_keyboard_read(&keyboard, *typed);
        if (stroke.kind == PT_TYPED_KEY)
            pt_text_printf(&text, "%d%s ", stroke.player + 1, pt_key_names[stroke.key]);
        else
            pt_text_add(&text, PT_WORDS("", "", "yes ", "no ", "quit ")[stroke.kind]);
    }
    return keep_text(&text);
}

static void keys_go_to_their_players(void **state)
{
    (void)state;
    assert_string_equal(strokes_of(1, "\033[A\033OB\033[1;5C\033[Dwh"),
                        "1up 1down 1right 1left 1up 1left ");
    assert_string_equal(strokes_of(2, "W\033[Da sdjl."),
                        "1up 2left 1left 1fire 1down 1right 2down 2right 2fire ");
    assert_string_equal(strokes_of(1, "\033OQ\033[15~\033\033[A\033wé\rynq\004"),
                        "1up 1up yes yes no quit quit ");
}

/* A byte at a time. In `lines`, ' stands for ". */
static bool hear(pt_picture *picture, const char *lines, pt_error *error)
{
    while (*lines && pt_picture_hear(picture, *lines == '\'' ? "\"" : lines, 1, error))
        lines++;
    return !pt_failed(error);
}

static const char *draw(pt_picture *picture, const char *lines)
{
    pt_error error = {0};
    hear(picture, lines, &error);
    assert_no_error(&error);
    pt_text text = {0};
    pt_picture_draw(picture, (pt_screen_kind){80, 24, false}, &text);
    return keep_text(&text);
}

static void only_rows_that_changed_are_drawn(void **state)
{
    (void)state;
    pt_picture picture = {0};
    assert_string_equal(draw(&picture, WELCOME FRAME("same", PROSE("one"))),
                        "\033[1Hone\033[K\033[2H\033[K\033[3Hsame\033[K"
                        "\033[4HSeat 2: arrows, WASD or HJKL   q: quit\033[K");
    assert_string_equal(draw(&picture, FRAME("same", PROSE("two"))), "\033[1Htwo\033[K");
    assert_string_equal(draw(&picture, FRAME("same", PROSE("two"))), "");
    assert_contains(draw(&picture, FRAME("", GRID("'columns':9,'rows':30", ""))),
                    "\033[24HDoes not fit: needs 20x34.");
    pt_picture_free(&picture);
}

static void a_hosts_escapes_are_shown_as_text(void **state)
{
    (void)state;
    pt_picture picture = {0};
    const char *drawn =
        draw(&picture, WELCOME FRAME("\\u001b]0;x\\u0007\\n", PROSE("\\u001b[31m\\u009b")));
    assert_contains(drawn, "\033[1H\\x1b[31m\\");
    assert_contains(drawn, "\033[3H\\x1b]0;x\\x07\\");
    assert_null(strstr(drawn, "\302\233"));
    pt_picture_free(&picture);
}

#define WHOLE "{'shape':'square','width':256,'height':256}"

static void a_host_that_breaks_the_protocol_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"HTTP/1.1 400 Bad Request\r\n", "expected a JSON object"},
        {"{'type':'welcome','version':2}\n", "version 2 of the protocol"},
        {"{'type':'welcome','version':1,'seats':[1,2,3]}\n", "expected 1 to 2 seats"},
        {"{'type':'error','text':'no seat is free'}\n", "no seat is free"},
        {FRAME("", ""), "expected one welcome"},
        {WELCOME WELCOME, "expected one welcome"},
        {WELCOME FRAME("", GRID("'columns':1024,'rows':1", "")), "columns"},
        {WELCOME FRAME("", GRID("'columns':2,'rows':2", WHOLE)), "lies outside"},
        {WELCOME FRAME("", GRID("'columns':256,'rows':256", WHOLE "," WHOLE "," WHOLE "," WHOLE)),
         "too large"},
    };
    pt_error error = {0};
    for (int i = 0; i < PT_COUNT(cases); i++) {
        pt_picture picture = {0};
        assert_false(hear(&picture, cases[i][0], &error));
        assert_refused_with(&error, cases[i][1]);
        pt_picture_free(&picture);
    }
    static const char endless[1 << 16];
    pt_picture picture = {0};
    for (int i = 0; i < 64; i++)
        assert_true(pt_picture_hear(&picture, endless, sizeof endless, &error));
    assert_false(pt_picture_hear(&picture, endless, 1, &error));
    assert_refused_with(&error, "longer than 4194304 bytes");
    pt_picture_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(addresses_parse_and_default_to_loopback),
        scratch_test(keys_go_to_their_players),
        scratch_test(only_rows_that_changed_are_drawn),
        scratch_test(a_hosts_escapes_are_shown_as_text),
        scratch_test(a_host_that_breaks_the_protocol_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
