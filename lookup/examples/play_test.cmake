# Plays GAME on the hand 4 10 5 3: a hint, a wrong answer, a move undone, a win by moves, and the same win typed.
file(WRITE typed.txt "hint\n99\na+b\nundo\nb/c\nc*d\nd*a\n10/5*3*4\n")
execute_process(COMMAND ${EMULATOR} ${GAME} 2030-01-01 INPUT_FILE typed.txt OUTPUT_VARIABLE shown
                COMMAND_ERROR_IS_FATAL ANY)
if(NOT shown MATCHES "Try .*No: 99 is not in the hand.*b=14 .*10/5 = 2.*Right! 1 of")
  message(FATAL_ERROR "The round went wrong:\n${shown}")
endif()
