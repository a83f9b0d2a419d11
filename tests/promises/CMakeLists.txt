foreach(release 1.0 1.1)
  foreach(language c cpp)
    set(game promises_game_${release}_${language})
    add_executable(${game} game-${release}.${language})
    target_link_libraries(${game} PRIVATE make24::lookup make24::builtin)
    add_test(NAME "promises:a game written in ${language} for ${release} still works" COMMAND ${game})
  endforeach()
endforeach()
# The game lists the members that 1.0's structures had, and leaves later ones at their defaults.
target_compile_options(promises_game_1.0_cpp PRIVATE -Wno-missing-field-initializers)

if(TARGET make24_shared)
  add_executable(promises_exports exports.cpp)
  target_link_libraries(promises_exports PRIVATE ${CMAKE_DL_LIBS})
  foreach(release 1.0 1.1)
    add_test(NAME "promises:the shared library exports every name of ${release}"
      COMMAND promises_exports $<TARGET_FILE:make24_shared> ${CMAKE_CURRENT_SOURCE_DIR}/exports-${release}.txt)
  endforeach()
endif()
