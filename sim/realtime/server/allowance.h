/* An allowance of CPU time, of which a process has one at a time. A busy or stopped machine does
 * not use it up, as it would time on the clock. */
#ifndef PT_SIM_REALTIME_SERVER_ALLOWANCE_H
#define PT_SIM_REALTIME_SERVER_ALLOWANCE_H

#include <stdatomic.h>

/* Returns a flag that is set once it is spent. It takes over SIGPROF. */
const atomic_bool *pt_allowance_begin(int ms);
void pt_allowance_end(void);

#endif
