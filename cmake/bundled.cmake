# The libraries that go inside a standalone C library and the npm package, from their source. It makes
# the same targets as their own packages would.

include(FetchContent)
if(DEFINED ENV{XDG_CACHE_HOME})
  set(downloads "$ENV{XDG_CACHE_HOME}/noguess/downloads")
elseif(DEFINED ENV{HOME})
  set(downloads "$ENV{HOME}/.cache/noguess/downloads")
else()
  set(downloads "${CMAKE_BINARY_DIR}/downloads")
endif()
set(NOGUESS_DOWNLOADS "${downloads}" CACHE PATH "Where the three archives are kept. With them there, no network is needed")

# From Debian, whose archive keeps a file for good.
function(noguess_fetch name path hash)
  file(LOCK "${NOGUESS_DOWNLOADS}/${name}.lock" GUARD FUNCTION)
  FetchContent_Declare(${name}
    URL https://deb.debian.org/debian/pool/main/${path} https://archive.debian.org/debian/pool/main/${path}
    URL_HASH SHA256=${hash} DOWNLOAD_DIR "${NOGUESS_DOWNLOADS}" DOWNLOAD_EXTRACT_TIMESTAMP ON
    SOURCE_SUBDIR not_its_own_build)
  FetchContent_MakeAvailable(${name})
  set(${name} "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()
noguess_fetch(abseil_source a/abseil/abseil_20220623.1.orig.tar.gz abfe2897f3a30edaa74bc34365afe3c2a3cd012091a97dc7e008f7016adcd5fe)
noguess_fetch(json_source n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
noguess_fetch(utf8_source u/utfcpp/utfcpp_4.0.5.orig.tar.gz ffc668a310e77607d393f3c18b32715f223da1eac4c4d6e0579a11df8e6b59cf)

set(notices "${CMAKE_BINARY_DIR}/THIRD_PARTY_NOTICES")
file(WRITE "${notices}" "The library holds code of these projects.\n")
function(noguess_add_notice name file)
  file(READ "${file}" text)
  file(APPEND "${notices}" "\n\n==== ${name} ====\n\n${text}")
endfunction()
noguess_add_notice(Abseil "${abseil_source}/LICENSE")
noguess_add_notice("JSON for Modern C++" "${json_source}/LICENSE.MIT")
noguess_add_notice(UTF8-CPP "${utf8_source}/LICENSE")

add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE "${json_source}/include")
add_library(utf8cpp::utf8cpp INTERFACE IMPORTED)
target_include_directories(utf8cpp::utf8cpp INTERFACE "${utf8_source}/source")

# Only the files of Abseil that the C interface links. Its own build takes ten times as long.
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
  # Some linkers want these even though nothing that is kept calls them.
  set(native base/internal/strerror base/internal/throw_delegate base/internal/unscaledcycleclock container/internal/raw_hash_set
    hash/internal/city hash/internal/hash hash/internal/low_level_hash strings/internal/cord_rep_btree_navigator
    strings/internal/cord_rep_btree_reader strings/internal/str_format/output strings/internal/utf8 strings/string_view)
  list(APPEND units native)
endif()

add_library(abseil STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_LIST_DIR}/abseil_stand_ins.cc")
foreach(unit IN LISTS units)
  list(TRANSFORM ${unit} REPLACE ".+" "${abseil_source}/absl/\\0.cc" OUTPUT_VARIABLE files)
  target_sources(abseil PRIVATE ${files})
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
endforeach()
set_target_properties(abseil PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_options(abseil PRIVATE -w -Os)
target_include_directories(abseil SYSTEM PUBLIC "${abseil_source}")
foreach(name civil_time cord flat_hash_set function_ref inlined_vector int128 status statusor str_format strings synchronization time)
  add_library(absl::${name} ALIAS abseil)
endforeach()
