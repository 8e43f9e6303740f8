# These four need no files, no network and no Protobuf, and so also build for a game's own targets.
noguess_add_layer(text ABOVE generator_drills generator_mending generator_packs generator_schedules
  PUBLIC absl::str_format absl::time
  PRIVATE nlohmann_json::nlohmann_json utf8cpp::utf8cpp)
noguess_add_layer(calls ABOVE api_text PRIVATE nlohmann_json::nlohmann_json)
# A fused multiply-add rounds differently, and could change a map.
target_compile_options(noguess_api_calls PRIVATE -ffp-contract=off)
noguess_add_layer(svg ABOVE api_text)
noguess_add_layer(c ABOVE api_calls api_svg PUBLIC absl::function_ref)
target_compile_definitions(noguess_api_c PRIVATE NOGUESS_EXPORTS NOGUESS_VERSION="${PROJECT_VERSION}")

if(NOGUESS_BUILD_C_LIBRARY AND NOT EMSCRIPTEN)
  include("${PROJECT_SOURCE_DIR}/cmake/c_library.cmake")
endif()
if(NOT NOGUESS_BUILD_SERVICE)
  return()
endif()

# Debian's has no package of its own, and CMake's module does not suit the newer ones.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf MODULE REQUIRED)
endif()
find_package(gRPC CONFIG REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 CONFIG REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(PostgreSQL REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
set(sqlite SQLite::SQLite3)
if(TARGET SQLite3::SQLite3)
  set(sqlite SQLite3::SQLite3)
endif()
find_package(ZLIB REQUIRED)
# Its CMake package insists on libraries for parts that are not used here.
find_library(PROMETHEUS_CORE prometheus-cpp-core REQUIRED)

set(standard_root "${CMAKE_CURRENT_BINARY_DIR}/standard")
set(standard_protos "${standard_root}/grpc/health/v1/health.proto")
configure_file(service/standard/health.proto "${standard_protos}" COPYONLY)
foreach(version v1 v1alpha)
  set(file "${standard_root}/grpc/reflection/${version}/reflection.proto")
  configure_file(service/standard/reflection.proto.in "${file}" @ONLY)
  list(APPEND standard_protos "${file}")
endforeach()

# noguess_describe_protos(OUTPUT [OPTIONS AND PROTOS...]): a FileDescriptorSet with our protos.
set(proto_root "${CMAKE_CURRENT_SOURCE_DIR}/proto")
file(GLOB protos CONFIGURE_DEPENDS "${proto_root}/noguess/v1/*.proto")
function(noguess_describe_protos output)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND protobuf::protoc -I "${proto_root}" -I "${standard_root}" --include_imports -o "${output}" ${ARGN} ${protos}
    DEPENDS ${protos} ${standard_protos}
    VERBATIM)
endfunction()

# noguess_embed(TARGET OUTPUT FUNCTION FILES...): see embed.cmake.
function(noguess_embed target output function)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${ARGN}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  # clang-tidy reads the layer's unit before anything is generated.
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${generated}")

set(other_system io/system_posix.cc)
if(NOGUESS_PLAIN_POSIX OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(other_system io/system_linux.cc)
endif()
noguess_add_layer(io EXCEPT ${other_system} ABOVE api_text
  PRIVATE Boost::url ICU::uc ZLIB::ZLIB)
noguess_add_layer(formats WITH boards drawings games maps orders pictures ABOVE api_io api_calls api_svg
  PUBLIC absl::btree PRIVATE ICU::i18n ICU::uc OpenSSL::Crypto pugixml::pugixml)
file(GLOB catalogs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/solver/messages/*.json")
noguess_embed(noguess_api_formats "${generated}/catalog_assets.cc" CatalogAssets ${catalogs})
noguess_add_layer(store WITH archive daily packs ABOVE api_formats
  PUBLIC absl::flat_hash_map
  PRIVATE ICU::i18n ICU::uc PostgreSQL::PostgreSQL ${sqlite})
noguess_add_layer(service ABOVE api_store PUBLIC protobuf::libprotobuf)
noguess_describe_protos("${generated}/protos.pb" ${standard_protos})
noguess_embed(noguess_api_service "${generated}/protos.cc" CompiledProtos "${generated}/protos.pb")
noguess_add_layer(client ABOVE api_service PUBLIC gRPC::grpc++)
if(gRPC_VERSION VERSION_GREATER_EQUAL 1.65)
  target_compile_definitions(noguess_api_client PRIVATE NOGUESS_GRPC_LOGS_THROUGH_ABSEIL)
  target_link_libraries(noguess_api_client PRIVATE absl::log_globals absl::log_initialize absl::log_sink_registry)
endif()

# The server is in four parts, so that its two doors cannot include each other or what starts them.
noguess_add_layer(server/dispatch ABOVE api_client PRIVATE OpenSSL::SSL "${PROMETHEUS_CORE}")
noguess_add_layer(server/grpc ABOVE api_dispatch)
noguess_add_layer(server/http ABOVE api_dispatch PUBLIC Boost::headers OpenSSL::SSL)
noguess_add_layer(server ABOVE api_grpc api_http)
target_compile_definitions(noguess_api_server PUBLIC NOGUESS_VERSION="${PROJECT_VERSION}")

# Git adds a line to this log whenever HEAD moves.
execute_process(COMMAND git -C "${PROJECT_SOURCE_DIR}" rev-parse --path-format=absolute --git-path logs/HEAD
  OUTPUT_VARIABLE head_log OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT EXISTS "${head_log}")
  set(head_log "")
endif()
set(commit "${generated}/commit.cc")
add_custom_command(
  OUTPUT "${commit}"
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${commit}" -P "${PROJECT_SOURCE_DIR}/cmake/commit.cmake"
  DEPENDS ${head_log} "${PROJECT_SOURCE_DIR}/cmake/commit.cmake"
  VERBATIM)
target_sources(noguess_api_server PRIVATE "${commit}")
set_source_files_properties("${commit}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

noguess_add_layer(cli EXCEPT cli/main.cc ABOVE api_server PRIVATE CLI11::CLI11)
# Optimising CLI11 is slow. With -O0, the linker would take this layer's slow copies of the standard
# library's functions for the whole program.
target_compile_options(noguess_api_cli PRIVATE -O1)

file(GLOB_RECURSE web_files CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.svg web/*.png web/*.webmanifest web/openapi.json)
noguess_embed(noguess_api_http "${generated}/web_assets.cc" WebAssets ${web_files})

add_executable(noguess cli/main.cc)
target_link_libraries(noguess PRIVATE noguess_api_cli)
# So that an install after building only the program finds them.
add_dependencies(noguess noguess_generator)
if(TARGET noguess_c)
  add_dependencies(noguess noguess_c)
endif()
set_target_properties(noguess PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The descriptors that are compiled in have lost their comments.
set(descriptors "${generated}/commented_protos.pb")
noguess_describe_protos("${descriptors}" --include_source_info)
add_executable(make_openapi EXCLUDE_FROM_ALL service/tools/make_openapi.cc "${descriptors}")
target_link_libraries(make_openapi PRIVATE noguess_api_service nlohmann_json::nlohmann_json)
target_compile_definitions(make_openapi PRIVATE NOGUESS_DESCRIPTORS="${descriptors}")
target_compile_options(make_openapi PRIVATE -O0)
