#!/bin/sh
# Fails if an #include breaks the layers: sim -> analysis, agents -> engine.
# Usage: tools/check-imports.sh ROOT
#
# Each folder in engine/ is a game, and the folder of that name in agents/ belongs to it too. The
# host of scripts and the parts that packs share are no games.
set -eu
cd "$1"

games=$(find engine -mindepth 1 -maxdepth 1 -type d ! -name script ! -name content |
    sed 's|^engine/||' | paste -s -d '|' -)

# shellcheck disable=SC2016 # The dollars are awk's.
rules='
function layer_of(path) {
    return substr(path, 1, index(path, "/") - 1)
}

function game_of(path,    parts) {
    split(path, parts, "/")
    return path ~ ("^(engine|agents)/(" games ")/") ? parts[2] : ""
}

function fault_of(file, header,    from, to) {
    from = layer_of(file)
    to = layer_of(header)
    if (from == "sim" && header ~ /^include\/playtest\/[a-z_]+\.h$/)
        return ""
    if (to !~ /^(engine|agents|analysis|sim|tests)$/ || header ~ /\.\/|\/\//)
        return "write the plain path from the root of the project"
    if (to == "tests" || (to != from && to != "engine" && from != "sim"))
        return from " may not import " to
    if (game_of(header) != "" && game_of(header) != game_of(file) && file !~ /^sim\/(.*\/)?catalogue\.c$/)
        return "only the game itself and the catalogue may import " game_of(header)
    if (from == "agents" && header ~ /^agents\/seat\.[ch]$/ && file != "agents/seat.c")
        return "an agent may not see inside its seat"
    return ""
}

/^[ \t]*#[ \t]*include[ \t]*("|<(\.|(engine|agents|analysis|sim|tests)\/))/ {
    split($0, parts, /["<>]/)
    fault = fault_of(FILENAME, parts[2])
    if (fault != "") {
        printf "%s:%d: %s: %s\n", FILENAME, FNR, parts[2], fault
        failed = 1
    }
}

END { exit failed }'

find engine agents analysis sim -name '*.[ch]' -exec awk -v games="$games" "$rules" {} + >&2
