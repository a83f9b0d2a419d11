# Boost.Program_options, compiled from the Boost sources in BOOST_SOURCES. scripts/test-newest needs this, since
# packaged binaries use libstdc++ and do not link with libc++.
if(NOT TARGET Boost::program_options)
  file(GLOB boost_sources ${BOOST_SOURCES}/libs/program_options/src/*.cpp)
  find_path(boost_headers boost/version.hpp REQUIRED)
  add_library(boost_program_options STATIC ${boost_sources})
  target_include_directories(boost_program_options SYSTEM PUBLIC ${boost_headers})
  target_compile_options(boost_program_options PRIVATE -w)
  set_target_properties(boost_program_options PROPERTIES UNITY_BUILD OFF)
  add_library(Boost::program_options ALIAS boost_program_options)
endif()
