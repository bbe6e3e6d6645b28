#!/bin/sh
# Prints the given files as the C table that assets.h declares.
set -eu

echo '#include "server/assets.h"'
index=0
for file in "$@"; do
    echo "static const unsigned char file_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo 'const Asset ASSETS[] = {'
index=0
for file in "$@"; do
    echo "{\"/${file#server/web/}\", file_$index, sizeof file_$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
