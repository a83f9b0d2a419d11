# Where it can, the program carries its part of Boost, and so runs on systems with another version or none.
find_package(Boost 1.74 CONFIG REQUIRED)
file(GLOB static_variants ${Boost_DIR}/../boost_program_options-${Boost_VERSION}/*-static.cmake)
if(static_variants AND NOT DEFINED Boost_USE_STATIC_LIBS)
  set(Boost_USE_STATIC_LIBS ON)
endif()
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

target_link_libraries(make24_cli PRIVATE Boost::program_options)

function(make24_program target)
  add_executable(${target} ${ARGN} cli/main.cpp)
  target_link_libraries(${target} PRIVATE make24_cli)
  target_compile_definitions(${target} PRIVATE MAKE24_VERSION="${MAKE24_VERSION}")
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

make24_program(make24)
# Loading the shared C++ library takes a fifth of the time that solving the classic game does.
include(CheckLinkerFlag)
set(lean_link -static-libstdc++ -static-libgcc -Wl,--gc-sections)
check_linker_flag(CXX "${lean_link}" MAKE24_HAS_LEAN_LINK)
if(MAKE24_HAS_LEAN_LINK AND Boost_USE_STATIC_LIBS)
  target_link_options(make24 PRIVATE $<$<CONFIG:Release>:${lean_link}>)
endif()
# A release compiles the library for size, which would slow generating by a tenth. So the program has its own copies of
# the files in which that time goes. They are separate members of the archives, which the linker then leaves out.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set(loops play/cost/cost.cpp play/expression/core.cpp play/expression/form.cpp play/expression/print.cpp
    table/digest.cpp table/rules/hand.cpp table/rules/rules.cpp)
  list(TRANSFORM loops PREPEND ${PROJECT_SOURCE_DIR}/lookup/)
  set_source_files_properties(${loops} DIRECTORY ../lookup PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_library(make24_loops OBJECT ${loops})
  target_link_libraries(make24_loops PRIVATE make24_support)
  make24_compile_together(make24_loops)
  target_link_libraries(make24 PRIVATE make24_loops)
endif()
set(no_table ${PROJECT_SOURCE_DIR}/lookup/table/builtin/absent.cpp)
if(TARGET make24::builtin)
  target_link_libraries(make24 PRIVATE make24::builtin)
else()
  target_sources(make24 PRIVATE ${no_table})
endif()
# The program without its table, for scripts/update-data: it builds even when data/classic.db is missing.
make24_program(make24-bare EXCLUDE_FROM_ALL ${no_table})

if(NOT MAKE24_INSTALL)
  return()
endif()
include(GNUInstallDirs)
install(TARGETS make24)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/make24
  FILES_MATCHING PATTERN *.ini PATTERN *.sql PATTERN *.md)

install(FILES cli/help/make24.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME make24)
install(FILES cli/help/make24.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in vendor-completions under /usr, and every zsh in site-functions under its own prefix.
foreach(folder site-functions vendor-completions)
  install(FILES cli/help/_make24 DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()

# The program writes its own man page, so it must be able to run here.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_command(TARGET make24 POST_BUILD COMMAND make24 --man-page > make24.1 BYPRODUCTS make24.1 VERBATIM)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/make24.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
