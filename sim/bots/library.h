/* A plugin's shared library, loaded and checked. */
#ifndef PT_SIM_BOTS_LIBRARY_H
#define PT_SIM_BOTS_LIBRARY_H

#include "engine/error.h"
#include "engine/text.h"
#include "include/playtest/agent.h"

typedef struct pt_library {
    const pt_plugin *plugin;
    pt_text path;
    const char *options;
    char hash[17]; /* the file's XXH64, as xxhsum prints it */
    void *handle;
} pt_library;

/* `argument` is FILE or FILE.so:OPTIONS, and is borrowed. */
pt_library *pt_library_open(const char *argument, pt_error *error);
void pt_library_close(pt_library *library);

#endif
