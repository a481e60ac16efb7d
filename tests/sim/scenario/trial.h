/* Runs scenarios from a test. Their text is written as for parse_test_json. */
#ifndef PT_TESTS_SIM_SCENARIO_TRIAL_H
#define PT_TESTS_SIM_SCENARIO_TRIAL_H

#include "tests/sim/scratch.h"

/* Talisman for two plain characters at the Causeway, with a few plain cards, so that tuning the
 * game breaks no test. It goes among a scenario's keys. */
#define PLAIN_TALISMAN                                                                           \
    "'game': 'talisman', 'players': 2, 'patch': {"                                               \
    " 'setup': {'pause_before_turns': true, 'characters': ['hero', 'hero']},"                    \
    " 'characters': {'hero': {'copies': 2, 'alignment': 'neutral', 'start': 'causeway',"         \
    "  'strength': 3, 'craft': 3, 'lives': 4, 'gold': 1}},"                                      \
    " 'adventure': {'beast': {'type': 'monster', 'strength': 3, 'copies': 3},"                   \
    "  'belt': {'type': 'object', 'copies': 3, 'abilities': {'a': {'bonus': {'strength': 2}}}}}" \
    "}, "

/* Holds that the results of the file at `path` have this status, and that their report contains
 * `part`. Returns the report, which is valid until the test ends. */
const char *assert_file_gives(const char *path, pt_status status, const char *part);

/* The same for a scenario's text, which is kept as s.json. */
const char *assert_gives(const char *scenario, pt_status status, const char *part);

#define assert_passes(scenario) assert_gives(scenario, PT_OK, " passed")
#define assert_differs(scenario, part) assert_gives(scenario, PT_CHECK_FAILED, part)
#define assert_malformed(scenario, part) assert_gives(scenario, PT_BAD_INPUT, part)

#endif
