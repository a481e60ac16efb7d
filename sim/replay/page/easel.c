#include "sim/replay/page/easel.h"

#include "sim/replay/page/looks.h"
#include "sim/replay/page/numbers.h"

/* Finding a piece takes about as long as drawing this many bytes. */
enum { WORK_OF_PIECE = 16 };

/* The page takes no clicks on items, and without their ids far more lines are alike. A quote in a
 * designer's text is escaped, so each one here is the renderer's. */
static const char *without_ids(pt_text *out, const char *svg)
{
    static const char start[] = " class=\"item\"";
    pt_text_clear(out);
    for (const char *item; (item = strstr(svg, start));) {
        pt_text_add_bytes(out, svg, (size_t)(item - svg));
        svg = item + strlen(start);
        while (strncmp(svg, " data-", strlen(" data-")) == 0)
            svg = strchr(strchr(svg, '"') + 1, '"') + 1;
    }
    pt_text_add(out, svg);
    return pt_text_string(out);
}

/* Moves what the renderer has drawn into the album. */
static void flush(pt_easel *easel)
{
    if (easel->svg.length == 0 || easel->svg.failed)
        return;
    pt_album_draw(&easel->album, without_ids(&easel->plain, pt_text_string(&easel->svg)));
    easel->work += easel->svg.length;
    pt_text_clear(&easel->svg);
}

static bool has_piece(pt_svg_memo *memo, pt_svg_piece piece)
{
    pt_easel *easel = (pt_easel *)memo;
    if (easel->svg.length > 0)
        flush(easel);
    uint64_t hash = easel->layout + (uint64_t)piece.style;
    if (piece.box.height > 0 || piece.box.width > 0)
        hash = pt_hash_box(hash, piece.box);
    if (piece.framed)
        hash = pt_hash_framing(hash, piece.framed);
    for (int i = 0; i < piece.count; i++)
        hash = pt_hash_item(hash, piece.items[i]);
    easel->work += WORK_OF_PIECE;
    easel->piece = hash;
    easel->piece_start = pt_numbers_count(&easel->album.list);
    int place = easel->pieces.failed ? -1 : pt_known_find(&easel->known, hash);
    if (place < 0)
        return false;
    const int *stored = pt_numbers_of(&easel->pieces) + place;
    pt_numbers_add_all(&easel->album.list, stored + 1, stored[0]);
    return true;
}

static void end_piece(pt_svg_memo *memo)
{
    pt_easel *easel = (pt_easel *)memo;
    flush(easel);
    int end = pt_numbers_count(&easel->album.list);
    pt_known_add(&easel->known, easel->piece, pt_numbers_count(&easel->pieces));
    pt_numbers_add(&easel->pieces, end - easel->piece_start);
    for (int i = easel->piece_start; i < end; i++)
        pt_numbers_add(&easel->pieces, pt_numbers_of(&easel->album.list)[i]);
}

static pt_svg_memo *begin(pt_easel *easel, uint64_t layout)
{
    easel->memo = (pt_svg_memo){has_piece, end_piece};
    easel->layout = layout;
    return &easel->memo;
}

static pt_print end(pt_easel *easel, pt_box size, pt_album_track *track)
{
    flush(easel);
    return (pt_print){pt_album_end_drawing(&easel->album, track), size};
}

pt_print pt_easel_draw_panel(pt_easel *easel, const pt_scene *scene, int panel,
                             pt_album_track *track)
{
    /* An item of a row or a table is told its box, and looks the same in any of them. */
    const pt_panel *drawn = &scene->panels[panel];
    pt_svg_memo *memo = begin(easel, drawn->layout == PT_GRID ? pt_hash_layout(0, drawn) : 0);
    return end(easel, pt_render_svg_contents(scene, panel, memo, &easel->svg), track);
}

pt_print pt_easel_draw_frame(pt_easel *easel, const pt_scene *scene, const pt_box *sizes,
                             pt_album_track *track)
{
    pt_box size = pt_render_svg_frame(scene, sizes, "The board", begin(easel, 0), &easel->svg);
    return end(easel, size, track);
}

bool pt_easel_failed(const pt_easel *easel)
{
    return easel->known.failed || easel->pieces.failed || easel->svg.failed || easel->plain.failed;
}

void pt_easel_free(pt_easel *easel)
{
    pt_album_free(&easel->album);
    pt_known_free(&easel->known);
    pt_text_free(&easel->pieces);
    pt_text_free(&easel->svg);
    pt_text_free(&easel->plain);
}
