// Today's puzzle of the pack that build.sh makes: make24_week week.db
#include <ctime>
#include <iostream>
#include <string>

#include "make24/make24.hpp"

int main(int argc, char** argv) {
  const auto pack = make24::Table::open(argc > 1 ? argv[1] : "week.db");
  if (!pack || !pack->is_pack()) {
    std::cerr << (pack ? "that table is not a pack" : pack.error().message) << '\n';
    return 1;
  }
  const auto days = std::time(nullptr) / 86400 - 4;  // since Monday, 5 January 1970
  const auto puzzle = pack->lookup_number(static_cast<int>(days % pack->pack_size()) + 1);
  if (!puzzle) {
    std::cerr << puzzle.error().message << '\n';
    return 1;
  }
  std::cout << "Make " << puzzle->target << " from " << to_string(puzzle->hand) << '\n';
  for (std::string answer; std::getline(std::cin, answer);) {
    const auto verdict = make24::check(*pack, *puzzle, answer);
    std::cout << (verdict ? verdict->message : verdict.error().message) << '\n';
    if (verdict && verdict->correct) break;
  }
}
