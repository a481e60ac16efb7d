#include "sim/replay/page/album.h"

#include "analysis/json_build.h"
#include "sim/replay/page/numbers.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { MOST_DIGITS = 9 };

static bool has_failed(const pt_album *album)
{
    return album->known_forms.failed || album->known_lines.failed || album->known_drawings.failed ||
           album->forms.failed || album->form_starts.failed || album->numbers.failed ||
           album->lines.failed || album->drawings.failed || album->places.failed ||
           album->form.failed || album->row.failed || album->list.failed;
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Takes out the number at `at`, if there is one that prints back as it is, and returns its end. A
 * colour's digits stay, since they seldom change. */
static const char *take_apart(pt_album *album, const char *at, const char *end)
{
    const char *next = at + (*at == '#');
    while (next < end && (is_digit(*next) || (*at == '#' && *next >= 'a' && *next <= 'f')))
        next++;
    if (next == at)
        next++;
    size_t length = (size_t)(next - at);
    if (!is_digit(*at) || length > MOST_DIGITS || (*at == '0' && length > 1)) {
        pt_text_add_bytes(&album->form, at, length);
        return next;
    }
    int number = 0;
    for (; at < next; at++)
        number = 10 * number + (*at - '0');
    pt_numbers_add(&album->row, number);
    pt_text_add_char(&album->form, '\n');
    return next;
}

static void swap_marks(pt_text *form)
{
    static const char pairs[] = "<{>}\"`";
    for (size_t i = 0; i < form->length; i++) {
        const char *mark = form->bytes[i] ? strchr(pairs, form->bytes[i]) : NULL;
        if (mark)
            form->bytes[i] = pairs[(mark - pairs) ^ 1];
    }
}

static int find_form(pt_album *album)
{
    const char *text = pt_text_string(&album->form);
    uint64_t hash = XXH3_64bits(text, album->form.length);
    int form = pt_known_find(&album->known_forms, hash);
    if (form >= 0)
        return form;
    form = pt_numbers_count(&album->form_starts);
    pt_known_add(&album->known_forms, hash, form);
    swap_marks(&album->form);
    pt_text_add_bytes(&album->forms, text, album->form.length + 1);
    pt_numbers_add(&album->form_starts, pt_numbers_count(&album->numbers));
    for (int i = 0; i < pt_numbers_count(&album->row); i++)
        pt_numbers_add(&album->numbers, 0);
    return form;
}

static void store_line(pt_album *album, const char *line, const char *end)
{
    pt_text_clear(&album->form);
    pt_text_clear(&album->row);
    while (line < end)
        line = take_apart(album, line, end);
    int form = find_form(album);
    int count = pt_numbers_count(&album->row);
    if (has_failed(album))
        return;
    int start = pt_numbers_of(&album->form_starts)[form];
    pt_text_printf(&album->lines, "%d:", form);
    pt_row_add(&album->lines, count ? pt_numbers_of(&album->numbers) + start : NULL,
               pt_numbers_of(&album->row), count);
}

int pt_album_add_line(pt_album *album, const char *line, size_t length)
{
    uint64_t hash = XXH3_64bits(line, length);
    int number = pt_known_find(&album->known_lines, hash);
    if (number >= 0)
        return number;
    number = pt_numbers_count(&album->places);
    pt_known_add(&album->known_lines, hash, number);
    pt_numbers_add(&album->places, 0);
    store_line(album, line, line + length);
    return number;
}

/* Appends " 12+40" for a run of 40 from place 12 of the old list, and " 57" for line 57. */
static void add_runs(pt_album *album, const pt_text *old_list)
{
    const int *old = pt_numbers_of(old_list);
    const int *lines = pt_numbers_of(&album->list);
    int old_count = pt_numbers_count(old_list);
    int count = pt_numbers_count(&album->list);
    int *places = pt_numbers_of(&album->places);
    for (int place = old_count; place-- > 0;)
        places[old[place]] = place;
    for (int at = 0; at < count;) {
        int from = places[lines[at]];
        int run = 0;
        while (at + run < count && from + run < old_count && old[from + run] == lines[at + run])
            run++;
        if (run > 1)
            pt_text_printf(&album->drawings, " %d+%d", from, run);
        else
            pt_text_printf(&album->drawings, " %d", lines[at]);
        at += pt_max(run, 1);
    }
}

/* First comes how far back the old drawing is, or 0 if there is none. */
static int store_drawing(pt_album *album, const pt_album_track *track)
{
    int drawing = album->drawing_count++;
    pt_text_printf(&album->drawings, "%d", track->lines.length ? drawing - track->drawing : 0);
    add_runs(album, &track->lines);
    pt_text_add_char(&album->drawings, ';');
    return drawing;
}

int pt_album_add_drawing(pt_album *album, const char *text, pt_album_track *track)
{
    pt_text_clear(&album->list);
    while (*text) {
        size_t length = strcspn(text, "\n");
        pt_numbers_add(&album->list, pt_album_add_line(album, text, length));
        text += length + (text[length] == '\n');
    }
    if (has_failed(album))
        return 0;
    uint64_t hash = XXH3_64bits(album->list.bytes, album->list.length);
    int drawing = pt_known_find(&album->known_drawings, hash);
    if (drawing < 0) {
        drawing = store_drawing(album, track);
        pt_known_add(&album->known_drawings, hash, drawing);
    }
    pt_text spare = track->lines;
    *track = (pt_album_track){drawing, album->list};
    album->list = spare;
    return drawing;
}

size_t pt_album_size(const pt_album *album)
{
    return album->forms.length + album->lines.length + album->drawings.length;
}

json_t *pt_album_json(pt_album *album)
{
    if (has_failed(album))
        return NULL;
    json_t *forms = json_array();
    for (size_t at = 0; at < album->forms.length; at += strlen(album->forms.bytes + at) + 1)
        pt_json_append(&forms, json_string(album->forms.bytes + at));
    return json_pack("{so ss ss}", "forms", forms, "lines", pt_text_string(&album->lines),
                     "drawings", pt_text_string(&album->drawings));
}

void pt_album_free(pt_album *album)
{
    pt_text *texts[] = {&album->forms, &album->form_starts, &album->numbers,
                        &album->lines, &album->drawings,    &album->places,
                        &album->form,  &album->row,         &album->list};
    for (int i = 0; i < PT_COUNT(texts); i++)
        pt_text_free(texts[i]);
    pt_known_free(&album->known_forms);
    pt_known_free(&album->known_lines);
    pt_known_free(&album->known_drawings);
}
