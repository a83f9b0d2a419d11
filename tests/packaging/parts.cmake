# Programs that each link one part of the library. `parts_work` in checks.sh runs them.
add_executable(table_only table_only.cpp)
target_link_libraries(table_only PRIVATE make24::table make24::builtin)
add_executable(play_only play_only.cpp)
target_link_libraries(play_only PRIVATE make24::play)
add_executable(own_pack own_pack.cpp)
target_link_libraries(own_pack PRIVATE make24::table)
make24_embed_table(own_pack levels "my levels.db")
