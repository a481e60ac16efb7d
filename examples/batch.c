/* Plays a batch with libplaytest, and prints its summary. See docs/c-library.md.
 *
 *     cc batch.c $(pkg-config --cflags --libs playtest) -o batch */
#include <playtest/playtest.h>
#include <stdio.h>

int main(void)
{
    const char *settings[] = {"--set", "characters.wizard.craft=6", "--players", "2", NULL};
    const char *agents[] = {"--agent", "heuristic", "--agent", "random", NULL};
    const uint64_t seed = 7;
    const uint64_t games = 200;

    playtest_error error;
    playtest_rules *rules = playtest_load("talisman", settings, &error);
    char *summary = rules ? playtest_run(rules, seed, games, agents, &error) : NULL;
    if (summary)
        fputs(summary, stdout);
    else
        fprintf(stderr, "%s\n", error.message);

    playtest_free(summary);
    playtest_rules_free(rules);
    return error.status;
}
