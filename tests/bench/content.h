/* Gives a copy of a game more cards. If that fails, each says why and exits. */
#ifndef PT_TESTS_BENCH_CONTENT_H
#define PT_TESTS_BENCH_CONTENT_H

/* Each card of a copy of Talisman, characters too, becomes `times` cards with their own ids. */
void content_multiply_pack(const char *folder, int times);

/* Gives a copy of the card game's template a spreadsheet of `times` hundred different cards. */
void content_write_sheet(const char *folder, int times);

#endif
