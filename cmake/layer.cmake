# noguess_add_layer(NAME [FOLDERS ...] [FILES ...] [EXCEPT ...] [ABOVE ...] [PUBLIC ...] [PRIVATE ...])
#
# Makes the library noguess_NAME from the .cc and .h files of FOLDERS, and those whose names without
# the ending are FILES, but not EXCEPT. It may include the layers that it is ABOVE, and what they
# may. PUBLIC and PRIVATE are other people's libraries.
#
# Each layer has an include root of its own, with a link to each of its headers. So an include that
# points upwards finds no file. It is compiled as one unit, since parsing the libraries' headers
# again for each file would triple the time to a first run.
function(noguess_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;FILES;EXCEPT;ABOVE;PUBLIC;PRIVATE")
  list(TRANSFORM layer_FOLDERS APPEND "/*" OUTPUT_VARIABLE stems)
  noguess_find_sources(files ${stems} ${layer_FILES})
  if(layer_EXCEPT)
    noguess_find_sources(others ${layer_EXCEPT})
    list(REMOVE_ITEM files ${others})
  endif()

  set(root "${PROJECT_BINARY_DIR}/layers/${name}")
  file(REMOVE_RECURSE "${root}")
  foreach(path IN LISTS files)
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE relative)
    cmake_path(GET relative PARENT_PATH folder)
    if(path MATCHES "\\.h$")
      file(MAKE_DIRECTORY "${root}/noguess/${folder}")
      file(CREATE_LINK "${path}" "${root}/noguess/${relative}" SYMBOLIC)
    endif()
  endforeach()

  set(target noguess_${name})
  list(TRANSFORM layer_ABOVE PREPEND noguess_)
  add_library(${target} STATIC ${files})
  target_include_directories(${target} PUBLIC "${root}")
  target_link_libraries(${target} PUBLIC ${layer_ABOVE} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  target_compile_options(${target} PRIVATE $<$<NOT:$<PLATFORM_ID:Emscripten>>:-fno-semantic-interposition>)
  # GCC takes the files of a unit for headers.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NOGUESS_UNITY} UNITY_BUILD_BATCH_SIZE 0
                                             NOGUESS_INCLUDE_ROOT "${root}"
                                             NOGUESS_LIBRARIES "${layer_PUBLIC};${layer_PRIVATE}")
endfunction()

# The .cc and .h files of the current folder whose names without the ending match the patterns.
function(noguess_find_sources result)
  list(TRANSFORM ARGN APPEND .cc OUTPUT_VARIABLE sources)
  list(TRANSFORM ARGN APPEND .h OUTPUT_VARIABLE headers)
  file(GLOB found CONFIGURE_DEPENDS ${sources} ${headers})
  set(normal "")
  foreach(path IN LISTS found)
    cmake_path(NORMAL_PATH path)
    list(APPEND normal "${path}")
  endforeach()
  set(${result} "${normal}" PARENT_SCOPE)
endfunction()

# noguess_publish_library(NAME LAYERS ... HEADERS ... [PUBLIC ...])
#
# Gathers LAYERS into the one archive that embedders link, noguess::NAME, and installs it with HEADERS.
function(noguess_publish_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "LAYERS;HEADERS;PUBLIC")
  set(target noguess_${name})
  add_library(${target} STATIC)
  add_library(noguess::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${library_PUBLIC})
  target_include_directories(${target} INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  list(TRANSFORM library_LAYERS PREPEND noguess_)
  foreach(layer IN LISTS library_LAYERS)
    set_target_properties(${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    get_target_property(root ${layer} NOGUESS_INCLUDE_ROOT)
    get_target_property(libraries ${layer} NOGUESS_LIBRARIES)
    add_dependencies(${target} ${layer})
    target_sources(${target} PRIVATE "$<TARGET_OBJECTS:${layer}>")
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${root}>")
    target_link_libraries(${target} PRIVATE ${libraries})
  endforeach()
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS ${target} EXPORT noguess-targets)
    install(FILES ${library_HEADERS} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/noguess/${name}")
  endif()
endfunction()
