/* The files under a folder. */
#ifndef PT_SIM_LOAD_LISTING_H
#define PT_SIM_LOAD_LISTING_H

#include "engine/error.h"

#include <jansson.h>

/* Their paths from `folder`, in the order of their bytes, without hidden files and runs' folders.
 * A link to a folder is followed unless it leads back. The caller owns the list, whose strings need
 * not be UTF-8. */
json_t *pt_list_files(const char *folder, pt_error *error);

#endif
