/* A hub's buffers and deadlines, over pairs of sockets, with the time handed in. */
#include "sim/realtime/client/client.h"
#include "sim/realtime/net/address.h"
#include "sim/realtime/server/hub.h"
#include "tests/sim/scratch.h"

#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

static const char join_line[] = "{\"type\":\"join\",\"version\":1}\n";

/* Three seats keep it waiting, so it sends only its heartbeats. */
static pt_given given[] = {{&pt_flag_local, "0"}, {&pt_flag_guests, "3"}};
static const pt_arguments arguments = {.operand = "worm", .given = given, .count = PT_COUNT(given)};

typedef struct {
    pt_matches matches;
    pt_room room;
    pt_hub hub;
    int64_t now;
} fixture;

static void open_hub(fixture *self)
{
    *self = (fixture){0};
    pt_error error = {0};
    assert_true(pt_matches_open(&self->matches, &arguments, &error) &&
                pt_room_open(&self->room, &self->matches, "here", &error));
    pt_hub_open(&self->hub, &self->room, -1);
}

static void close_hub(fixture *self)
{
    pt_hub_close(&self->hub, false);
    pt_matches_free(&self->matches);
}

static void pass(fixture *self, int ms)
{
    struct pollfd polls[PT_HUB_POLLS];
    self->now += ms;
    pt_hub_watch(&self->hub, polls, self->now);
    assert_true(poll(polls, PT_HUB_POLLS, 0) >= 0);
    assert_true(pt_hub_serve(&self->hub, polls, self->now, NULL, &(pt_error){0}));
}

static int arrive(fixture *self, const char *words, bool is_local)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    assert_true(pt_socket_prepare(ends[0]) && pt_socket_prepare(ends[1]));
    pt_hub_adopt(&self->hub, ends[0], is_local, self->now);
    assert_int_equal(write(ends[1], words, strlen(words)), strlen(words));
    pass(self, 1);
    return ends[1];
}

/* Reads all that is there. */
static bool is_open(int socket)
{
    char bytes[4096];
    ssize_t size;
    while ((size = pt_stream_read(socket, bytes, sizeof bytes)) > 0)
        continue;
    return size == 0;
}

static void a_client_that_takes_nothing_costs_one_frame_and_then_its_seat(void **state)
{
    (void)state;
    fixture self;
    open_hub(&self);
    int local = arrive(&self, join_line, true);
    int guest = arrive(&self, join_line, false);
    const pt_connection *connection = &self.hub.connections[1];
    while (connection->peer.unsent.length == 0)
        pass(&self, 500);
    size_t held = connection->peer.unsent.length;
    for (int i = 0; i < 60; i++)
        pass(&self, 500);
    assert_int_equal(connection->peer.unsent.length, held);
    assert_int_equal(pt_room_taken_seats(&self.room), 3);
    pass(&self, 500);
    assert_int_equal(pt_room_taken_seats(&self.room), 1);
    assert_false(is_open(guest));
    pass(&self, 3600 * 1000);
    assert_true(is_open(local));
    close_hub(&self);
}

static void idlers_make_way_and_are_dropped(void **state)
{
    (void)state;
    fixture self;
    open_hub(&self);
    int player = arrive(&self, join_line, false);
    int idlers[PT_MOST_CONNECTIONS];
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++)
        idlers[i] = arrive(&self, "{", false);
    assert_false(is_open(idlers[0]));
    assert_true(is_open(idlers[1]));
    arrive(&self, join_line, false);
    assert_int_equal(pt_room_taken_seats(&self.room), 3);
    pass(&self, 5000);
    for (int i = 0; i < PT_MOST_CONNECTIONS; i++)
        assert_false(is_open(idlers[i]));
    assert_true(is_open(player));
    close_hub(&self);
}

static void a_flood_is_read_a_little_at_a_time(void **state)
{
    (void)state;
    fixture self;
    open_hub(&self);
    pt_text flood = {0};
    pt_text_add(&flood, join_line);
    while (flood.length < 6000)
        pt_text_add(&flood, "{\"type\":\"key\",\"key\":\"up\"}\n");
    pt_text_add(&flood, "{\"type\":\"ready\"}\n");
    arrive(&self, keep_text(&flood), false);
    for (int i = 0; i < 50; i++)
        pass(&self, 1);
    assert_int_equal(self.room.phase, PT_WAITING);
    pass(&self, 50);
    pass(&self, 0);
    assert_int_equal(self.room.phase, PT_PAUSED);
    close_hub(&self);
}

static void a_guest_gives_up_only_on_a_host_that_stays_silent(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    assert_true(pt_socket_prepare(ends[0]));
    pt_client client;
    pt_client_open(&client, ends[0], -1, 1, "there");
    const struct pollfd polls[PT_CLIENT_POLLS] = {0};
    pt_error error = {0};
    int64_t heard = client.heard_at + PT_WIRE_PATIENCE_MS;
    assert_true(pt_client_serve(&client, polls, heard, &error));
    assert_int_equal(write(ends[1], "{", 1), 1);
    assert_true(pt_client_serve(&client, polls, heard, &error));
    assert_true(pt_client_serve(&client, polls, heard + PT_WIRE_PATIENCE_MS, &error));
    assert_false(pt_client_serve(&client, polls, heard + PT_WIRE_PATIENCE_MS + 1, &error));
    assert_int_equal(error.status, PT_SYSTEM_FAILED);
    assert_string_equal(error.message, "there: silent for 30 seconds");
    pt_client_close(&client);
    close(ends[1]);
}

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        scratch_test(a_client_that_takes_nothing_costs_one_frame_and_then_its_seat),
        scratch_test(idlers_make_way_and_are_dropped),
        scratch_test(a_flood_is_read_a_little_at_a_time),
        scratch_test(a_guest_gives_up_only_on_a_host_that_stays_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
