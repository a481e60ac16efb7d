#include "tests/e2e/durable/stopping.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

void sleep_for(double seconds)
{
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

void wait_for_size(const char *path, long long size)
{
    struct stat status;
    for (int tries = 0; stat(path, &status) != 0 || status.st_size < size; tries++) {
        assert_true(tries < 150000);
        sleep_for(0.002);
    }
}

bool kill_outright(pid_t process)
{
    int status = 0;
    kill(process, SIGKILL);
    assert_int_equal(waitpid(process, &status, 0), process);
    if (WIFEXITED(status) && WEXITSTATUS(status) != 0)
        fail_msg("exit status %d: %s", WEXITSTATUS(status), read_text(".stderr"));
    return WIFSIGNALED(status);
}

void assert_same_run(const char *folder, const char *other)
{
    succeed(formatted("test -s %s/report.html && test -s %s/report.html && "
                      "diff -rq -x report.html -x checkpoint.bin %s %s >&2",
                      folder, other, folder, other));
}

long long number_after(const char *text, const char *words)
{
    assert_contains(text, words);
    return strtoll(strstr(text, words) + strlen(words), NULL, 10);
}
