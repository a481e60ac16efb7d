/* A compressed log, in the part "log.zst". A writer that goes on from one that is accepted leaves
 * all its lines, and its own. */
#include "sim/load/files.h"
#include "sim/log/lines.h"
#include "sim/log/log_writer.h"
#include "tests/fuzz/target.h"

#define LOG "log.zst"

/* A few bytes can stand for any number of lines. */
enum { MOST_LINES = 10000 };

static bool add_lines(uint64_t kept, int count, pt_error *error)
{
    pt_text lines = {0};
    for (int i = 0; i < count; i++)
        pt_text_printf(&lines, "{\"game\":%d,\"facts\":{\"a\":\"}\"}}\n", i * i);
    pt_log_writer writer = {0};
    bool added = pt_log_writer_open(&writer, LOG, kept, error) &&
                 pt_log_writer_add(&writer, &lines, error) && pt_log_writer_end(&writer, error);
    pt_log_writer_close(&writer);
    pt_text_free(&lines);
    return added;
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (int count = 1; count < 200; count *= 12) {
        pt_error error = {0};
        pt_text log = {0};
        if (add_lines(0, count, &error))
            pt_file_read(LOG, &log, &error);
        fuzz_require_no_error(&error, "writing a seed");
        for (size_t halves = 1; halves <= 2; halves++) {
            fuzz_seed(seeds, "log");
            fuzz_seed_bytes(seeds, LOG, log.bytes, log.length * halves / 2);
        }
        pt_text_free(&log);
    }
}

/* The number of the last line, or -1 for a log that no run would go on from. */
static long long count_lines(pt_error *error)
{
    pt_lines lines;
    long long last = 0;
    if (pt_lines_open_log(&lines, LOG, error)) {
        while (last < MOST_LINES && pt_lines_next(&lines, error))
            last = lines.number;
    }
    bool is_usual = lines.encoding == PT_UTF8 && lines.line_end == '\n' && last < MOST_LINES;
    pt_lines_close(&lines);
    return is_usual && !pt_failed(error) ? last : -1;
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_part *log = fuzz_part_named(input, LOG);
    fuzz_write_file(LOG, log->bytes, log->size);
    long long count = count_lines(error);
    if (count < 0 || !add_lines((uint64_t)count, 1, error))
        return;
    long long after = count_lines(error);
    fuzz_require_no_error(error, "reading what was written");
    fuzz_require(after == count + 1 || after < 0, "going on lost or doubled lines");
}
