# Lets `target` and its users include the current folder as "noguess/<folder>/...". Each layer gets
# an include root of its own, so an include that points the wrong way does not compile.
function(noguess_expose_layer target)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
  set(root "${CMAKE_CURRENT_BINARY_DIR}/include")
  file(MAKE_DIRECTORY "${root}/noguess")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/noguess/${layer}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>"
                                              "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
endfunction()

# Makes the current folder's library noguess::<layer>, with the given public headers.
function(noguess_publish_layer layer)
  set(target noguess_${layer})
  noguess_expose_layer(${target})
  add_library(noguess::${layer} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${layer} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS ${target} EXPORT noguess-targets)
    install(FILES ${ARGN} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/noguess/${layer}")
  endif()
endfunction()
