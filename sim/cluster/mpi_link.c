/* MPI's blocking calls spin, so this uses none: it polls, and sleeps between polls. */
#include "sim/cluster/link.h"

#include "sim/batch/clock.h"

#include <limits.h>
#include <math.h>
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

/* A sleep is a small share of the wait so far, which bounds the time that it can waste. */
static const double sleep_share = 1.0 / 16;
static const double shortest_sleep = 50e-6;
static const double longest_sleep = 0.01;

typedef struct parcel {
    MPI_Request request;
    pt_text body;
    struct parcel *next;
} parcel;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards MPI, and all below */
static parcel *outgoing;
static double last_traffic;

static void give_up(const char *why)
{
    fprintf(stderr, "playtest: %s\n", why);
    MPI_Abort(MPI_COMM_WORLD, PT_SYSTEM_FAILED);
    abort();
}

bool pt_link_open(int ranks, pt_error *error)
{
    int threading;
    int size;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &threading);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    last_traffic = pt_seconds();
    if (size == ranks && threading >= MPI_THREAD_SERIALIZED)
        return true;
    MPI_Finalize();
    if (size == ranks)
        return pt_fail_as(error, PT_SYSTEM_FAILED, "this MPI library does not allow threads");
    return pt_fail(error,
                   "started as %d ranks, but MPI finds %d; use the launcher of the MPI that this "
                   "was built with",
                   ranks, size);
}

static void drop_sent(void)
{
    for (parcel **place = &outgoing; *place;) {
        parcel *each = *place;
        int sent;
        MPI_Test(&each->request, &sent, MPI_STATUS_IGNORE);
        if (!sent) {
            place = &each->next;
            continue;
        }
        *place = each->next;
        pt_text_free(&each->body);
        free(each);
    }
}

/* Lets go of the lock meanwhile. */
static void sleep_a_little(void)
{
    double seconds = (pt_seconds() - last_traffic) * sleep_share;
    seconds = fmin(fmax(seconds, shortest_sleep), longest_sleep);
    pthread_mutex_unlock(&lock);
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
    pthread_mutex_lock(&lock);
}

void pt_link_close(void)
{
    pthread_mutex_lock(&lock);
    for (drop_sent(); outgoing; drop_sent())
        sleep_a_little();
    MPI_Finalize();
    pthread_mutex_unlock(&lock);
}

/* The analyser does not see that MPI_Test completes a request. */
/* NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker) */

void pt_link_send(int to, int kind, pt_text *body)
{
    pthread_mutex_lock(&lock);
    parcel *sending = malloc(sizeof *sending);
    if (!sending || body->failed)
        give_up("out of memory");
    if (body->length > INT_MAX)
        give_up("the records of a few games are too large for one MPI message");
    *sending = (parcel){.body = *body, .next = outgoing};
    outgoing = sending;
    MPI_Isend(body->bytes, (int)body->length, MPI_BYTE, to, kind, MPI_COMM_WORLD,
              &sending->request);
    *body = (pt_text){0};
    last_traffic = pt_seconds();
    pthread_mutex_unlock(&lock);
}

static void fetch(const MPI_Status *status, pt_message *message)
{
    int size;
    MPI_Get_count(status, MPI_BYTE, &size);
    message->from = status->MPI_SOURCE;
    message->kind = status->MPI_TAG;
    pt_text_clear(&message->body);
    if (!pt_text_reserve(&message->body, (size_t)size))
        give_up("out of memory");
    message->body.length = (size_t)size;
    last_traffic = pt_seconds();

    MPI_Request request;
    MPI_Irecv(message->body.bytes, size, MPI_BYTE, message->from, message->kind, MPI_COMM_WORLD,
              &request);
    int arrived;
    for (MPI_Test(&request, &arrived, MPI_STATUS_IGNORE); !arrived;
         MPI_Test(&request, &arrived, MPI_STATUS_IGNORE))
        sleep_a_little();
}

/* NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker) */

/* A probe that finds nothing moves the library on, and so the next may find what that let in. */
static bool probe(MPI_Status *status)
{
    int found = 0;
    for (int tries = 0; tries < 2 && !found; tries++)
        MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &found, status);
    return found;
}

bool pt_link_receive(pt_message *message)
{
    pthread_mutex_lock(&lock);
    drop_sent();
    MPI_Status status;
    bool found = probe(&status);
    if (found)
        fetch(&status, message);
    else
        sleep_a_little();
    pthread_mutex_unlock(&lock);
    return found;
}
