# A toolchain file for Zig's compiler, which brings the C and C++ libraries of every target.
# Give -DZIG_TARGET, such as x86_64-windows-gnu, aarch64-macos.11.0 or x86_64-linux-gnu.2.17.

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET)
string(REGEX MATCH "^([^-]+)-([a-z]+)" parts "${ZIG_TARGET}")
set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_MATCH_1})
set(name_of_linux Linux)
set(name_of_macos Darwin)
set(name_of_windows Windows)
set(CMAKE_SYSTEM_NAME ${name_of_${CMAKE_MATCH_2}})

find_program(ZIG zig REQUIRED)
set(CMAKE_CXX_COMPILER "${ZIG}" c++ -target ${ZIG_TARGET})
foreach(tool ar ranlib)
  set(script "${CMAKE_BINARY_DIR}/zig/${tool}")
  file(WRITE "${script}" "#!/bin/sh\nexec \"${ZIG}\" ${tool} \"$@\"\n")
  file(CHMOD "${script}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  string(TOUPPER ${tool} name)
  set(CMAKE_${name} "${script}" CACHE FILEPATH "")
endforeach()
set(CMAKE_INSTALL_NAME_TOOL true CACHE FILEPATH "")
set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
set(CMAKE_INSTALL_NAME_DIR @rpath)
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)
set(CMAKE_CXX_FLAGS_INIT -g0)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -s)
# Zig turns off each feature that it is not given, even one that the others imply.
set(NOGUESS_MORE_FOR_AVX512 -mevex512)
