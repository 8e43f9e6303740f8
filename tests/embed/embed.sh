#!/usr/bin/env bash
# Builds and runs the outside project both ways, with gRPC and Protobuf out of reach; then programs in C,
# against the installed library and against its packages; then C#, Java and the wheel with the standalone
# library. The manual's examples are among them.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build_and_play() {
  cmake -S "$root/tests/embed" -B "$work/$1" -G Ninja --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_gRPC=ON -DCMAKE_DISABLE_FIND_PACKAGE_Protobuf=ON "${@:2}" >/dev/null
  cmake --build "$work/$1" | { grep -v '^\[' || true; }
  "$work/$1/game"
  echo "$1: the outside project won its game"
}

example() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/d;p}" "$root/docs/embedding.md"; }

# run_c PREFIX SOURCE [FLAGS...]
run_c() {
  local flags
  export PKG_CONFIG_PATH
  PKG_CONFIG_PATH=$(dirname "$(find "$1" -name noguess.pc)")
  read -ra flags < <(pkg-config --cflags --libs noguess)
  cc -std=c99 -pedantic -Wall -Wextra -Werror "${@:2}" "${flags[@]}" -o "$work/program"
  LD_LIBRARY_PATH=$(pkg-config --variable=libdir noguess) "$work/program"
}

cmake --install "$root/build/release" --prefix "$work/prefix" >/dev/null
"$work/prefix/bin/noguess" --version
# No public header may need one that is not installed.
find "$work/prefix/include" -name '*.h' -printf '#include "%P"\n' >"$work/headers.cc"
example cpp >"$work/example.cc"
example c >"$work/example.c"
build_and_play find_package -DCMAKE_PREFIX_PATH="$work/prefix" -DMORE_SOURCES="$work/headers.cc" -DEXAMPLES="$work"
"$work/find_package/cpp_example" | grep -F ' is safe'
"$work/find_package/c_example" | grep -oF KIND_GUESS_FREE
cmake -S "$root/tests/embed" -B "$work/with_openssl" -G Ninja -DNOGUESS_SOURCE="$root" >/dev/null
build_and_play FetchContent -DNOGUESS_SOURCE="$root" -DNOGUESS_USE_OPENSSL=OFF -DCMAKE_DISABLE_FIND_PACKAGE_OpenSSL=ON

localedef -i de_DE -f ISO-8859-15 "$work/with_comma"
LOCPATH=$work run_c "$work/prefix" "$root/tests/embed/interface_test.c" -fsanitize=address,undefined
(cd "$root/build/release" && cpack -B "$work/debs" >/dev/null)
for package in noguess libnoguess1 libnoguess-dev; do dpkg-deb -x "$work/debs/$package"_*.deb "$work/unpacked"; done
grep -F 'ExecStart="/usr/bin/noguess" serve' "$work/unpacked/usr/lib/systemd/system/noguess.service"
"$work/unpacked/usr/bin/noguess" --version
run_c "$work/unpacked" "$work/example.c" | grep -oF KIND_GUESS_FREE

mkdir "$work/mono"
cp "$root/build/release/standalone/libnoguess.so" "$work/mono"
needed=$(readelf -d "$work/mono/libnoguess.so" | grep -oP 'Shared library: \[\K[^.]+' | grep -vxE 'libm|libc|ld-linux.*' || true)
[[ -z $needed ]] || { echo "The standalone library needs $needed" >&2 && exit 1; }
mcs -warnaserror -codepage:utf8 -out:"$work/mono/Game.exe" "$root/examples/Game.cs"
mono "$work/mono/Game.exe" >"$work/mono/output"
java -cp /usr/share/java/jna.jar -Djna.library.path="$work/mono" "$root/examples/Game.java" >"$work/java_output"
for output in "$work/mono/output" "$work/java_output"; do
  grep -Fx "$("$work/prefix/bin/noguess" generate --preset expert --start 0,0 --seed démo --format code)" "$output"
  grep -F ' safe' "$output"
done
standalone=$root/build/release/standalone
cc "$work/example.c" -I"$standalone/c_include" "$standalone/libnoguess.a" -lstdc++ -lm -o "$work/static"
"$work/static" | grep -oF KIND_GUESS_FREE

cd "$work"
/usr/bin/python3 -m venv environment
environment/bin/pip install -q --no-index "$root/build/wheels/noguess-$("$work/prefix/bin/noguess" --version | cut -d ' ' -f 2)"-py3-none-linux_*.whl
example python >example.py
environment/bin/python example.py | grep -F ' safe'
mypy --strict --python-executable environment/bin/python example.py
mypy --strict --python-executable environment/bin/python -p noguess
PYTHONPATH=$root/tests/e2e environment/bin/python -B -c 'import golden, noguess, sys
print(golden.check_package(noguess, sys.argv[1]), "golden boards agree in", noguess.__file__)' "$root/build/release/noguess"
