#!/bin/sh
# Adds up the results of tools/run-test.sh, and fails unless some tests ran and all passed.
# Usage: tools/tally-tests.sh RESULT...
set -eu

all_passed=0
all_failed=0
for result in "$@"; do
    if [ -f "$result" ]; then
        read -r passed failed <"$result"
        [ "$failed" -eq 0 ] || echo "Failed: ${result%.result}"
    else
        passed=0 failed=1
        echo "Not run: ${result%.result}"
    fi
    all_passed=$((all_passed + passed))
    all_failed=$((all_failed + failed))
done

echo "$all_passed passed, $all_failed failed"
[ "$all_failed" -eq 0 ] && [ "$all_passed" -gt 0 ]
