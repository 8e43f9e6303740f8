#!/usr/bin/env bash
# arm64.sh PACKAGES...: builds the program for arm64 against those packages, and runs the solver's
# tests and the golden boards under qemu-user.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
build=$PWD/build/arm64
sysroot=$build/sysroot

# The packages are only unpacked, so the machine needs no second architecture.
if [[ ! -e $sysroot/complete ]]; then
  mkdir -p "$build/apt/lists/partial" "$build/apt/archives/partial" "$sysroot"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
    -o Dir::State="$build/apt" -o Dir::State::status=/dev/null -o Dir::Cache="$build/apt" -o Debug::NoLocking=1)
  "${apt[@]}" update
  "${apt[@]}" install -y --download-only --no-install-recommends "$@"
  for package in "$build"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$sysroot"; done
  find "$sysroot" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
    ln -sfn "$sysroot$(readlink "$link")" "$link"
  done
  touch "$sysroot/complete"
fi

export QEMU_LD_PREFIX=$sysroot PKG_CONFIG_SYSROOT_DIR=$sysroot
export PKG_CONFIG_LIBDIR=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig
cmake --preset release -B "$build" --log-level=WARNING -DNOGUESS_BUILD_TESTS=ON -DNOGUESS_STANDALONE=OFF \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  -DCMAKE_SYSROOT="$sysroot" -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY \
  -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64 >/dev/null
solver_tests=(ctest --test-dir "$build" -R '^solver_.*_tests$')
mapfile -t programs < <("${solver_tests[@]}" -N | awk '/Test +#/ { print $3 }')
cmake --build "$build" -j "$(nproc)" --target noguess "${programs[@]}"
"${solver_tests[@]}" -j "$(nproc)" --output-on-failure --no-tests=error

mkdir -p "$build/emulated"
printf '#!/usr/bin/env bash\nexec qemu-aarch64 %q "$@"\n' "$build/noguess" >"$build/emulated/noguess"
chmod +x "$build/emulated/noguess"
cd tests/e2e
NOGUESS_BUILD=$build/emulated /usr/bin/python3 -B -m unittest -v -k golden test_compat test_compat2 test_compat3 test_compat4
