/* The reader of card lists in CSV. */
#include "sim/sheets/sheet.h"
#include "tests/fuzz/target.h"

static const char *const samples[] = {
    "id,name,copies,rate,rare\nfarm,\"Farm, \"\"big\"\"\",12,0.5,true\nmill,Mill,,1e3,no\n",
    ("\xef\xbb\xbf"
     "Cards\r\n\r\n;Name;Hit Points;Rank (text)\r\n;Troll;1.234,5;J\r\n;;;\r\n;Imp;1 000;9\r\n"),
    "sep=\t\nID\tcost\nCaf\xe9\t-2,25\n",
};

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (int i = 0; i < PT_COUNT(samples); i++) {
        fuzz_seed(seeds, "sheet");
        fuzz_seed_bytes(seeds, "file", samples[i], strlen(samples[i]));
    }
}

static void require_one_kind_a_column(json_t *sheet)
{
    json_t *firsts = json_object();
    const char *id;
    json_t *row;
    json_object_foreach (sheet, id, row) {
        fuzz_require(*id && !strpbrk(id, ".=*"), "an id is out of the reach of --set");
        json_object_update_missing(firsts, row);
        const char *column;
        json_t *cell;
        json_object_foreach (row, column, cell) {
            const json_t *first = json_object_get(firsts, column);
            fuzz_require(*column && !strpbrk(column, ".=*"),
                         "a column is out of the reach of --set");
            fuzz_require(json_is_number(cell) == json_is_number(first) &&
                             json_is_string(cell) == json_is_string(first),
                         "a column holds two kinds of value");
        }
    }
    json_decref(firsts);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_part *file = fuzz_part_named(input, "file");
    pt_text bytes = {0};
    pt_text_add_bytes(&bytes, file->bytes, file->size);
    json_t *sheet = pt_sheet_read("file", &bytes, error);
    fuzz_require((sheet == NULL) == pt_failed(error), "the result and the error disagree");
    require_one_kind_a_column(sheet);
    json_decref(sheet);
    pt_text_free(&bytes);
}
