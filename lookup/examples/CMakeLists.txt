add_executable(make24_terminal play.cpp)
target_link_libraries(make24_terminal PRIVATE make24::lookup make24::builtin)

add_executable(make24_week week/week.cpp)
target_link_libraries(make24_week PRIVATE make24::play)

add_executable(make24_example example.c)
target_link_libraries(make24_example PRIVATE make24::lookup make24::builtin)

add_test(NAME "the terminal game plays a round"
  COMMAND ${CMAKE_COMMAND} -DGAME=$<TARGET_FILE:make24_terminal> "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
          -P ${CMAKE_CURRENT_SOURCE_DIR}/play_test.cmake)

set(table "${CMAKE_CURRENT_BINARY_DIR}/二十四 é.db")
configure_file(../../data/classic.db "${table}" COPYONLY)
add_test(NAME "the C example uses the built-in table" COMMAND make24_example)
add_test(NAME "the C example opens a non-ASCII path" COMMAND make24_example "${table}")
set_tests_properties("the C example uses the built-in table" "the C example opens a non-ASCII path"
  PROPERTIES PASS_REGULAR_EXPRESSION "Make 24 from.* = 24.* is correct: solution 1 of"
             FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
