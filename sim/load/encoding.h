/* Text as editors save it. */
#ifndef PT_SIM_LOAD_ENCODING_H
#define PT_SIM_LOAD_ENCODING_H

#include "engine/text.h"

typedef enum { PT_UTF8, PT_UTF16_LE, PT_UTF16_BE, PT_UTF32_LE, PT_UTF32_BE } pt_encoding;

/* Tells the encoding by a byte-order mark, or else by the zeros in a first character that is ASCII.
 * Needs the first 4 bytes, if there are that many. */
pt_encoding pt_encoding_of(const char *bytes, size_t size);

/* The bytes in one code unit, and the value of the unit at `bytes`. */
size_t pt_encoding_width(pt_encoding encoding);
uint32_t pt_encoding_unit(pt_encoding encoding, const char *bytes);

/* Appends the text as UTF-8, without a byte-order mark. What is malformed stays so, for the
 * reader to report by its line. */
void pt_decode(pt_encoding encoding, const char *bytes, size_t size, pt_text *out);

#endif
