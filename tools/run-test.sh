#!/bin/sh
# Runs one cmocka program and writes "PASSED FAILED" to RESULT. Shows its output only if it fails.
# Usage: tools/run-test.sh PROGRAM RESULT
set -eu

log=$1.log
status=0
CMOCKA_MESSAGE_OUTPUT=stdout "$1" >"$log" 2>&1 || status=$?

count_lines() {
    grep -a -c -F "$1" "$log" || true
}

passed=$(count_lines '[       OK ]')
failed=$(($(count_lines '[ RUN      ]') - passed))
# A leak or a failed set-up is in no one test, and a program that ran none has checked nothing.
if [ "$failed" -eq 0 ] && { [ "$status" -ne 0 ] || [ "$passed" -eq 0 ]; }; then
    failed=1
fi

if [ "$failed" -eq 0 ]; then
    echo "PASS  $1 ($passed)"
else
    grep -a -v -F '[       OK ]' "$log" || true
    echo "FAIL  $1 (exit status $status)"
fi
echo "$passed $failed" >"$2"
