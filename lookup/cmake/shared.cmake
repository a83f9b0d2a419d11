# make24::shared: the C API and nothing else, from the objects of make24::lookup.

make24_library(shared SHARED bindings/c/builtin/builtin.cpp)
target_sources(make24_shared PRIVATE
  $<TARGET_OBJECTS:make24_lookup> $<TARGET_OBJECTS:make24_play> $<TARGET_OBJECTS:make24_table>)
set_target_properties(make24_shared PROPERTIES
  OUTPUT_NAME make24 VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(MAKE24_BUILTIN_TABLE)
  target_link_libraries(make24_shared PRIVATE make24::builtin)
else()
  target_sources(make24_shared PRIVATE table/builtin/absent.cpp)
endif()

if(WIN32)
  include(cmake/functions.cmake)
  list(JOIN make24_functions "\n" exports)
  file(CONFIGURE OUTPUT make24.def CONTENT "EXPORTS\n@exports@\n" @ONLY)
  target_sources(make24_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/make24.def)
  set_target_properties(make24_shared PROPERTIES PREFIX "")
  if(MINGW)
    target_link_options(make24_shared PRIVATE -static)  # one file to ship, without the compiler's own DLLs
  endif()
elseif(APPLE)
  target_link_options(make24_shared PRIVATE LINKER:-exported_symbol,_make24_* LINKER:-dead_strip)
else()
  set(exports "${CMAKE_CURRENT_LIST_DIR}/exports.map")
  target_link_options(make24_shared PRIVATE "LINKER:--version-script=${exports}" LINKER:--gc-sections)
  set_target_properties(make24_shared PROPERTIES LINK_DEPENDS "${exports}")
endif()
