#!/bin/sh
# Removes what install.sh listed. A folder stays if it now holds something else.
set -eu
export LC_ALL=C
# shellcheck source=packaging/places.sh
. "$(dirname "$0")/places.sh"

if [ ! -f "$DESTDIR$list" ]; then
    printf 'Nothing to uninstall: there is no %s\n' "$DESTDIR$list"
    exit 0
fi

require_writable "${list%/*}"

# In reverse order a folder follows all that is in it.
entries=$(sort -r -u "$DESTDIR$list")

# The list goes last, so that a failure can be tried again.
printf '%s\n' "$entries" | grep -v -x -F "$list" | grep -v '/$' | while IFS= read -r file; do
    rm -f "$DESTDIR$file"
done
rm "$DESTDIR$list"
printf '%s\n' "$entries" | grep '/$' | while IFS= read -r folder; do
    rmdir "$DESTDIR$folder" 2>/dev/null || true
done
refresh_loader
printf 'Uninstalled playtest from %s\n' "$DESTDIR${PREFIX:-/}"
