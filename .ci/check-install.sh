#!/bin/sh
# Fails unless what `make install` and `make deb` give, from a clone of HEAD, works without the
# checkout. All goes in a scratch folder, and nothing is installed on this machine.
# Usage: .ci/check-install.sh PROGRAM     whose results the installed ones have to equal
set -eu

source=$(realpath "$(dirname "$0")/..")
reference=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export LC_ALL=C

fail() {
    echo "$*" >&2
    exit 1
}

# Unoptimised, since that builds in a third of the time and must play the same games.
in_clone() {
    make -C clone QUIET=1 WERROR=1 CFLAGS=-O0 "$@"
}

# Usage: build OUTPUT PKG_CONFIG_FLAGS COMPILER_WORD...     a shell reads pkg-config's escapes
build() {
    output=$1 wanted=$2
    shift 2
    eval "cc -Wall -Wextra -Werror \"\$@\" $(eval "pkg-config $wanted playtest") -o $output"
}

# Usage: check_symbols LIBDIR
check_symbols() {
    nm -D --defined-only -j "$1/libplaytest.so" | diff "$scratch/symbols.txt" -
    nm -g --defined-only -j "$1/libplaytest.a" | diff "$scratch/symbols.txt" -
    readelf -d "$1/libplaytest.so" | grep -q 'soname: \[libplaytest\.so\.1\]' || fail 'no soname'
    if nm -D -u -j "$1/libplaytest.so" | grep -E '^(exit|abort|sigaction|stdout|printf|puts)@'; then
        fail 'the library may exit, print or take a signal'
    fi
}

# Usage: check_use NAME PREFIX LIBDIR     with pkg-config set up to find it
check_use() (
    mkdir "$1"
    cd "$1"
    PATH=$2/bin:$PATH examples=$2/share/doc/playtest/examples
    check_symbols "$3"
    [ "$(playtest --version)" = "playtest $(pkg-config --modversion playtest)" ] || fail 'version'

    playtest run talisman --games 100 --seed 7 >report.txt 2>&1
    diff -r -q ../results results
    playtest new my-game --from card-game >/dev/null 2>&1
    playtest run my-game --games 20 >/dev/null 2>&1

    build game.so --cflags -shared -fPIC "$examples/tictactoe_game.c"
    build agent.so --cflags -shared -fPIC "$examples/rollout_plugin.c"
    playtest run ./game.so --agent plugin:./agent.so --agent random --games 100 --seed 1 --json \
        2>/dev/null | jq -e '.agents[0].win_rate > 0.6' >/dev/null

    build batch '--cflags --libs' "$examples/batch.c"
    ldd batch | grep -q -F "$3/libplaytest.so.1" || fail 'batch does not use the shared library'
    ./batch | cmp - ../batch.json
    # glibc warns that a static program's dlopen needs the same glibc at run time.
    build static '--static --cflags --libs' -static "$examples/batch.c" 2>static.log ||
        fail "$(cat static.log)"
    ./static | cmp - ../batch.json

    build steps '--cflags --libs' -std=c99 -Wpedantic ../steps.c
    ./steps | grep -q '^finished' || fail "the manual's example does not finish its game"
    build steps++ '--cflags --libs' -x c++ ../steps.c
)

# Usage: offers SHELL FILE LINE WORD...
offers() {
    "$source/tests/install/complete.sh" "$1" "$2" "$3" | sed 's/=$//' >offered
    asked="$1 after '$3'"
    shift 3
    for word in "$@"; do
        grep -q -x -F -e "$word" offered || fail "$asked does not offer $word"
    done
}

flags_of() {
    "$reference" "$1" --help | sed -n '/^Flags:/,/^Examples:/s/^  \(--[a-z-]*\).*/\1/p'
}

# shellcheck disable=SC2046,SC2086 # Lists of words.
check_completion() {
    offers "$1" "$2" 'playtest ' $commands
    offers "$1" "$2" 'playtest run ' talisman chess batch.json
    offers "$1" "$2" 'playtest run pig --log ' none moves events
    offers "$1" "$2" 'playtest run pig --agent ' mcts heuristic
    offers "$1" "$2" 'playtest run pig --patch ' batch.json
    for command in $commands; do
        offers "$1" "$2" "playtest $command --" $(flags_of "$command")
    done
}

