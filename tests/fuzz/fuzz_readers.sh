#!/usr/bin/env bash
# Runs each reader's fuzzer from its seeds, with any options of libFuzzer. A finding is left in build/asan.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
corpus=build/asan/reader-corpus

if [[ ${1-} != --one ]]; then
  PYTHONPATH=tests/e2e /usr/bin/python3 -B tests/fuzz/reader_seeds.py "$corpus"
  find "$corpus" -mindepth 1 -maxdepth 1 -printf '%f\0' | sort -z | xargs -0 -P "$(nproc)" -I TARGET tests/fuzz/fuzz_readers.sh --one TARGET "$@"
  exit
fi
log=build/asan/fuzz-$2.log
# The entropic schedule would take as long as the readers do.
if NOGUESS_FUZZ=$2 build/asan/tests/fuzz_readers "$corpus/$2" -entropic=0 -max_len=1024 -timeout=5 -malloc_limit_mb=64 \
  -artifact_prefix="build/asan/$2-" "${@:3}" 2>"$log"; then
  echo "$2: $(tail -n 1 "$log")"
else
  tail -n 60 "$log"
  exit 1
fi
