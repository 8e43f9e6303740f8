find_package(GTest CONFIG REQUIRED)

set(not_fuzzed $<$<BOOL:${NOGUESS_BUILD_FUZZERS}>:-fno-sanitize=fuzzer-no-link>)

add_library(test_support STATIC support/brute_force.cc)
target_compile_options(test_support PRIVATE ${not_fuzzed})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC noguess_solver_types GTest::gmock_main)

# noguess_add_tests(LAYER PATTERNS... [EXCEPT PATTERNS...]): the program LAYER_tests, from the files
# PATTERN_test.cc. It sees only what its layer does.
function(noguess_add_tests layer)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "EXCEPT")
  list(TRANSFORM tests_UNPARSED_ARGUMENTS APPEND _test)
  noguess_find_sources(files ${tests_UNPARSED_ARGUMENTS})
  foreach(other IN LISTS tests_EXCEPT)
    list(REMOVE_ITEM files "${CMAKE_CURRENT_SOURCE_DIR}/${other}_test.cc")
  endforeach()
  set(name ${layer}_tests)
  add_executable(${name} ${files})
  target_link_libraries(${name} PRIVATE noguess_${layer} test_support)
  # One unit for each, as GoogleTest's headers cost more than the tests.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${NOGUESS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> ${not_fuzzed})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

set(solver_types solver/bits solver/cell_set solver/deadline solver/game solver/geometry solver/grid solver/language solver/patch)
noguess_add_tests(solver_types ${solver_types})
noguess_add_tests(solver_simd solver/simd/*)
noguess_add_tests(solver_prover solver/prover/*)
noguess_add_tests(solver_teacher solver/teacher/*)
noguess_add_tests(solver_sieve solver/sieve/*)
noguess_add_tests(solver_kernels solver/kernels/*)
# Its emulated AVX-512 passes wide vectors only within one file.
target_compile_options(solver_kernels_tests PRIVATE -Wno-psabi)
noguess_add_tests(solver_calls solver/* EXCEPT ${solver_types})
add_test(NAME solver_kernels_tests_portable COMMAND solver_kernels_tests)
set_tests_properties(solver_kernels_tests_portable PROPERTIES ENVIRONMENT NOGUESS_SIMD=portable)

set(generator_types generator/digest generator/order generator/syllabus)
noguess_add_tests(generator_types ${generator_types})
noguess_add_tests(generator_search generator/search/*)
noguess_add_tests(generator_v1 generator/v1/*)
noguess_add_tests(generator_v2 generator/v2/*)
noguess_add_tests(generator_v3 generator/v3/*)
noguess_add_tests(generator_calls generator/* EXCEPT ${generator_types})

if(NOT NOGUESS_BUILD_SERVICE)
  return()
endif()

foreach(folder calls c io formats store service client server/grpc server/http server cli)
  cmake_path(GET folder FILENAME layer)
  noguess_add_tests(api_${layer} api/${folder}/*)
  target_compile_options(api_${layer}_tests PRIVATE -O0)
endforeach()

# Debian's own Python is the one that has its gRPC package.
find_program(NOGUESS_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB suites CONFIGURE_DEPENDS e2e/test_*.py)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME ${name} COMMAND "${NOGUESS_PYTHON}" -B -m unittest ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/e2e")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "NOGUESS_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
endforeach()
# The longest starts first, so that no core waits for it at the end.
set_tests_properties(test_specification2 PROPERTIES COST 1000)

if(NOGUESS_BUILD_FUZZERS)
  # Coverage of sets and cascades would only reward huge boards, which are slow and find nothing new.
  target_compile_options(noguess_solver_types PRIVATE ${not_fuzzed} -O2)
  # Optimising these with the sanitizers takes far longer than it saves.
  foreach(layer store service client dispatch grpc http server cli)
    target_compile_options(noguess_api_${layer} PRIVATE -O0)
  endforeach()
  add_executable(fuzz fuzz/fuzz.cc)
  target_link_libraries(fuzz PRIVATE noguess_api_server noguess_api_c)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  add_executable(fuzz_readers fuzz/fuzz_readers.cc)
  target_link_libraries(fuzz_readers PRIVATE noguess_api_formats)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  return()
endif()

set_target_properties(make_openapi PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME openapi_is_current
  COMMAND sh -c [["$0" | diff "$1" - || { echo "Mend this with ./run openapi"; exit 1; }]]
          $<TARGET_FILE:make_openapi> "${PROJECT_SOURCE_DIR}/api/web/openapi.json")

find_package(benchmark CONFIG REQUIRED)
add_executable(library_bench EXCLUDE_FROM_ALL bench/library_bench.cc)
target_link_libraries(library_bench PRIVATE noguess_generator benchmark::benchmark)
add_executable(stirred_longer EXCLUDE_FROM_ALL bench/stirred_longer.cc)
target_link_libraries(stirred_longer PRIVATE noguess_generator)
add_executable(grpc_load EXCLUDE_FROM_ALL bench/grpc_load.cc)
target_link_libraries(grpc_load PRIVATE noguess_api_client)
add_executable(engines_soak EXCLUDE_FROM_ALL soak/engines_soak.cc)
target_link_libraries(engines_soak PRIVATE noguess_generator)
add_executable(orders_soak EXCLUDE_FROM_ALL soak/orders_soak.cc)
target_include_directories(orders_soak PRIVATE .)
target_link_libraries(orders_soak PRIVATE noguess_generator)
# Never linked here; they are listed so that the checks know how to compile them.
add_library(fuzz_object OBJECT EXCLUDE_FROM_ALL fuzz/fuzz.cc fuzz/fuzz_readers.cc)
set_target_properties(fuzz_object PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fuzz_object PRIVATE noguess_api_server noguess_api_c)

if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  add_library(tsan_mutex STATIC check/tsan_mutex.cc)
  target_link_libraries(tsan_mutex PRIVATE absl::synchronization)
  file(READ check/tsan_mutex.cc source)
  string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${source}")
  list(TRANSFORM wrapped REPLACE "__wrap_" "LINKER:--wrap=")
  target_link_options(tsan_mutex INTERFACE ${wrapped})
  target_link_libraries(noguess_generator_calls INTERFACE tsan_mutex)
endif()
