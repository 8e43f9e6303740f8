find_package(GTest CONFIG REQUIRED)

set(not_fuzzed $<$<BOOL:${NOGUESS_BUILD_FUZZERS}>:-fno-sanitize=fuzzer-no-link>)

add_library(brute_force STATIC support/brute_clues.cc support/brute_force.cc)
target_compile_options(brute_force PRIVATE ${not_fuzzed})
target_include_directories(brute_force PUBLIC .)
target_link_libraries(brute_force PUBLIC noguess_solver_board)

# The unit tests mirror the source. Those of each layer are one program, such as solver_prover_tests.
file(GLOB_RECURSE unused_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cc)
get_property(layers GLOBAL PROPERTY NOGUESS_LAYERS)
foreach(layer IN LISTS layers)
  get_property(folders GLOBAL PROPERTY NOGUESS_FOLDERS_OF_${layer})
  list(JOIN folders "|" folders)
  set(files ${unused_tests})
  list(FILTER files INCLUDE REGEX "^(${folders})/[^/]+$")
  if(NOT files)
    continue()
  endif()
  list(REMOVE_ITEM unused_tests ${files})
  set(name ${layer}_tests)
  add_executable(${name} ${files})
  target_link_libraries(${name} PRIVATE noguess_${layer} brute_force GTest::gmock_main)
  # One unit for each, as GoogleTest's headers cost more than the tests.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${NOGUESS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage> ${not_fuzzed})
  if(layer MATCHES "^api_")
    target_compile_options(${name} PRIVATE -O0)
  else()
    target_compile_options(${name} PRIVATE -O1)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()
# Its emulated AVX-512 passes wide vectors only within one file.
target_compile_options(solver_kernels_tests PRIVATE -Wno-psabi)
add_test(NAME solver_kernels_tests_portable COMMAND solver_kernels_tests)
set_tests_properties(solver_kernels_tests_portable PROPERTIES ENVIRONMENT NOGUESS_SIMD=portable)

if(NOT NOGUESS_BUILD_SERVICE)
  return()
endif()
if(unused_tests)
  message(FATAL_ERROR "No layer has the folder of ${unused_tests}")
endif()

# The Python that came with the libraries is the one that has their gRPC package.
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
  foreach(layer geometry board)
    target_compile_options(noguess_solver_${layer} PRIVATE ${not_fuzzed} -O2)
  endforeach()
  # Optimising these with the sanitizers takes far longer than it saves.
  foreach(layer store service client dispatch grpc http server cli)
    target_compile_options(noguess_api_${layer} PRIVATE -O0)
  endforeach()
  add_executable(fuzz fuzz/fuzz.cc)
  target_link_libraries(fuzz PRIVATE noguess_api_server noguess_api_c brute_force)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  add_executable(fuzz_readers fuzz/fuzz_readers.cc)
  target_link_libraries(fuzz_readers PRIVATE noguess_api_formats)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  return()
endif()

# The Python package round this build's library. Python could not load one with a sanitizer.
set(package "${PROJECT_BINARY_DIR}/python/noguess")
file(GLOB python_files CONFIGURE_DEPENDS ../api/python/*.py ../api/python/noguess/*.py)
add_custom_command(
  OUTPUT "${package}/messages.py"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/api/python/noguess" "${package}"
  COMMAND "${CMAKE_COMMAND}" -E create_symlink $<TARGET_FILE:noguess_c> "${package}/libnoguess${CMAKE_SHARED_LIBRARY_SUFFIX}"
  COMMAND "${NOGUESS_PYTHON}" -B "${PROJECT_SOURCE_DIR}/api/python/write_messages.py" "${PROJECT_SOURCE_DIR}/api/web/openapi.json" "${package}/messages.py"
  DEPENDS ${python_files} "${PROJECT_SOURCE_DIR}/api/web/openapi.json"
  VERBATIM)
add_custom_target(python_package ALL DEPENDS "${package}/messages.py")
add_dependencies(python_package noguess_c)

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
target_link_libraries(engines_soak PRIVATE noguess_generator brute_force)
add_executable(orders_soak EXCLUDE_FROM_ALL soak/orders_soak.cc)
target_include_directories(orders_soak PRIVATE .)
target_link_libraries(orders_soak PRIVATE noguess_generator)
# Never linked here; they are listed so that the checks know how to compile them.
add_library(fuzz_object OBJECT EXCLUDE_FROM_ALL fuzz/fuzz.cc fuzz/fuzz_readers.cc)
set_target_properties(fuzz_object PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fuzz_object PRIVATE noguess_api_server noguess_api_c brute_force)

if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  add_library(tsan_mutex STATIC check/tsan_mutex.cc)
  target_link_libraries(tsan_mutex PRIVATE absl::synchronization)
  file(READ check/tsan_mutex.cc source)
  string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${source}")
  list(TRANSFORM wrapped REPLACE "__wrap_" "LINKER:--wrap=")
  target_link_options(tsan_mutex INTERFACE ${wrapped})
  target_link_libraries(noguess_generator_packs INTERFACE tsan_mutex)
endif()
