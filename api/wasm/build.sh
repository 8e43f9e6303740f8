#!/usr/bin/env bash
# Builds the npm package as build/wasm/noguess-VERSION.tgz, and fetches the tools that it needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
build=$root/build/wasm
cache=${XDG_CACHE_HOME:-$HOME/.cache}/noguess
emscripten=$cache/emscripten
dependencies=$cache/wasm-dependencies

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

# The source of Debian's Abseil lies beside its package.
gather_dependencies() {
  [[ -e $dependencies/complete ]] && return
  local package
  package=$(apt-get download --print-uris libabsl-dev | cut -d "'" -f 2) || true
  if [[ -z $package ]]; then
    echo "apt does not know where Debian's Abseil is. Run apt-get update, and this again." >&2
    exit 1
  fi
  mkdir -p "$dependencies/abseil" "$dependencies/include"
  /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${package%/*}/abseil_20220623.1.orig.tar.gz" \
    "$dependencies/abseil.tar.gz" SHA256:abfe2897f3a30edaa74bc34365afe3c2a3cd012091a97dc7e008f7016adcd5fe
  tar -xzf "$dependencies/abseil.tar.gz" -C "$dependencies/abseil" --strip-components=1
  ln -sf /usr/include/nlohmann /usr/include/utf8cpp "$dependencies/include/"
  touch "$dependencies/complete"
}

compile() (
  PATH=$emscripten/bin:$PATH
  local launcher=()
  command -v ccache >/dev/null && launcher=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  export CCACHE_BASEDIR=$root
  [[ -f $build/module/build.ninja ]] || emcmake cmake -S api/wasm -B "$build/module" -G Ninja --log-level=ERROR \
    -DCMAKE_BUILD_TYPE=Release -DDEPENDENCIES="$dependencies" "${launcher[@]}" >/dev/null
  cmake --build "$build/module" -j "$(nproc)" >&2
)

write_notices() {
  local source file
  source=$(dirname "$(readlink -f "$emscripten/bin/emcc")")
  echo "The WebAssembly module holds code of these projects."
  for file in "Abseil:$dependencies/abseil/LICENSE" "JSON for Modern C++:/usr/share/doc/nlohmann-json3-dev/copyright" \
    "UTF8-CPP:/usr/share/doc/libutfcpp-dev/copyright" "Emscripten:$source/LICENSE" \
    "libc++, libc++abi and compiler-rt:$source/system/lib/libcxx/LICENSE.TXT" "musl:$source/system/lib/libc/musl/COPYRIGHT"; do
    printf '\n\n==== %s ====\n\n' "${file%%:*}"
    cat "${file#*:}"
  done
}

pack() {
  mkdir -p "$build/package"
  cd "$build/package"
  cp -p "$root"/api/wasm/package/* .
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts >&2
  printf 'export default "%s";\n' "$(zopfli -c ../module/noguess.wasm | base64 -w 0)" >module.js
  write_notices >THIRD_PARTY_NOTICES
  node "$root/api/wasm/local_messages.mjs" "$root/api/server/web/openapi.json" >messages.json
  node_modules/.bin/openapi-typescript messages.json --root-types --root-types-no-schema-prefix -o messages.d.ts >&2
  rm -f index.d.ts game.d.ts engine.d.ts error.d.ts ../noguess-*.tgz
  node_modules/.bin/tsc
  echo "$build/$(npm pack --silent --pack-destination ..)"
}

install_emscripten
gather_dependencies
compile
pack
