# noguess_add_layer(FOLDER [WITH ...] [HEADERS ...] [EXCEPT ...] [ABOVE ...] [PUBLIC ...] [PRIVATE ...])
#
# Makes one library from the .cc and .h files of FOLDER and of the subfolders that it is WITH, but
# not the files in EXCEPT. It is named for its place, such as noguess_solver_prover. HEADERS are
# those of include/ that it implements. It may include the layers that it is ABOVE, and what they
# may. PUBLIC and PRIVATE are other people's libraries.
#
# Each layer has an include root of its own, with a link to each of its headers. So an include that
# points upwards finds no file. It is compiled as one unit, since parsing the libraries' headers
# again for each file would triple the time to a first run.
function(noguess_add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "WITH;HEADERS;EXCEPT;ABOVE;PUBLIC;PRIVATE")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME part)
  cmake_path(GET folder FILENAME name)
  set(name ${part}_${name})
  list(TRANSFORM layer_WITH PREPEND "${folder}/")
  set(files "")
  foreach(each IN ITEMS ${folder} ${layer_WITH})
    file(GLOB found CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${each}/*.cc ${each}/*.h)
    list(APPEND files ${found})
    set_property(GLOBAL APPEND PROPERTY NOGUESS_FOLDERS_OF_${name} ${part}/${each})
  endforeach()
  list(REMOVE_ITEM files "" ${layer_EXCEPT})
  list(TRANSFORM layer_HEADERS REPLACE ".+" "include/\\0.h")
  set_property(GLOBAL APPEND PROPERTY NOGUESS_LAYERS ${name})

  set(root "${PROJECT_BINARY_DIR}/layers/${name}")
  file(REMOVE_RECURSE "${root}")
  foreach(path IN LISTS files layer_HEADERS)
    if(path MATCHES "\\.h$")
      string(REPLACE "include/" "" link "${path}")
      cmake_path(GET link PARENT_PATH link_folder)
      file(MAKE_DIRECTORY "${root}/noguess/${part}/${link_folder}")
      file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${path}" "${root}/noguess/${part}/${link}" SYMBOLIC COPY_ON_ERROR)
    endif()
  endforeach()

  set(target noguess_${name})
  list(TRANSFORM layer_ABOVE PREPEND noguess_)
  add_library(${target} STATIC ${files} ${layer_HEADERS})
  target_include_directories(${target} PUBLIC "${root}")
  target_link_libraries(${target} PUBLIC ${layer_ABOVE} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  target_compile_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
  # GCC takes the files of a unit for headers.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NOGUESS_UNITY} UNITY_BUILD_BATCH_SIZE 0
                                             NOGUESS_INCLUDE_ROOT "${root}"
                                             NOGUESS_LIBRARIES "${layer_PUBLIC};${layer_PRIVATE}")
endfunction()

# noguess_publish_library(NAME [PUBLIC ...])
#
# Gathers the layers of the folder NAME into the one archive that embedders link, noguess::NAME, and
# installs it with the headers in include/.
function(noguess_publish_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "" "PUBLIC")
  set(target noguess_${name})
  add_library(${target} STATIC)
  add_library(noguess::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${library_PUBLIC})
  target_include_directories(${target} INTERFACE "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  get_property(layers GLOBAL PROPERTY NOGUESS_LAYERS)
  list(FILTER layers INCLUDE REGEX "^${name}_")
  list(TRANSFORM layers PREPEND noguess_)
  foreach(layer IN LISTS layers)
    set_target_properties(${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    get_target_property(root ${layer} NOGUESS_INCLUDE_ROOT)
    get_target_property(libraries ${layer} NOGUESS_LIBRARIES)
    add_dependencies(${target} ${layer})
    target_sources(${target} PRIVATE "$<TARGET_OBJECTS:${layer}>")
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${root}>")
    target_link_libraries(${target} PRIVATE ${libraries})
  endforeach()
  if(PROJECT_IS_TOP_LEVEL AND NOT NOGUESS_STANDALONE)
    install(TARGETS ${target} EXPORT noguess-targets)
    install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/noguess/${name}")
  endif()
endfunction()
