if(TARGET make24_sqlite)
  set(sqlite_target make24_sqlite)  # the library's: two copies in one program would break each other's locks
else()
  include(../lookup/cmake/system_sqlite.cmake)
  make24_find_sqlite(REQUIRED)
  set(sqlite_target SQLite3::SQLite3)
endif()
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

# Each room may use only those above it, and the rooms of lookup/.
make24_room(support STATIC USES game)
target_link_libraries(make24_support PUBLIC make24::lookup ${sqlite_target} Threads::Threads)
make24_room(rating STATIC USES support EXCLUDE "/tool/")
make24_room(solver STATIC USES rating)
make24_room(store STATIC USES solver)
make24_room(audit STATIC USES store)
make24_room(stats STATIC USES support)
make24_room(publish STATIC USES stats)
target_link_libraries(make24_publish PUBLIC nlohmann_json::nlohmann_json)
make24_room(cli STATIC USES audit publish EXCLUDE "^cli/(main.cpp|default_table.cpp|manual/)")

# embed_all(TARGET PATTERN): views.sql becomes embedded::views_sql().
function(embed_all target pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  foreach(file ${files})
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    make24_embed(${target} ${name} ${file})
  endforeach()
endfunction()
embed_all(make24_store ../data/*.sql)
embed_all(make24_publish publish/templates/*)

add_executable(rating_features EXCLUDE_FROM_ALL rating/tool/rating_features.cpp)
target_link_libraries(rating_features PRIVATE make24_rating)

include(cli/program.cmake)
