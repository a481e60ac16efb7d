#!/bin/sh
# Builds a Debian package of what `make installable` built. It needs no root.
# Usage: packaging/deb.sh FOLDER     install.mk passes the product in the environment
set -eu
umask 022
export LC_ALL=C

# A package's maintainer is whoever builds it, as with Debian's own tools.
name=${DEBFULLNAME:-$(git config user.name 2>/dev/null || id -u -n)}
address=${DEBEMAIL:-$(git config user.email 2>/dev/null || echo "$(id -u -n)@$(uname -n)")}
maintainer="$name <$address>"
architecture=$(dpkg-architecture -q DEB_HOST_ARCH)
libdir=/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)
package=$1/playtest_${VERSION}_$architecture.deb

# The same commit and maintainer give the same package.
: "${SOURCE_DATE_EPOCH:=$(git log -1 --format=%ct 2>/dev/null || date +%s)}"
export SOURCE_DATE_EPOCH

# dpkg-shlibdeps wants the layout of a source package.
work=$1/deb
root=$work/debian/playtest
doc=$root/usr/share/doc/playtest

lay_out() {
    DESTDIR=$root PREFIX=/usr BINDIR=/usr/bin LIBDIR=$libdir INCLUDEDIR=/usr/include \
        DATADIR=/usr/share packaging/install.sh >/dev/null
    # dpkg keeps its own list of files.
    rm -r "$root/usr/share/playtest"

    strip -R .comment -R .note --strip-unneeded "$root/usr/bin/playtest" "$root$libdir/$SONAME"
    strip -R .comment -R .note --strip-debug -D "$root$libdir/libplaytest.a"
    mv "$doc/LICENSE" "$doc/copyright"
    printf 'playtest (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
        "$VERSION" "$VERSION" "$maintainer" "$(date -u -R -d "@$SOURCE_DATE_EPOCH")" >"$doc/changelog"
    gzip -9 -n "$doc/changelog" "$root/usr/share/man/man1/playtest.1"
    install -D -m 644 packaging/debian/lintian-overrides "$root/usr/share/lintian/overrides/playtest"
}

find_depends() {
    printf 'Source: playtest\n\nPackage: playtest\nArchitecture: any\n' >"$work/debian/control"
    (cd "$work" && dpkg-shlibdeps -O debian/playtest/usr/bin/playtest "debian/playtest$libdir/$SONAME")
}

describe() {
    size=$(du -s -k --apparent-size "$root" | cut -f 1)
    mkdir "$root/DEBIAN"
    echo "libplaytest ${SONAME##*.} playtest (>= $VERSION)" >"$root/DEBIAN/shlibs"
    echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
    (cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
    depends=$(find_depends)
    cat - packaging/debian/control >"$root/DEBIAN/control" <<END
Package: playtest
Version: $VERSION
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $size
Depends: ${depends#shlibs:Depends=}
END
}

rm -rf "$work"
lay_out
describe
dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
rm -rf "$work"
printf 'Built %s, with %s as its maintainer\n' "$package" "$maintainer"
