# The runtime as one WebAssembly module with no generated JavaScript. scripts/build-js configures this.
cmake_minimum_required(VERSION 3.21)
project(make24_wasm LANGUAGES C CXX)

# Older standard libraries cannot order arrays with <=>. A use of such an operator would still be an error.
add_compile_options(-Oz -flto -Wno-defaulted-function-deleted)
add_link_options(-Oz -flto)
# Tables come from bytes and are only read, so SQLite needs no operating system: see no_files.c.
add_compile_definitions(NDEBUG SQLITE_OS_OTHER=1 SQLITE_TEMP_STORE=3)
add_subdirectory(.. lookup EXCLUDE_FROM_ALL)

# Every function of the C header, but for the one that opens a file.
set(header "${CMAKE_CURRENT_SOURCE_DIR}/../include/make24/make24.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" declarations REGEX "^MAKE24_API")
string(REGEX MATCHALL "make24_[a-z_]+\\(" exports "${declarations}")
list(TRANSFORM exports REPLACE "(.+)\\(" "_\\1")
list(REMOVE_ITEM exports _make24_open)
list(JOIN exports "," exports)

add_executable(make24_wasm no_files.c)
set_target_properties(make24_wasm PROPERTIES OUTPUT_NAME make24 SUFFIX .wasm)
target_include_directories(make24_wasm PRIVATE "${MAKE24_SQLITE_AMALGAMATION}")
target_link_libraries(make24_wasm PRIVATE make24::builtin)
target_link_options(make24_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
  -sINITIAL_MEMORY=3MB "-sEXPORTED_FUNCTIONS=_malloc,_free,${exports}")
