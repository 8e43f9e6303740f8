# The files of Abseil 20220623 that the module links, in a few units. Its own build takes ten times as long.

set(base base/internal/cycleclock base/internal/low_level_alloc base/internal/raw_logging base/internal/spinlock
  base/internal/spinlock_wait base/internal/sysinfo base/internal/thread_identity
  profiling/internal/exponential_biased synchronization/internal/create_thread_identity
  synchronization/internal/per_thread_sem synchronization/internal/waiter synchronization/mutex time/clock time/duration)
set(strings strings/ascii strings/charconv strings/escaping strings/internal/charconv_bigint strings/internal/charconv_parse
  strings/internal/escaping strings/internal/memutil strings/str_cat strings/str_replace strings/str_split)
set(format strings/internal/str_format/arg strings/internal/str_format/bind strings/internal/str_format/extension
  strings/internal/str_format/float_conversion strings/internal/str_format/parser numeric/int128 strings/numbers)
set(status status/status status/status_payload_printer status/statusor strings/cord strings/internal/cord_internal
  strings/internal/cordz_functions strings/internal/cordz_handle strings/internal/cordz_info)
set(trees strings/internal/cord_rep_btree strings/internal/cord_rep_consume strings/internal/cord_rep_crc)
set(rings strings/internal/cord_rep_ring)

add_library(abseil STATIC)
foreach(unit base strings format status trees rings)
  list(TRANSFORM ${unit} REPLACE ".+" "${DEPENDENCIES}/abseil/absl/\\0.cc" OUTPUT_VARIABLE files)
  target_sources(abseil PRIVATE ${files})
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
endforeach()
set_target_properties(abseil PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(abseil SYSTEM PUBLIC "${DEPENDENCIES}/abseil")
target_compile_options(abseil PRIVATE -w -Os)
foreach(name civil_time cord flat_hash_set function_ref inlined_vector int128 status statusor str_format strings synchronization time)
  add_library(absl::${name} ALIAS abseil)
endforeach()
