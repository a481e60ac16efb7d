#!/bin/sh
# Fails unless jq and pandas load each kind of log as it is, and find every game in order.
# Usage: .ci/check-logs.sh FOLDER PROGRAM
set -eu

for kind in moves events; do
    run=$1/log-$kind
    "$2" run talisman --seed 7 --games 20 --log "$kind" --out "$run" --force >/dev/null
    jq --exit-status '.games == 20' "$run/summary.json" >/dev/null
    jq --exit-status --slurp 'map(.game) == [range(1; 21)]' "$run/games.jsonl" >/dev/null
    /usr/bin/python3 - "$run/games.jsonl" <<'PYTHON'
import sys
import pandas

games = pandas.read_json(sys.argv[1], lines=True)
assert list(games["game"]) == list(range(1, 21)), games
PYTHON
    echo "--log $kind loads"
done
