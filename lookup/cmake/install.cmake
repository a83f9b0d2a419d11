# Installs the libraries and headers, with a package config and pkg-config files that hold no absolute path.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# What a C++ compiler links and a C compiler does not: a C program needs it for the static libraries.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} "")
list(REMOVE_DUPLICATES cxx_runtime)
foreach(library ${cxx_runtime})
  target_link_libraries(make24_lookup INTERFACE $<INSTALL_INTERFACE:$<$<LINK_LANGUAGE:C>:${library}>>)
endforeach()

foreach(target make24_table make24_play make24_lookup make24_builtin make24_shared make24_sqlite)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT make24 INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endforeach()
install(DIRECTORY include/make24 TYPE INCLUDE)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/make24)
install(EXPORT make24 NAMESPACE make24:: FILE make24-targets.cmake DESTINATION ${config_dir})
configure_file(cmake/make24-config.cmake.in package/make24-config.cmake @ONLY)
write_basic_package_version_file(package/make24-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/make24-config.cmake ${PROJECT_BINARY_DIR}/package/make24-config-version.cmake
  cmake/embed.cmake cmake/system_sqlite.cmake DESTINATION ${config_dir})

file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM cxx_runtime PREPEND -l REGEX "^[^/]")
list(JOIN cxx_runtime " " cxx_runtime)

# The static libraries are named by file, since -lmake24 finds the shared one first.
set(archives "\${libdir}/libmake24.a")
if(MAKE24_BUILTIN_TABLE)
  string(PREPEND archives "\${libdir}/libmake24_builtin.a ")
endif()
if(MAKE24_SQLITE_AMALGAMATION)
  string(APPEND archives " \${libdir}/libmake24_sqlite.a")
  set(sqlite_module "")
else()
  set(sqlite_module "sqlite3 >= ${make24_sqlite_minimum}")
endif()

function(make24_pkg_config name description libs requires private_libs)
  configure_file(cmake/make24.pc.in package/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(static_libs "${archives} ${cxx_runtime} ${CMAKE_THREAD_LIBS_INIT}")
make24_pkg_config(make24-static "the C and C++ API, static" "${static_libs}" "${sqlite_module}" "")
if(TARGET make24_shared)
  # Requires.private would make users of the shared library install SQLite's development files.
  if(sqlite_module)
    string(APPEND static_libs " -lsqlite3 -lm")
  endif()
  make24_pkg_config(make24 "the C API" "-L\${libdir} -lmake24" "" "${static_libs}")
else()
  make24_pkg_config(make24 "the C API" "${static_libs}" "${sqlite_module}" "")
endif()
