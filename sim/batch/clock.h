#ifndef PT_SIM_BATCH_CLOCK_H
#define PT_SIM_BATCH_CLOCK_H

#include <time.h>

/* Seconds from some fixed moment. Time paces work and progress bars, and never changes a result. */
static inline double pt_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
