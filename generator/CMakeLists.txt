if(NOGUESS_USE_OPENSSL)
  noguess_add_layer(digest ABOVE solver_analysis PRIVATE OpenSSL::Crypto)
else()
  noguess_add_layer(digest EXCEPT digest/digest_openssl.cc ABOVE solver_analysis)
  target_compile_definitions(noguess_generator_digest PRIVATE NOGUESS_WITHOUT_OPENSSL)
endif()
# The standalone C library replaces two of its files.
set_target_properties(noguess_generator_digest PROPERTIES UNITY_BUILD OFF)
noguess_add_layer(orders HEADERS board order ABOVE generator_digest)
noguess_add_layer(search ABOVE generator_orders)
noguess_add_layer(methods ABOVE generator_search)
noguess_add_layer(grading ABOVE generator_methods)
noguess_add_layer(versions ABOVE generator_grading)
noguess_add_layer(boards HEADERS generator share_code ABOVE generator_versions PRIVATE absl::str_format)
noguess_add_layer(schedules HEADERS schedule ABOVE generator_boards PUBLIC absl::civil_time PRIVATE absl::str_format)
noguess_add_layer(packs HEADERS pack ABOVE generator_boards
  PUBLIC absl::flat_hash_set absl::synchronization Threads::Threads PRIVATE absl::str_format)

noguess_publish_library(generator PUBLIC noguess_solver absl::civil_time absl::flat_hash_set absl::strings)
