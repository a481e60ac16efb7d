#include "tests/fuzz/support/sandbox.h"

#include "sim/load/files.h"
#include "tests/fuzz/support/fence.h"
#include "tests/fuzz/support/findings.h"

#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static char home[PATH_MAX];
static char work[PATH_MAX];
static pt_text files;

const char *fuzz_work_path(pt_text *out, const char *name)
{
    return pt_file_path(out, work, name);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    return walk->level > 0 ? remove(path) : 0;
}

static void empty_folder(void)
{
    fuzz_require(nftw(pt_text_string(&files), remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0,
                 "cannot empty the target's folder");
}

void fuzz_sandbox_open(const char *program)
{
    pt_error error = {0};
    pt_text_printf(&files, "%s.work/files/", program);
    pt_make_folders_for(pt_text_string(&files), &error);
    fuzz_require_no_error(&error, "making the target's folder");
    pt_text_add(&files, "..");
    fuzz_require(getcwd(home, sizeof home) && realpath(pt_text_string(&files), work),
                 "cannot find the target's folder");
    fuzz_work_path(&files, "files");
    empty_folder();
}

void fuzz_sandbox_enter(void)
{
    fuzz_require(chdir(pt_text_string(&files)) == 0, "cannot enter the target's folder");
    fuzz_fence_raise(work);
}

void fuzz_sandbox_leave(void)
{
    fuzz_fence_raise(NULL);
    fuzz_require(chdir(home) == 0, "cannot leave the target's folder");
    empty_folder();
}

void fuzz_read_project_file(const char *path, pt_text *out)
{
    pt_error error = {0};
    pt_text whole = {0};
    const char *fenced = fuzz_fence_raise(NULL);
    pt_file_read(pt_file_path(&whole, home, path), out, &error);
    fuzz_fence_raise(fenced);
    fuzz_require_no_error(&error, "reading a file of the project");
    pt_text_free(&whole);
}

void fuzz_write_file(const char *name, const char *bytes, size_t size)
{
    if (name[0] == '/' || strstr(name, ".."))
        return;
    pt_error ignored = {0};
    unlink(name);
    if (pt_make_folders_for(name, &ignored))
        pt_file_write_new(name, bytes, size, &ignored);
}

void fuzz_write_parts(const fuzz_input *input)
{
    for (int i = 0; i < input->count; i++)
        fuzz_write_file(input->parts[i].name, input->parts[i].bytes, input->parts[i].size);
}

/* Commands catch these, and the fuzzer must have them back for Ctrl-C to stop it. */
static void run_keeping_signals(const pt_command *command, const pt_arguments *arguments,
                                pt_error *error)
{
    struct sigaction interrupt;
    struct sigaction terminate;
    sigaction(SIGINT, NULL, &interrupt);
    sigaction(SIGTERM, NULL, &terminate);
    command->run(arguments, error);
    sigaction(SIGINT, &interrupt, NULL);
    sigaction(SIGTERM, &terminate, NULL);
    if (error->status == PT_INTERRUPTED)
        raise(SIGINT);
}

void fuzz_command(const pt_command *command, const char *const *words, pt_error *error)
{
    /* Never closed: a library that loads during a command, as OpenMP's tools do, keeps it. */
    static FILE *capture;
    static char *printed;
    static size_t size;
    if (!capture)
        capture = open_memstream(&printed, &size);
    fuzz_require(capture != NULL, "cannot capture a command's output");
    /* Sanitizers write to the descriptors, so those stay as they are. */
    FILE *results = stdout;
    FILE *messages = stderr;
    stdout = stderr = capture;
    pt_arguments arguments = {.program = "playtest"};
    if (pt_arguments_parse(&arguments, command, (char *const *)words, error))
        run_keeping_signals(command, &arguments, error);
    pt_arguments_free(&arguments);
    stdout = results;
    stderr = messages;
    fputc('\0', capture);
    fflush(capture);
    fuzz_require_printable(printed);
    fuzz_require_fair_verdict(error);
    rewind(capture);
}
