/* pcg-random's own pcg32, which is C++, for tests in C. */
#ifndef PT_TESTS_SUPPORT_PCG_REFERENCE_H
#define PT_TESTS_SUPPORT_PCG_REFERENCE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes the first `count` outputs of pcg32(seed, stream). */
void pcg_reference_outputs(uint64_t seed, uint64_t stream, uint32_t *out, int count);

#ifdef __cplusplus
}
#endif

#endif
