# What install.sh and uninstall.sh share.
# shellcheck shell=sh

for place in "$BINDIR" "$LIBDIR" "$INCLUDEDIR" "$DATADIR"; do
    case $place in
    /*) ;;
    *)
        echo "$place is not an absolute path; write PREFIX like /usr/local or \"\$HOME/.local\"" >&2
        exit 2
        ;;
    esac
done

# A line for each file that was installed, and one that ends in / for each folder that was made.
# shellcheck disable=SC2034
list=$DATADIR/playtest/installed.txt

# Only where the loader looks, and only if its cache is ours to write.
refresh_loader() {
    case $DESTDIR:$LIBDIR in
    :/lib* | :/usr/lib* | :/usr/local/lib*)
        [ "$(id -u)" -ne 0 ] || [ ! -x /sbin/ldconfig ] || /sbin/ldconfig
        ;;
    esac
}
