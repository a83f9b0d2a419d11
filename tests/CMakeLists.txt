find_package(Catch2 REQUIRED)
include(Catch)

# Optimised in every build: it tries every tree of every hand.
file(GLOB sources CONFIGURE_DEPENDS reference/*.cpp)
add_library(make24_reference STATIC ${sources})
target_compile_options(make24_reference PRIVATE -O2)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(make24_test_support STATIC ${sources})
target_include_directories(make24_test_support PUBLIC .)
target_compile_definitions(make24_test_support PUBLIC
  MAKE24_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MAKE24_PROGRAM="$<TARGET_FILE:make24>" MAKE24_C_COMPILER="${CMAKE_C_COMPILER}")
# The tests themselves take far longer to optimise than to run.
target_compile_options(make24_test_support PUBLIC -O0)
target_link_libraries(make24_test_support PUBLIC make24_cli make24::builtin make24_reference)
add_dependencies(make24_test_support make24)

# One program for each folder that has tests.
file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM areas REPLACE "/.*" "")
list(REMOVE_DUPLICATES areas)
foreach(area ${areas})
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*_test.cpp)
  add_executable(${area}_tests ${sources})
  target_link_libraries(${area}_tests PRIVATE make24_test_support Catch2::Catch2WithMain)
  catch_discover_tests(${area}_tests TEST_SPEC "~[slow]" TEST_PREFIX "${area}: "
    PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:")
  catch_discover_tests(${area}_tests TEST_SPEC "[slow]" TEST_PREFIX "${area}: " PROPERTIES LABELS slow)
endforeach()
