# make24::shared: the C API and nothing else.

make24_library(shared SHARED)
set_target_properties(make24_shared PROPERTIES
  OUTPUT_NAME make24 VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(make24_shared PRIVATE $<TARGET_NAME_IF_EXISTS:make24_builtin> make24_lookup)

if(WIN32)
  # Here the compiler marks the exports, so the C API is compiled again.
  file(GLOB sources CONFIGURE_DEPENDS c/*.cpp)
  target_sources(make24_shared PRIVATE ${sources})
  target_compile_definitions(make24_shared PRIVATE MAKE24_BUILDING_SHARED)
  set_target_properties(make24_shared PROPERTIES PREFIX "")
elseif(MAKE24_BUILTIN_TABLE)
  target_sources(make24_shared PRIVATE ${objects} $<TARGET_OBJECTS:make24_builtin>)
else()
  target_sources(make24_shared PRIVATE ${objects} c/builtin.cpp)
endif()
if(NOT MAKE24_BUILTIN_TABLE)
  target_sources(make24_shared PRIVATE builtin/absent.cpp)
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
