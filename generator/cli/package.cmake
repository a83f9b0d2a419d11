# The archive and the Debian package, which scripts/package makes.

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VERSION ${MAKE24_VERSION})
set(CPACK_PACKAGE_VENDOR "The make24 project")
# Debian requires an address. The project has none, and the domain `invalid` is reserved, so this one reaches nobody.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <nobody@make24.invalid>" CACHE STRING "The .deb's Maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Solver, table generator and game library for the 24 game")
set(CPACK_PACKAGE_DESCRIPTION "The make24 program solves, deals and checks hands, and writes every solution
under any rules into an SQLite table. The C and C++ library answers from it.")
set(CPACK_PACKAGE_FILE_NAME make24-${MAKE24_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libsqlite3-dev)  # to link the static libraries

include(CPack)
