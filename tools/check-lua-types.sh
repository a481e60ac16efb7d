#!/bin/sh
# Runs the Lua language server's type check on each FOLDER, which has its own .luarc.json.
# Usage: tools/check-lua-types.sh BUILD FOLDER...
#
# Debian has no package of the server. It comes from PATH, or else micromamba installs it in BUILD.
# With neither, the check is skipped with a notice; or fails, if CI is set.
set -eu

version=3.17.1
mkdir -p "$1"
build=$(cd "$1" && pwd)
shift
PATH=$PATH:$build/lua-language-server/bin

has_command() {
    command -v "$1" >/dev/null
}

if ! has_command lua-language-server && has_command micromamba; then
    echo "Installing lua-language-server $version in $build"
    micromamba create --yes --quiet --prefix "$build/lua-language-server" --channel conda-forge \
        "lua-language-server=$version" || echo "micromamba could not install it." >&2
fi
if ! has_command lua-language-server; then
    echo "Lua's types were NOT checked: put lua-language-server $version on PATH," \
        "or micromamba, which installs it from conda-forge." >&2
    [ -z "${CI-}" ]
    exit
fi

status=0
for folder in "$@"; do
    said=$build/lint/lua/said.txt
    mkdir -p "${said%/*}"
    if ! lua-language-server --check "$folder" --checklevel Warning \
        --logpath "$build/lint/lua/log" --metapath "$build/lint/lua/meta" >"$said" 2>&1; then
        # It draws colours and a progress bar even in a file.
        tr '\r' '\n' <"$said" | sed "s/$(printf '\033')\[[0-9]*m//g" |
            grep -v -e '^[>=]* [0-9]*/[0-9]*' -e '^ *$' >&2
        status=1
    fi
done
exit "$status"
