/* Limits and small helpers that every layer shares. */
#ifndef PT_ENGINE_BASE_H
#define PT_ENGINE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PT_MAX_SEATS = 12 };

#define PT_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PT_COLD __attribute__((cold, noinline)) /* keeps a rare path out of a hot caller */
#define PT_INLINE static inline __attribute__((always_inline)) /* where a call would show */
#define PT_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* A list of words that ends in NULL. */
#define PT_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline int pt_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int pt_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int pt_clamp(int value, int low, int high)
{
    return pt_min(pt_max(value, low), high);
}

/* A state's counters stop here and load up to here, so whatever is saved can be loaded. The sum of
 * two still fits an int. */
enum { PT_MAX_COUNTER = 1000000000 };

static inline void pt_raise(int *counter, int amount)
{
    *counter = pt_min(*counter + amount, PT_MAX_COUNTER);
}

/* The index of the lowest set bit. `bits` must not be 0. */
static inline int pt_lowest_bit(uint32_t bits)
{
    return __builtin_ctz(bits);
}

#endif
