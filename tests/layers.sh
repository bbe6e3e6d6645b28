#!/bin/sh
# Fails where an include runs against the layers that docs/architecture.md describes.
set -eu

status=0
forbid() {
    pattern=$1
    shift
    if grep -rnE --include='*.[ch]' "^#include [<\"]($pattern)" "$@"; then
        echo "layers: $* must not include $pattern" >&2
        status=1
    fi
}

forbid 'tests/|png' server
forbid 'tests/|server/|microhttpd|sys/socket' api
forbid 'tests/|server/|api/|microhttpd|cJSON|png|pthread' solver
families='maze sliding snake pegs'
for own in $families core grid input draw picture; do
    for other in $families; do
        [ "$own" = "$other" ] || forbid "solver/$other/" "solver/$own"
    done
done
exit $status
