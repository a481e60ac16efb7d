#!/bin/sh
# Fails unless each program, at 1, 2 and 7 threads, writes the same bytes for the same seed.
# Usage: .ci/check-equal-runs.sh FOLDER PROGRAM...     FOLDER is emptied first
set -eu

folder=$1
shift
rm -rf "$folder"
mkdir -p "$folder"

# Usage: play NAME PROGRAM THREADS [FLAG...]
play() {
    name=$1 program=$2 threads=$3
    shift 3
    "$program" run talisman --seed 7 --threads "$threads" --out "$folder/$name" "$@" >/dev/null
}

# Every shipped game, with its own agent and with random play.
# Usage: check_catalogue PROGRAM THREADS
check_catalogue() {
    while read -r game agent; do
        for spec in "$agent" random; do
            run=$folder/each-$game-$spec
            "$1" run "$game" --seed 7 --threads "$2" --games 14 --agent "$spec" --log events \
                --max-turns 80 --out "$run-$runs" --force >/dev/null 2>"$folder/said" || {
                cat "$folder/said" >&2
                exit 1
            }
            for file in run.json games.jsonl summary.json; do
                cmp "$run-0/$file" "$run-$runs/$file"
            done
        done
    done <"$folder/games"
}

# Usage: check PROGRAM THREADS
check() {
    play "default-$runs" "$1" "$2" --games 300
    play "mixed-$runs" "$1" "$2" --games 30 --players 3 --log events --max-turns 150 \
        --agent random --agent greedy --agent heuristic
    "$1" run pig --seed 7 --threads "$2" --out "$folder/pig-$runs" --games 1000 \
        --agent optimal --agent greedy >/dev/null
    play "mcts-$runs" "$1" "$2" --games 4 --players 2 --agent mcts:iterations=16,depth=2
    "$1" run connect4 --seed 7 --threads "$2" --out "$folder/search-$runs" --games 10 \
        --agent mcts:iterations=200 --agent alphabeta:nodes=500 >/dev/null
    "$1" compare connect4 --seed 7 --threads "$2" --out "$folder/compare-$runs" --sprt 0,10 \
        --agent greedy --agent random --agent random >/dev/null
    for file in games.jsonl summary.json; do
        cmp "$folder/default-0/$file" "$folder/default-$runs/$file"
        cmp "$folder/compare-0/$file" "$folder/compare-$runs/$file"
        cmp "$folder/mixed-0/$file" "$folder/mixed-$runs/$file"
        cmp "$folder/pig-0/$file" "$folder/pig-$runs/$file"
        cmp "$folder/mcts-0/$file" "$folder/mcts-$runs/$file"
        cmp "$folder/search-0/$file" "$folder/search-$runs/$file"
    done
    check_catalogue "$1" "$2"
    runs=$((runs + 1))
}

"$1" list --json | jq -r '.games[] | "\(.name) \(.default_agent)"' >"$folder/games"
[ -s "$folder/games" ]

runs=0
for each_program in "$@"; do
    for each_count in 1 2 7; do
        echo "$each_program --threads $each_count"
        check "$each_program" "$each_count"
    done
done

echo "$1 with Lua's compiler off"
export PLAYTEST_COMPILER=off
check_catalogue "$1" 2
