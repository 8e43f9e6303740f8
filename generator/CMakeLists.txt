add_library(noguess_generator STATIC
  bias.cc digest.cc generator.cc order.cc pack.cc random_stream.cc schedule.cc
  search/reject.cc search/repair.cc search/search.cc search/stir.cc)
target_link_libraries(noguess_generator
  PUBLIC noguess_solver absl::civil_time absl::flat_hash_set absl::strings
  PRIVATE absl::str_format OpenSSL::Crypto Threads::Threads)

noguess_publish_layer(generator board.h generator.h order.h pack.h schedule.h)
