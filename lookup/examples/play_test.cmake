# Plays GAME twice with one seed: first to be shown a solution, then to type it in.
function(play typed)
  file(WRITE typed.txt "${typed}")
  execute_process(COMMAND ${EMULATOR} ${GAME} seed INPUT_FILE typed.txt OUTPUT_VARIABLE shown
                  COMMAND_ERROR_IS_FATAL ANY)
  set(shown "${shown}" PARENT_SCOPE)
endfunction()

play("next\nquit\n")
if(NOT shown MATCHES ">   ([-+*/()0-9]+)")
  message(FATAL_ERROR "No solution was shown:\n${shown}")
endif()

play("hint\n99\n${CMAKE_MATCH_1}\n")
if(NOT shown MATCHES "Start with .*No: 99 is not in the hand.*Right! 1 of")
  message(FATAL_ERROR "The round went wrong:\n${shown}")
endif()
