/* Edits text: a word for another word, a sign or an awkward number put in, or libFuzzer's bytes. */
#include "tests/fuzz/mutator/mutator.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const char *const signs[] = {
    ",",
    ".",
    "..",
    "=",
    ":",
    "*",
    "+-",
    "-",
    "%",
    "_",
    " ",
    "#",
    "/",
    "../",
    "\"",
    "\\",
    "{",
    "}",
    "[",
    "]",
    "//",
    "/*",
    "*/",
    "\n",
    "\r",
    "\t",
    "k",
    "e",
    "%s%n",
    "{0|",
    "{seat}",
    "</script>",
    "=1+1",
    "\x1b[2J",
    "\\u0000",
    "\\ud800",
    "\xc3\xa9",
    "\xd0\x96",
    "\xe2\x80\xae\xe2\x80\xac",
    "\xef\xbb\xbf",
    "\xf0\x9f\x8e\xb2",
    "\xff\xfe",
    "exec:",
    "plugin:",
};

static const char *const numbers[] = {
    "0",
    "1",
    "2",
    "-1",
    "7",
    "100",
    "128",
    "256",
    "1001",
    "65536",
    "1e9",
    "2147483647",
    "2147483648",
    "-2147483648",
    "9007199254740993",
    "9223372036854775807",
    "18446744073709551615",
    "18446744073709551616",
    "0.5",
    "1e-320",
    "1e308",
    "1e999",
    "nan",
    "inf",
    "0x10",
    "null",
    "true",
};

size_t fuzz_word_length(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static void splice(pt_text *text, size_t start, size_t length, const char *piece, size_t times)
{
    pt_text edited = {0};
    const char *bytes = pt_text_string(text);
    pt_text_add_bytes(&edited, bytes, start);
    for (size_t i = 0; i < times; i++)
        pt_text_add(&edited, piece);
    pt_text_add_bytes(&edited, bytes + start + length, text->length - start - length);
    pt_text_free(text);
    *text = edited;
}

static void replace_word(pt_text *text, size_t within, const char *word)
{
    const char *bytes = pt_text_string(text);
    while (within > 0 && fuzz_word_length(bytes + within - 1) > 0)
        within--;
    splice(text, within, fuzz_word_length(bytes + within), word, 1);
}

static void mutate_bytes(pt_text *text)
{
    enum { GROWTH = 64 };
    if (pt_text_reserve(text, GROWTH))
        text->length =
            LLVMFuzzerMutate((uint8_t *)text->bytes, text->length, text->length + GROWTH);
}

void fuzz_mutate_text(fuzz_mutator *mutator, pt_text *text)
{
    enum { SWAP_WORD, SWAP_NUMBER, ADD_WORD, ADD_SIGN, ADD_RUN, CHOICES = 8, LONGEST_RUN = 600 };
    size_t place = fuzz_pick(mutator, text->length + 1);
    const char *word = json_string_value(fuzz_pick_item(mutator, mutator->words));
    const char *sign = signs[fuzz_pick(mutator, PT_COUNT(signs))];
    switch (fuzz_pick(mutator, CHOICES)) {
    case SWAP_WORD:
        replace_word(text, place, word);
        break;
    case SWAP_NUMBER:
        replace_word(text, place, numbers[fuzz_pick(mutator, PT_COUNT(numbers))]);
        break;
    case ADD_WORD:
        splice(text, place, 0, word, 1);
        splice(text, place, 0, sign, 1);
        break;
    case ADD_SIGN:
        splice(text, place, 0, sign, 1);
        break;
    case ADD_RUN:
        splice(text, place, 0, sign, 1 + fuzz_pick(mutator, 1 + fuzz_pick(mutator, LONGEST_RUN)));
        break;
    default:
        mutate_bytes(text);
    }
}
