/* Keeps an input from reaching beyond its target's folder. The linker sends the calls here: see
 * FENCED in the Makefile. */
#ifndef PT_TESTS_FUZZ_SUPPORT_FENCE_H
#define PT_TESTS_FUZZ_SUPPORT_FENCE_H

/* From now on, what lies outside `folder` seems not to exist, and to start a process or load a
 * library is a finding. It borrows the absolute path; NULL lifts the fence. Returns the last one.
 */
const char *fuzz_fence_raise(const char *folder);

#endif
