#include <iostream>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/file_run.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"
#include "cli/rule_flags.hpp"
#include "make24/steps.hpp"

namespace make24::cli {
namespace {

// Answers from a table, or with --live from rules alone.
class Solver {
 public:
  explicit Solver(const Arguments& arguments) {
    if (!arguments.has("live")) {
      for (const Flag& flag : rule_flags())
        if (flag.name != "target" && arguments.has(flag.name))
          throw Failure("--" + flag.name + " needs --live: a table has its own rules");
      rules_ = table_.emplace(open_table(arguments)).rules();
      return;
    }
    rules_ = chosen_rules(arguments, arguments.has("db") ? open_table(arguments).rules() : Rules()).rules;
    // The hand decides how many cards there are and which, unless a flag says otherwise.
    any_card_count_ = !arguments.has("cards");
    admitted_ = rules_;
    if (!arguments.has("deck"))
      or_throw(set_rule(admitted_, "deck",
                        "0-" + std::to_string(kMaxCardValue) + "x" + std::to_string(kMaxCards)));
  }

  const Rules& rules() const { return rules_; }
  bool any_card_count() const { return any_card_count_; }

  template <typename T>
  T or_fail(Result<T> result) const {
    return table_ ? or_explain(std::move(result)) : or_throw(std::move(result));
  }

  Result<Puzzle> solve(const Hand& hand, int target) {
    if (table_) return table_->lookup(hand, target);
    if (any_card_count_) admitted_.cards = static_cast<int>(hand.size());
    if (const Status status = admit(admitted_, hand); !status) return status.error();
    try {
      return solve_live(rules_, hand, target);
    } catch (const Failure& failure) {
      return Error{ErrorCode::bad_input, failure.what()};
    }
  }

 private:
  std::optional<Table> table_;
  Rules rules_;
  Rules admitted_;
  bool any_card_count_ = false;
};

class Printer {
 public:
  Printer(const Arguments& arguments, const Rules& rules)
      : rules_(rules),
        notation_(chosen_notation(arguments)),
        steps_(arguments.has("steps")),
        json_(arguments.has("json")) {}

  // A puzzle from a line of a file is named, and takes one line.
  void print(Puzzle puzzle, std::optional<std::size_t> line) const {
    std::vector<std::vector<std::string>> workings(puzzle.solutions.size());
    for (std::size_t i = 0; i < workings.size(); ++i) {
      std::string& solution = puzzle.solutions[i];
      if (steps_)
        for (const Step& step : or_throw(steps(solution)))
          workings[i].push_back(to_equation(step, notation_));
      if (notation_ != Notation::ascii) solution = or_throw(reprint(solution, notation_));
    }
    if (json_) {
      Json object = json_of(puzzle);
      if (steps_) object["steps"] = workings;
      if (line) object["line"] = *line;
      return print_json(object);
    }
    if (line) std::cout << name_puzzle(puzzle.hand, puzzle.target, rules_) << ": ";
    if (workings.empty())
      std::cout << (puzzle.solvable ? "solvable (keep = none stores no solution)" : "no solution");
    for (std::size_t i = 0; i < workings.size(); ++i) {
      std::cout << (i == 0 ? "" : line ? "; " : "\n") << puzzle.solutions[i];
      for (const std::string& step : workings[i]) std::cout << (line ? ", " : "\n  ") << step;
    }
    std::cout << '\n';
  }

 private:
  const Rules& rules_;
  Notation notation_;
  bool steps_;
  bool json_;
};

ExitStatus run(const Arguments& arguments) {
  const bool batch = is_batch(arguments);
  if (!batch && arguments.words().empty()) throw Failure("solve needs cards, as in 'make24 solve 3 3 8 8'");
  if (arguments.text("file") == "-" && arguments.text("rules") == "-")
    throw Failure("--file and --rules cannot both read standard input");
  Solver solver(arguments);
  const Printer printer(arguments, solver.rules());
  if (!batch) {
    const std::string typed = arguments.sentence();
    const Hand hand = or_throw(parse_hand(typed, solver.rules()));
    // With any number of cards, 12345 could be five of them, or 12 3 4 5.
    if (solver.any_card_count() && parse_digits(typed) && typed.size() > hand.size() &&
        typed.size() <= kMaxCards)
      throw Failure(quote(typed) + " is ambiguous without separators: put spaces between the cards");
    const Puzzle puzzle = solver.or_fail(solver.solve(hand, chosen_target(arguments, solver.rules())));
    printer.print(puzzle, std::nullopt);
    return puzzle.solvable ? kYes : kNo;
  }
  BatchOptions options;
  options.rules = solver.rules();
  options.any_card_count = solver.any_card_count();
  return run_batch(arguments, options,
                   [&](std::size_t line, const BatchRow& row, int target) -> Result<bool> {
                     const Result<Puzzle> puzzle = solver.solve(row.hand, target);
                     if (!puzzle) return puzzle.error();
                     printer.print(*puzzle, line);
                     return puzzle->solvable;
                   });
}

}  // namespace

Command solve_command() {
  std::vector<Flag> live_flags = rule_flags();
  std::erase_if(live_flags, [](const Flag& flag) { return flag.name == "target"; });
  return {"solve",
          "CARDS... | --file FILE",
          "Print every solution of a hand, easiest first",
          "Cards may be numbers or letters, with or without suits and separators. The flags from --preset "
          "on\nare for --live.",
          flags({{db_flag(),
                  target_flag(),
                  {"steps", "", "show each solution step by step"},
                  notation_flag(),
                  json_flag()},
                 batch_flags(false),
                 {{"live", "", "solve now, with no table: any 2 to 6 cards and any target"}},
                 live_flags}),
          {"make24 solve 3 3 8 8", "make24 solve AJQK --steps", "make24 solve --file hands.csv --json",
           "make24 solve --live --preset countdown --target 952 25 50 75 100 3 6"},
          run};
}

}  // namespace make24::cli
