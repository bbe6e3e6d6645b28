#!/bin/bash
# Prints the seconds of `--lines` on a million 8-puzzles, those of jq on its output, and the KiB that
# `--lines` held. Each is the median of three runs.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$PUZZLED_BINARY" sliding generate --count 1000000 --seed 1 | grep -o '\[\[[^"]*\]\]' >"$folder/boards"
for _ in 1 2 3; do
    /usr/bin/time -a -o "$folder/ours" -f '%e %M' "$PUZZLED_BINARY" sliding solve --lines "$folder/boards" >"$folder/replies"
    /usr/bin/time -a -o "$folder/theirs" -f %e jq -c . "$folder/replies" >"$folder/copy"
done
[ "$(grep -c '"optimal":true' "$folder/replies")" = 1000000 ]
median() { cut -d' ' -f"$2" "$folder/$1" | sort -n | sed -n 2p; }
echo "$(median ours 1) $(median theirs 1) $(median ours 2)"
