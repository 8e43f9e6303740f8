#!/usr/bin/env bash
# Builds each release from the repository's history, and runs it beside this one.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

for release in 1.0.0=a54959f 1.1.0=1277b3e; do
  folder=$PWD/build/released/${release%=*}
  export RELEASED_PROGRAM=$folder/build/noguess
  if [[ ! -x $RELEASED_PROGRAM ]]; then
    mkdir -p "$folder"
    git archive "${release#*=}" | tar -x -C "$folder"
    # Unoptimised, which builds faster.
    cmake -S "$folder" -B "$folder/build" -G Ninja -DCMAKE_BUILD_TYPE=None >/dev/null
    cmake --build "$folder/build" -j "$(nproc)" --target noguess
  fi
  echo "== Release ${release%=*}"
  PYTHONPATH=$PWD/tests/e2e:$PWD/tests/check /usr/bin/python3 -B -m unittest discover -v -s tests/upgrade
done
