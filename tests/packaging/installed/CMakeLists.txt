# A game that uses the installed package. It is in C alone unless WITH_CXX is set.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(make24 1.0 REQUIRED)

add_executable(c_shared example.c)
target_link_libraries(c_shared PRIVATE make24::shared)
add_executable(c_static example.c)
target_link_libraries(c_static PRIVATE make24::lookup make24::builtin)
add_executable(c_own_pack own_pack.c)
target_link_libraries(c_own_pack PRIVATE make24::shared)
make24_embed_table(c_own_pack levels "my levels.db")

if(WITH_CXX)
  enable_language(CXX)
  add_executable(play play.cpp)
  target_link_libraries(play PRIVATE make24::lookup make24::builtin)
  include(parts.cmake)
endif()
