#!/usr/bin/env bash
# standalone.sh FOLDER JOBS [all | TARGET]: builds the standalone C library. With no target it is for this
# system, in FOLDER. The others are made by Zig, in build/standalone. For each it prints the platform of
# its wheel, and its folder.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$2
wanted=${3-}

# Our name, Zig's, and Python's.
targets='linux-x86_64 x86_64-linux-gnu.2.17 manylinux2014_x86_64
linux-arm64 aarch64-linux-gnu.2.17 manylinux2014_aarch64
windows-x86_64 x86_64-windows-gnu win_amd64
macos-x86_64 x86_64-macos.11.0 macosx_11_0_x86_64
macos-arm64 aarch64-macos.11.0 macosx_11_0_arm64'

# build FOLDER [CMAKE OPTIONS]
build() {
  [[ -f $1/build.ninja ]] || cmake -S "$root" -B "$1" -G Ninja --log-level=ERROR -DNOGUESS_STANDALONE=ON \
    -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' "${@:2}" >/dev/null
  cmake --build "$1" -j "$jobs" --target noguess_c noguess_c_static >&2
}

# deliver BUILT ZIG_TARGET FOLDER. The static library takes in Zig's C++ runtime, as the shared one does.
deliver() {
  local library runtime own
  mkdir -p "$3/include/noguess"
  cp "$root/api/c/noguess.h" "$3/include/noguess"
  for library in "$1"/*noguess.{so,dylib,dll,dll.a}; do [[ ! -f $library ]] || cp "$library" "$3"; done
  echo 'int main() { try { throw 0; } catch (...) {} }' >"$1/probe.cc"
  runtime=$(ZIG_VERBOSE_LINK=1 zig c++ -target "$2" -O2 -s "$1/probe.cc" -o "$1/probe" 2>&1 |
    grep -oE '/[^ ]*/(lib)?(c\+\+|c\+\+abi|unwind)\.(a|lib)' | sort -u)
  rm -f "$3/libnoguess.a"
  # shellcheck disable=SC2086
  zig ar qcsL "$3/libnoguess.a" "$1/libnoguess.a" $runtime
  # MinGW's C library has its own, and that one works.
  [[ $2 != *windows* ]] || zig ar ds "$3/libnoguess.a" cxa_thread_atexit.obj
  own=$(dirname "$(readlink -f "$(command -v zig)")")/../lib/zig
  {
    cat "$1/THIRD_PARTY_NOTICES"
    printf '\n\n==== libc++, libc++abi and libunwind ====\n\n'
    cat "$own/libcxx/LICENSE.TXT"
    [[ $2 != *windows* ]] || { printf '\n\n==== MinGW-w64 ====\n\n' && cat "$own/libc/mingw/COPYING"; }
  } >"$3/THIRD_PARTY_NOTICES"
}

if [[ -z $wanted ]]; then
  build "$1"
  echo "host $1"
  exit
fi
if [[ $wanted != all ]] && ! cut -d ' ' -f 1 <<<"$targets" | grep -qxF -- "$wanted"; then
  echo "There is no target $wanted. There are all, $(cut -d ' ' -f 1 <<<"$targets" | xargs | sed 's/ /, /g')." >&2
  exit 2
fi
while read -r name zig_target platform; do
  [[ $wanted == all || $wanted == "$name" ]] || continue
  built=$root/build/zig/$name
  build "$built" --toolchain "$root/cmake/zig.cmake" -DZIG_TARGET="$zig_target" </dev/null
  deliver "$built" "$zig_target" "$root/build/standalone/$name" </dev/null
  echo "$platform $root/build/standalone/$name"
done <<<"$targets"
