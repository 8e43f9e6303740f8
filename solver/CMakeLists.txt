add_library(noguess_solver STATIC
  cell_set.cc deduce.cc game.cc geometry.cc hint.cc metrics.cc odds.cc replay.cc solve.cc step.cc
  vector_path.cc verify.cc
  prover/chances.cc prover/diagram.cc prover/frontier.cc prover/prover.cc prover/reasoner.cc
  prover/step_finder.cc prover/tally.cc prover/wording.cc
  sieve/editor.cc sieve/flip_search.cc sieve/sieve.cc
  simd/kernels.cc simd/kernels_avx2.cc simd/tiling.cc)
target_link_libraries(noguess_solver
  PUBLIC absl::status absl::statusor
  PRIVATE absl::inlined_vector absl::int128 absl::str_format absl::strings)
set_source_files_properties(simd/kernels.cc simd/kernels_avx2.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(simd/kernels_avx2.cc PROPERTIES COMPILE_OPTIONS -mavx2)
endif()

noguess_publish_layer(solver
  cell_set.h deadline.h deduce.h facts.h game.h geometry.h hint.h level.h metrics.h odds.h position.h
  replay.h solve.h step.h vector_path.h verify.h)
