#!/usr/bin/env bash
# Builds the last release from the repository's history, and runs it beside this one.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
release=a54959fa1d28c9e2a1aec9bd5b422c4746fabd22
folder=$PWD/build/released/$release
export RELEASED_PROGRAM=$folder/build/noguess

if [[ ! -x $RELEASED_PROGRAM ]]; then
  mkdir -p "$folder"
  git archive "$release" | tar -x -C "$folder"
  # Unoptimised, which builds faster.
  cmake -S "$folder" -B "$folder/build" -G Ninja -DCMAKE_BUILD_TYPE=None >/dev/null
  cmake --build "$folder/build" -j "$(nproc)" --target noguess
fi
PYTHONPATH=$PWD/tests/e2e:$PWD/tests/check /usr/bin/python3 -B -m unittest discover -v -s tests/upgrade
