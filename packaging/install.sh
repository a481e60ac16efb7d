#!/bin/sh
# Copies what `make installable` built to its places, and lists it all for uninstall.sh.
# install.mk passes the places and the product in the environment.
set -eu
umask 022
export LC_ALL=C
# shellcheck source=packaging/places.sh
. "$(dirname "$0")/places.sh"

# Only the folders that it makes are listed, so that uninstalling leaves the others.
make_folder() {
    [ ! -d "$DESTDIR$1/" ] || return 0
    make_folder "${1%/*}"
    [ ! -d "$DESTDIR$1/" ] || return 0
    mkdir "$DESTDIR$1"
    made="$made$1/
"
}

# Each is listed before it is written, so an install that fails part-way can be undone.
prepare() {
    made=
    make_folder "${1%/*}"
    printf '%s%s\n' "$made" "$1" >>"$DESTDIR$list"
}

# Usage: put MODE FILE PLACE
put() {
    prepare "$3"
    install -m "$1" "$2" "$DESTDIR$3"
}

# Usage: put_folder FOLDER PLACE
put_folder() {
    (cd "$1" && find . -type f ! -path '*/.*' ! -path '*/__pycache__/*') | while IFS= read -r file; do
        file=${file#./}
        mode=644
        [ "$(head -c 2 "$1/$file" | tr -d '\0')" != '#!' ] || mode=755
        put "$mode" "$1/$file" "$2/$file"
    done
}

# A path under the prefix is written as such, so that pkg-config can move it.
pkg_config_path() {
    # shellcheck disable=SC2016 # The variable is pkg-config's.
    case $1 in
    "$PREFIX"/*) printf '${prefix}%s' "${1#"$PREFIX"}" ;;
    *) printf %s "$1" ;;
    esac | sed "s/[ #\"'\\\\]/\\\\&/g"
}

# Outside the folders that the loader searches, a program needs to be told where the library is.
run_path() {
    # shellcheck disable=SC2016
    case $LIBDIR in
    /lib | /lib64 | /lib/*-linux-* | /usr/lib | /usr/lib64 | /usr/lib/*-linux-*) ;;
    *,*) printf ' -Xlinker -rpath=${libdir}' ;; # -Wl would split the path there
    *) printf ' -Wl,-rpath,${libdir}' ;;
    esac
}

pkg_config_file() {
    cat <<END
prefix=$(pkg_config_path "$PREFIX")
includedir=$(pkg_config_path "$INCLUDEDIR")
libdir=$(pkg_config_path "$LIBDIR")

Name: playtest
Description: Plays tabletop games with AI agents, and says what is unbalanced
Version: $VERSION
Cflags: -I\${includedir}
Libs: -L\${libdir} -lplaytest$(run_path)
Libs.private: $LIBRARY_LIBS -fopenmp -pthread
END
}

for place in "$BINDIR" "$LIBDIR" "$INCLUDEDIR" "$DATADIR"; do
    require_writable "$place"
done
[ -z "$DESTDIR" ] || mkdir -p "$DESTDIR"
prepare "$list"

put 755 "$PROGRAM" "$BINDIR/playtest"

put 644 "$DIST/$SONAME" "$LIBDIR/$SONAME"
put 644 "$DIST/libplaytest.a" "$LIBDIR/libplaytest.a"
prepare "$LIBDIR/libplaytest.so"
ln -sf "$SONAME" "$DESTDIR$LIBDIR/libplaytest.so"
prepare "$LIBDIR/pkgconfig/playtest.pc"
pkg_config_file >"$DESTDIR$LIBDIR/pkgconfig/playtest.pc"
put_folder include "$INCLUDEDIR"

# Debian's zsh looks for the completions of packages in a folder of its own.
zsh_folder=site-functions
[ "$DATADIR" != /usr/share ] || [ ! -f /etc/debian_version ] || zsh_folder=vendor-completions
put 644 "$DIST/playtest.1" "$DATADIR/man/man1/playtest.1"
put 644 "$DIST/playtest.bash" "$DATADIR/bash-completion/completions/playtest"
put 644 "$DIST/playtest.zsh" "$DATADIR/zsh/$zsh_folder/_playtest"
put 644 "$DIST/playtest.fish" "$DATADIR/fish/vendor_completions.d/playtest.fish"

put 644 README.md "$DATADIR/doc/playtest/README.md"
put 644 LICENSE "$DATADIR/doc/playtest/LICENSE"
put_folder docs "$DATADIR/doc/playtest/docs"
put_folder examples "$DATADIR/doc/playtest/examples"

sort -u -o "$DESTDIR$list" "$DESTDIR$list"
refresh_loader
printf 'Installed playtest %s in %s\n' "$VERSION" "$DESTDIR${PREFIX:-/}"
