# The archive of make24::builtin is named as a file, so that it cannot bring the rest of the library with it.
add_executable(table_alone lookup.cpp)
target_link_libraries(table_alone PRIVATE $<TARGET_FILE:make24::builtin> make24::table)
add_dependencies(table_alone make24_builtin)
add_test(NAME "alone:a lookup needs only make24::table" COMMAND table_alone ${PROJECT_SOURCE_DIR}/data/classic.db)
set_tests_properties("alone:a lookup needs only make24::table" PROPERTIES PASS_REGULAR_EXPRESSION "^8/\\(3-8/3\\) 8/\\(3-8/3\\) ")
