/* Scenes as text and as SVG. */
#include "analysis/terminal.h"
#include "sim/render/render.h"
#include "tests/sim/scratch.h"
#include "tests/support/testing.h"

static const char *as_text(pt_scene *scene, int width)
{
    pt_error error = {0};
    pt_text text = {0};
    pt_scene_finish(scene, &error);
    assert_no_error(&error);
    pt_render_text(scene, (pt_text_style){.width = width}, &text);
    return keep_text(&text);
}

static void a_higher_layer_covers_and_panels_stand_side_by_side(void **unused)
{
    (void)unused;
    pt_scene scene = {0};
    pt_scene_panel(&scene, (pt_panel){.layout = PT_GRID, .columns = 2, .rows = 1});
    pt_scene_add(&scene, (pt_scene_item){.shape = PT_FIGURE, .label = "k", .layer = 1});
    pt_scene_add(&scene, (pt_scene_item){.shape = PT_SQUARE, .width = 2, .glyph = "#"});
    pt_scene_panel(&scene, (pt_panel){.title = "Hand"});
    pt_scene_add(&scene, (pt_scene_item){.shape = PT_BACK, .count = 2});
    assert_string_equal(as_text(&scene, 80), "┌──────┐   Hand\n"
                                             "│#k####│   [▒][▒]\n"
                                             "└──────┘\n");
    pt_scene_free(&scene);
}

static void wide_characters_keep_columns_in_line(void **unused)
{
    (void)unused;
    pt_scene scene = {0};
    pt_scene_panel(&scene, (pt_panel){.layout = PT_TABLE});
    pt_scene_add(&scene, (pt_scene_item){.y = 1, .label = "龍王"});
    pt_scene_add(&scene, (pt_scene_item){.x = 1, .y = 1, .label = "7"});
    pt_scene_add(&scene, (pt_scene_item){.y = 2, .label = "e\xcc\x81lf"});
    pt_scene_add(&scene, (pt_scene_item){.x = 1, .y = 2, .label = "12"});
    assert_string_equal(as_text(&scene, 80), "龍王   7\ne\xcc\x81lf   12\n");
    pt_scene_free(&scene);
}

static void add_every_shape(pt_scene *scene, pt_panel panel, const char *words)
{
    panel.title = words;
    pt_scene_panel(scene, panel);
    for (int shape = 0; shape < (panel.layout == PT_GRID ? PT_SHAPE_COUNT : PT_LINE); shape++)
        pt_scene_add(scene, (pt_scene_item){.shape = (pt_shape)shape,
                                            .x = shape % 4,
                                            .y = shape / 4,
                                            .label = words,
                                            .note = words,
                                            .about = words,
                                            .count = shape,
                                            .limit = 9,
                                            .marked = true,
                                            .colour = (pt_colour)shape});
}

static void hostile_words_stay_text_and_within_the_width(void **unused)
{
    (void)unused;
    const char *words =
        "<script>\"\x1b[2J\xff 龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍龍\nmore";
    pt_scene scene = {0};
    for (int layout = 0; layout < PT_LAYOUT_COUNT; layout++)
        add_every_shape(
            &scene, (pt_panel){.layout = (pt_panel_layout)layout, .columns = 4, .rows = 3}, words);
    add_every_shape(&scene,
                    (pt_panel){.layout = PT_GRID,
                               .columns = 4,
                               .rows = 3,
                               .cell_width = 12,
                               .cell_height = 3,
                               .ruled = true},
                    words);
    for (int width = 20; width <= 80; width += 15) {
        for (const char *line = as_text(&scene, width); *line; line = strchr(line, '\n') + 1) {
            const char *copy = pt_scene_format(&scene, "%.*s", (int)strcspn(line, "\n"), line);
            assert_null(strpbrk(copy, "\x1b\xff"));
            assert_in_range(pt_terminal_width(copy), 0, width);
        }
    }
    pt_text page = {0};
    pt_render_proof(&scene, words, &page);
    const char *html = keep_text(&page);
    assert_contains(html, "data-id=\"panel1:1\" data-about=\"&#60;script&#62;&#34;\\x1b[2J\\xff");
    assert_null(strstr(html, "<script"));
    assert_null(strpbrk(html, "\x1b\xff"));
    pt_scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_higher_layer_covers_and_panels_stand_side_by_side),
        scratch_test(wide_characters_keep_columns_in_line),
        scratch_test(hostile_words_stay_text_and_within_the_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
