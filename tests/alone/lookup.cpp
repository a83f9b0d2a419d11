// Links make24::table and nothing else of ours, and looks a puzzle up in a file and in the built-in table.
#include <iostream>
#include <make24/table.hpp>

int main(int count, char** arguments) {
  if (count != 2) return 2;
  for (const auto& table : {make24::Table::open(arguments[1]), make24::builtin_table()}) {
    const auto puzzle = table ? table->lookup(*make24::Hand::of({8, 3, 8, 3}), 24) : table.error();
    std::cout << (puzzle ? puzzle->solutions.at(0) : puzzle.error().message) << ' ';
  }
}
