# The files of Abseil 20220623 in NOGUESS_ABSEIL_SOURCE that the C interface links, as the library
# abseil. Its own build takes ten times as long.

set(base base/internal/cycleclock base/internal/low_level_alloc base/internal/raw_logging base/internal/spinlock
  base/internal/spinlock_wait base/internal/sysinfo base/internal/thread_identity
  profiling/internal/exponential_biased synchronization/internal/create_thread_identity
  synchronization/internal/per_thread_sem synchronization/internal/waiter synchronization/mutex time/clock time/duration)
set(strings strings/ascii strings/charconv strings/escaping strings/internal/charconv_bigint strings/internal/charconv_parse
  strings/internal/escaping strings/internal/memutil strings/match strings/str_cat strings/str_replace strings/str_split)
set(format strings/internal/str_format/arg strings/internal/str_format/bind strings/internal/str_format/extension
  strings/internal/str_format/float_conversion strings/internal/str_format/parser numeric/int128 strings/numbers)
set(status status/status status/status_payload_printer status/statusor strings/cord strings/internal/cord_internal
  strings/internal/cordz_functions strings/internal/cordz_handle strings/internal/cordz_info)
set(trees strings/internal/cord_rep_btree strings/internal/cord_rep_consume strings/internal/cord_rep_crc)
set(rings strings/internal/cord_rep_ring)
set(units base strings format status trees rings)
if(NOT EMSCRIPTEN)
  set(native base/internal/throw_delegate base/internal/unscaledcycleclock container/internal/raw_hash_set hash/internal/hash
    strings/internal/utf8 strings/string_view)
  set(stacks debugging/stacktrace debugging/internal/address_is_readable debugging/internal/elf_mem_image
    debugging/internal/vdso_support debugging/internal/demangle debugging/symbolize)
  list(APPEND units native stacks)
endif()

add_library(abseil STATIC EXCLUDE_FROM_ALL)
foreach(unit IN LISTS units)
  list(TRANSFORM ${unit} REPLACE ".+" "${NOGUESS_ABSEIL_SOURCE}/absl/\\0.cc" OUTPUT_VARIABLE files)
  target_sources(abseil PRIVATE ${files})
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
endforeach()
set_target_properties(abseil PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_options(abseil PRIVATE -w -Os)
