# What install.sh and uninstall.sh share. Run alone, it only checks the places.
# shellcheck shell=sh

refuse() {
    printf '%s\n' "$1" >&2
    exit 2
}

for place in "$BINDIR" "$LIBDIR" "$INCLUDEDIR" "$DATADIR"; do
    case $place in
    /*) ;;
    *) refuse "$place is not an absolute path; write PREFIX like /usr/local or \"\$HOME/.local\"" ;;
    esac
done

# One spelling for each place, so that PREFIX=/opt/x uninstalls what PREFIX=/opt/x/ installed.
tidy() {
    printf '%s\n' "$1" | sed 's|//*|/|g; s|/$||'
}

PREFIX=$(tidy "$PREFIX")
BINDIR=$(tidy "$BINDIR")
LIBDIR=$(tidy "$LIBDIR")
INCLUDEDIR=$(tidy "$INCLUDEDIR")
DATADIR=$(tidy "$DATADIR")

# A line for each file that was installed, and one that ends in / for each folder that was made.
# shellcheck disable=SC2034
list=$DATADIR/playtest/installed.txt

# Fails before the first change, unless the folder or its nearest parent can be written.
require_writable() {
    parent=$DESTDIR$1/
    while [ ! -e "$parent" ]; do
        parent=$(dirname "$parent")
    done
    [ -w "$parent" ] || refuse "You may not write to $parent; use sudo, or PREFIX=\"\$HOME/.local\""
}

# Only where the loader looks, and only if its cache is ours to write.
refresh_loader() {
    case $DESTDIR:$LIBDIR in
    :/lib* | :/usr/lib* | :/usr/local/lib*)
        [ "$(id -u)" -ne 0 ] || [ ! -x /sbin/ldconfig ] || /sbin/ldconfig
        ;;
    esac
}
