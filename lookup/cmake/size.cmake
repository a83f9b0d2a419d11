# Games ship the library, so a release build compiles it for size, but for the arithmetic in which a search spends
# its time.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" OR MSVC)
  return()
endif()

set(archives make24_table make24_play make24_lookup)
foreach(target ${archives})
  target_compile_options(${target} PRIVATE -Os)
endforeach()
file(GLOB loops table/rules/fraction.cpp table/rules/operators.cpp)
set_source_files_properties(${loops} PROPERTIES COMPILE_OPTIONS -O2)

# g++ can write an object that serves both an ordinary link and an optimising one, which makes the shared library a
# tenth smaller. The archives keep only the machine code, since another version of g++ cannot read the rest.
if(TARGET make24_shared AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_NAME STREQUAL "Linux"
   AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  foreach(target ${archives})
    target_compile_options(${target} PRIVATE -flto -ffat-lto-objects)
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND ${CMAKE_OBJCOPY} --remove-section=.gnu.*lto_* $<TARGET_FILE:${target}> VERBATIM)
  endforeach()
  target_link_options(make24_shared PRIVATE -Os -flto -flto-partition=one)
endif()
