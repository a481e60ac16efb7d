/* Joins a target to libFuzzer. Its seeds are written to PROGRAM.work/seeds as it starts. */
#include "sim/load/files.h"
#include "tests/fuzz/drivers/driver.h"
#include "tests/fuzz/mutator/mutator.h"

#include <unistd.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static fuzz_mutator mutator;

static void write_seed(const pt_text *seed, int number)
{
    pt_error error = {0};
    pt_text path = {0};
    fuzz_work_path(&path, "seeds/");
    pt_text_printf(&path, "%d", number);
    unlink(pt_text_string(&path));
    if (pt_make_folders_for(pt_text_string(&path), &error))
        pt_file_write_new(pt_text_string(&path), seed->bytes, seed->length, &error);
    fuzz_require_no_error(&error, "writing a seed");
    pt_text_free(&path);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    fuzz_sandbox_open((*argv)[0]);
    fuzz_seeds seeds = {0};
    fuzz_collect_seeds(&seeds);
    for (int i = 0; i < seeds.count; i++) {
        write_seed(&seeds.inputs[i], i + 1);
        fuzz_mutator_learn(&mutator, seeds.inputs[i].bytes, seeds.inputs[i].length);
    }
    fuzz_seeds_free(&seeds);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_try((const char *)data, size);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    pt_text mutant = {0};
    mutator.rng = pt_rng_seeded(seed, 0);
    fuzz_mutate(&mutator, (const char *)data, size, &mutant);
    if (mutant.length <= room) {
        size = mutant.length;
        memcpy(data, mutant.bytes, size);
    }
    pt_text_free(&mutant);
    return size;
}
