# Most of the time to compile a file goes to its headers and their templates, so a target's files in one folder are
# compiled as one. Names in anonymous namespaces must therefore differ within a folder. -DCMAKE_UNITY_BUILD=OFF
# compiles each file alone, which is quicker after a small edit.
function(make24_compile_together target)
  set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
  if(DEFINED CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
