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

/* A message that is on its way, in or out. */
typedef struct parcel {
    MPI_Request request;
    pt_message message;
    struct parcel *next;
} parcel;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards MPI, and all below */
static parcel *outgoing;
static parcel *incoming; /* oldest first */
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

static bool has_arrived(parcel *each)
{
    int arrived;
    MPI_Test(&each->request, &arrived, MPI_STATUS_IGNORE);
    return arrived;
}

static void drop_sent(void)
{
    for (parcel **place = &outgoing; *place;) {
        parcel *each = *place;
        if (!has_arrived(each)) {
            place = &each->next;
            continue;
        }
        *place = each->next;
        pt_text_free(&each->message.body);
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
    *sending = (parcel){.message.body = *body, .next = outgoing};
    outgoing = sending;
    MPI_Isend(body->bytes, (int)body->length, MPI_BYTE, to, kind, MPI_COMM_WORLD,
              &sending->request);
    *body = (pt_text){0};
    last_traffic = pt_seconds();
    pthread_mutex_unlock(&lock);
}

static parcel *begin_receiving(const MPI_Status *status)
{
    int size;
    MPI_Get_count(status, MPI_BYTE, &size);
    parcel *coming = calloc(1, sizeof *coming);
    if (!coming || !pt_text_reserve(&coming->message.body, (size_t)size))
        give_up("out of memory");
    pt_message *message = &coming->message;
    message->from = status->MPI_SOURCE;
    message->kind = status->MPI_TAG;
    message->body.length = (size_t)size;
    MPI_Irecv(message->body.bytes, size, MPI_BYTE, message->from, message->kind, MPI_COMM_WORLD,
              &coming->request);
    last_traffic = pt_seconds();
    return coming;
}

/* A probe that finds nothing moves the library on, and so the next may find what that let in. */
static bool probe(MPI_Status *status)
{
    int found = 0;
    for (int tries = 0; tries < 2 && !found; tries++)
        MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &found, status);
    return found;
}

/* A long message takes a few polls at each end, so all are received side by side. */
static void admit_all(void)
{
    parcel **end = &incoming;
    while (*end)
        end = &(*end)->next;
    for (MPI_Status status; probe(&status); end = &(*end)->next)
        *end = begin_receiving(&status);
}

static bool is_senders_oldest(const parcel *each)
{
    const parcel *first = incoming;
    while (first->message.from != each->message.from)
        first = first->next;
    return first == each;
}

static bool take_arrival(pt_message *message)
{
    for (parcel **place = &incoming; *place; place = &(*place)->next) {
        parcel *each = *place;
        if (is_senders_oldest(each) && has_arrived(each)) {
            *place = each->next;
            pt_text_free(&message->body);
            *message = each->message;
            free(each);
            return true;
        }
    }
    return false;
}

bool pt_link_receive(pt_message *message)
{
    pthread_mutex_lock(&lock);
    drop_sent();
    admit_all();
    bool found = take_arrival(message);
    if (!found)
        sleep_a_little();
    pthread_mutex_unlock(&lock);
    return found;
}

/* NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker) */
