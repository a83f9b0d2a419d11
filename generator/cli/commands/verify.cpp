#include "audit/verify.hpp"

#include <iostream>
#include <limits>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/running.hpp"
#include "support/figures.hpp"

namespace make24::cli {
namespace {

constexpr std::int64_t kEvery = std::numeric_limits<std::int64_t>::max();

// A table of ours that is damaged fails verification. Any other file that does not open is an error.
Verification examine(const Arguments& arguments) {
  arguments.exclude("all", "sample");
  if (arguments.words().size() > (arguments.has("db") ? 0U : 1U)) throw Failure("verify takes one table");
  const std::optional<std::int64_t> sample =
      arguments.has("all") ? kEvery : arguments.number("sample", 0, kEvery);
  const std::optional<std::string> path =
      arguments.words().empty() ? arguments.text("db") : arguments.sentence();
  Progress progress("Verifying");
  const SolveOptions options = progress.options(arguments);
  const Result<Table> table = path ? Table::open(*path) : builtin_table();
  if (table) return verify(*table, sample, options);
  if (table.error().fault != TableFault::damaged) throw Failure(table.error().message);
  Verification failed;
  failed.problem_count = 1;
  failed.problems = {table.error().message};
  return failed;
}

std::string searched_text(const Verification& result, bool all) {
  if (result.searched == result.unproven) return "all " + with_commas(result.searched);
  const std::string share = with_commas(result.searched) + " of " + with_commas(result.unproven);
  return all ? share + " (the rest are past the limits of the search)"
             : "a sample of " + share + " (--all searches every one)";
}

ExitStatus run_verify(const Arguments& arguments) {
  const Verification result = examine(arguments);
  const bool valid = result.problem_count == 0;
  if (arguments.has("json")) {
    Json object{{"valid", valid}};
    object.update(json_of(result.totals));
    object.update({{"unproven", result.unproven},
                   {"searched", result.searched},
                   {"problem_count", result.problem_count},
                   {"problems", result.problems}});
    print_json(object);
  } else if (valid) {
    std::cout << "Structure and digest: right\nSolutions evaluated: all "
              << with_commas(result.totals.solutions)
              << "\nPuzzles with no stored solution, confirmed by search: "
              << searched_text(result, arguments.has("all")) << "\nOK\n";
  } else {
    for (const std::string& problem : result.problems) std::cout << problem << '\n';
    std::cout << "FAILED: " << counted(result.problem_count, "problem") << '\n';
  }
  return valid ? kYes : kNo;
}

}  // namespace

Command verify_command() {
  return {"[FILE]",
          "Check a table's digest, every solution and every \"unsolvable\"",
          "Puzzles with no stored solution are confirmed by the search for one hand, which shares only its "
          "arithmetic with the solver. It samples 1,000 of them with six cards, 20,000 with five, and "
          "otherwise a million.",
          {db_flag(),
           {"all", "", "search every such puzzle"},
           {"sample", "N", "search at most this many"},
           threads_flag(),
           json_flag()},
          {"make24 verify --db mine.db", "make24 verify --db countdown.db --all"},
          run_verify};
}

}  // namespace make24::cli
