# The library as WebAssembly modules with no generated JavaScript. scripts/build-js configures this.
cmake_minimum_required(VERSION 3.21)
project(make24_wasm LANGUAGES C CXX)

# With -Oz, Emscripten forbids inlining unless told otherwise, which makes C++ both larger and slower. A call
# is much shorter in WebAssembly than LLVM assumes when it decides what to inline.
set(short_calls -inline-call-penalty=5)
add_compile_options(-Oz -flto -sINLINING_LIMIT=0 -mllvm ${short_calls}
                    "$<$<COMPILE_LANGUAGE:CXX>:-fno-rtti;-fno-exceptions>")
# Older standard libraries cannot order arrays with <=>. A use of such an operator would still be an error.
add_compile_options(-Wno-defaulted-function-deleted)
add_link_options(-Oz -flto --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
                 -sINITIAL_MEMORY=3MB -Wl,-mllvm,${short_calls})
# Tables come from bytes and are only read, so SQLite needs no operating system: see no_files.c.
add_compile_definitions(NDEBUG SQLITE_OS_OTHER=1 SQLITE_TEMP_STORE=3)
add_subdirectory(../.. lookup EXCLUDE_FROM_ALL)
# The library's few queries need none of these, and the package must stay small.
set(omitted ALTERTABLE ANALYZE AUTOMATIC_INDEX BETWEEN_OPTIMIZATION EXPLAIN FOREIGN_KEY LIKE_OPTIMIZATION LOOKASIDE
            OR_OPTIMIZATION QUICKBALANCE REINDEX SCHEMA_PRAGMAS TRUNCATE_OPTIMIZATION VACUUM XFER_OPT)
list(TRANSFORM omitted PREPEND SQLITE_OMIT_)
target_compile_definitions(make24_sqlite PRIVATE ${omitted})

# make24_module(NAME FUNCTIONS SOURCE...) builds NAME.wasm, which exports the list of FUNCTIONS.
function(make24_module name functions)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  list(JOIN functions ",_" exports)
  target_link_options(${name} PRIVATE "-sEXPORTED_FUNCTIONS=_${exports}")
endfunction()

include(../../cmake/functions.cmake)
# src/ calls the general forms of these.
set(functions ${make24_functions})
list(REMOVE_ITEM functions make24_check make24_check_puzzle make24_find_hint make24_round_from_puzzle)

# The main entry has the whole C API but for files.
list(REMOVE_ITEM functions make24_open)
make24_module(tables "malloc;free;${functions}" no_files.c)
target_include_directories(tables PRIVATE "${MAKE24_SQLITE_AMALGAMATION}")
target_link_libraries(tables PRIVATE make24::builtin)
# SQLite's parser still names the code for ALTER, ANALYZE, REINDEX and VACUUM. No such statement is ever run,
# and src/host.ts would turn a call into an error.
target_link_options(tables PRIVATE -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

# The plain entry opens no table, so the link leaves SQLite out. wasm2js translates it to JavaScript.
list(REMOVE_ITEM functions make24_open_bytes make24_open_builtin make24_table_digest make24_table_pack_size
                           make24_lookup_number)
make24_module(rules "malloc;free;${functions}" $<TARGET_OBJECTS:make24_lookup>)
target_link_libraries(rules PRIVATE make24::lookup)

find_path(LZMA_DECODER LzmaDec.c PATHS /usr/include/lzma NO_CMAKE_FIND_ROOT_PATH REQUIRED)
make24_module(unpack "sbrk;unpack" unpack.c "${LZMA_DECODER}/LzmaDec.c")
target_include_directories(unpack SYSTEM PRIVATE "${LZMA_DECODER}")

find_program(XZ xz REQUIRED)
find_program(WASM2JS wasm2js HINTS "${EMSCRIPTEN_ROOT_PATH}/../bin" REQUIRED)
add_custom_command(OUTPUT tables.wasm.lzma DEPENDS tables
  COMMAND ${XZ} --keep --force --format=lzma --lzma1=preset=9e,dict=2MiB,lc=2,pb=0 tables.wasm)
add_custom_command(OUTPUT rules.js DEPENDS rules COMMAND ${WASM2JS} -Oz --emscripten rules.wasm -o rules.js)
add_custom_target(entries ALL DEPENDS tables.wasm.lzma rules.js)
