#include "sim/live/terminal/input.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

/* A signal ends the wait at once, unless it comes just before or goes to another thread. */
enum { WAIT_MILLISECONDS = 250 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

/* PT_INPUT_LINE if there is a byte. */
static pt_input read_byte(char *byte, const atomic_bool *stop)
{
    while (!atomic_load(stop)) {
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        int ready = poll(&input, 1, WAIT_MILLISECONDS);
        ssize_t size = ready > 0 ? read(STDIN_FILENO, byte, 1) : -1;
        if (size == 1)
            return PT_INPUT_LINE;
        if (size == 0 || (ready != 0 && errno != EINTR && errno != EAGAIN))
            return PT_INPUT_ENDED;
    }
    return PT_INPUT_STOPPED;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

pt_input pt_read_line(pt_text *line, const atomic_bool *stop)
{
    pt_text_clear(line);
    char byte = 0;
    pt_input got;
    while ((got = read_byte(&byte, stop)) == PT_INPUT_LINE && byte != '\n') {
        bool is_leading = line->length == 0 && is_blank(byte);
        if (byte && !is_leading && line->length <= PT_MAX_TYPED)
            pt_text_add_char(line, byte);
        if (line->length == strlen(byte_order_mark) &&
            strcmp(pt_text_string(line), byte_order_mark) == 0)
            pt_text_clear(line);
    }
    if (got == PT_INPUT_STOPPED || (got == PT_INPUT_ENDED && line->length == 0))
        return got;
    if (line->length > PT_MAX_TYPED)
        return PT_INPUT_TOO_LONG;
    while (line->length > 0 && is_blank(line->bytes[line->length - 1]))
        line->length--;
    return PT_INPUT_LINE;
}
