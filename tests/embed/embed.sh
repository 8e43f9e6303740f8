#!/usr/bin/env bash
# Builds and runs the outside project both ways, with gRPC and Protobuf out of reach.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build_and_play() {
  cmake -S "$root/tests/embed" -B "$work/$1" -G Ninja --no-warn-unused-cli -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 \
    -DCMAKE_DISABLE_FIND_PACKAGE_gRPC=ON -DCMAKE_DISABLE_FIND_PACKAGE_Protobuf=ON "${@:2}" >/dev/null
  cmake --build "$work/$1" | { grep -v '^\[' || true; }
  "$work/$1/game"
  echo "$1: the outside project won its game"
}

cmake --install "$root/build/release" --prefix "$work/prefix" >/dev/null
"$work/prefix/bin/noguess" --version
# No public header may need one that is not installed.
find "$work/prefix/include" -name '*.h' -printf '#include "%P"\n' >"$work/headers.cc"
build_and_play find_package -DCMAKE_PREFIX_PATH="$work/prefix" -DMORE_SOURCES="$work/headers.cc"
build_and_play FetchContent -DNOGUESS_SOURCE="$root"
