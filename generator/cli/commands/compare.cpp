#include <algorithm>
#include <iostream>
#include <set>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/row_format.hpp"
#include "cli/rule_flags.hpp"
#include "cli/rule_sets.hpp"
#include "cli/running.hpp"
#include "cli/text_file.hpp"
#include "publish/report.hpp"

namespace make24::cli {
namespace {

// The rules may differ from the pack's own, so that two of its puzzles become one.
std::vector<PuzzleKey> puzzles_under(const Rules& rules, const Table& pack) {
  or_throw(validate(rules));
  std::set<PuzzleKey> keys;
  for (const auto& [hand, target] : or_throw(pack.pack_keys())) {
    or_throw(admit(rules, hand, target));
    keys.insert({arrange(rules, hand), target});
  }
  return {keys.begin(), keys.end()};
}

void solve_row(ComparedRules& row, const SolveOptions& options) {
  Rules rules = row.rules;
  // A solution that is not counted adds nothing to a row, and takes far longer to find.
  if (rules.keep == Keep::one) rules.keep = Keep::none;
  const Totals totals =
      row.pack ? try_pack(rules, options, puzzles_under(rules, *row.pack)).totals : solve_all(rules, options);
  row.hands = totals.hands;
  row.puzzles = {totals.solvable, totals.puzzles};
  row.deals = {totals.solvable_deals, totals.deals};
  if (rules.keep != Keep::all || totals.solvable == 0) return;
  row.mean_solutions = static_cast<double>(totals.solutions) / static_cast<double>(totals.solvable);
  for (std::size_t level = 0; level < row.levels.size(); ++level)
    row.levels[level] = {totals.by_level[level], totals.solvable};
}

void solve_rows(std::vector<ComparedRules>& rows, const Arguments& arguments) {
  Progress progress("Comparing");
  SolveOptions options = progress.options(arguments);
  options.rate = true;
  std::size_t done = 0;
  if (options.progress)
    options.progress = [&, show = options.progress](double part) {
      show((static_cast<double>(done) + part) / static_cast<double>(rows.size()));
    };
  for (; done < rows.size(); ++done) {
    try {
      if (rows[done].refusal.empty()) solve_row(rows[done], options);
    } catch (const Failure& failure) {
      rows[done].refusal = failure.what();
    }
  }
}

void print_comparison_csv(const Comparison& comparison, CsvStyle style) {
  CsvPrinter csv(style);
  for (const ComparedRules& row : comparison.rows) {
    const Json columns = cells_of(row, comparison.varied);
    std::vector<Cell> names;
    std::vector<Cell> cells;
    for (const auto& column : columns.items()) {
      const Json& value = column.value();
      names.push_back({column.key()});
      cells.push_back(value.is_number() ? Cell{compact(value), true} : Cell{value.is_null() ? "" : value});
    }
    if (&row == &comparison.rows.front()) csv.add(names);
    csv.add(cells);
  }
}

void print_comparison_json(const Comparison& comparison) {
  for (const ComparedRules& row : comparison.rows) {
    Json object{{"name", row.name}, {"rules", json_of(row.rules)}};
    object.update(cells_of(row, comparison.varied));
    // A value that was refused never reached the rules.
    for (const std::string& rule : comparison.varied)
      if (!row.refusal.empty() && object["rules"].contains(rule)) object["rules"][rule] = object.at(rule);
    print_json(object);
  }
}

ExitStatus run_compare(const Arguments& arguments) {
  const RowFormat format = chosen_row_format(arguments);
  const std::optional<std::string> page = arguments.text("output");
  if (page) require_ending(*page, kPageEndings, "a page (the rows are saved with --csv > FILE)");
  if (page && is_standard_output(*page))
    throw Failure("the rows go to standard output, so give -o a file name");
  if (arguments.has("reverse") && !arguments.has("sort")) throw Failure("--reverse needs --sort COLUMN");
  Comparison comparison = chosen_rule_sets(arguments);
  const std::optional<std::string> sort = arguments.text("sort");
  const std::string column = sort ? find_column(*sort, comparison.varied) : "";

  solve_rows(comparison.rows, arguments);
  if (sort) sort_rows(comparison, column, arguments.has("reverse"));
  if (format.kind == RowFormat::Kind::table) print_comparison(comparison, std::cout);
  if (format.kind == RowFormat::Kind::csv) print_comparison_csv(comparison, format.style);
  if (format.kind == RowFormat::Kind::json) print_comparison_json(comparison);
  if (std::ranges::count(comparison.rows, "", &ComparedRules::refusal) == 0)
    throw Failure("every rule set was refused");
  if (page) {
    write_text_file(*page, [&](std::ostream& out) { out << comparison_page(comparison); });
    std::cerr << "Wrote " << *page << '\n';
  }
  return kYes;
}

}  // namespace

Command compare_command() {
  std::vector<Flag> rules = rule_flags();
  for (Flag& flag : rules) flag.repeats = flag.name == "preset" || flag.name == "rules";
  return {"[PRESET | RULE-FILE | TABLE]...",
          "Solve several rule sets and print a row of figures for each",
          "A row gives the share that is solvable by hand (each different hand counts once) and by deal (as "
          "the deck falls). Under keep = all it adds the mean number of solutions of a solvable puzzle, and "
          "the share of each level. A rule flag applies to every row. No table is written.",
          flags({{{.name = "vary",
                   .value = "'RULE=A B'",
                   .help = "try each of these values; give it again for every combination with another rule",
                   .repeats = true},
                  {"sort", "COLUMN",
                   "order the rows by any column, such as deal_percent, hard or deck; lowest first"},
                  {"reverse", "", "sort the highest first"},
                  {"output,o", "FILE", "also draw the comparison as an HTML page"}},
                 row_format_flags(),
                 {encoding_flag(), threads_flag()},
                 rules}),
          {"make24 compare --vary 'deck=1-9x4 1-10x4' --vary 'fractions=yes no'",
           "make24 compare classic make-ten my.ini --sort deal_percent -o rules.html",
           "make24 compare --deck 1-10x4 --vary 'target=12 18 24 36' --csv"},
          run_compare};
}

}  // namespace make24::cli
