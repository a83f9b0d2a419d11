# A game that fetches the repository at the git URL in REPOSITORY.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C CXX)
enable_testing()

include(FetchContent)
FetchContent_Declare(make24 GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
FetchContent_MakeAvailable(make24)

add_executable(play play.cpp)
target_link_libraries(play PRIVATE make24::lookup make24::builtin)
add_executable(c_shared example.c)
target_link_libraries(c_shared PRIVATE make24::shared)
include(parts.cmake)

if(CMAKE_BUILD_TYPE OR DEFINED CMAKE_CXX_STANDARD OR DEFINED CPACK_GENERATOR)
  message(FATAL_ERROR "make24 changed the game's settings")
endif()
