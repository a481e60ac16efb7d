#include "sim/cli/progress.h"

#include "sim/batch/clock.h"
#include "sim/cli/console.h"

#include <inttypes.h>

enum { BAR_WIDTH = 20 };

/* With wrapping off, a narrow terminal cuts the line short and the next one still replaces it. */
#define WIPE_LINE "\r\033[K"
#define WRAPPING_OFF "\033[?7l"
#define WRAPPING_ON "\033[?7h"

pt_progress pt_progress_start(uint64_t total)
{
    double now = pt_seconds();
    return (pt_progress){pt_is_terminal(stderr), total, now, now, 0, "games", 0};
}

static void add_duration(pt_text *out, double seconds)
{
    uint64_t whole = (uint64_t)(seconds + 0.999);
    if (whole < 60)
        pt_text_printf(out, "%" PRIu64 " s", whole);
    else if (whole < 3600)
        pt_text_printf(out, "%" PRIu64 " min %" PRIu64 " s", whole / 60, whole % 60);
    else
        pt_text_printf(out, "%" PRIu64 " h %" PRIu64 " min", whole / 3600, whole / 60 % 60);
}

static void add_line(pt_text *out, uint64_t done, uint64_t total, double rate, const char *unit)
{
    pt_text_add_char(out, '[');
    for (uint64_t i = 0; i < BAR_WIDTH; i++)
        pt_text_add_char(out, i < done * BAR_WIDTH / total ? '#' : '-');
    pt_text_printf(out, "] %" PRIu64 "/%" PRIu64 "  %.*f %s/s  ", done, total, rate < 10 ? 2 : 0,
                   rate, unit);
    add_duration(out, (double)(total - done) / rate);
    pt_text_add(out, " left");
}

void pt_progress_add_line(pt_text *out, uint64_t done, uint64_t total, double seconds)
{
    add_line(out, done, total, (double)done / seconds, "games");
}

void pt_progress_update(pt_progress *progress, uint64_t done)
{
    progress->done = done;
    if (!progress->shown || done <= progress->before)
        return;
    double now = pt_seconds();
    if (now - progress->drawn < 0.1)
        return;
    progress->drawn = now;
    pt_text line = {0};
    double rate = (double)(done - progress->before) / (now - progress->started);
    add_line(&line, done, progress->total, rate, progress->unit);
    fprintf(stderr, WIPE_LINE WRAPPING_OFF "%s" WRAPPING_ON, pt_text_string(&line));
    pt_text_free(&line);
}

void pt_progress_end(const pt_progress *progress)
{
    if (progress->shown)
        fputs(WIPE_LINE, stderr);
}
