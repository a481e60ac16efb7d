#include "engine/rng.h"
#include "sim/load/files.h"
#include "sim/log/lines.h"
#include "sim/log/log_writer.h"
#include "tests/sim/scratch.h"

#include <unistd.h>

/* Lines of 1 KiB, so that a frame of 4 MiB has 4,096. */
enum { LINE_SIZE = 1024, LINES_IN_FRAME = 4096, LINES = LINES_IN_FRAME + 300 };

static void add_line(pt_text *out, uint64_t number)
{
    pt_text_printf(out, "{\"a\":{\"}\\\"\":%0*llu}}\n", LINE_SIZE - 15,
                   (unsigned long long)number * number);
}

static void write_lines(const char *path, uint64_t kept, uint64_t last, uint64_t at_a_time)
{
    pt_error error = {0};
    pt_log_writer writer = {0};
    pt_text lines = {0};
    assert_true(pt_log_writer_open(&writer, path, kept, &error));
    for (uint64_t number = kept + 1; number <= last; number++) {
        add_line(&lines, number);
        if (number % at_a_time == 0 || number == last) {
            assert_true(pt_log_writer_add(&writer, &lines, &error));
            pt_text_clear(&lines);
        }
    }
    assert_true(pt_log_writer_end(&writer, &error));
    pt_log_writer_close(&writer);
    pt_text_free(&lines);
}

static uint64_t read_lines(const char *path, pt_error *error)
{
    pt_lines lines;
    pt_text expected = {0};
    uint64_t count = 0;
    pt_lines_open_log(&lines, path, error);
    while (!pt_failed(error) && pt_lines_next(&lines, error)) {
        pt_text_clear(&expected);
        add_line(&expected, ++count);
        assert_int_equal(lines.line.length, LINE_SIZE - 1);
        assert_true(memcmp(lines.line.bytes, expected.bytes, LINE_SIZE - 1) == 0);
    }
    pt_lines_close(&lines);
    pt_text_free(&expected);
    return count;
}

static pt_text content_of(const char *path)
{
    pt_text content = {0};
    assert_true(pt_file_read(path, &content, &(pt_error){0}));
    return content;
}

static void assert_holds(const char *path, const pt_text *expected)
{
    pt_text found = content_of(path);
    assert_int_equal(found.length, expected->length);
    assert_true(memcmp(found.bytes, expected->bytes, found.length) == 0);
    pt_text_free(&found);
}

static void go_on_from_cut(const char *path, const pt_text *whole, size_t size, uint64_t lines)
{
    pt_error error = {0};
    write_bytes(path, whole->bytes, size);
    uint64_t kept = read_lines(path, &error);
    assert_no_error(&error);
    if (!pt_is_compressed(path))
        assert_int_equal(kept, (size + 1) / LINE_SIZE);
    write_lines(path, kept, lines, 7);
    assert_holds(path, whole);
}

static void a_plain_log_goes_on_from_any_byte(void **state)
{
    (void)state;
    write_lines("log", 0, 2, 1);
    pt_text whole = content_of("log");
    for (size_t size = 0; size < 16; size++) {
        go_on_from_cut("log", &whole, size, 2);
        go_on_from_cut("log", &whole, LINE_SIZE - 8 + size, 2);
        go_on_from_cut("log", &whole, whole.length - size, 2);
    }
    pt_text_free(&whole);
}

static void a_compressed_log_goes_on_from_a_cut_or_a_stop(void **state)
{
    (void)state;
    write_lines("log.zst", 0, LINES, 100);
    pt_text whole = content_of("log.zst");
    pt_rng rng = pt_rng_seeded(1, 1);
    for (size_t size = 0; size < 6; size++) {
        go_on_from_cut("log.zst", &whole, size, LINES);
        go_on_from_cut("log.zst", &whole, whole.length - size, LINES);
        go_on_from_cut("log.zst", &whole, pt_rng_below(&rng, (uint32_t)whole.length), LINES);
    }
    for (uint64_t stop = LINES_IN_FRAME - 1; stop <= LINES_IN_FRAME + 1; stop++) {
        unlink("log.zst");
        write_lines("log.zst", 0, stop, 1);
        write_lines("log.zst", stop, LINES, 33);
        assert_holds("log.zst", &whole);
    }
    pt_text_free(&whole);
}

static void a_kill_costs_a_compressed_log_a_64th_at_most(void **state)
{
    (void)state;
    pt_error error = {0};
    pt_log_writer writer = {0};
    pt_text line = {0};
    assert_true(pt_log_writer_open(&writer, "log.zst", 0, &error));
    for (uint64_t number = 1; number <= 300; number++) {
        pt_text_clear(&line);
        add_line(&line, number);
        assert_true(pt_log_writer_add(&writer, &line, &error));
        assert_in_range(read_lines("log.zst", &error), number - number / 64, number);
    }
    pt_log_writer_close(&writer);
    pt_text_free(&line);
}

static void zeros_at_the_end_are_a_cut_and_damage_is_an_error(void **state)
{
    (void)state;
    pt_error error = {0};
    write_lines("log", 0, 3, 1);
    assert_int_equal(truncate("log", (off_t)5 * LINE_SIZE), 0);
    assert_int_equal(read_lines("log", &error), 3);
    assert_no_error(&error);

    write_lines("log.zst", 0, 3, 1);
    pt_text content = content_of("log.zst");
    content.bytes[content.length - 1] ^= 1;
    write_bytes("log.zst", content.bytes, content.length);
    read_lines("log.zst", &error);
    assert_refused_with(&error, "cannot decompress log.zst");
    pt_text_free(&content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_plain_log_goes_on_from_any_byte),
        scratch_test(a_compressed_log_goes_on_from_a_cut_or_a_stop),
        scratch_test(a_kill_costs_a_compressed_log_a_64th_at_most),
        scratch_test(zeros_at_the_end_are_a_cut_and_damage_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
