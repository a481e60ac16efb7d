/* The link of a build without MPI, which never opens. */
#include "sim/cluster/link.h"

bool pt_link_open(int ranks, pt_error *error)
{
    return pt_fail(error,
                   "started as %d MPI ranks, but this build has no MPI; build it with: make MPI=1",
                   ranks);
}

void pt_link_close(void)
{
}

void pt_link_send(int to, int kind, pt_text *body)
{
    (void)to;
    (void)kind;
    pt_text_free(body);
}

bool pt_link_receive(pt_message *message)
{
    (void)message;
    return false;
}
