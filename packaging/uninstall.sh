#!/bin/sh
# Removes what install.sh listed. A folder stays if it now holds something else.
set -eu
export LC_ALL=C
# shellcheck source=packaging/places.sh
. "$(dirname "$0")/places.sh"

if [ ! -f "$DESTDIR$list" ]; then
    echo "Nothing to uninstall: there is no $DESTDIR$list"
    exit 0
fi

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
echo "Uninstalled playtest from $DESTDIR$PREFIX"
