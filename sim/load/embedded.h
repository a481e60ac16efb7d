/* The files under games/ and web/, built into the program so that it runs from any folder. The
 * build generates the definitions. */
#ifndef PT_SIM_LOAD_EMBEDDED_H
#define PT_SIM_LOAD_EMBEDDED_H

#include "engine/embedded.h"

extern const pt_embedded_file pt_embedded_files[]; /* games/ */
extern const int pt_embedded_file_count;

extern const pt_embedded_file pt_web_files[];
extern const int pt_web_file_count;

#endif
