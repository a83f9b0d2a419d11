// The 24 game in a terminal: make24_play [SEED]
#include <chrono>
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "make24/make24.hpp"

namespace {

void show_hint(const make24::Table& table, const make24::Puzzle& puzzle) {
  const std::vector<make24::Fraction> values(puzzle.hand.begin(), puzzle.hand.end());
  const auto hint = make24::hint(table, values, puzzle.target);
  if (hint && hint->step) std::cout << "Start with " << to_equation(*hint->step) << ".\n";
}

// False when the player leaves.
bool play_round(const make24::Table& table, const make24::Puzzle& puzzle) {
  std::cout << "\nMake " << puzzle.target << " from " << to_string(puzzle.hand) << ".\n";
  std::set<int> found;
  while (found.size() < puzzle.solutions.size()) {
    std::cout << "> " << std::flush;
    std::string line;
    if (!std::getline(std::cin, line) || line == "quit") return false;
    if (line == "next") {
      for (const std::string& solution : puzzle.solutions) std::cout << "  " << solution << '\n';
      break;
    }
    if (line == "hint") {
      show_hint(table, puzzle);
      continue;
    }
    const auto verdict = make24::check(table, puzzle.hand, puzzle.target, line);
    if (!verdict) {
      std::cerr << verdict.error().message << '\n';
    } else if (!verdict->correct) {
      std::cout << "No: " << verdict->message << ".\n";
    } else if (verdict->rank && !found.insert(*verdict->rank).second) {
      std::cout << "Right, but you have found that one already.\n";
    } else {
      std::cout << "Right! " << found.size() << " of " << puzzle.solutions.size() << " found.\n";
    }
  }
  return true;
}

int fail(const make24::Error& error) {
  std::cerr << error.message << '\n';
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  const auto table = make24::builtin_table();
  if (!table) return fail(table.error());

  make24::DealOptions options;
  options.seed =
      argc > 1 ? argv[1] : std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
  auto dealer = make24::Dealer::create(*table, options);
  if (!dealer) return fail(dealer.error());

  std::cout << "Use each card once, with + - * / and brackets. Or type hint, next or quit.\n";
  for (;;) {
    const auto puzzle = dealer->next();
    if (!puzzle) return fail(puzzle.error());
    if (!play_round(*table, *puzzle)) return 0;
  }
}
