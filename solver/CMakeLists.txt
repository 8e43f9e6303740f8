noguess_add_layer(status HEADERS deadline PUBLIC absl::cord absl::status absl::statusor absl::strings)
noguess_add_layer(geometry WITH maps tilings HEADERS bits cell cell_mask geometry grid map patch shared surroundings ABOVE solver_status)
noguess_add_layer(board HEADERS cell_set difficulty facts game level position puzzle ABOVE solver_geometry)
noguess_add_layer(simd ABOVE solver_board)
noguess_add_layer(prover HEADERS sentence step ABOVE solver_simd PUBLIC absl::inlined_vector absl::int128)
noguess_add_layer(teacher ABOVE solver_prover)
noguess_add_layer(sieve ABOVE solver_prover)
noguess_add_layer(kernels ABOVE solver_sieve)
noguess_add_layer(analysis ABOVE solver_kernels solver_teacher
  HEADERS best_guess deduce hint logged_game metrics odds replay solve vector_path verify)

set(english "${CMAKE_CURRENT_BINARY_DIR}/generated/english.cc")
add_custom_command(
  OUTPUT "${english}"
  COMMAND "${CMAKE_COMMAND}" "-DCATALOG=${CMAKE_CURRENT_SOURCE_DIR}/messages/en.json" "-DOUTPUT=${english}" -P "${PROJECT_SOURCE_DIR}/cmake/catalog.cmake"
  DEPENDS messages/en.json "${PROJECT_SOURCE_DIR}/cmake/catalog.cmake"
  VERBATIM)
target_sources(noguess_solver_teacher PRIVATE "${english}")
set_source_files_properties("${english}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A fused multiply-add rounds differently, and could change a map, or which guess is the best.
target_compile_options(noguess_solver_geometry PRIVATE -ffp-contract=off)
target_compile_options(noguess_solver_prover PRIVATE -ffp-contract=off)
set_target_properties(noguess_solver_kernels PROPERTIES UNITY_BUILD OFF)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(kernels/avx2.cc PROPERTIES COMPILE_OPTIONS -mavx2)
  set_source_files_properties(kernels/avx512.cc PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512vl;-mavx512bw;${NOGUESS_MORE_FOR_AVX512}")
endif()

noguess_publish_library(solver PUBLIC absl::status absl::statusor)
