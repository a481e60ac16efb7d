#include "sim/solve/memory.h"

#include "engine/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* In MiB. */
enum { FOR_PROGRAM = 12, FOR_SCRIPT = 16, FOR_KEPT_STATES = 2, LEAST_FOR_GRAPH = 1, MOST = 65536 };

enum { KEPT_SCRIPT_STATES = 251 };

static bool read_unit(const char *unit, double *mebibytes)
{
    if (pt_word_index(PT_WORDS("g", "gb", "gib"), unit) >= 0)
        *mebibytes *= 1024;
    else if (*unit && pt_word_index(PT_WORDS("m", "mb", "mib"), unit) < 0)
        return false;
    return true;
}

bool pt_parse_memory(const char *text, uint64_t *bytes, pt_error *error)
{
    char *end = NULL;
    double mebibytes = strtod(text, &end);
    bool is_plain = end > text && end == text + strspn(text, "0123456789.");
    if (!is_plain || !read_unit(end + strspn(end, " "), &mebibytes) || mebibytes < 1 ||
        mebibytes > MOST)
        return pt_fail(error,
                       "--memory: expected a size up to 64G, such as 512M or 2G, found \"%.*s\"",
                       pt_text_fit(text, 200), text);
    *bytes = (uint64_t)mebibytes * PT_MIB;
    return true;
}

bool pt_share_memory(const pt_rules *rules, uint64_t limit, pt_memory_shares *shares,
                     pt_error *error)
{
    enum { OVERHEAD = 128, WORKING_STATES = 5 };
    uint64_t state_size = rules->state_size + OVERHEAD;
    uint64_t kept = rules->keeper ? KEPT_SCRIPT_STATES : FOR_KEPT_STATES * PT_MIB / state_size;
    shares->kept_states = (uint32_t)kept | 1;
    uint64_t fixed = (uint64_t)(FOR_PROGRAM + (rules->keeper ? FOR_SCRIPT : 0)) * PT_MIB +
                     (shares->kept_states + WORKING_STATES) * state_size;
    uint64_t least = (fixed + PT_MIB - 1) / PT_MIB + LEAST_FOR_GRAPH;
    if (limit < least * PT_MIB)
        return pt_fail(error, "--memory: solving %s takes at least %" PRIu64 "M", rules->game->name,
                       least);
    shares->graph_bytes = (size_t)(limit - fixed);
    return true;
}

bool pt_memory_is_spent(uint64_t limit)
{
    enum { MARGIN = 4 };
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file)
        return false;
    char line[128];
    const char *resident = fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    fclose(file);
    uint64_t pages = resident ? strtoull(resident, NULL, 10) : 0;
    return pages * (uint64_t)sysconf(_SC_PAGESIZE) + MARGIN * PT_MIB > limit;
}
