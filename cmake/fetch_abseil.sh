#!/usr/bin/env bash
# Prints the folder with the source of Debian's Abseil, which it fetches from beside its package.
set -euo pipefail
folder=${XDG_CACHE_HOME:-$HOME/.cache}/noguess/abseil
mkdir -p "$folder"
exec 9<"$folder"
flock 9
if [[ ! -e $folder/complete ]]; then
  package=$(apt-get download --print-uris libabsl-dev | cut -d "'" -f 2) || true
  if [[ -z $package ]]; then
    echo "apt does not know where Debian's Abseil is. Run apt-get update, and this again." >&2
    exit 1
  fi
  /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${package%/*}/abseil_20220623.1.orig.tar.gz" \
    "$folder/source.tar.gz" SHA256:abfe2897f3a30edaa74bc34365afe3c2a3cd012091a97dc7e008f7016adcd5fe >&2
  tar -xzf "$folder/source.tar.gz" -C "$folder" --strip-components=1
  touch "$folder/complete"
fi
echo "$folder"
