#include <iostream>
#include <limits>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/file_run.hpp"
#include "make24/steps.hpp"
#include "publish/puzzle_json.hpp"
#include "table/base/errors.hpp"

namespace make24::cli {
namespace {

// Solves hands and prints them. One from a line of a file is named, and takes one line.
class SolvePrinter {
 public:
  explicit SolvePrinter(const ChosenGame& chosen) : chosen_(chosen) {}

  Result<bool> solve(const Hand& hand, int target, std::optional<std::size_t> line) const {
    Result<Puzzle> puzzle = find_solutions(hand, target);
    if (!puzzle) return puzzle.error();
    const Result<std::optional<Nearest>> nearest =
        nearest_ ? chosen_.game().nearest(hand, target) : std::optional<Nearest>();
    if (!nearest) return nearest.error();
    if (json_) {
      print_as_json(*puzzle, *nearest, line);
      return puzzle->solvable;
    }
    if (line) std::cout << name_puzzle(puzzle->hand, target, chosen_.rules()) << ": ";
    if (!puzzle->solvable) std::cout << "no solution";
    for (const std::string& solution : puzzle->solutions) {
      std::cout << (&solution == puzzle->solutions.data() ? "" : line ? "; " : "\n");
      print_solution(solution, line.has_value());
    }
    if (const std::optional<Nearest>& miss = *nearest; miss && !puzzle->solvable) {
      std::cout << "; the nearest is " << to_string(miss->value) << ", " << to_string(miss->distance)
                << " away: ";
      print_solution(miss->solution, line.has_value());
    }
    std::cout << '\n';
    return puzzle->solvable;
  }

  // The rules' targets if they have several or --target names them, and else every number from 0 up.
  Result<bool> list_targets(const Hand& hand, std::optional<std::size_t> line) const {
    const Rules& rules = chosen_.rules();
    const bool is_bounded = chosen_.arguments().has("target") || rules.target_count() > 1;
    if (const Status status = chosen_.admit(hand, rules.targets.front().first); !status)
      return status.error();
    Result<std::vector<int>> targets =
        chosen_.game().reachable_targets(hand, is_bounded ? rules.targets.front().first : 0,
                                         is_bounded ? rules.targets.back().last : kMaxTarget);
    if (!targets) return targets.error();
    if (is_bounded) std::erase_if(*targets, [&](int target) { return !rules.has_target(target); });
    if (json_) {
      Json object{{"hand", json_of(hand)}, {"reachable", *targets}};
      if (line) object["line"] = *line;
      print_json(object);
    } else {
      if (line) std::cout << to_string(hand) << ':';
      for (const int target : *targets) std::cout << (line ? " " : "") << target << (line ? "" : "\n");
      if (line) std::cout << '\n';
    }
    return !targets->empty();
  }

 private:
  // Without a table the generator's solver lists and rates them all. Where none is kept, and for more cards
  // than a table has, one is searched for.
  Result<Puzzle> find_solutions(const Hand& hand, int target) const {
    if (const Status status = chosen_.admit(hand, target); !status) return status.error();
    if (chosen_.game().table() != nullptr || chosen_.rules().keep == Keep::none || hand.size() > kMaxCards)
      return chosen_.game().solve(hand, target);
    try {
      return solve_live(chosen_.rules(), hand, target);
    } catch (const Failure& failure) {
      return bad_input(failure.what());
    }
  }

  std::string written(const std::string& solution) const {
    return notation_ == Notation::ascii ? solution : or_throw(reprint(solution, notation_));
  }

  std::vector<std::string> working(const std::string& solution) const {
    std::vector<std::string> equations;
    if (!steps_) return equations;
    for (const Step& step : or_throw(steps(solution))) equations.push_back(to_equation(step, notation_));
    return equations;
  }

  void print_solution(const std::string& solution, bool on_one_line) const {
    std::cout << written(solution);
    for (const std::string& step : working(solution)) std::cout << (on_one_line ? ", " : "\n  ") << step;
  }

