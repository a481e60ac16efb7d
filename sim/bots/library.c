#include "sim/bots/library.h"

#include "sim/load/files.h"

#include <dlfcn.h>
#include <elf.h>
#include <errno.h>
#include <inttypes.h>
#include <link.h>
#include <stdlib.h>
#include <sys/stat.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Where the file's name ends in FILE.so:OPTIONS. */
static const char *end_of_path(const char *argument)
{
    for (const char *at = argument; (at = strstr(at, ".so")); at++) {
        if (at[3] == ':' || at[3] == ',')
            return at + 3;
    }
    return argument + strlen(argument);
}

/* dlopen maps a file that was cut short, and then dies of SIGBUS. The table of sections is last. */
static bool is_cut_short(FILE *file, off_t size)
{
    ElfW(Ehdr) header;
    return fread(&header, sizeof header, 1, file) == 1 &&
           memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_ehsize == sizeof header &&
           header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize > (uint64_t)size;
}

static bool hash_file(pt_library *library, FILE *file)
{
    XXH64_state_t state;
    XXH64_reset(&state, 0);
    char block[16384];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        XXH64_update(&state, block, size);
    snprintf(library->hash, sizeof library->hash, "%016" PRIx64, (uint64_t)XXH64_digest(&state));
    return !ferror(file) && fseek(file, 0, SEEK_SET) == 0;
}

static bool read_file(pt_library *library, const char *path, pt_error *error)
{
    struct stat about = {0};
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode))
        return pt_fail(error, "%s is not a file", path);
    FILE *file = pt_file_open(path, error);
    if (!file)
        return false;
    if (!hash_file(library, file))
        pt_fail(error, "cannot read %s: %s", path, strerror(errno));
    else if (is_cut_short(file, about.st_size))
        pt_fail(error, "%s is cut short; build or copy it again", path);
    fclose(file);
    return !pt_failed(error);
}

static pt_library *read_path(const char *path, size_t length, pt_error *error)
{
    pt_library *library = calloc(1, sizeof *library);
    if (library) {
        /* Without a slash, dlopen would search the system's libraries. */
        pt_text_add(&library->path, memchr(path, '/', length) ? "" : "./");
        pt_text_add_bytes(&library->path, path, length);
    }
    if (!library || library->path.failed)
        pt_fail_memory(error);
    else if (read_file(library, pt_text_string(&library->path), error))
        return library;
    pt_library_close(library);
    return NULL;
}

pt_library *pt_library_read(const char *path, pt_error *error)
{
    return read_path(path, strlen(path), error);
}

const void *pt_library_load(pt_library *library, const char *symbol, pt_error *error)
{
    const char *path = pt_text_string(&library->path);
    library->handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const void *object = library->handle ? dlsym(library->handle, symbol) : NULL;
    if (!library->handle)
        pt_fail(error, "cannot load %s (a plugin is built with cc -shared -fPIC)", dlerror());
    else if (!object)
        pt_fail(error, "%s is not a plugin: it does not define %s", path, symbol);
    return object;
}

bool pt_library_check_version(pt_library *library, int version, int newest, const char *macro,
                              pt_error *error)
{
    const char *path = pt_text_string(&library->path);
    if (version < 1)
        return pt_fail(error, "%s has no version; give it .version = %s", path, macro);
    return version <= newest ||
           pt_fail(error,
                   "%s has version %d and needs a newer playtest; this one's %s is %d, so you may "
                   "also build it again with this one's header",
                   path, version, macro, newest);
}

_Static_assert(sizeof(pt_agent_plugin) == offsetof(pt_agent_plugin, end) + sizeof(void (*)(void)),
               "built plugins end at `end`: raise PT_AGENT_VERSION, and read no further in them");

static bool load_agent(pt_library *library, pt_error *error)
{
    const char *path = pt_text_string(&library->path);
    const pt_agent_plugin *plugin = pt_library_load(library, "playtest_agent", error);
    if (!plugin || !pt_library_check_version(library, plugin->version, PT_AGENT_VERSION,
                                             "PT_AGENT_VERSION", error))
        return false;
    if (!plugin->choose)
        return pt_fail(error, "%s has no choose function", path);
    if (!plugin->create && *library->options)
        return pt_fail(error, "%s takes no options, but got \"%.200s\"", path, library->options);
    library->plugin = plugin;
    return true;
}

pt_library *pt_library_open(const char *argument, pt_error *error)
{
    const char *end = end_of_path(argument);
    pt_library *library = read_path(argument, (size_t)(end - argument), error);
    if (!library)
        return NULL;
    library->options = *end ? end + 1 : end;
    if (load_agent(library, error))
        return library;
    pt_library_close(library);
    return NULL;
}

void pt_library_close(pt_library *library)
{
    if (!library)
        return;
    if (library->handle)
        dlclose(library->handle);
    pt_text_free(&library->path);
    free(library);
}
