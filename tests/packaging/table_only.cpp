// A game that only looks up, and so links make24::table and nothing of play/.
#include <iostream>
#include <make24/table.hpp>

int main() {
  std::cout << make24::builtin_table()->lookup(*make24::Hand::of({3, 3, 8, 8}))->solutions.at(0) << '\n';
}
