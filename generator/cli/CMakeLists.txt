find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(nlohmann_json 3.9 REQUIRED)

# The presets become one text, each under a [name] line.
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/rules/*.ini)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${presets})
set(all_presets "")
foreach(preset ${presets})
  cmake_path(GET preset STEM name)
  file(READ ${preset} text)
  string(APPEND all_presets "[${name}]\n${text}\n")
endforeach()
file(CONFIGURE OUTPUT presets.ini CONTENT "@all_presets@" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|default_table).cpp$")
add_library(make24_cli STATIC ${sources})
make24_embed(make24_cli presets_ini ${CMAKE_CURRENT_BINARY_DIR}/presets.ini)
target_link_libraries(make24_cli PUBLIC make24_generator nlohmann_json::nlohmann_json PRIVATE Boost::program_options)

function(make24_program target)
  add_executable(${target} ${ARGN} main.cpp default_table.cpp)
  target_link_libraries(${target} PRIVATE make24_cli)
  target_compile_definitions(${target} PRIVATE MAKE24_VERSION="${MAKE24_VERSION}")
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

make24_program(make24)
if(TARGET make24::builtin)
  target_link_libraries(make24 PRIVATE make24::builtin)
  target_compile_definitions(make24 PRIVATE MAKE24_HAS_BUILTIN_TABLE)
endif()
# The program without its table, for scripts/update-data: it builds even when data/classic.db is missing.
make24_program(make24-bare EXCLUDE_FROM_ALL)
