# Finds the system's SQLite as SQLite3::SQLite3, the name that CMake has used since 4.3. It is also installed.

# The first release that has sqlite3_deserialize in every build. The file format itself asks only for 3.32.
set(make24_sqlite_minimum 3.36)

function(make24_find_sqlite how)
  find_package(SQLite3 ${make24_sqlite_minimum} ${how})
  if(TARGET SQLite::SQLite3 AND NOT TARGET SQLite3::SQLite3)
    add_library(SQLite3::SQLite3 INTERFACE IMPORTED)
    target_link_libraries(SQLite3::SQLite3 INTERFACE SQLite::SQLite3)
  endif()
endfunction()
