# libnoguess.so, which exports the functions of noguess/noguess.h and nothing else.

foreach(layer api_text api_calls api_c)
  set_target_properties(noguess_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endforeach()
set(exports "${PROJECT_SOURCE_DIR}/api/c/exports.map")
set(header_root "${PROJECT_BINARY_DIR}/c_include")
configure_file("${PROJECT_SOURCE_DIR}/api/c/noguess.h" "${header_root}/noguess/noguess.h" COPYONLY)

add_library(noguess_c SHARED "$<TARGET_OBJECTS:noguess_api_c>")
add_library(noguess::c ALIAS noguess_c)
target_link_libraries(noguess_c PRIVATE noguess_api_c)
target_link_options(noguess_c PRIVATE "LINKER:--version-script=${exports}" LINKER:--gc-sections LINKER:--as-needed)
target_include_directories(noguess_c INTERFACE "$<BUILD_INTERFACE:${header_root}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(noguess_c PROPERTIES
  OUTPUT_NAME noguess EXPORT_NAME c LINKER_LANGUAGE CXX LINK_DEPENDS "${exports}"
  VERSION ${PROJECT_VERSION} SOVERSION ${c_abi_version} LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The same with Abseil and a SHA-256 of our own inside it, for a game to ship. Debian's archives of
# Abseil cannot go into a shared library, so its source is compiled, with the installed headers.
set(NOGUESS_ABSEIL_SOURCE "" CACHE PATH "The source of the installed Abseil, for noguess_c_standalone")
if(NOGUESS_ABSEIL_SOURCE)
  include("${PROJECT_SOURCE_DIR}/cmake/abseil.cmake")
  target_compile_options(abseil PRIVATE -fPIC -ffunction-sections)
  # Their files and not their targets, which would bring the shared libraries along.
  get_property(layers GLOBAL PROPERTY NOGUESS_LAYERS)
  list(REMOVE_ITEM layers api_c)
  list(REVERSE layers)
  list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:noguess_\\0>" OUTPUT_VARIABLE layer_files)
  add_library(noguess_c_standalone SHARED EXCLUDE_FROM_ALL "$<TARGET_OBJECTS:noguess_api_c>" "${PROJECT_SOURCE_DIR}/generator/digest/digest.cc")
  add_dependencies(noguess_c_standalone noguess_api_c)
  target_compile_definitions(noguess_c_standalone PRIVATE NOGUESS_WITHOUT_OPENSSL)
  target_include_directories(noguess_c_standalone PRIVATE "$<TARGET_PROPERTY:noguess_generator_digest,INTERFACE_INCLUDE_DIRECTORIES>")
  target_link_libraries(noguess_c_standalone PRIVATE ${layer_files} abseil)
  target_link_options(noguess_c_standalone PRIVATE "LINKER:--version-script=${exports}" LINKER:--gc-sections LINKER:--no-undefined -s)
  set_target_properties(noguess_c_standalone PROPERTIES
    OUTPUT_NAME noguess LINK_DEPENDS "${exports}" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/standalone")
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# Relative paths, since the prefix may be chosen only when it is installed.
file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH prefix_to_include "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
configure_file("${PROJECT_SOURCE_DIR}/api/c/noguess.pc.in" "${PROJECT_BINARY_DIR}/noguess.pc" @ONLY)
install(TARGETS noguess_c EXPORT noguess-targets LIBRARY COMPONENT library NAMELINK_COMPONENT development)
install(FILES "${PROJECT_SOURCE_DIR}/api/c/noguess.h" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/noguess" COMPONENT development)
install(FILES "${PROJECT_BINARY_DIR}/noguess.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT development)
