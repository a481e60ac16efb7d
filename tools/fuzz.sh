#!/bin/sh
# Runs libFuzzer programs one after another, and fails if any finds a fault.
# Usage: tools/fuzz.sh SECONDS PROGRAM...     with 0 seconds, each runs over its seeds and cases
set -eu

seconds=$1
shift
case $seconds in
'' | *[!0-9]*)
    echo "expected a whole number of seconds, found \"$seconds\"" >&2
    exit 2
    ;;
esac
export UBSAN_OPTIONS="print_stacktrace=1:${UBSAN_OPTIONS-}"
# A failed cmocka assertion then says why, and aborts.
export CMOCKA_TEST_ABORT=1

# Usage: fuzz FLAG... FOLDER...     new inputs go in the first folder
# libFuzzer times each input, but not its own start or exit.
fuzz() {
    [ ! -d "$cases" ] || set -- "$@" "$cases"
    timeout --foreground -s KILL $((seconds + 300)) \
        "$program" -timeout=25 -max_len=400000 -print_final_stats=1 -print_funcs=0 \
        -entropic_scale_per_exec_time=1 \
        -artifact_prefix="$work/found/" "$@" >"$work/log" 2>&1
}

# shellcheck disable=SC2016 # The dollars are awk's.
show_totals() {
    awk -v name="$name" '
        / cov: / { sub(/.* cov: /, ""); edges = $1 }
        /^stat::number_of_executed_units/ { runs = $2 }
        END { printf "PASS  %-12s %9d executions %6d edges\n", name, runs, edges }' "$work/log"
}

show_finding() {
    grep -a -v -E '^(#[0-9]+[[:space:]]+(NEW|REDUCE|pulse)|INFO:|stat::|0x)' "$work/log" |
        cut -c 1-200 | head -n 30
    echo "FAIL  $name: the whole report is $work/log"
    sed -n "s|.*Test unit written to |      again: $program |p" "$work/log"
}

status=0
for program in "$@"; do
    name=$(basename "$program")
    cases=tests/fuzz/cases/$name
    work=$(cd "$(dirname "$program")" && pwd -P)/$name.work
    rm -rf "$work/seeds"
    mkdir -p "$work/corpus" "$work/found"
    case $seconds in
    0) fuzz -runs=0 -seed=1 "$work/seeds" && show_totals ;;
    *) fuzz -max_total_time="$seconds" "$work/corpus" "$work/seeds" && show_totals ;;
    esac || {
        show_finding
        status=1
    }
done
exit "$status"
