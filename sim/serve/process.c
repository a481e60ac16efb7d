#include "sim/serve/process.h"

#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16 };

static _Noreturn void become_worker(const pt_worker_plan *plan, pid_t server)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != server)
        _exit(PT_OK);
    /* Ctrl-C reaches the whole group, and is the server's to deal with. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_DFL);
    /* A connection that stayed open here could not be closed by the server. */
    for (int descriptor = STDERR_FILENO + 1; descriptor < FD_SETSIZE; descriptor++) {
        if (descriptor != plan->channel)
            close(descriptor);
    }
    pt_worker_run(plan);
}

bool pt_process_start(pt_process *process, pt_worker_plan plan)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    plan.channel = ends[1];
    pid_t server = getpid();
    pid_t id = ends[0] < FD_SETSIZE ? fork() : -1;
    if (id == 0)
        become_worker(&plan, server);
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return false;
    }
    *process = (pt_process){.id = id, .channel = ends[0]};
    return true;
}

void pt_process_stop(pt_process *process)
{
    if (process->id == 0)
        return;
    kill(process->id, SIGKILL);
    waitpid(process->id, NULL, 0);
    close(process->channel);
    pt_text_free(&process->inbox);
    *process = (pt_process){0};
}

bool pt_process_send(pt_process *process, const pt_order *order)
{
    return send(process->channel, order, sizeof *order, MSG_DONTWAIT) == (ssize_t)sizeof *order;
}

bool pt_process_receive(pt_process *process)
{
    pt_text *inbox = &process->inbox;
    if (process->taken > 0) {
        inbox->length -= process->taken;
        memmove(inbox->bytes, inbox->bytes + process->taken, inbox->length);
        process->taken = 0;
    }
    if (!pt_text_reserve(inbox, READ_SIZE))
        return false;
    ssize_t got = recv(process->channel, inbox->bytes + inbox->length, READ_SIZE, MSG_DONTWAIT);
    inbox->length += got > 0 ? (size_t)got : 0;
    return got > 0 || (got < 0 && (errno == EAGAIN || errno == EINTR));
}

const char *pt_process_next(pt_process *process, pt_note *note)
{
    size_t left = process->inbox.length - process->taken;
    if (left < sizeof *note)
        return NULL;
    const char *start = process->inbox.bytes + process->taken;
    memcpy(note, start, sizeof *note);
    if (left - sizeof *note < note->size)
        return NULL;
    process->taken += sizeof *note + note->size;
    return start + sizeof *note;
}
