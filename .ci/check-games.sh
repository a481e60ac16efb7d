#!/bin/sh
# Fails unless each shipped game, and a copy of each template, passes `check` at each player count.
# Usage: .ci/check-games.sh FOLDER PROGRAM     FOLDER is emptied first
set -eu

folder=$1 program=$2
rm -rf "$folder"
mkdir -p "$folder"

# Usage: check GAME
check() {
    counts=$("$program" list "$1" --json | jq '.games[0] | .max_players - .min_players + 1')
    "$program" check "$1" --seed 1 --games "$counts" --out "$folder/failure.json" >"$folder/said" || {
        cat "$folder/said" >&2
        exit 1
    }
    echo "$1 passes"
}

"$program" list --json >"$folder/list.json"
for game in $(jq -r '.games[].name' "$folder/list.json"); do
    check "$game"
done
for template in $(jq -r '.templates[].name' "$folder/list.json"); do
    "$program" new "$folder/$template" --from "templates/$template" >/dev/null
    check "$folder/$template"
done
