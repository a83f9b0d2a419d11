foreach(language c cpp)
  add_executable(promises_game_${language} game-1.0.${language})
  target_link_libraries(promises_game_${language} PRIVATE make24::builtin)
  add_test(NAME "promises:a game written in ${language} for 1.0 still works" COMMAND promises_game_${language})
endforeach()
# The game lists the members that 1.0's structures had, and leaves later ones at their defaults.
target_compile_options(promises_game_cpp PRIVATE -Wno-missing-field-initializers)

if(TARGET make24_shared)
  add_executable(promises_exports exports.cpp)
  target_link_libraries(promises_exports PRIVATE ${CMAKE_DL_LIBS})
  add_test(NAME "promises:the shared library exports every name of 1.0"
    COMMAND promises_exports $<TARGET_FILE:make24_shared> ${CMAKE_CURRENT_SOURCE_DIR}/exports-1.0.txt)
endif()
