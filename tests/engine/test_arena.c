#include "engine/arena.h"
#include "tests/support/testing.h"

static void memory_is_zeroed_and_aligned(void **unused)
{
    (void)unused;
    pt_arena arena = {0};
    pt_error error = {0};
    for (size_t count = 0; count < 50; count++) {
        int *numbers = pt_arena_take(&arena, count, sizeof *numbers, &error);
        assert_non_null(numbers);
        assert_int_equal((uintptr_t)numbers % _Alignof(max_align_t), 0);
        for (size_t i = 0; i < count; i++)
            assert_int_equal(numbers[i]++, 0);
    }
    pt_arena_free(&arena);
}

static void a_copy_outlives_its_original(void **unused)
{
    (void)unused;
    pt_arena arena = {0};
    pt_error error = {0};
    char original[] = "wolf";
    const char *copy = pt_arena_copy(&arena, original, &error);
    original[0] = 'g';
    assert_string_equal(copy, "wolf");
    pt_arena_free(&arena);
}

static void a_size_that_would_wrap_round_is_refused(void **unused)
{
    (void)unused;
    pt_arena arena = {0};
    pt_error error = {0};
    assert_null(pt_arena_take(&arena, SIZE_MAX / 8 + 2, 8, &error));
    assert_int_equal(error.status, PT_SYSTEM_FAILED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_zeroed_and_aligned),
        cmocka_unit_test(a_copy_outlives_its_original),
        cmocka_unit_test(a_size_that_would_wrap_round_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
