/* A plugin's shared library, loaded and checked. */
#ifndef PT_SIM_BOTS_LIBRARY_H
#define PT_SIM_BOTS_LIBRARY_H

#include "engine/error.h"
#include "engine/text.h"
#include "include/playtest/agent.h"

typedef struct pt_library {
    const pt_agent_plugin *plugin; /* if it is an agent's */
    pt_text path;
    const char *options;
    char hash[17]; /* the file's XXH64, as xxhsum prints it */
    void *handle;
} pt_library;

/* Finds the file's hash, and runs none of it. */
pt_library *pt_library_read(const char *path, pt_error *error);

/* Loads a file that has been read, and returns the object that it defines as `symbol`. */
const void *pt_library_load(pt_library *library, const char *symbol, pt_error *error);

/* Refuses a version that is not from 1 to `newest`, which the header calls `macro`. */
bool pt_library_check_version(pt_library *library, int version, int newest, const char *macro,
                              pt_error *error);

/* Both steps for an agent. `argument` is FILE or FILE.so:OPTIONS, and is borrowed. */
pt_library *pt_library_open(const char *argument, pt_error *error);
void pt_library_close(pt_library *library);

#endif
