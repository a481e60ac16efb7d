#!/bin/sh
# Shows that the guards and the test tally can fail, by planting one violation at a time.
set -eu

tools=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Usage: expect pass|TEXT COMMAND...     TEXT must be in what the failing command prints
expect() {
    wanted=$1
    shift
    if output=$("$@" 2>&1); then
        [ "$wanted" != pass ] || return 0
    elif [ "$wanted" != pass ]; then
        case $output in *"$wanted"*) return 0 ;; esac
    fi
    printf '%s\nexpected: %s\nfound: %s\n' "$*" "$wanted" "${output:-pass}" >&2
    exit 1
}

# Usage: include FILE HEADER
include() {
    rm -rf tree
    mkdir -p tree/engine/chess tree/engine/go tree/agents/chess tree/analysis tree/sim
    echo "#include $2" >"tree/$1"
    "$tools/check-imports.sh" tree
}

expect pass include sim/run.c '"analysis/tally.h"'
expect pass include sim/run.c '"agents/seat.h"'
expect pass include sim/catalogue.c '"engine/chess/chess.h"'
expect pass include agents/chess/player.c '"engine/chess/chess.h"'
expect pass include agents/seat.c '"agents/seat.h"'
expect pass include engine/game.c '<sys/types.h>'
expect 'engine may not import agents' include engine/game.c '"agents/agent.h"'
expect 'engine may not import sim' include engine/chess/move.h '<sim/run.h>'
expect 'agents may not import analysis' include agents/greedy.c '"analysis/tally.h"'
expect 'analysis may not import agents' include analysis/tally.c '"agents/agent.h"'
expect 'sim may not import tests' include sim/run.c '"tests/toy.h"'
expect 'may import chess' include agents/greedy.c '"engine/chess/chess.h"'
expect 'may import chess' include agents/greedy.c '"agents/chess/player.h"'
expect 'may import chess' include analysis/tally.c '"engine/chess/chess.h"'
expect 'may import chess' include sim/run.c '"engine/chess/chess.h"'
expect 'may import go' include engine/chess/move.c '"engine/go/go.h"'
expect 'inside its seat' include agents/chess/player.c '"agents/seat.h"'
expect 'plain path' include agents/greedy.c '"seat.h"'
expect 'plain path' include engine/game.c '"engine/../sim/run.h"'

# Usage: engine_code DEFINITIONS
engine_code() {
    {
        printf '#include <%s.h>\n' assert stdio stdlib string time
        echo "$1"
    } | ${CC:-cc} -x c -c - -o planted.o
    "$tools/check-purity.sh" planted.o
}

expect pass engine_code 'const char *const words[] = {"a"}; void *f(void) { return malloc(1); }'
expect 'uses puts' engine_code 'int f(void) { return puts("a"); }'
expect 'uses time' engine_code 'long f(void) { return time(NULL); }'
expect 'uses getenv' engine_code 'char *f(void) { return getenv("A"); }'
expect 'uses exit' engine_code 'void f(void) { exit(1); }'
expect 'uses rand' engine_code 'int f(void) { return rand(); }'
expect 'uses __assert' engine_code 'void f(int a) { assert(a); }'
expect 'uses json_dumpf' engine_code 'int json_dumpf(void); int f(void) { return json_dumpf(); }'
expect 'uses pt_run' engine_code 'int pt_run(void); int f(void) { return pt_run(); }'
expect 'writable global' engine_code 'int total = 1;'
expect 'writable global' engine_code 'const char *words[] = {"a"};'
expect 'writable global' engine_code '_Thread_local int total;'
expect 'writable global' engine_code 'int f(void) { static int calls; return calls++; }'

# Usage: manual TEXT [COMMENT]     TEXT goes into the README, and COMMENT into a source file
manual() {
    rm -rf tree
    mkdir -p tree/docs
    printf '# Top\n\n%b\n' "$1" >tree/README.md
    printf '# With --set, or a.b\n## Twice\n## Twice\n~~~\n# Code\n~~~\n' | tr '~' '\140' >tree/docs/a.md
    echo "${2:-}" >tree/source.c
    /usr/bin/python3 -B "$tools/check_links.py" tree tree/source.c
}

expect pass manual '[a](docs/a.md#with---set-or-ab) [b](docs/a.md#twice-1) [c](#top) ![d](docs)' 'See docs/a.md.'
expect pass manual '[a](docs/a.md) [b](https://example.org/b.md) \0140list[c](d)\0140'
expect 'README.md:4: there is no' manual '[a](docs/a.md) [two\nlines](docs/b.md)'
expect 'no heading #twice-2' manual '[a](docs/a.md#twice-2)'
expect 'no heading #code' manual '[a](docs/a.md#code)'
expect 'no heading #twice' manual '[a](docs/a.md) [b](#twice)'
expect 'no links lead here' manual 'No link.'
expect 'source.c:1: there is no' manual '[a](docs/a.md)' 'See docs/b.md.'

# Usage: test_program OUTPUT STATUS
test_program() {
    printf '#!/bin/sh\nprintf "%s"\nexit %d\n' "$1" "$2" >program
    chmod +x program
    "$tools/run-test.sh" ./program result
    "$tools/tally-tests.sh" result
}

one_passes='[ RUN      ] a\n[       OK ] a\n'
expect pass test_program "$one_passes" 0
expect '1 passed, 1 failed' test_program "$one_passes" 1
expect '1 passed, 1 failed' test_program "${one_passes}[ RUN      ] b\n" 0
expect '0 passed, 1 failed' test_program '' 0
expect '0 passed, 1 failed' "$tools/tally-tests.sh" never-built.result
