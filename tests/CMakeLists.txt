find_package(Catch2 REQUIRED)
include(Catch)
if(NOT TARGET Catch2::Catch2WithMain)  # as upstream ships Catch2 2
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(make24_catch_main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_compile_options(make24_catch_main PRIVATE -O0)
  target_link_libraries(make24_catch_main PUBLIC Catch2::Catch2)
  add_library(Catch2::Catch2WithMain ALIAS make24_catch_main)
endif()

# Optimised in every build: it tries every tree of every hand.
file(GLOB sources CONFIGURE_DEPENDS reference/*.cpp)
add_library(make24_reference STATIC ${sources})
make24_compile_together(make24_reference)
target_compile_options(make24_reference PRIVATE -O2)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(make24_test_support STATIC ${sources})
make24_compile_together(make24_test_support)
target_include_directories(make24_test_support PUBLIC .)
target_compile_options(make24_test_support PRIVATE -O0)
target_compile_definitions(make24_test_support PUBLIC
  MAKE24_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MAKE24_PROGRAM="${PROJECT_BINARY_DIR}/make24" MAKE24_C_COMPILER="${CMAKE_C_COMPILER}")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(make24_test_support PUBLIC MAKE24_SANITIZED)
  set(unchecked -fno-sanitize=address,undefined)  # for what is not the product
  target_compile_options(make24_reference PRIVATE -fno-sanitize=all)
endif()
if(CMAKE_BUILD_TYPE STREQUAL "None")  # a build only for tests: these take longer to optimise than to run
  foreach(part stats publish batch cli)
    target_compile_options(make24_${part} PRIVATE -O0)
  endforeach()
endif()
target_link_libraries(make24_test_support PUBLIC make24_store make24::builtin)

# It must be the first to include the headers.
set_source_files_properties(game/macros_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# One program for each folder that has tests.
file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM areas REPLACE "/.*" "")
list(REMOVE_DUPLICATES areas)
foreach(area ${areas})
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*_test.cpp)
  add_executable(${area}_tests ${sources})
  make24_compile_together(${area}_tests)
  # The tests themselves take far longer to optimise than to run.
  target_compile_options(${area}_tests PRIVATE -O0 ${unchecked})
  target_link_libraries(${area}_tests PRIVATE make24_test_support Catch2::Catch2WithMain)
  # The run under ThreadSanitizer builds only this one, so it is kept free of the program.
  if(NOT area STREQUAL "threads")
    target_link_libraries(${area}_tests PRIVATE make24_cli make24::builtin make24_reference)
    add_dependencies(${area}_tests make24)
  endif()
  catch_discover_tests(${area}_tests TEST_PREFIX "${area}:" PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
endforeach()

if(TARGET make24_week)
  add_dependencies(table_tests make24_week)
endif()

add_subdirectory(alone)
add_subdirectory(promises)

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(make24-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(make24-bench PRIVATE make24_test_support ${CMAKE_DL_LIBS})
target_compile_definitions(make24-bench PRIVATE MAKE24_SHARED_NAME="libmake24${CMAKE_SHARED_LIBRARY_SUFFIX}")
add_dependencies(make24-bench make24)

# These need Clang; scripts/fuzz builds them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source ${fuzzers})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz_${name} PRIVATE make24_cli make24::builtin)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
