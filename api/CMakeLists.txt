# As noguess_add_layer, with each folder compiled as one unit: parsing the headers of gRPC, Protobuf
# and Abseil again for every file would triple the time to a first run.
function(noguess_add_api_layer name)
  noguess_add_layer(${name} ${ARGN})
  set(target noguess_${name})
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NOGUESS_UNITY} UNITY_BUILD_MODE GROUP)
  # GCC takes the files of such a unit for headers.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# These three need no files, no network and no Protobuf, and so also build for a game's own targets.
set(text io/json io/text)
set(values formats/api_json formats/order_fields formats/record formats/request_rules formats/rows formats/values)
noguess_add_api_layer(api_text FILES ${text} ABOVE generator_calls
  PUBLIC absl::str_format absl::time
  PRIVATE nlohmann_json::nlohmann_json utf8cpp)
noguess_add_api_layer(api_values FILES ${values} ABOVE api_text)
noguess_add_api_layer(api_c FOLDERS c ABOVE api_values PUBLIC absl::function_ref)
target_compile_definitions(noguess_api_c PRIVATE NOGUESS_VERSION="${PROJECT_VERSION}")

if(NOGUESS_BUILD_C_LIBRARY AND NOT EMSCRIPTEN)
  include("${PROJECT_SOURCE_DIR}/cmake/c_library.cmake")
endif()
if(NOT NOGUESS_BUILD_SERVICE)
  return()
endif()

find_package(Protobuf REQUIRED)
find_package(gRPC CONFIG REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 CONFIG REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
# Its CMake package insists on libraries for parts that are not used here.
find_library(PROMETHEUS_CORE prometheus-cpp-core REQUIRED)
find_path(GRPC_PROTOS grpc/health/v1/health.proto PATH_SUFFIXES share/grpc-proto REQUIRED)

include("${PROJECT_SOURCE_DIR}/cmake/protos.cmake")
set(proto_root "${CMAKE_CURRENT_SOURCE_DIR}/service/proto")
file(GLOB protos CONFIGURE_DEPENDS RELATIVE "${proto_root}" "${proto_root}/noguess/v1/*.proto")
noguess_compile_protos(noguess_proto "${proto_root}" ${protos})
noguess_compile_protos(noguess_grpc_proto "${GRPC_PROTOS}" grpc/health/v1/health.proto
  grpc/reflection/v1/reflection.proto grpc/reflection/v1alpha/reflection.proto)

noguess_add_api_layer(api_io FOLDERS io EXCEPT ${text} ABOVE api_text PRIVATE Boost::url utf8cpp ZLIB::ZLIB)
noguess_add_api_layer(api_formats FOLDERS formats EXCEPT ${values} ABOVE api_io api_values PRIVATE OpenSSL::Crypto)
noguess_add_api_layer(api_store FOLDERS store/archive store/daily store/packs ABOVE api_formats
  PUBLIC absl::flat_hash_map
  PRIVATE PostgreSQL::PostgreSQL SQLite::SQLite3)
noguess_add_api_layer(api_service FOLDERS service ABOVE api_store PUBLIC noguess_proto)
noguess_add_api_layer(api_client FOLDERS client ABOVE api_service PUBLIC gRPC::grpc++)

# The server is in four parts, so that its two doors cannot include each other or what starts them.
noguess_add_api_layer(api_dispatch FOLDERS server EXCEPT server/server ABOVE api_client
  PRIVATE OpenSSL::SSL "${PROMETHEUS_CORE}")
noguess_add_api_layer(api_grpc FOLDERS server/grpc ABOVE api_dispatch PRIVATE noguess_grpc_proto)
noguess_add_api_layer(api_http FOLDERS server/http ABOVE api_dispatch PUBLIC Boost::headers OpenSSL::SSL)
noguess_add_api_layer(api_server FILES server/server ABOVE api_grpc api_http)
target_compile_definitions(noguess_api_server PUBLIC NOGUESS_VERSION="${PROJECT_VERSION}")

# Git adds a line to this log whenever HEAD moves.
execute_process(COMMAND git -C "${PROJECT_SOURCE_DIR}" rev-parse --path-format=absolute --git-path logs/HEAD
  OUTPUT_VARIABLE head_log OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT EXISTS "${head_log}")
  set(head_log "")
endif()
set(commit "${CMAKE_CURRENT_BINARY_DIR}/generated/commit.cc")
add_custom_command(
  OUTPUT "${commit}"
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${commit}" -P "${PROJECT_SOURCE_DIR}/cmake/commit.cmake"
  DEPENDS ${head_log} "${PROJECT_SOURCE_DIR}/cmake/commit.cmake"
  VERBATIM)
target_sources(noguess_api_server PRIVATE "${commit}")

noguess_add_api_layer(api_cli FOLDERS cli EXCEPT cli/main ABOVE api_server PRIVATE CLI11::CLI11)
# It runs once, and optimising CLI11 is slow.
set_source_files_properties(cli/command_line.cc PROPERTIES COMPILE_OPTIONS -O0)

set(web_assets "${CMAKE_CURRENT_BINARY_DIR}/generated/web_assets.cc")
file(GLOB web_files CONFIGURE_DEPENDS server/web/*.html server/web/*.css server/web/*.js server/web/*.svg server/web/openapi.json)
add_custom_command(
  OUTPUT "${web_assets}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${web_files}" "-DOUTPUT=${web_assets}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${web_files} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  VERBATIM)
target_sources(noguess_api_http PRIVATE "${web_assets}")

add_executable(noguess cli/main.cc)
target_link_libraries(noguess PRIVATE noguess_api_cli)
# So that an install after building only the program finds them.
add_dependencies(noguess noguess_generator)
if(TARGET noguess_c)
  add_dependencies(noguess noguess_c)
endif()
set_target_properties(noguess PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The descriptors that are compiled in have lost their comments.
set(descriptors "${CMAKE_CURRENT_BINARY_DIR}/generated/commented_descriptors.pb")
list(TRANSFORM protos PREPEND "${proto_root}/" OUTPUT_VARIABLE proto_paths)
add_custom_command(
  OUTPUT "${descriptors}"
  COMMAND protobuf::protoc -I . --include_source_info --include_imports -o "${descriptors}" ${protos}
  WORKING_DIRECTORY "${proto_root}"
  DEPENDS ${proto_paths}
  VERBATIM)
add_executable(make_openapi EXCLUDE_FROM_ALL service/proto/make_openapi.cc "${descriptors}")
target_link_libraries(make_openapi PRIVATE noguess_api_service nlohmann_json::nlohmann_json)
target_compile_definitions(make_openapi PRIVATE NOGUESS_DESCRIPTORS="${descriptors}")
target_compile_options(make_openapi PRIVATE -O0)
