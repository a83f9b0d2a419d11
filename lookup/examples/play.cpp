// The 24 game in a terminal: make24_terminal [SEED]
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

#include "make24/make24.hpp"

namespace {

// One puzzle, until the player has found every solution or moves on.
struct Play {
  const make24::Game& game;
  const make24::Puzzle& puzzle;
  make24::Round& round;
  std::vector<int> found{};  // ranks

  // False when the player leaves.
  bool run() {
    while (found.size() < puzzle.solutions.size()) {
      show_slots();
      std::string line;
      if (!std::getline(std::cin, line) || line == "quit") return false;
      if (line == "next") {
        for (const std::string& solution : puzzle.solutions) std::cout << "  " << solution << '\n';
        break;
      }
      if (line == "hint") {
        show_hint();
      } else if (line == "undo") {
        round.undo();
      } else if (!try_move(line)) {
        submit(line);
      }
    }
    return true;
  }

  void show_slots() const {
    for (std::size_t slot = 0; slot < round.slot_count(); ++slot)
      if (const auto value = round.value(slot))
        std::cout << static_cast<char>('a' + slot) << '=' << to_string(*value) << "  ";
    std::cout << "> " << std::flush;
  }

  void show_hint() const {
    const auto hint = round.hint(found);
    if (hint && hint->step) {
      std::cout << "Try " << to_equation(*hint->step) << ".\n";
    } else {
      std::cout << "There is no new solution from here: undo.\n";
    }
  }

  // False unless the line is a move, such as "a*b".
  bool try_move(std::string line) {
    std::erase(line, ' ');
    if (line.size() != 3 || line[0] < 'a' || line[2] < 'a') return false;
    for (const make24::Operator op : make24::kOperators) {
      if (symbol(op) != line[1]) continue;
      const auto step =
          round.merge(static_cast<std::size_t>(line[0] - 'a'), op, static_cast<std::size_t>(line[2] - 'a'));
      std::cout << (step ? to_equation(*step) : "No: " + step.error().message) << ".\n";
      if (round.won()) submit(round.solution());
      return true;
    }
    return false;
  }

  void submit(const std::string& answer) {
    const auto verdict = make24::check(game, puzzle, answer);
    if (!verdict || !verdict->correct) {
      std::cout << "No: " << (verdict ? verdict->message : verdict.error().message) << ".\n";
      return;
    }
    const int rank = verdict->rank.value_or(0);
    if (std::find(found.begin(), found.end(), rank) != found.end()) {
      std::cout << "Right, but you have found that one already.\n";
    } else {
      if (verdict->rank) found.push_back(rank);
      std::cout << "Right! " << found.size() << " of " << puzzle.solutions.size() << " found.\n";
    }
    while (round.moves() > 0) round.undo();
  }
};

}  // namespace

int main(int argc, char** argv) {
  // With the built-in table and no filter, none of these calls can fail.
  const make24::Game game(*make24::builtin_table());

  make24::DealOptions options;
  options.seed =
      argc > 1 ? argv[1] : std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
  make24::Dealer dealer = *make24::Dealer::create(game, options);

  std::cout << "Use each card once, with + - * /. Merge two at a time, as in a*b, or type a whole answer in "
               "numbers.\n"
               "You can also type hint, undo, next or quit.\n";
  for (;;) {
    const make24::Puzzle puzzle = *dealer.next();
    make24::Round round = *make24::Round::start(game, puzzle);
    std::cout << "\nMake " << puzzle.target << " from " << to_string(puzzle.cards()) << ".\n";
    if (!Play{game, puzzle, round}.run()) return 0;
  }
}
