#!/bin/sh
# Fills a folder with all that the image holds: `image-root.sh PROGRAM FOLDER [EMBEDDED_FILE...]`.
# Each Debian package that a library or an embedded file comes from brings its licence notice, and
# its record in var/lib/dpkg/status.d, where vulnerability scanners look.
set -eu

program=$1 root=$2
shift 2

# dpkg knows a file by one of its names, with or without /usr.
package_of() {
    real=$(realpath "$1")
    found=$(dpkg-query -S "$real" 2>/dev/null || dpkg-query -S "${real#/usr}")
    echo "${found%%: *}"
}

install -D -s "$program" "$root/usr/bin/puzzled"
mkdir -p "$root/var/lib/dpkg/status.d"
libraries=$(ldd "$program" | grep -o '/[^ ]*')
# shellcheck disable=SC2086 # one word a library
cp --parents -L -t "$root" $libraries /etc/os-release /etc/debian_version /usr/share/common-licenses/*
for file in $libraries /etc/debian_version "$@"; do
    package=$(package_of "$file")
    name=${package%%:*}
    dpkg-query -s "$package" >"$root/var/lib/dpkg/status.d/$name"
    install -D -m 644 "/usr/share/doc/$name/copyright" "$root/usr/share/doc/$name/copyright"
done
