cmake_minimum_required(VERSION 3.21)
project(make24_lookup VERSION 1.2.0 LANGUAGES C CXX)

option(MAKE24_BUILTIN_TABLE "Build make24::builtin, which holds data/classic.db" ON)
option(MAKE24_BUILD_SHARED "Build the shared library with the C API" ON)
option(MAKE24_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(MAKE24_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
set(MAKE24_SQLITE_AMALGAMATION "" CACHE PATH "A folder with sqlite3.c and sqlite3.h, to use instead of the system's SQLite")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# These hold for this folder only. They let a game put the static libraries into a plug-in, and drop what it does not
# call.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(MSVC)
  add_compile_options(/utf-8)
elseif(NOT WIN32)
  add_compile_options(-ffunction-sections -fdata-sections)
endif()

include(cmake/embed.cmake)
include(cmake/unity.cmake)
include(cmake/sqlite.cmake)

# make24_library(NAME TYPE PATTERN...) makes make24::NAME from the sources that match.
function(make24_library name type)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(make24_${name} ${type} ${sources})
  add_library(make24::${name} ALIAS make24_${name})
  set_target_properties(make24_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(make24_${name} PRIVATE cxx_std_20)
  target_include_directories(make24_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
  target_link_libraries(make24_${name} PRIVATE ${sqlite_target} ${threads_target})
  make24_compile_together(make24_${name})
endfunction()

make24_library(table STATIC table/*.cpp table/base/*.cpp table/rules/*.cpp)
target_compile_features(make24_table INTERFACE cxx_std_20)
include(cmake/presets.cmake)

make24_library(play STATIC play/*/*.cpp)
target_link_libraries(make24_play PUBLIC make24::table)

# All of it in one archive, with the C API.
make24_library(lookup STATIC bindings/c/*.cpp)
target_sources(make24_lookup PRIVATE $<TARGET_OBJECTS:make24_table> $<TARGET_OBJECTS:make24_play>)
target_compile_definitions(make24_lookup PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
target_compile_features(make24_lookup INTERFACE cxx_std_20)
if(NOT MSVC)  # there make24.lib belongs to the DLL
  set_target_properties(make24_lookup PROPERTIES OUTPUT_NAME make24)
endif()

if(MAKE24_BUILTIN_TABLE)
  make24_library(builtin STATIC table/builtin/builtin.cpp bindings/c/builtin/builtin.cpp)
  set_target_properties(make24_builtin PROPERTIES UNITY_BUILD OFF)  # so that a C++ program needs only make24::table
  make24_embed(make24_builtin classic_db "${PROJECT_SOURCE_DIR}/../data/classic.db")
  target_link_libraries(make24_builtin PUBLIC make24::lookup)
endif()

if(MAKE24_BUILD_SHARED AND NOT EMSCRIPTEN)
  include(cmake/shared.cmake)
endif()

include(cmake/size.cmake)

if(MAKE24_INSTALL)
  include(cmake/install.cmake)
endif()

if(MAKE24_BUILD_EXAMPLES AND MAKE24_BUILTIN_TABLE)
  enable_testing()
  add_subdirectory(examples)
endif()
