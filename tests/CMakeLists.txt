find_package(GTest CONFIG REQUIRED)

function(noguess_add_test name)
  add_executable(${name} ${ARGN} support/brute_force.cc)
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE noguess_generator GTest::gmock_main)
  # One unit for each, as GoogleTest's headers cost more than the tests.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  add_test(NAME ${name} COMMAND ${name})
endfunction()

noguess_add_test(solver_tests solver/board_test.cc solver/engines_test.cc solver/game_test.cc solver/odds_test.cc solver/steps_test.cc)
noguess_add_test(generator_tests generator/generator_test.cc generator/pack_test.cc)
add_test(NAME solver_tests_portable COMMAND solver_tests --gtest_filter=Engines.*:Editor.*)
set_tests_properties(solver_tests_portable PROPERTIES ENVIRONMENT NOGUESS_SIMD=portable)

if(NOGUESS_BUILD_SERVICE)
  noguess_add_test(api_tests api/concurrency_test.cc api/formats_test.cc)
  target_link_libraries(api_tests PRIVATE noguess_api)

  # Debian's own Python is the one that has its gRPC package.
  find_program(NOGUESS_PYTHON python3 HINTS /usr/bin REQUIRED)
  foreach(name test_cli test_compat test_dailies test_grpc test_http test_packs test_security test_specification)
    add_test(NAME ${name} COMMAND "${NOGUESS_PYTHON}" -B -m unittest ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/e2e")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "NOGUESS_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 600)
  endforeach()
  # A server's packs get only idle processor time.
  set_tests_properties(test_grpc test_http test_packs PROPERTIES RUN_SERIAL ON)
endif()

if(NOGUESS_BUILD_FUZZERS)
  add_executable(fuzz fuzz/fuzz.cc)
  target_link_libraries(fuzz PRIVATE noguess_api)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
elseif(NOGUESS_BUILD_SERVICE)
  find_package(benchmark CONFIG REQUIRED)
  add_executable(library_bench EXCLUDE_FROM_ALL bench/library_bench.cc)
  target_link_libraries(library_bench PRIVATE noguess_generator benchmark::benchmark)
  add_executable(grpc_load EXCLUDE_FROM_ALL bench/grpc_load.cc)
  target_link_libraries(grpc_load PRIVATE noguess_api)
  add_executable(engines_soak EXCLUDE_FROM_ALL soak/engines_soak.cc)
  target_link_libraries(engines_soak PRIVATE noguess_generator)
  # Never linked here; it is listed so that clang-tidy knows how to compile it.
  add_library(fuzz_object OBJECT EXCLUDE_FROM_ALL fuzz/fuzz.cc)
  target_link_libraries(fuzz_object PRIVATE noguess_api)
endif()
