# The C interface as one WebAssembly module, with no JavaScript of Emscripten's. build.sh runs this.
cmake_minimum_required(VERSION 3.25)
project(noguess_wasm LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_FLAGS_RELEASE "-DNDEBUG -Os -fno-unroll-loops -msimd128 -mbulk-memory -mnontrapping-fptoint")

# Only for compiling: linking with it would build all of the C and C++ libraries again.
add_compile_options(-flto)

include(../../cmake/bundled.cmake)

set(NOGUESS_USE_OPENSSL OFF)
set(NOGUESS_BUILD_C_LIBRARY ON)
set(NOGUESS_STRICT ON)
add_subdirectory(../.. noguess EXCLUDE_FROM_ALL)
# These two start threads.
set_source_files_properties(../../generator/packs/bias.cc ../../generator/packs/pack_plan.cc
  TARGET_DIRECTORY noguess_generator_packs PROPERTIES HEADER_FILE_ONLY ON)
# No board of the usual sizes spends its time in these.
set(cold chances clue_prover deep_rules endgame fifty_fifties layout_search look_ahead onlooker regions step_finder
  sum_finder tally)
list(TRANSFORM cold REPLACE ".+" "../../solver/prover/\\0.cc")
set_source_files_properties(${cold} TARGET_DIRECTORY noguess_solver_prover PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(../../solver/sieve/window_walk.cc ../../solver/sieve/clue_tracer.cc
  TARGET_DIRECTORY noguess_solver_sieve PROPERTIES COMPILE_OPTIONS -Oz)
set(cold best_guess choose_guess deduce hint logged_game odds replay solve verify zini)
list(TRANSFORM cold REPLACE ".+" "../../solver/analysis/\\0.cc")
set_source_files_properties(${cold} TARGET_DIRECTORY noguess_solver_analysis PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(../../solver/board/puzzle.cc ../../solver/board/position.cc
  TARGET_DIRECTORY noguess_solver_board PROPERTIES COMPILE_OPTIONS -Oz)
file(GLOB cold ../../solver/geometry/*/*.cc)
set_source_files_properties(${cold} TARGET_DIRECTORY noguess_solver_geometry PROPERTIES COMPILE_OPTIONS -Oz)
foreach(layer solver_status solver_teacher generator_digest generator_orders generator_clues generator_schedules api_text api_calls api_c)
  target_compile_options(noguess_${layer} PRIVATE -Oz)
endforeach()
foreach(layer generator_methods generator_grading generator_versions generator_packs generator_mending generator_drills)
  target_compile_options(noguess_${layer} PRIVATE -Oz)
endforeach()

# Clang flattens a function only one call deep, and a tile that is passed to another goes through memory.
target_compile_options(noguess_solver_kernels PRIVATE -O2 "SHELL:-mllvm -inline-threshold=5000")

file(STRINGS ../c/noguess.h declarations REGEX "^NOGUESS_API .* noguess_[a-z_]+\\(")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../c/noguess.h)
# The package does not offer these.
list(FILTER declarations EXCLUDE REGEX "noguess_(draw|generate_many|read_order)")
string(REGEX MATCHALL "noguess_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.*)\\(" "_\\1")
list(JOIN functions "," functions)

add_executable(noguess host.cc next_board.cc "$<TARGET_OBJECTS:noguess_api_c>")
target_link_libraries(noguess PRIVATE noguess_api_c)
set_target_properties(noguess PROPERTIES SUFFIX .wasm LINKER_LANGUAGE CXX)
target_link_options(noguess PRIVATE -O3 LINKER:--lto-O2 --no-entry -sSTANDALONE_WASM -sWASM_BIGINT "-sEXPORTED_FUNCTIONS=_malloc,_next_board,${functions}"
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=1MB -sFILESYSTEM=0)
