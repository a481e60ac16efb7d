#include "tests/support/pcg_reference.h"

#include <pcg_random.hpp>

void pcg_reference_outputs(uint64_t seed, uint64_t stream, uint32_t *out, int count)
{
    pcg32 generator(seed, stream);
    for (int i = 0; i < count; i++)
        out[i] = generator();
}
