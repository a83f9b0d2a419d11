# Games ship the library, so a release build compiles it for size, but for the arithmetic in which a search spends
# its time.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" OR MSVC)
  return()
endif()

set(archives make24_table make24_play make24_lookup)
foreach(target ${archives})
  target_compile_options(${target} PRIVATE -Os $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endforeach()
file(GLOB loops table/rules/fraction.cpp table/rules/operators.cpp)
set_source_files_properties(${loops} PROPERTIES COMPILE_OPTIONS -O2)

# g++ can write an object that serves both an ordinary link and an optimising one, which makes the shared library a
# tenth smaller. The archives keep only the machine code, since another version of g++ cannot read the rest.
if(TARGET make24_shared AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_NAME STREQUAL "Linux"
   AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  # A function with one caller is smaller inside it, however large that grows.
  set(merging -flto --param=large-function-growth=10000 --param=large-stack-frame-growth=100000)
  target_compile_options(make24_shared PRIVATE -Os -fno-rtti ${merging})
  foreach(target ${archives})
    target_compile_options(${target} PRIVATE ${merging} -ffat-lto-objects)
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND ${CMAKE_OBJCOPY} --remove-section=.gnu.*lto_* $<TARGET_FILE:${target}> VERBATIM)
  endforeach()
  target_link_options(make24_shared PRIVATE -Os ${merging} -flto-partition=one LINKER:-z,noseparate-code)
  # Packed relocations take a thirtieth of the space, but older loaders cannot read them.
  include(CheckCSourceCompiles)
  check_c_source_compiles("#include <features.h>\nint main(void) { char fits[__GLIBC_PREREQ(2, 36) ? 1 : -1]; }"
                          MAKE24_HAS_GLIBC_2_36)
  if(MAKE24_HAS_GLIBC_2_36)
    target_link_options(make24_shared PRIVATE LINKER:-z,pack-relative-relocs)
  endif()
endif()
