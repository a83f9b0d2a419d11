cmake_minimum_required(VERSION 3.21)
project(make24_lookup VERSION 1.0.0 LANGUAGES C CXX)

set(classic_db "${CMAKE_CURRENT_SOURCE_DIR}/../data/classic.db")
option(MAKE24_BUILTIN_TABLE "Build make24::builtin, which holds data/classic.db" ON)
option(MAKE24_BUILD_SHARED "Build the shared library with the C API" ON)
option(MAKE24_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})

include(cmake/embed.cmake)
find_package(SQLite3 3.32 REQUIRED)
find_package(Threads REQUIRED)

function(make24_library name)
  add_library(make24_${name} ${ARGN})
  add_library(make24::${name} ALIAS make24_${name})
  set_target_properties(make24_${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON CXX_EXTENSIONS OFF)
  target_compile_features(make24_${name} PUBLIC cxx_std_20)
  target_compile_definitions(make24_${name} PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
  target_include_directories(make24_${name} PUBLIC include PRIVATE .)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp table/*.cpp game/*.cpp c/*.cpp)
list(FILTER sources EXCLUDE REGEX "/c/builtin.cpp$")
make24_library(lookup STATIC ${sources})
target_link_libraries(make24_lookup PRIVATE SQLite::SQLite3 Threads::Threads)

if(MAKE24_BUILTIN_TABLE)
  file(GLOB sources CONFIGURE_DEPENDS builtin/*.cpp c/builtin.cpp)
  make24_library(builtin STATIC ${sources})
  make24_embed(make24_builtin classic_db "${classic_db}")
  target_link_libraries(make24_builtin PUBLIC make24::lookup)
endif()

if(MAKE24_BUILD_EXAMPLES AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/examples/CMakeLists.txt")
  enable_testing()
  add_subdirectory(examples)
endif()
