# make24::shared: the C API and nothing else.

# Games ship this file, so a release build compiles its sources again, for size. The static library stays fast, for the
# generator.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT WIN32)
  make24_library(shared SHARED table/*.cpp table/base/*.cpp table/rules/*.cpp play/*/*.cpp bindings/c/*.cpp)
  make24_embed(make24_shared presets_ini ${CMAKE_CURRENT_BINARY_DIR}/presets.ini)
  target_compile_options(make24_shared PRIVATE -Os)
  if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT whole_program LANGUAGES CXX)
    set_target_properties(make24_shared PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${whole_program})
  endif()
else()
  make24_library(shared SHARED bindings/c/*.cpp)  # on Windows the compiler marks the exports
  target_link_libraries(make24_shared PRIVATE make24::play)
endif()
set_target_properties(make24_shared PROPERTIES
  OUTPUT_NAME make24 VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_compile_definitions(make24_shared PRIVATE MAKE24_BUILDING_SHARED MAKE24_VERSION="${PROJECT_VERSION}")

target_sources(make24_shared PRIVATE bindings/c/builtin/builtin.cpp)
if(MAKE24_BUILTIN_TABLE)
  target_sources(make24_shared PRIVATE table/builtin/builtin.cpp)
  make24_embed(make24_shared classic_db "${PROJECT_SOURCE_DIR}/../data/classic.db")
else()
  target_sources(make24_shared PRIVATE table/builtin/absent.cpp)
endif()

if(WIN32)
  set_target_properties(make24_shared PROPERTIES PREFIX "")
endif()
if(MINGW)
  target_link_options(make24_shared PRIVATE -static)  # one file to ship, without the compiler's own DLLs
elseif(APPLE)
  target_link_options(make24_shared PRIVATE LINKER:-exported_symbol,_make24_* LINKER:-dead_strip)
elseif(NOT WIN32)
  set(exports "${CMAKE_CURRENT_LIST_DIR}/exports.map")
  target_link_options(make24_shared PRIVATE "LINKER:--version-script=${exports}" LINKER:--gc-sections)
  set_target_properties(make24_shared PROPERTIES LINK_DEPENDS "${exports}")
endif()
