/* The reader of users' JSON, the encodings, and the reader of lines. */
#include "sim/load/json.h"
#include "sim/log/lines.h"
#include "tests/fuzz/target.h"

static const char sample[] =
    "// A comment\r\n{\"Name\": \"Zo\\u00eb \\ud83c\\udfb2\", /* and */\r\n"
    "\"list\": [1, 3.0, -2e3, 0.5, true, null, {\"a\": \"//\"},],}\r\n";

static void add_unit(pt_text *out, pt_encoding encoding, uint32_t unit)
{
    size_t width = pt_encoding_width(encoding);
    bool big_endian = encoding == PT_UTF16_BE || encoding == PT_UTF32_BE;
    for (size_t i = 0; i < width; i++)
        pt_text_add_char(out, (char)(unit >> 8 * (big_endian ? width - 1 - i : i)));
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (pt_encoding encoding = PT_UTF8; encoding <= PT_UTF32_BE; encoding++) {
        pt_text text = {0};
        if (encoding != PT_UTF8)
            add_unit(&text, encoding, 0xfeff);
        for (const char *letter = sample; *letter; letter++)
            add_unit(&text, encoding, (unsigned char)*letter);
        fuzz_seed(seeds, "json");
        fuzz_seed_bytes(seeds, "file", text.bytes, text.length);
        pt_text_free(&text);
    }
}

static void require_round_trip(const json_t *json)
{
    pt_error error = {0};
    pt_text text = {0};
    pt_json_print(json, 17, &text, &error);
    json_t *again = pt_json_parse(text.bytes, text.length, "printed", &error);
    fuzz_require_no_error(&error, "reading printed JSON");
    fuzz_require(json_equal(json, again), "JSON reads back as something else");
    json_decref(again);
    pt_text_free(&text);
}

static void read_lines(void)
{
    pt_error error = {0};
    pt_lines lines;
    pt_lines_open(&lines, "file", &error);
    for (long long last = 0; !pt_failed(&error) && pt_lines_next(&lines, &error);) {
        fuzz_require(lines.number > last, "line numbers do not rise");
        last = lines.number;
    }
    pt_lines_close(&lines);
    fuzz_require_fair_verdict(&error);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_part *file = fuzz_part_named(input, "file");
    fuzz_write_file("file", file->bytes, file->size);
    json_t *json = pt_json_read("file", error);
    if (json_is_object(json) || json_is_array(json))
        require_round_trip(json);
    json_decref(json);
    read_lines();
}
