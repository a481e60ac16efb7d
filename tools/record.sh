#!/bin/sh
# Records a small run of each game in tests/recorded, and with Talisman results/example, in place of the old ones.
# It changes nothing if a game now plays its recorded pack differently and has the same rules version.
# Usage, from the project's root: tools/record.sh PROGRAM [GAME...]     every game, unless some are named
set -eu

if [ $# -lt 1 ]; then
    echo "Usage: tools/record.sh PROGRAM [GAME...]" >&2
    exit 2
fi
program=$1
shift
recorded=tests/recorded
most_games=60
most_bytes=160000

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

# Prints a line for each game: its name, the most players, and its default agent.
# Usage: list_games [GAME]
list_games() {
    "$program" list "$@" --json >"$fresh/list.json"
    awk -F '[":, ]+' '
        /^      "name":/ { name = $3 }
        /^      "max_players":/ { players = $3 }
        /^      "default_agent":/ { print name, players, $3 }' "$fresh/list.json"
}

# Runs `run` quietly, unless it fails.
play() {
    "$program" run "$@" --force >"$fresh/said" 2>&1 || {
        cat "$fresh/said" >&2
        exit 1
    }
}

# A full table meets the most content. The game's own agent reaches its endings, and the random one
# takes the actions that no sound player would.
record_game() {
    game=$1 players=$2 agent=$3
    set -- "$game" --seed 1 --out "$fresh/$game"
    seat=1
    while [ "$seat" -le "$players" ]; do
        if [ $((seat % 2)) -eq 1 ]; then
            set -- "$@" --agent "$agent"
        else
            set -- "$@" --agent random
        fi
        seat=$((seat + 1))
    done
    play "$@" --games "$most_games"
    fitting=$(head -c "$most_bytes" "$fresh/$game/games.jsonl" | wc -l)
    play "$@" --games $((fitting > 0 ? fitting : 1))
}

rules_version() {
    sed -n 's/^  "rules_version": \([0-9]*\),$/\1/p' "$1/run.json"
}

# The old run is held to its own stored pack, so that an edit to a shipped pack needs no new version.
check_version() {
    game=$1 old=$recorded/$1
    [ -e "$old/run.json" ] || return 0
    was=$(rules_version "$old")
    now=$(rules_version "$fresh/$game")
    if [ "$now" -gt "$was" ]; then
        return 0
    elif [ "$now" -lt "$was" ]; then
        echo "$game: its rules version has fallen from $was to $now." >&2
        return 1
    elif "$program" verify "$old" --rules "$old" >"$fresh/said" 2>&1; then
        return 0
    fi
    cat "$fresh/said" >&2
    echo "$game: $old no longer replays under its own pack, and the rules version is still $now." >&2
    echo "If the change is meant, raise the game's version. If the files are damaged, restore them." >&2
    return 1
}

# Usage: keep FROM TO FILE...
keep() {
    from=$1 to=$2
    shift 2
    mkdir -p "$to"
    for file in "$@"; do
        cp "$from/$file" "$to/$file"
    done
    echo "Recorded $(($(wc -l <"$to/games.jsonl"))) games in $to"
}

{
    [ $# -gt 0 ] || list_games
    for game in "$@"; do
        list_games "$game"
    done
} >"$fresh/games.txt"
if [ ! -s "$fresh/games.txt" ]; then
    echo "$program lists no games" >&2
    exit 1
fi

refused=0
while read -r game players agent; do
    record_game "$game" "$players" "$agent"
    check_version "$game" || refused=1
done <"$fresh/games.txt"
if [ "$refused" -ne 0 ]; then
    echo "Nothing was recorded." >&2
    exit 1
fi

while read -r game _; do
    keep "$fresh/$game" "$recorded/$game" run.json games.jsonl
done <"$fresh/games.txt"
if grep -q '^talisman ' "$fresh/games.txt"; then
    play talisman --games 20 --seed 7 --out "$fresh/example.run"
    keep "$fresh/example.run" results/example run.json games.jsonl summary.json
fi
