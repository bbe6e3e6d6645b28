#!/bin/sh
# Runs a command with a .NET SDK: `with-dotnet.sh FOLDER COMMAND...`. Uses the one on the PATH, or
# else installs one into FOLDER through micromamba.
set -eu
folder=$1
shift

if ! dotnet --list-sdks 2>/dev/null | grep -Eq '^([89]|[1-9][0-9])\.'; then
    export DOTNET_ROOT="$folder/lib/dotnet"
    if [ ! -x "$DOTNET_ROOT/dotnet" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs the .NET SDK, version 8 or later: put its 'dotnet' on the PATH." >&2
            echo "Where there is micromamba, it is installed for you." >&2
            exit 1
        fi
        echo "Installing the .NET SDK into $folder with micromamba"
        micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge dotnet=8
    fi
    PATH=$DOTNET_ROOT:$PATH
fi

# The invariant culture needs no ICU library.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_GENERATE_ASPNET_CERTIFICATE=false
exec "$@"
