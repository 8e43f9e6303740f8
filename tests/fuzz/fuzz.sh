#!/usr/bin/env bash
# Runs the fuzzer from the seeds, with any options of libFuzzer. A finding is left in build/asan.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
corpus=build/asan/corpus
mkdir -p "$corpus"
count=0
while IFS= read -r line; do
  count=$((count + 1))
  [[ $line == \#* ]] || printf '%b' "$line" >"$corpus/seed-$count"
done <tests/fuzz/seeds.txt
status=0
build/asan/tests/fuzz "$corpus" -max_len=2048 -timeout=10 -artifact_prefix=build/asan/ "$@" 2>build/asan/fuzz.log || status=$?
tail -n $((status == 0 ? 2 : 60)) build/asan/fuzz.log
exit "$status"
