# A game that uses noguess as a library, either installed or from its source.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

if(NOGUESS_SOURCE)
  include(FetchContent)
  FetchContent_Declare(noguess SOURCE_DIR "${NOGUESS_SOURCE}")
  FetchContent_MakeAvailable(noguess)
else()
  find_package(noguess 1 REQUIRED)
endif()

add_executable(game game.cc ${MORE_SOURCES})
target_link_libraries(game PRIVATE noguess::generator)

if(EXAMPLES)
  enable_language(C)
  add_executable(cpp_example "${EXAMPLES}/example.cc")
  target_link_libraries(cpp_example PRIVATE noguess::generator)
  add_executable(c_example "${EXAMPLES}/example.c")
  target_link_libraries(c_example PRIVATE noguess::c)
endif()
