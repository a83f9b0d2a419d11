# make24::shared: the C API and nothing else.

make24_library(shared SHARED)
set_target_properties(make24_shared PROPERTIES
  OUTPUT_NAME make24 VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(make24_shared PRIVATE ${sqlite_target} ${threads_target})
target_compile_definitions(make24_shared PRIVATE MAKE24_BUILDING_SHARED)

# Games ship this file, so a release build compiles its sources again, for size. The static library stays fast, for the
# generator.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT WIN32)
  set(compiled_again ${rooms})
  make24_embed(make24_shared presets_ini ${CMAKE_CURRENT_BINARY_DIR}/presets.ini)
  target_compile_options(make24_shared PRIVATE -Os)
  if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT whole_program LANGUAGES CXX)
    set_target_properties(make24_shared PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${whole_program})
  endif()
else()
  set(compiled_again c)  # on Windows the compiler marks the exports
endif()
make24_compile_together(make24_shared)
set_target_properties(make24_shared PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(room ${rooms})
  if(room IN_LIST compiled_again)
    file(GLOB sources CONFIGURE_DEPENDS ${room}/*.cpp)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${room})
  else()
    set(sources $<TARGET_OBJECTS:make24_${room}>)
  endif()
  target_sources(make24_shared PRIVATE ${sources})
endforeach()

if(MAKE24_BUILTIN_TABLE)
  target_sources(make24_shared PRIVATE builtin/builtin.cpp)
  make24_embed(make24_shared classic_db "${PROJECT_SOURCE_DIR}/../data/classic.db")
else()
  target_sources(make24_shared PRIVATE builtin/absent.cpp)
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
