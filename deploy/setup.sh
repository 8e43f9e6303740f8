# shellcheck shell=bash disable=SC2034,SC2154
# Where ./run gets its compiler and libraries. It reads this file, and has set `root`.
# A Mac's own Bash is version 3, so this and the main commands keep to that.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/noguess
debian=$(sed -n 's/^PRETTY_NAME="Debian GNU.Linux \(1[23]\) .*/\1/p' /etc/os-release 2>/dev/null) || true
from=${NOGUESS_FROM:-${debian:+apt}}
case ${from:=conda} in
  apt | system) main=release ;;
  conda) main=conda ;;
  *)
    echo "NOGUESS_FROM is apt, conda or system, and not $from." >&2
    exit 2
    ;;
esac

boost_packages=(libboost-dev libboost-url-dev)
[[ $debian != 12 ]] || boost_packages=(libboost1.81-dev libboost-url1.81-dev)
build_packages=(g++ cmake ninja-build pkg-config libabsl-dev "${boost_packages[@]}" libcli11-dev libgrpc++-dev libicu-dev
  libpq-dev libprotobuf-dev libpugixml-dev libsqlite3-dev libssl-dev libutfcpp-dev nlohmann-json3-dev prometheus-cpp-dev
  protobuf-compiler protobuf-compiler-grpc tzdata zlib1g-dev)
test_packages=(libbenchmark-dev libgmock-dev libgtest-dev openssl python3 python3-grpcio python3-protobuf sgt-puzzles
  util-linux)
python=/usr/bin/python3

is_installed() {
  # Some builds of Node.js bring their own npm.
  [[ $1 == npm ]] && command -v npm >/dev/null && return
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# locked NAME COMMAND... One command of that name runs at a time.
locked() (
  mkdir -p "$root/build"
  exec 9>"$root/build/$1.lock"
  if command -v flock >/dev/null; then flock 9; fi
  "${@:2}" 9>&-
)

need() {
  local package missing=() as_root=
  if [[ -z $debian || $from == system ]]; then
    echo "Nothing is installed with apt here. You need the likes of: $*" >&2
    return
  fi
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=sudo
  fi
  echo "Installing with ${as_root:+sudo }apt-get: ${missing[*]}" >&2
  locked apt $as_root env DEBIAN_FRONTEND=noninteractive sh -c \
    'apt-get update -qq && apt-get install -y -qq --no-install-recommends "$@"' sh "${missing[@]}" >&2 </dev/null
}

# conda_create NAME ARGUMENTS... Makes the environment $cache/NAME from conda-forge, unless it is there
# from the same arguments and file. One that was cut short is made again.
conda_create() {
  local prefix=$cache/$1 recipe tool
  if [[ $2 == -f ]]; then recipe=$(cat "$3"); else recipe=${*:2}; fi
  [[ $(cat "$prefix/recipe" 2>/dev/null) != "$recipe" ]] || return 0
  if ! tool=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "Install micromamba, mamba or conda, and put it on the PATH: ./run then takes the rest from conda-forge." >&2
    exit 1
  fi
  echo "Installing from conda-forge into $prefix: ${*:2}" >&2
  rm -rf "$prefix"
  if [[ $2 == -f ]]; then
    "$tool" env create -y -q -p "$prefix" "${@:2}" >&2 </dev/null || exit
  else
    "$tool" create -y -q -p "$prefix" --override-channels -c conda-forge "${@:2}" >&2 </dev/null || exit
  fi
  echo "$recipe" >"$prefix/recipe"
}

use_conda() {
  [[ ${CONDA_PREFIX-} != "$cache/environment" ]] || return 0
  locked environment conda_create environment -f "$root/deploy/environment.yml"
  export CONDA_PREFIX=$cache/environment
  export PATH=$CONDA_PREFIX/bin:$PATH CMAKE_PREFIX_PATH=$CONDA_PREFIX CXX=$CONDA_PREFIX/bin/c++
  python=$CONDA_PREFIX/bin/python3
}

need_build() {
  case $from in
    apt) need "${build_packages[@]}" ;;
    conda) use_conda ;;
  esac
}

need_tests() {
  if [[ $from == apt ]]; then need "${build_packages[@]}" "${test_packages[@]}"; else need_build; fi
}
