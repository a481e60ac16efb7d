#include "tests/sim/protocol/transcript.h"

#include <stdlib.h>

static double now;

static double read_clock(void)
{
    return now;
}

void let_time_pass(double seconds)
{
    now += seconds;
}

pt_protocol *open_session(bool json)
{
    pt_error error = {0};
    pt_protocol *protocol = pt_protocol_create((pt_protocol_plan){json, 7, read_clock}, &error);
    assert_no_error(&error);
    return protocol;
}

const char *ask(pt_protocol *protocol, const char *line)
{
    pt_text reply = {0};
    for (; *line; line++)
        assert_false(pt_protocol_take(protocol, *line, &reply));
    assert_true(pt_protocol_take(protocol, '\n', &reply));
    assert_int_equal(strcspn(pt_text_string(&reply), "\n"), reply.length - 1);
    reply.length--;
    return keep_text(&reply);
}

static void follow_line(pt_protocol *protocol, const char *line)
{
    const char *arrow = strstr(line, " -> ");
    const char *expected = arrow ? arrow + strlen(" -> ") : line;
    pt_text command = {0};
    pt_text_add_bytes(&command, line, arrow ? (size_t)(arrow - line) : strlen(line));
    const char *reply = ask(protocol, keep_text(&command));
    size_t length = strlen(expected);
    bool is_start = length > 3 && strcmp(expected + length - 3, "...") == 0;
    if (strncmp(reply, expected, is_start ? length - 3 : length + 1) != 0)
        fail_msg("%s\nwas answered: %s", line, reply);
}

void follow_transcript(pt_protocol *protocol, const char *const *lines)
{
    for (; *lines; lines++) {
        if (strncmp(*lines, "wait ", strlen("wait ")) == 0)
            let_time_pass(strtod(*lines + strlen("wait "), NULL));
        else
            follow_line(protocol, *lines);
    }
}

void check_transcript(bool json, const char *const *lines)
{
    pt_protocol *protocol = open_session(json);
    follow_transcript(protocol, lines);
    pt_protocol_destroy(protocol);
}
