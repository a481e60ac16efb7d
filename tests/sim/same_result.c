#include "tests/sim/same_result.h"

#include "tests/support/testing.h"

static void assert_same_bytes(const void *actual, const void *expected, int count, size_t size)
{
    if (count > 0)
        assert_memory_equal(actual, expected, (size_t)count * size);
}

static void assert_same_seats(const pt_rules *rules, const pt_result *actual,
                              const pt_result *expected)
{
    assert_same_bytes(actual->agents, expected->agents, rules->seats, sizeof(int));
    assert_same_bytes(actual->outcome.wins, expected->outcome.wins, rules->seats, sizeof(int));
    assert_same_bytes(actual->outcome.scores, expected->outcome.scores, rules->seats, sizeof(int));
    for (int seat = 0; seat < rules->seats; seat++) {
        const pt_facts *facts = &actual->facts[seat];
        const pt_facts *wanted = &expected->facts[seat];
        assert_same_bytes(facts->categories, wanted->categories, rules->category_count,
                          sizeof(int));
        assert_same_bytes(facts->counts, wanted->counts, rules->count_count, sizeof(int));
        assert_int_equal(facts->held_count, wanted->held_count);
        assert_same_bytes(facts->held, wanted->held, wanted->held_count, sizeof(int));
    }
}

static int times_at(const pt_result *result, const pt_occurrence *place)
{
    for (int i = 0; i < result->occurrence_count; i++) {
        const pt_occurrence *seen = &result->occurrences[i];
        if (seen->count == place->count && seen->where == place->where)
            return seen->times;
    }
    return 0;
}

void assert_same_result(const pt_rules *rules, const pt_result *actual, const pt_result *expected)
{
    assert_int_equal(actual->game, expected->game);
    assert_int_equal(actual->hash, expected->hash);
    assert_int_equal(actual->steps, expected->steps);
    assert_int_equal(actual->decisions, expected->decisions);
    assert_int_equal(actual->options, expected->options);
    assert_int_equal(actual->rounds, expected->rounds);
    assert_int_equal(actual->turns, expected->turns);
    assert_int_equal(actual->outcome.end, expected->outcome.end);
    assert_same_seats(rules, actual, expected);

    assert_int_equal(actual->draw_count, expected->draw_count);
    assert_same_bytes(actual->draws, expected->draws, expected->draw_count, sizeof(pt_draw));
    assert_int_equal(actual->occurrence_count, expected->occurrence_count);
    for (int i = 0; i < expected->occurrence_count; i++)
        assert_int_equal(times_at(actual, &expected->occurrences[i]),
                         expected->occurrences[i].times);
    assert_int_equal(actual->pace != NULL, expected->pace != NULL);
    assert_same_bytes(actual->pace, expected->pace, expected->pace != NULL, sizeof(pt_game_pace));
}
