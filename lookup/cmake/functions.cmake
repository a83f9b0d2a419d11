# Sets make24_functions to the names that make24.h declares.
set(header "${CMAKE_CURRENT_LIST_DIR}/../include/make24/make24.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" declarations REGEX "^MAKE24_API")
string(REGEX MATCHALL "make24_[a-z_]+\\(" make24_functions "${declarations}")
list(TRANSFORM make24_functions REPLACE "\\(" "")
