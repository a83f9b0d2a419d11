find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp reference/*.cpp)

# One program for each folder of tests.
foreach(area core solver rating table game c cli stats export batch faults)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*_test.cpp)
  if(sources)
    add_executable(${area}_tests ${sources} ${support})
    target_include_directories(${area}_tests PRIVATE .)
    target_compile_definitions(${area}_tests PRIVATE MAKE24_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${area}_tests PRIVATE -O0)
    target_link_libraries(${area}_tests PRIVATE make24_generator Catch2::Catch2WithMain)
    catch_discover_tests(${area}_tests)
  endif()
endforeach()
