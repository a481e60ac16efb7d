#!/bin/sh
# Shows how many lines of each file a target's seeds and corpus reach.
# Usage: tools/fuzz-coverage.sh FUZZERS PROGRAM...
# FUZZERS is the folder where fuzzing was done, and each PROGRAM is a target built for coverage.
set -eu

fuzzers=$1
shift
for program in "$@"; do
    name=$(basename "$program")
    work=$program.work
    corpus=$fuzzers/$name.work/corpus
    rm -rf "$work"
    mkdir -p "$work" "$corpus"
    # Making the seeds runs commands too, so what a run over nothing reaches is shown apart.
    mkdir "$work/nothing"
    LLVM_PROFILE_FILE=$work/start.raw "$program" -runs=0 "$work/nothing" 2>"$work/log"
    LLVM_PROFILE_FILE=$work/all.raw "$program" -runs=0 "$corpus" "$work/seeds" 2>"$work/log"
    for run in start all; do
        llvm-profdata merge -o "$work/$run.data" "$work/$run.raw"
        llvm-cov report -instr-profile="$work/$run.data" "$program" engine agents analysis sim \
            >"$work/$run.txt"
    done
    awk -v name="$name" '
        $1 !~ /\.c$/ { next }
        FNR == NR { at_start[$1] = $8 - $9; next }
        $8 - $9 > at_start[$1] {
            printf "%-11s %-42s %4d of %4d lines, %4d without any input\n", name, $1, $8 - $9, $8, at_start[$1]
        }' "$work/start.txt" "$work/all.txt"
done
