#!/usr/bin/env bash
# Builds the npm package as build/wasm/noguess-VERSION.tgz, and fetches the tools that it needs.
# With --fetch, it only installs Emscripten.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
build=$root/build/wasm
emscripten=${XDG_CACHE_HOME:-$HOME/.cache}/noguess/emscripten

# Debian 12's Emscripten is too old for C++20.
install_emscripten() {
  [[ -x $emscripten/bin/emcmake ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "Put micromamba on the PATH, to install Emscripten 3.1.58 from conda-forge into $emscripten." >&2
    exit 1
  fi
  echo "Installing Emscripten from conda-forge into $emscripten" >&2
  micromamba create -y -q -p "$emscripten" -c conda-forge emscripten=3.1.58
}

compile() (
  PATH=$emscripten/bin:$PATH
  local launcher=()
  command -v ccache >/dev/null && launcher=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  export CCACHE_BASEDIR=$root
  [[ -f $build/module/build.ninja ]] || emcmake cmake -S api/wasm -B "$build/module" -G Ninja --log-level=ERROR \
    -DCMAKE_BUILD_TYPE=Release "${launcher[@]}" >/dev/null
  cmake --build "$build/module" -j "$(nproc)" >&2
)

write_notices() {
  local source file
  source=$(dirname "$(readlink -f "$emscripten/bin/emcc")")
  cat "$build/module/THIRD_PARTY_NOTICES"
  for file in "Emscripten:$source/LICENSE" \
    "libc++, libc++abi and compiler-rt:$source/system/lib/libcxx/LICENSE.TXT" "musl:$source/system/lib/libc/musl/COPYRIGHT"; do
    printf '\n\n==== %s ====\n\n' "${file%%:*}"
    cat "${file#*:}"
  done
}

pack() {
  mkdir -p "$build/package"
  cd "$build/package"
  cp -p "$root"/api/wasm/package/* .
  cp -pr "$root/solver/messages" .
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts >&2
  printf 'export default "%s";\n' "$(zopfli -c ../module/noguess.wasm | base64 -w 0)" >module.js
  write_notices >THIRD_PARTY_NOTICES
  node "$root/api/wasm/local_messages.mjs" "$root/api/web/openapi.json" >messages.json
  node_modules/.bin/openapi-typescript messages.json --root-types --root-types-no-schema-prefix -o messages.d.ts >&2
  rm -f index.d.ts game.d.ts engine.d.ts error.d.ts next_board.d.ts ../noguess-*.tgz
  node_modules/.bin/tsc
  rm engine.d.ts next_board.d.ts
  echo "$build/$(npm pack --silent --pack-destination ..)"
}

mkdir -p "$build"
exec 9<"$build"
flock 9
install_emscripten
[[ ${1-} != --fetch ]] || exit 0
compile
pack
