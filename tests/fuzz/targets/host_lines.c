/* What a host sends a client, a line in each part, drawn as on a terminal. No socket is made. */
#include "engine/view.h"
#include "sim/realtime/client/picture.h"
#include "tests/fuzz/target.h"

/* Each line of a seed is a part of its own, so that the mutator can edit it as JSON. */
static void add_line(fuzz_seeds *seeds, const char *name, const pt_host_line *line)
{
    pt_text text = {0};
    pt_host_line_add(line, &text);
    fuzz_seed_bytes(seeds, name, text.bytes, text.length - 1);
    pt_text_free(&text);
}

/* Games in turns bring the shapes that those in ticks do not use, if they are small enough. */
void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        pt_table *table = game->table;
        pt_table_start(table, 1, 1);
        pt_host_line frame = {.type = PT_WIRE_FRAME, .match = 1, .text = "Waiting"};
        pt_error error = {0};
        pt_view(table->context, table->state, 0, &frame.scene, &error);
        fuzz_require_no_error(&error, "making a view");
        if (table->match->rules->real_time || frame.scene.item_count < 100) {
            fuzz_seed(seeds, "host");
            add_line(seeds, "welcome.json", &(pt_host_line){.seats = {2, {0, 1}}, .keys = 31});
            add_line(seeds, "frame.json", &frame);
            add_line(seeds, "bye.json", &(pt_host_line){.type = PT_WIRE_BYE, .text = "Gone."});
        }
        pt_scene_free(&frame.scene);
    }
}

/* Ours move to a row, set a colour, or clear the rest of a row. */
static void require_only_our_escapes(const char *drawn, bool color)
{
    pt_text plain = {0};
    while (*drawn) {
        if (drawn[0] != '\033' || drawn[1] != '[') {
            fuzz_require(*drawn != '\n', "a line feed is drawn");
            pt_text_add_char(&plain, *drawn++);
            continue;
        }
        drawn += 2 + strspn(drawn + 2, "0123456789;");
        fuzz_require(*drawn && strchr(color ? "HKm" : "HK", *drawn), "a strange escape is drawn");
        drawn++;
    }
    fuzz_require_printable(pt_text_string(&plain));
    pt_text_free(&plain);
}

static void draw(pt_picture *picture, pt_screen_kind screen)
{
    pt_text drawn = {0};
    pt_picture_forget_screen(picture);
    pt_picture_draw(picture, screen, &drawn);
    require_only_our_escapes(pt_text_string(&drawn), screen.color);
    pt_text_clear(&drawn);
    pt_picture_draw(picture, screen, &drawn);
    fuzz_require(drawn.length == 0, "what has not changed is drawn again");
    pt_text_free(&drawn);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    pt_picture picture = {0};
    for (int i = 0; i < input->count && strcmp(input->parts[i].name, "expect") != 0; i++) {
        const fuzz_part *part = &input->parts[i];
        if (!pt_picture_hear(&picture, part->bytes, part->size, error) ||
            !pt_picture_hear(&picture, "\n", 1, error))
            break;
        if (picture.is_stale) {
            draw(&picture, (pt_screen_kind){80, 24, true});
            draw(&picture, (pt_screen_kind){30, 9, false});
        }
    }
    pt_picture_free(&picture);
}