  void print_as_json(Puzzle& puzzle, const std::optional<Nearest>& nearest,
                     std::optional<std::size_t> line) const {
    std::vector<std::vector<std::string>> workings;
    for (std::string& solution : puzzle.solutions) {
      if (steps_) workings.push_back(working(solution));
      solution = written(solution);
    }
    Json object = json_of(puzzle);
    if (steps_) object["steps"] = workings;
    if (nearest_) {
      object["nearest"] = nearest ? json_number(nearest->value) : Json();
      object["distance"] = nearest ? json_number(nearest->distance) : Json();
      object["nearest_solution"] = nearest ? Json(written(nearest->solution)) : Json();
      if (steps_) object["nearest_steps"] = nearest ? Json(working(nearest->solution)) : Json();
    }
    if (line) object["line"] = *line;
    print_json(object);
  }

  const ChosenGame& chosen_;
  Notation notation_ = chosen_notation(chosen_.arguments());
  bool steps_ = chosen_.arguments().has("steps");
  bool nearest_ = chosen_.arguments().has("nearest");
  bool json_ = chosen_.arguments().has("json");
};

ExitStatus run_solve(const Arguments& arguments) {
  const std::optional<std::int64_t> number = arguments.number("number", 1, std::numeric_limits<int>::max());
  const bool has_cards = has_file(arguments) || !arguments.words().empty();
  if (number && has_cards) throw Failure("--number cannot be used together with cards or --file");
  if (!number && !has_cards) throw Failure("solve needs cards, as in 'make24 solve 3 3 8 8'");
  for (const char* flag : {"target", "reachable", "live"}) arguments.exclude("number", flag);
  const bool lists = arguments.has("reachable");
  for (const char* flag : {"steps", "nearest"}) arguments.exclude("reachable", flag);
  const ChosenGame chosen(lists ? arguments.with("live", {""}) : arguments, "solve");
  if (!lists && chosen.game().table() == nullptr && arguments.has("target") &&
      chosen.rules().target_count() > 1)
    throw Failure("--target needs one number; add --reachable to see which of several the hand can make");
  const SolvePrinter printer(chosen);
  if (number) {
    const Puzzle puzzle = or_throw(chosen.game().lookup_number(static_cast<int>(*number)));
    if (!arguments.has("json")) std::cout << name_puzzle(puzzle.hand, puzzle.target, chosen.rules()) << ":\n";
    return or_throw(printer.solve(puzzle.hand, puzzle.target, std::nullopt)) ? kYes : kNo;
  }
  if (arguments.has("file")) {
    const auto answer = [&](const input::Row& row, int target) {
      return lists ? printer.list_targets(row.entry->hand, row.line)
                   : printer.solve(row.entry->hand, target, row.line);
    };
    return run_file(chosen, {input::Content::hands, answer, nullptr, !lists});
  }
  const input::Entry entry = read_words(arguments.sentence(), chosen);
  if (lists) return or_throw(printer.list_targets(entry.hand, std::nullopt)) ? kYes : kNo;
  const int target = entry.target ? *entry.target : or_throw(chosen.usual_target());
  return chosen.or_explain(printer.solve(entry.hand, target, std::nullopt), entry.hand.size()) ? kYes : kNo;
}

}  // namespace

Command solve_command() {
  return {"CARDS... | --file FILE | --number N",
          "Print every solution of a hand, easiest first",
          "Cards may be numbers or letters, with or without suits and separators. For more than six cards, "
          "and under rules that keep one solution or none, it prints one.",
          flags({{{"target", "N", "the number to make (default: the game's only target, else 24)"},
                  {"number", "N", "a pack's puzzle, by its number"},
                  {"steps", "", "show each solution step by step"},
                  {"nearest", "", "if there is no solution, give the closest whole number and a way to it"},
                  {"reachable", "",
                   "list the whole numbers that the hand can make, with no table; --target may be a range"},
                  notation_flag(),
                  json_flag()},
                 file_flags(input::Content::hands),
                 game_flags()}),
          {"make24 solve 3 3 8 8", "make24 solve AJQK --steps", "make24 solve --file hands.csv --json",
           "make24 solve --db pack.db --number 42",
           "make24 solve --preset countdown --nearest --target 831 1 3 7 10 25 50",
           "make24 solve --reachable --target 1-100 1 2 3 4"},
          run_solve};
}

}  // namespace make24::cli
