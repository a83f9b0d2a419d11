// A game with its own pack inside, which prints the second level.
#include <iostream>
#include <make24/levels_table.hpp>

int main() { std::cout << make24::levels_table()->lookup_number(2)->solutions.at(0) << '\n'; }
