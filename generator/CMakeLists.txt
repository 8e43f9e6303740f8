# As in the solver, the plain types share this folder with what stands above the versions.
set(types board digest digest_openssl order plain_sha256 syllabus version)

if(NOGUESS_USE_OPENSSL)
  noguess_add_layer(generator_types FILES ${types} ABOVE solver_calls PRIVATE OpenSSL::Crypto)
else()
  noguess_add_layer(generator_types FILES ${types} EXCEPT digest_openssl ABOVE solver_calls)
  target_compile_definitions(noguess_generator_types PRIVATE NOGUESS_WITHOUT_OPENSSL)
endif()
# The standalone C library replaces these two.
set_source_files_properties(digest.cc digest_openssl.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
noguess_add_layer(generator_search FOLDERS search ABOVE generator_types)
noguess_add_layer(generator_v1 FOLDERS v1 ABOVE generator_search)
noguess_add_layer(generator_v2 FOLDERS v2 ABOVE generator_v1)
noguess_add_layer(generator_v3 FOLDERS v3 ABOVE generator_v2)
noguess_add_layer(generator_calls FOLDERS . EXCEPT ${types} ABOVE generator_v3
  PUBLIC absl::civil_time absl::flat_hash_set absl::synchronization Threads::Threads
  PRIVATE absl::str_format)

noguess_publish_library(generator
  LAYERS generator_types generator_search generator_v1 generator_v2 generator_v3 generator_calls
  HEADERS board.h generator.h order.h pack.h schedule.h share_code.h
  PUBLIC noguess_solver absl::civil_time absl::flat_hash_set absl::strings)
