/* Files that are built into the program. The build generates the definitions. */
#ifndef PT_ENGINE_EMBEDDED_H
#define PT_ENGINE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *path;           /* within its folder, such as "talisman/pack.json" */
    const unsigned char *bytes; /* followed by a zero */
    size_t size;
} pt_embedded_file;

extern const pt_embedded_file pt_runtime_files[]; /* engine/script/runtime/ */
extern const int pt_runtime_file_count;

#endif
