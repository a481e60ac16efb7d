#!/bin/sh
# Installs what is missing on Debian and Ubuntu; elsewhere, or with --check, says what it is.
# Usage: tools/setup.sh [--check] GROUP...     where a group is build, test, browser, fuzz, lint, mpi, deb or ci
#
# Each need is tested by using it, so a tool or library from any source counts.
set -eu

: "${CC:=cc}" "${CXX:=g++}" "${FUZZ_CC:=clang}" "${PKG_CONFIG:=pkg-config}"

has_command() {
    command -v "$1"
}

has_library() {
    "$PKG_CONFIG" --exists "$1"
}

has_python_module() {
    /usr/bin/python3 -c "import $1"
}

# Usage: links HEADER COMPILER [FLAG...]
links() {
    header=$1
    shift
    printf '#include <%s>\nint main(void) { return 0; }\n' "$header" | "$@" -x c - -o /dev/null
}

# Usage: links_a_fuzzer COMPILER...     libFuzzer brings its own main
links_a_fuzzer() {
    printf '#include <omp.h>\nint LLVMFuzzerTestOneInput(void) { return 0; }\n' |
        "$@" -fopenmp -fsanitize=fuzzer,address,undefined -x c - -o /dev/null
}

# Usage: finds_cxx_header HEADER COMPILER...
finds_cxx_header() {
    header=$1
    shift
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$header" | "$@" -x c++ -E -
}

# Usage: need PACKAGES PROBE...     prints the packages if the probe fails
need() {
    packages=$1
    shift
    "$@" >/dev/null 2>&1 || echo "$packages"
}

# shellcheck disable=SC2086 # CC may be a command with arguments.
missing_for_build() {
    case $CC in
    *clang*) need 'clang libc6-dev libomp-dev' links omp.h $CC -fopenmp ;;
    *) need 'gcc libc6-dev' links stdio.h $CC -fopenmp ;;
    esac
    need make has_command make
    need pkg-config has_command "$PKG_CONFIG"
    need libjansson-dev has_library jansson
    need libxxhash-dev has_library libxxhash
    need libzstd-dev has_library libzstd
    need libluajit-5.1-dev has_library luajit
    need libmicrohttpd-dev has_library libmicrohttpd
    need libcsv-dev links csv.h $CC
}

# shellcheck disable=SC2086 # CXX may be a command with arguments.
missing_for_test() {
    need libcmocka-dev has_library cmocka
    need g++ finds_cxx_header cstdint $CXX
    need libpcg-cpp-dev finds_cxx_header pcg_random.hpp $CXX
    need jq has_command jq
    need parallel has_command parallel
    need zstd has_command zstd
    need python3 has_command python3
    need stockfish env PATH="$PATH:/usr/games" sh -c 'command -v stockfish'
}

missing_for_browser() {
    need chromium has_command chromium
    need chromium-driver has_command chromedriver
    need python3-selenium has_python_module selenium
}

# shellcheck disable=SC2086 # FUZZ_CC may be a command with arguments.
missing_for_fuzz() {
    need 'clang libclang-rt-dev libomp-dev g++' links_a_fuzzer $FUZZ_CC
    need llvm has_command llvm-symbolizer
    need llvm has_command llvm-cov
}

missing_for_lint() {
    need clang-format has_command clang-format
    need clang-tidy has_command clang-tidy
    need 'clang libomp-dev' links omp.h clang -fopenmp
    need shellcheck has_command shellcheck
    need flake8 has_python_module flake8
    need mypy has_python_module mypy
    need eslint has_command eslint
    need node-typescript has_command tsc
    need lua-check has_command luacheck
}

missing_for_mpi() {
    need libopenmpi-dev has_library ompi-c
    need openmpi-bin has_command mpirun
}

missing_for_deb() {
    need dpkg-dev has_command dpkg-shlibdeps
}

missing_for_ci() {
    need 'gcc libc6-dev' links stdio.h gcc -fopenmp -fsanitize=address,undefined
    need 'clang libomp-dev' links omp.h clang -fopenmp
    need python3-jsonschema has_python_module jsonschema
    need python3-pandas has_python_module pandas
    need python3-scipy has_python_module scipy
    need python3-statsmodels has_python_module statsmodels
    need git has_command git
    need lintian has_command lintian
    need man-db has_command man
    need zsh has_command zsh
    need fish has_command fish
}

missing_packages() {
    for group in "$@"; do
        "missing_for_$group"
    done | tr ' ' '\n' | sort -u | paste -s -d ' ' -
}

# A library's probe also fails while the compiler or pkg-config is missing.
not_installed() {
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            echo "$package"
    done | paste -s -d ' ' -
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

can_install() {
    [ -f /etc/debian_version ] && has_command apt-get >/dev/null &&
        { [ "$(id -u)" -eq 0 ] || has_command sudo >/dev/null; }
}

install_packages() {
    echo "Installing missing packages: $*"
    # One unreachable source fails the update, though the packages may be in the others.
    as_root apt-get update -qq || echo "apt-get update failed; trying the lists at hand" >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

give_up() {
    echo "playtest needs these, as Debian names them: $1" >&2
    echo "$2" >&2
    exit 1
}

check_only=false
if [ "${1-}" = --check ]; then
    check_only=true
    shift
fi
for group in "${@:-none}"; do
    case $group in
    build | test | browser | fuzz | lint | mpi | deb | ci) ;;
    *)
        echo "usage: $0 [--check] build|test|browser|fuzz|lint|mpi|deb|ci..." >&2
        exit 2
        ;;
    esac
done

missing=$(missing_packages "$@")
[ -n "$missing" ] || exit 0
if "$check_only"; then
    give_up "$missing" "Install them, or on Debian or Ubuntu run: $0 $*"
fi
can_install || give_up "$missing" "Install them with your system's package manager, and try again."

# shellcheck disable=SC2086 # A list of words.
wanted=$(not_installed $missing)
# shellcheck disable=SC2086
[ -z "$wanted" ] || install_packages $wanted

missing=$(missing_packages "$@")
[ -z "$missing" ] || give_up "$missing" "They are installed but do not work with CC=$CC CXX=$CXX."
