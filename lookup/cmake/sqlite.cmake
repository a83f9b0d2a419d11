# Sets sqlite_target and threads_target, which the library links.

include(${CMAKE_CURRENT_LIST_DIR}/system_sqlite.cmake)

set(threads_target "")
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  set(threads_target Threads::Threads)
endif()

if(NOT MAKE24_SQLITE_AMALGAMATION)
  if(ANDROID)
    message(FATAL_ERROR "Android's NDK has no SQLite. Set MAKE24_SQLITE_AMALGAMATION to a folder with sqlite3.c and "
                        "sqlite3.h, such as the one that scripts/fetch-sqlite makes.")
  endif()
  make24_find_sqlite(REQUIRED)
  set(sqlite_target SQLite3::SQLite3)
  return()
endif()

get_filename_component(amalgamation "${MAKE24_SQLITE_AMALGAMATION}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
if(NOT EXISTS "${amalgamation}/sqlite3.c" OR NOT EXISTS "${amalgamation}/sqlite3.h")
  message(FATAL_ERROR "MAKE24_SQLITE_AMALGAMATION must name a folder with sqlite3.c and sqlite3.h: ${amalgamation}")
endif()
file(STRINGS "${amalgamation}/sqlite3.h" version REGEX "^#define SQLITE_VERSION ")
string(REGEX MATCH "[0-9]+[.][0-9.]+" version "${version}")
if(version VERSION_LESS make24_sqlite_minimum)
  message(FATAL_ERROR "${amalgamation} holds SQLite '${version}', and make24 needs ${make24_sqlite_minimum} or later")
endif()

set(sqlite_target make24_sqlite)
add_library(make24_sqlite STATIC "${amalgamation}/sqlite3.c")
set_target_properties(make24_sqlite PROPERTIES EXPORT_NAME sqlite)
target_include_directories(make24_sqlite SYSTEM PUBLIC $<BUILD_INTERFACE:${amalgamation}>)
target_link_libraries(make24_sqlite PRIVATE ${threads_target})
target_compile_options(make24_sqlite PRIVATE -w)

# Only options that leave the grammar alone work on an amalgamation, whose parser is already generated.
set(omitted DEPRECATED LOAD_EXTENSION SHARED_CACHE UTF16)
if(NOT MAKE24_BUILD_GENERATOR)  # the program runs its user's SQL
  list(APPEND omitted AUTHORIZATION COMPILEOPTION_DIAGS COMPLETE DATETIME_FUNCS DECLTYPE GET_TABLE INCRBLOB
                      INTROSPECTION_PRAGMAS JSON PROGRESS_CALLBACK TRACE)
endif()
if(EMSCRIPTEN)
  list(APPEND omitted WAL)
endif()
list(TRANSFORM omitted PREPEND SQLITE_OMIT_)
target_compile_definitions(make24_sqlite PRIVATE ${omitted} SQLITE_DEFAULT_MEMSTATUS=0 SQLITE_UNTESTABLE
                                                 SQLITE_THREADSAFE=$<IF:$<BOOL:${EMSCRIPTEN}>,0,1>)
