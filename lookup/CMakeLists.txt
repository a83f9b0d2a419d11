cmake_minimum_required(VERSION 3.21)
project(make24_lookup VERSION 1.0.0 LANGUAGES C CXX)

find_package(SQLite3 3.32 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp table/*.cpp game/*.cpp c/*.cpp)
add_library(make24_lookup STATIC ${sources})
add_library(make24::lookup ALIAS make24_lookup)
target_compile_features(make24_lookup PUBLIC cxx_std_20)
target_include_directories(make24_lookup PUBLIC include PRIVATE .)
target_link_libraries(make24_lookup PRIVATE SQLite::SQLite3 Threads::Threads)
