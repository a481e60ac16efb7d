/* Whole files and folders, with errors that name the path. */
#ifndef PT_SIM_LOAD_FILES_H
#define PT_SIM_LOAD_FILES_H

#include "engine/error.h"
#include "engine/text.h"

#include <stdio.h>

enum { PT_MAX_FILE_MIB = 8, PT_MAX_FILE_SIZE = PT_MAX_FILE_MIB << 20 };

bool pt_file_exists(const char *path);
bool pt_is_folder(const char *path);

/* Sets `out` to FOLDER/NAME, and returns its string. */
const char *pt_file_path(pt_text *out, const char *folder, const char *name);
bool pt_folder_has(const char *folder, const char *name);

/* Opens a user's file to read. */
FILE *pt_file_open(const char *path, pt_error *error);

/* Appends a file, or a pipe, of up to PT_MAX_FILE_SIZE bytes. */
bool pt_file_read(const char *path, pt_text *out, pt_error *error);

/* Fails with PT_SYSTEM_FAILED and the reason in errno. */
bool pt_fail_write(pt_error *error, const char *path);

/* Waits until the disk has the file. Some failed writes come to light only then; see errno. */
bool pt_sync(int descriptor);

/* Writes a file that must not exist yet. A failure leaves no part of it. */
bool pt_file_write_new(const char *path, const char *bytes, size_t size, pt_error *error);

/* Makes the folders that lead to the file at `path`, where they are missing. */
bool pt_make_folders_for(const char *path, pt_error *error);

#endif
