#include "sim/batch/batch.h"

#include "sim/batch/ring.h"
#include "tests/sim/toy_match.h"

static pt_match mixed_match(void)
{
    return toy_match("toy", "", PT_WORDS("random", "idle", "random"));
}

/* The first `games` games on one thread. */
static batch_output run_plainly(const pt_match *match, uint64_t games)
{
    return run_batch((pt_batch){.match = match, .games = games, .threads = 1, .log = PT_LOG_MOVES});
}

static void gives_the_same_bytes_at_any_thread_count(void **state)
{
    (void)state;
    pt_match match = toy_match("toy", "", PT_WORDS("random", "greedy", "random"));
    batch_output expected = run_plainly(&match, 1500);
    assert_int_equal(expected.games, 1500);
    static const int thread_counts[] = {2, 7, 40};
    for (int i = 0; i < PT_COUNT(thread_counts); i++) {
        batch_output output = run_batch((pt_batch){
            .match = &match, .games = 1500, .threads = thread_counts[i], .log = PT_LOG_MOVES});
        assert_true(strcmp(output.records, expected.records) == 0);
        assert_string_equal(output.summary, expected.summary);
    }
    pt_match_free(&match);
}

static void logging_changes_no_game(void **state)
{
    (void)state;
    pt_match match = mixed_match();
    const char *expected = run_plainly(&match, 50).summary;
    batch_output unlogged = run_batch((pt_batch){.match = &match, .games = 50});
    assert_string_equal(unlogged.records, "");
    assert_string_equal(unlogged.summary, expected);
    assert_string_equal(
        run_batch((pt_batch){.match = &match, .games = 50, .log = PT_LOG_EVENTS}).summary,
        expected);
    pt_match_free(&match);
}

static void ranges_join_into_the_whole(void **state)
{
    (void)state;
    pt_match match = mixed_match();
    const char *whole = run_plainly(&match, 300).records;
    const char *head = run_plainly(&match, 100).records;
    pt_batch tail = {.match = &match, .first_game = 101, .games = 200, .log = PT_LOG_MOVES};
    assert_memory_equal(whole, head, strlen(head));
    assert_true(strcmp(whole + strlen(head), run_batch(tail).records) == 0);
    pt_match_free(&match);
}

static bool stop_after_200(void *stop, const pt_text *records, const pt_batch_totals *totals,
                           pt_error *error)
{
    (void)records;
    (void)error;
    if (pt_tally_games(totals->tally) >= 200)
        atomic_store((atomic_bool *)stop, true);
    return true;
}

static void a_stop_keeps_a_prefix_and_its_totals(void **state)
{
    (void)state;
    pt_match match = mixed_match();
    for (int threads = 1; threads <= 7; threads += 3) {
        atomic_bool stop = false;
        batch_output stopped = run_batch((pt_batch){.match = &match,
                                                    .games = PT_MAX_GAMES,
                                                    .threads = threads,
                                                    .log = PT_LOG_MOVES,
                                                    .stop = &stop,
                                                    .deliver = stop_after_200,
                                                    .user = &stop});
        assert_true(stopped.games >= 200);
        batch_output expected = run_plainly(&match, stopped.games);
        assert_true(strcmp(stopped.records, expected.records) == 0);
        assert_string_equal(stopped.summary, expected.summary);
    }
    pt_match_free(&match);
}

static bool fail_third_delivery(void *calls, const pt_text *records, const pt_batch_totals *totals,
                                pt_error *error)
{
    (void)records;
    (void)totals;
    return ++*(int *)calls < 3 || pt_fail_as(error, PT_SYSTEM_FAILED, "the disk is full");
}

static void a_failed_delivery_ends_the_batch(void **state)
{
    (void)state;
    pt_match match = mixed_match();
    int calls = 0;
    pt_batch batch = {.match = &match,
                      .first_game = 1,
                      .games = PT_MAX_GAMES,
                      .threads = 4,
                      .deliver = fail_third_delivery,
                      .user = &calls};
    pt_error error = {0};
    pt_batch_totals totals;
    assert_false(pt_batch_run(&batch, &totals, &error));
    assert_int_equal(error.status, PT_SYSTEM_FAILED);
    assert_string_equal(error.message, "the disk is full");
    assert_int_equal(calls, 3);
    pt_tally_destroy(totals.tally);
    pt_match_free(&match);
}

static void counts_rules_errors_and_names_the_first(void **state)
{
    (void)state;
    pt_match match = toy_match("faulty", "", PT_WORDS("random", "random"));
    batch_output output =
        run_batch((pt_batch){.match = &match, .games = 400, .threads = 3, .log = PT_LOG_MOVES});
    uint64_t faults = 0;
    uint64_t first = 0;
    size_t index;
    json_t *record;
    json_t *records = parse_lines(output.records);
    json_array_foreach (records, index, record) {
        bool failed = strcmp(json_string_value(json_object_get(record, "end")), "rules_error") == 0;
        assert_int_equal(json_object_get(record, "fault") != NULL, failed);
        if (failed && faults++ == 0)
            first = index + 1;
    }
    assert_int_equal(output.games, 400);
    assert_in_range(faults, 1, 399);
    assert_int_equal(output.totals.faults, faults);
    assert_int_equal(output.totals.first_fault, first);
    assert_string_equal(output.totals.fault, "a seat must act and has no action");
    pt_match_free(&match);
}

static bool append_records(void *text, const pt_text *records, const pt_batch_totals *totals,
                           pt_error *error)
{
    (void)totals;
    (void)error;
    pt_text_add_bytes(text, records->bytes, records->length);
    return true;
}

static void the_ring_delivers_in_order_and_never_past_a_gap(void **state)
{
    (void)state;
    pt_match match = mixed_match();
    pt_text delivered = {0};
    pt_error error = {0};
    pt_batch batch = {.match = &match,
                      .first_game = 1,
                      .games = 99,
                      .deliver = append_records,
                      .user = &delivered};
    pt_batch_totals totals = {.tally = pt_tally_create(match.rules, 2)};
    pt_ring *ring = pt_ring_create(&batch, 4, &totals, &error);
    pt_chunk_source source = pt_ring_source(ring);
    pt_chunk *chunks[4];
    for (int i = 0; i < 4; i++) {
        chunks[i] = source.take(ring, 5);
        assert_int_equal(chunks[i]->first_game, 1 + 5 * i);
        chunks[i]->played = i == 2 ? 4 : 5;
        chunks[i]->totals.tally = pt_tally_create(match.rules, 2);
        pt_text_printf(&chunks[i]->records, "%d", i);
    }
    source.give_back(ring, chunks[3]);
    source.give_back(ring, chunks[1]);
    assert_string_equal(pt_text_string(&delivered), "");
    source.give_back(ring, chunks[0]);
    assert_string_equal(pt_text_string(&delivered), "01");
    source.give_back(ring, chunks[2]);
    assert_string_equal(keep_text(&delivered), "012");
    assert_null(source.take(ring, 5));
    pt_ring_destroy(ring);
    pt_tally_destroy(totals.tally);
    pt_match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(gives_the_same_bytes_at_any_thread_count),
        scratch_test(logging_changes_no_game),
        scratch_test(ranges_join_into_the_whole),
        scratch_test(a_stop_keeps_a_prefix_and_its_totals),
        scratch_test(a_failed_delivery_ends_the_batch),
        scratch_test(counts_rules_errors_and_names_the_first),
        scratch_test(the_ring_delivers_in_order_and_never_past_a_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
