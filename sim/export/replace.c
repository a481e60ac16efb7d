#include "sim/export/replace.h"

#include "sim/load/files.h"

#include <unistd.h>

static bool move_into_place(const char *draft, const char *path, pt_error *error)
{
    if (rename(draft, path) == 0)
        return true;
    pt_fail_write(error, path);
    unlink(draft);
    return false;
}

bool pt_replace_file(const char *folder, const char *name, const pt_text *content, pt_error *error)
{
    pt_text path = {0};
    pt_text draft = {0};
    pt_text_printf(&draft, "%s.%ld.part", pt_file_path(&path, folder, name), (long)getpid());
    bool replaced =
        (!(content->failed || path.failed || draft.failed) || pt_fail_memory(error)) &&
        pt_make_folders_for(pt_text_string(&path), error) &&
        pt_file_write_new(pt_text_string(&draft), content->bytes, content->length, error) &&
        move_into_place(pt_text_string(&draft), pt_text_string(&path), error);
    pt_text_free(&draft);
    pt_text_free(&path);
    return replaced;
}
