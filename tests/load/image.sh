#!/bin/bash
# Builds the real Dockerfile, runs the image, and asks it for a solution. Uses Docker where an
# engine runs; otherwise buildah, as root, on a Debian base that debootstrap makes.
set -euo pipefail

image=puzzled-test
port=${IMAGE_PORT:-18080}
scratch=$(mktemp -d)

with_docker() {
    docker build -t $image .
    container=$(docker run -d --read-only --cap-drop ALL -p "127.0.0.1:$port:9000" $image --port 9000)
    trap 'docker rm -f "$container" >/dev/null; rm -rf "$scratch"' EXIT
    inside() { docker exec "$container" "$@"; }
    command_in() { docker run --rm -i $image "$@"; }
    inspect() { docker image inspect $image; }
    size() { docker image inspect --format '{{.Size}}' $image; }
}

with_buildah() {
    sh .ci/need image
    export BUILDAH_ISOLATION=chroot
    buildah() { command buildah --storage-driver vfs --root "$scratch/root" --runroot "$scratch/run" "$@"; }
    trap 'kill ${runner:+"$runner"} 2>/dev/null; wait; rm -rf "$scratch"' EXIT
    debootstrap --variant=minbase bookworm "$scratch/debian" >"$scratch/debootstrap.log"
    base=$(buildah from scratch)
    buildah add -q "$base" "$scratch/debian" /
    buildah commit -q --rm "$base" puzzled-base
    buildah bud --pull-never --format docker --build-arg BASE=puzzled-base -t $image .
    container=$(buildah from --pull-never $image)
    inside() { buildah run --env "PORT=$port" "$container" -- "$@"; }
    command_in() { inside /usr/bin/puzzled "$@"; }
    inspect() { buildah inspect --type image --format '{{printf "%s" .Config}}' $image; }
    size() { du -sb "$(buildah mount "$container")" | cut -f1; }
    (exec buildah --storage-driver vfs --root "$scratch/root" --runroot "$scratch/run" \
        run --env "PORT=$port" "$container" -- /usr/bin/puzzled) &
    runner=$!
}

expect() {
    grep -q -- "$2" <<<"$3" || { echo "FAILED: $1, in: $3" >&2 && exit 1; }
    echo "ok: $1"
}

if docker info >/dev/null 2>&1; then with_docker; else with_buildah; fi

ask() { curl -sS --retry 30 --retry-all-errors --retry-delay 1 "http://127.0.0.1:$port$1" "${@:2}"; }
expect "it solves a puzzle" '"steps":3' "$(ask /v1/sliding/solve -d '1 2 3 x 4 6 7 5 8')"
expect "it draws a PNG" image/png "$(ask '/v1/pegs/draw?hole=5&format=png' -d '' -o /dev/null -w '%{content_type}')"
expect "it serves the playground" '<title>' "$(ask /)"
expect "its health check passes" healthy "$(inside /usr/bin/puzzled --healthcheck && echo healthy)"
expect "it runs a command" '"steps":2' "$(printf 'S.\n.G\n' | command_in maze solve)"
settings=$(inspect)
expect "it serves unless told otherwise" '"Cmd": *\[' "$settings"
expect "it declares that check" --healthcheck "$settings"
expect "it runs as a user" '"User": *"65532' "$settings"
expect "it listens on every address" PUZZLED_HOST=0.0.0.0 "$settings"
megabytes=$(($(size) / 1000000))
expect "it holds $megabytes MB, under 25" small "$( ((megabytes < 25)) && echo small)"
