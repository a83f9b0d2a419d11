# A release build optimises each file as far as its speed matters. At -O3 throughout, the code that builds
# messages makes the shared library half as large again as its limit of 300 KB.

if(MSVC)
  return()
endif()

function(make24_optimise level)
  file(GLOB files ${ARGN})
  set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
endfunction()

make24_optimise(-Os c/*.cpp game/*.cpp table/*.cpp)
# A lookup and a check.
make24_optimise(-O2 core/*.cpp game/check.cpp table/table.cpp table/digest.cpp)
# Read once for each table.
make24_optimise(-Os core/rules_text.cpp)
# The generator's inner loops.
make24_optimise(-O3 core/arithmetic.cpp core/form.cpp core/fraction.cpp)
