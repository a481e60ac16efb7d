#!/bin/sh
# Prints what users' programs and scripts rely on, one sorted line each. test_surface.c holds it
# against promised.txt; see docs/compatibility.md.
# Usage: tests/surface/describe.sh PROGRAM
set -eu
export LC_ALL=C OMP_NUM_THREADS=1

program=$(realpath "$1")
project=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

declarations() {
    for header in "$project"/include/playtest/*.h; do
        awk -f "$project/tests/surface/declarations.awk" "$header" | sed "s/^/c ${header##*/} /"
    done
}

lua_functions() (
    cd "$project/games/lib"
    grep -o '^function [^(]*' -- *.lua views/*.lua | sed 's/^\(.*\)\.lua:function/lua \1/'
)

flags() {
    for command in $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
        "$program" "$command" --help | sed -n -E "/^Flags:/,/^Examples:/ {
            s/^  (--[a-z-]+) [A-Z].*/flag $command \1 VALUE/p
            s/^  (--[a-z-]+).*/flag $command \1/p
        }"
    done
}

names() {
    "$program" list --json | jq -r '
        (.templates[] | "template \(.name)"),
        (.games[] | "game \(.name)", "game \(.packs[]?)"),
        (.games[] | "game \(.name) \(.settings // {} | keys[])"),
        (.games[].agents[], .bots[] | "agent \(.name)", "agent \(.name) \(.options[]?.name)")'
}

# Usage: keys STATUS COMMAND WORD...     the path and type of each value that --json prints
keys() {
    expected=$1 status=0
    shift
    "$program" "$@" --json >printed.json 2>said.txt || status=$?
    if [ "$status" -ne "$expected" ]; then
        echo "playtest $* ended with $status: $(cat said.txt)" >&2
        exit 1
    fi
    jq -r --arg command "$1" -f "$project/tests/surface/keys.jq" printed.json
}

# report and merge print a run's summary too, and step a view.
runs() {
    keys 0 run talisman --seed 1 --games 200 --players 2 --set setup.characters=wizard,ranger
    keys 0 run kuhn --seed 1 --games 1000 --agent random --agent greedy --out kuhn-run \
        --cross-check random --require seat=10%..90%
    keys 0 run pig --seed 1 --precision 10% --metrics --out pig-run
    keys 0 run pig --seed 2 --games 9 --shard 1/1
    keys 0 replay kuhn-run --game 1
}

experiments() {
    keys 0 diff pig --seed 1 --games 200 --set goal=10
    keys 0 sweep pig --seed 1 --games 200 --vary goal=10,50
    keys 0 sweep pig --seed 2 --games 200 --each goal=10
    keys 0 tune pig --seed 1 --games 5000 --length 5 --balance seat --tolerance 10% \
        --vary goal=10..100:10
    keys 0 compare pig --seed 1 --games 60 --agent hold --agent hold:at=5 --agent random
    keys 0 compare pig --seed 3 --agent hold --agent random --sprt 0,100
    keys 0 compare kuhn --seed 1 --games 20 --ladder --rungs 2 --agent mcts:iterations=4
}

rule_tests() {
    keys 0 test pig
    echo '{"game": "pig", "expect": {"state": {"scores.1": 1}}}' >wrong.json
    keys 1 test wrong.json
    keys 0 check kuhn --seed 1 --games 5
    cp "$project/tests/e2e/scripts/trap.lua" .
    keys 1 check trap.lua --seed 1 --games 5 --set trap=error --set odds=1
    keys 0 verify kuhn-run
    keys 1 verify pig-run --set goal=10
    keys 0 perft connect4 --depth 1
    keys 0 solve caves-four-rooms --seed 1
}

tables() {
    keys 0 list
    "$program" step save.json --new kuhn --seed 1 >/dev/null 2>&1
    keys 0 view save.json
    printf '%s\n' start who actions 'get seed' view 'view actions' 'analize quick' 'action roll' \
        result it wrong | keys 0 protocol pig --seed 1
}

for part in declarations lua_functions flags names runs experiments rule_tests tables; do
    "$part"
done >lines.txt
sort -u lines.txt
