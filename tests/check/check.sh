#!/usr/bin/env bash
# One step of ./run check, which has built what the step needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
export PYTHONPATH=$root/tests/e2e
PATH=$root/tests/browser/node_modules/.bin:$PATH:${XDG_CACHE_HOME:-$HOME/.cache}/noguess/tools/bin

sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

# The files in the list are older than these checks, and stay as they are.
lint_python() {
  local files=() source_files=()
  mapfile -d '' files < <(sources '*.py' | grep -zvxFf tests/check/unlinted_python.txt)
  black --check --quiet --diff --line-length 100 "${files[@]}"
  flake8 --max-line-length 100 --extend-ignore E203 "${files[@]}"
  mapfile -t source_files < <(printf '%s\n' "${files[@]}" | grep -vE '^(tests|api/python/noguess)/')
  # The step embed checks the package, where it has its generated file.
  ((${#source_files[@]} == 0)) || mypy --strict --cache-dir build/mypy "${source_files[@]}"
}

end_to_end() { NOGUESS_BUILD=$root/build/$1 /usr/bin/python3 -m unittest "${@:2}"; }

echo "== $1"
case $1 in
  lint)
    sources '*.c' '*.cc' '*.h' | xargs -0 clang-format --dry-run --Werror
    sources '*.sh' run .ci/run deploy/debian/post* deploy/debian/prerm | xargs -0 shellcheck -x
    lint_python
    eslint --config tests/browser/eslint.config.js --max-warnings 0 api examples tests/bench tests/browser
    tsc --project tests/browser/tsconfig.json
    ;;
  alone) /usr/bin/python3 tests/check/compile_alone.py build/alone ;;
  newest) end_to_end newest test_grpc test_standards test_http ;;
  tidy)
    # From version 22 on it skips the system's headers, which makes it three times as fast. It borrows
    # the compiler's sanitizer headers, and GCC 12's library calls a function that it has deprecated.
    run-clang-tidy-22 -p build/tsan -quiet -j "$(nproc)" -extra-arg=-fno-sanitize=thread -extra-arg=-Wno-deprecated-declarations \
      -extra-arg="-idirafter$(clang -print-resource-dir)/include" '^(?!.*/generated/)' >build/tsan/tidy.log 2>&1 || {
      grep -E -A3 'error|warning:' build/tsan/tidy.log
      exit 1
    }
    # That build leaves this file out, so it borrows the flags of one beside it.
    clang-tidy-22 -quiet -p build/tsan -extra-arg=-fno-sanitize=thread api/io/system_posix.cc
    clang-tidy-22 -quiet -checks=-readability-identifier-naming tests/embed/*.c -- -std=c99 -Ibuild/tsan/c_include
    ;;
  services)
    /usr/bin/python3 -m unittest discover -v -s tests/check
    ;;
  browser)
    node --test tests/browser/*.test.js
    ;;
  wasm)
    node --test tests/browser/npm/*.test.js
    ;;
  embed) tests/embed/embed.sh ;;
  asan)
    tests/fuzz/fuzz.sh -seed=1 -runs=8000 &
    trap wait EXIT
    end_to_end asan test_http test_grpc test_clients test_editors
    wait "$!"
    tests/fuzz/fuzz_readers.sh -seed=1 -runs=3000
    ;;
  units)
    ctest --test-dir build/asan -j "$(nproc)" --output-on-failure --no-tests=error -R '_tests$'
    ;;
  tsan)
    # gRPC is not built for the sanitizer, so the server is driven over HTTP.
    export TSAN_OPTIONS="halt_on_error=1 suppressions='$root/tests/check/tsan_suppressions.txt'"
    for layer in store service dispatch; do "build/tsan/tests/api_${layer}_tests" --gtest_brief=1; done
    build/tsan/tests/generator_packs_tests --gtest_brief=1 --gtest_filter='RunInOrder.*:Pack.Sorted*'
    end_to_end tsan test_http.Concurrency test_reloads.UnderLoad
    ;;
  *)
    echo "There is no step $1. There are lint, services, browser, embed, wasm, newest, tsan, tidy, asan, alone and units." >&2
    exit 2
    ;;
esac
