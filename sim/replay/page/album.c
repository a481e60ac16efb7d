#include "sim/replay/page/album.h"

#include "analysis/export/html.h"
#include "sim/log/write.h"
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

static bool is_hex_digit(char byte)
{
    return is_digit(byte) || (byte >= 'a' && byte <= 'f');
}

/* Copies the text up to the next digit. A colour's are copied too, since they seldom change. */
static const char *copy_words(const char *at, char **form)
{
    static const bool stops[256] = {[0] = 1, ['\n'] = 1, ['#'] = 1, ['0'] = 1, 1, 1, 1,
                                    1,       1,          1,         1,         1, 1};
    char *out = *form;
    for (;;) {
        for (char byte; !stops[(unsigned char)(byte = *at)]; at++)
            *out++ = byte;
        if (*at != '#')
            break;
        do
            *out++ = *at++;
        while (is_hex_digit(*at));
    }
    *form = out;
    return at;
}

/* Fills the form and the row. A number that would not print back as it is stays in the form. */
static void take_apart(pt_album *album, const char *at, const char *end)
{
    pt_text_clear(&album->form);
    pt_text_clear(&album->row);
    if (!pt_text_reserve(&album->form, (size_t)(end - at)))
        return;
    char *form = album->form.bytes;
    while ((at = copy_words(at, &form)) < end) {
        const char *digits = at;
        unsigned number = 0;
        for (; is_digit(*at); at++)
            number = 10 * number + (unsigned)(*at - '0');
        size_t length = (size_t)(at - digits);
        if (length > MOST_DIGITS || (*digits == '0' && length > 1)) {
            memcpy(form, digits, length);
            form += length;
        } else {
            pt_numbers_add(&album->row, (int)number);
            *form++ = '\n';
        }
    }
    album->form.length = (size_t)(form - album->form.bytes);
}

static void swap_marks(pt_text *form)
{
    static const char swapped[256] = {
        ['<'] = '{', ['{'] = '<', ['>'] = '}', ['}'] = '>', ['"'] = '`', ['`'] = '"'};
    for (char *at = form->bytes, *end = at + form->length; at < end; at++) {
        if (swapped[(unsigned char)*at])
            *at = swapped[(unsigned char)*at];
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
    take_apart(album, line, end);
    int form = find_form(album);
    int count = pt_numbers_count(&album->row);
    if (has_failed(album))
        return;
    int start = pt_numbers_of(&album->form_starts)[form];
    pt_write_int(&album->lines, form);
    pt_text_add_char(&album->lines, ':');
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
        pt_text_add_char(&album->drawings, ' ');
        pt_write_int(&album->drawings, run > 1 ? from : lines[at]);
        if (run > 1) {
            pt_text_add_char(&album->drawings, '+');
            pt_write_int(&album->drawings, run);
        }
        at += pt_max(run, 1);
    }
}

/* First comes how far back the old drawing is, or 0 if there is none. */
static int store_drawing(pt_album *album, const pt_album_track *track)
{
    int drawing = album->drawing_count++;
    pt_write_int(&album->drawings, track->lines.length ? drawing - track->drawing : 0);
    add_runs(album, &track->lines);
    pt_text_add_char(&album->drawings, ';');
    return drawing;
}

void pt_album_draw(pt_album *album, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        pt_numbers_add(&album->list, pt_album_add_line(album, text, length));
        text += length + (text[length] == '\n');
    }
}

int pt_album_end_drawing(pt_album *album, pt_album_track *track)
{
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
    pt_text_clear(&album->list);
    return drawing;
}

size_t pt_album_size(const pt_album *album)
{
    return album->forms.length + album->lines.length + album->drawings.length;
}

/* Most forms need no escapes but for their line breaks. */
static void write_form(pt_text *out, const char *form)
{
    if (!pt_text_reserve(out, 2 * strlen(form) + 2))
        return;
    char *at = out->bytes + out->length;
    *at++ = '"';
    for (const char *byte = form; *byte; byte++) {
        if (*byte == '\n') {
            *at++ = '\\';
            *at++ = 'n';
        } else if (*byte >= ' ' && *byte <= '~' && *byte != '"' && *byte != '\\' && *byte != '<') {
            *at++ = *byte;
        } else {
            json_t *string = json_string(form);
            pt_html_add_json(out, string);
            json_decref(string);
            return;
        }
    }
    *at++ = '"';
    out->length = (size_t)(at - out->bytes);
}

void pt_album_write(pt_album *album, pt_text *out)
{
    out->failed |= has_failed(album);
    if (out->failed)
        return;
    pt_text_add_char(out, '{');
    pt_write_list(out, "forms");
    for (size_t at = 0; at < album->forms.length; at += strlen(album->forms.bytes + at) + 1) {
        pt_write_item(out);
        write_form(out, album->forms.bytes + at);
    }
    pt_text_add_char(out, ']');
    pt_write_key(out, "lines");
    pt_rows_write(out, &album->lines);
    pt_write_key(out, "drawings");
    pt_rows_write(out, &album->drawings);
    pt_text_add_char(out, '}');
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
