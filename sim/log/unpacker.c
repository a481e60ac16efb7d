#include "sim/log/unpacker.h"

#include "sim/load/files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>
#include <zstd_errors.h>

enum {
    INPUT_ROOM = 1 << 17,
    /* A frame says how much memory its reader needs. The zstd program has this limit too. */
    LARGEST_WINDOW_BITS = 27,
    /* More than a sound frame ends in. */
    MANY_ZEROS = 8,
};

bool pt_is_compressed(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && strcmp(ending, ".zst") == 0;
}

/* After a power cut, a file may end in zeros where its last bytes should be. Returns how many bytes
 * come before those, or UINT64_MAX if it does not end so. */
static uint64_t size_before_zeros(FILE *file, char buffer[INPUT_ROOM])
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return UINT64_MAX;
    off_t end = status.st_size;
    for (size_t kept = 0; kept == 0 && end > 0;) {
        size_t size = end < INPUT_ROOM ? (size_t)end : INPUT_ROOM;
        if (pread(fileno(file), buffer, size, end - (off_t)size) != (ssize_t)size)
            return UINT64_MAX;
        kept = size;
        while (kept > 0 && buffer[kept - 1] == '\0')
            kept--;
        end -= (off_t)(size - kept);
    }
    return status.st_size - end >= MANY_ZEROS ? (uint64_t)end : UINT64_MAX;
}

bool pt_unpacker_open(pt_unpacker *unpacker, const char *path, pt_error *error)
{
    *unpacker = (pt_unpacker){.path = path, .file = pt_file_open(path, error)};
    if (!unpacker->file || !pt_is_compressed(path))
        return unpacker->file != NULL;
    unpacker->zstd = ZSTD_createDCtx();
    unpacker->input = malloc(INPUT_ROOM);
    if (!unpacker->zstd || !unpacker->input)
        return pt_fail_memory(error);
    ZSTD_DCtx_setParameter(unpacker->zstd, ZSTD_d_windowLogMax, LARGEST_WINDOW_BITS);
    unpacker->limit = size_before_zeros(unpacker->file, unpacker->input);
    return true;
}

void pt_unpacker_close(pt_unpacker *unpacker)
{
    if (unpacker->file)
        fclose(unpacker->file);
    ZSTD_freeDCtx(unpacker->zstd);
    free(unpacker->input);
    *unpacker = (pt_unpacker){0};
}

static size_t read_file(pt_unpacker *self, char *out, size_t room, pt_error *error)
{
    size_t size = feof(self->file) ? 0 : fread(out, 1, room, self->file);
    if (!ferror(self->file))
        return size;
    pt_fail_as(error, PT_SYSTEM_FAILED, "cannot read %s: %s", self->path, strerror(errno));
    return 0;
}

static void fail_zstd(const pt_unpacker *self, size_t code, pt_error *error)
{
    if (ZSTD_getErrorCode(code) == ZSTD_error_memory_allocation)
        pt_fail_memory(error);
    else
        pt_fail(error, "cannot decompress %s beyond its byte %llu: %s", self->path,
                (unsigned long long)self->offset, ZSTD_getErrorName(code));
}

static size_t decompress(pt_unpacker *self, ZSTD_outBuffer output, pt_error *error)
{
    while (output.pos == 0) {
        if (self->input_used == self->input_size) {
            uint64_t left = self->limit - self->offset;
            self->input_size =
                read_file(self, self->input, left < INPUT_ROOM ? (size_t)left : INPUT_ROOM, error);
            self->input_used = 0;
        }
        if (self->input_size == 0 && !self->in_frame)
            break;
        ZSTD_inBuffer input = {self->input, self->input_size, self->input_used};
        size_t wanted = ZSTD_decompressStream(self->zstd, &output, &input);
        if (ZSTD_isError(wanted)) {
            fail_zstd(self, wanted, error);
            return 0;
        }
        self->offset += input.pos - self->input_used;
        self->input_used = input.pos;
        self->in_frame = wanted > 0;
        if (self->input_size == 0)
            break;
    }
    return output.pos;
}

size_t pt_unpacker_read(pt_unpacker *unpacker, char *out, size_t room, pt_error *error)
{
    if (unpacker->zstd)
        return decompress(unpacker, (ZSTD_outBuffer){out, room, 0}, error);
    size_t size = read_file(unpacker, out, room, error);
    unpacker->offset += size;
    return size;
}
