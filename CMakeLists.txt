cmake_minimum_required(VERSION 3.21)
project(make24 LANGUAGES C CXX)

# A game that fetches this repository gets lookup/ alone, and needs neither Boost nor Catch2.
option(MAKE24_BUILD_GENERATOR "Build the generator and the make24 program" ${PROJECT_IS_TOP_LEVEL})
option(MAKE24_BUILD_TESTS "Build the tests, if Catch2 and the built-in table are there" ${MAKE24_BUILD_GENERATOR})
option(MAKE24_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # much quicker to compile
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # False alarms inside std::string, std::optional and std::variant.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict;-Wno-maybe-uninitialized>")
  endif()
  # Vectors pay in the solver's loops. Elsewhere g++ would use them to move a Fraction, by way of the stack, which stalls.
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-ftree-vectorize;-fno-tree-slp-vectorize>")
  set(MAKE24_BUILD_EXAMPLES ${MAKE24_BUILD_TESTS} CACHE BOOL "Build the examples")
  enable_testing()
endif()

add_subdirectory(lookup)
get_directory_property(MAKE24_VERSION DIRECTORY lookup DEFINITION PROJECT_VERSION)
if(NOT MAKE24_BUILD_GENERATOR)
  return()
endif()

add_subdirectory(generator)

if(MAKE24_BUILD_TESTS)
  find_package(Catch2 QUIET)
  if(NOT Catch2_FOUND)
    message(STATUS "Leaving out the tests: Catch2 is not installed")
  elseif(NOT MAKE24_BUILTIN_TABLE)
    message(STATUS "Leaving out the tests: they need MAKE24_BUILTIN_TABLE")
  else()
    add_subdirectory(tests)
  endif()
endif()

if(MAKE24_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(generator/cli/package.cmake)
endif()
