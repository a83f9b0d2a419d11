find_package(SQLite3 3.36 REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^(cli|tools)/")
add_library(make24_generator STATIC ${sources})
# The generator shares lookup/'s private headers.
target_include_directories(make24_generator PUBLIC . ${PROJECT_SOURCE_DIR}/lookup)
target_link_libraries(make24_generator PUBLIC make24::lookup SQLite::SQLite3 Threads::Threads nlohmann_json::nlohmann_json)
make24_embed(make24_generator schema_sql ${PROJECT_SOURCE_DIR}/data/schema.sql)
make24_embed(make24_generator views_sql ${PROJECT_SOURCE_DIR}/data/views.sql)
make24_embed(make24_generator report_css ${CMAKE_CURRENT_SOURCE_DIR}/stats/report.css)
make24_embed(make24_generator report_js ${CMAKE_CURRENT_SOURCE_DIR}/stats/report.js)

add_subdirectory(cli)
add_subdirectory(tools)