check_manual() {
    MANWIDTH=200 man --warnings -l "$1" >manual.txt 2>warnings.txt
    [ ! -s warnings.txt ] || fail "$(cat warnings.txt)"
    for command in $commands; do
        for flag in $(flags_of "$command"); do
            sed -n "/^   $command\$/,/^   [a-z]/p" manual.txt | grep -q -E -e "^ +$flag( |\$)" ||
                fail "the manual page lacks $command $flag"
        done
    done
}

"$reference" run talisman --games 100 --seed 7 >/dev/null 2>&1
"$reference" run talisman --games 200 --seed 7 --set characters.wizard.craft=6 --agent heuristic \
    --agent random --out batch-run --json >batch.json 2>/dev/null
# shellcheck disable=SC2016 # Markdown's fences.
sed -n '/^## Steps/,/^```$/p' "$source/docs/c-library.md" | sed '1,/^```c$/d; $d' >steps.c
sed -n 's/^c playtest\.h .*\(playtest_[a-z_]*\)(.*/\1/p' "$source/tests/surface/promised.txt" |
    sort >symbols.txt
commands=$("$reference" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
[ -n "$(flags_of "${commands%%[!a-z]*}")" ] || fail 'cannot read the help'

echo 'From a clone'
git clone -q "file://$source" clone 2>/dev/null
prefix="$scratch/Ann's games, #1"
mkdir -p "$prefix/bin" "$prefix/share"
touch "$prefix/share/other"
find "$prefix" | sort >before
if in_clone install PREFIX=relative 2>said.txt || ! grep -q 'not an absolute path' said.txt; then
    fail 'a relative PREFIX is not refused'
fi
in_clone install PREFIX="$prefix/"
in_clone install PREFIX="$prefix/"
in_clone install DESTDIR="$scratch/stage" PREFIX=/opt/playtest
grep -q -x prefix=/opt/playtest stage/opt/playtest/lib/pkgconfig/playtest.pc
in_clone install DESTDIR="$scratch/stage" PREFIX=/usr/lib/playtest
grep -q -e -rpath stage/usr/lib/playtest/lib/pkgconfig/playtest.pc || fail 'no run path'
in_clone deb DEBFULLNAME="Install check" DEBEMAIL=check@example.org
[ -z "$(git -C clone status --porcelain)" ] || fail 'the build changed the clone'

mv clone away
PKG_CONFIG_PATH=$prefix/lib/pkgconfig check_use installed "$prefix" "$prefix/lib"
check_completion bash "$prefix/share/bash-completion/completions/playtest"
check_completion zsh "$prefix/share/zsh/site-functions/_playtest"
check_completion fish "$prefix/share/fish/vendor_completions.d/playtest.fish"

echo 'From the package'
lintian --fail-on error,warning away/build/playtest_*.deb
for package in libc6 libgomp1 libjansson4; do
    dpkg-deb --field away/build/playtest_*.deb Depends | grep -q "$package" || fail "no $package"
done
dpkg-deb --extract away/build/playtest_*.deb root
check_manual root/usr/share/man/man1/playtest.1.gz
libdir=$scratch/root/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)
PKG_CONFIG_SYSROOT_DIR=$scratch/root PKG_CONFIG_PATH=$libdir/pkgconfig LD_LIBRARY_PATH=$libdir \
    check_use packaged "$scratch/root/usr" "$libdir"

echo 'Uninstalling'
mv away clone
in_clone clean >/dev/null
in_clone uninstall PREFIX="$prefix"
find "$prefix" | sort | diff before -
in_clone uninstall DESTDIR="$scratch/stage" PREFIX=/opt/playtest
in_clone uninstall DESTDIR="$scratch/stage" PREFIX=/usr/lib/playtest
rmdir stage
