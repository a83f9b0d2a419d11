// A printable page of puzzles, and its answer key.
#include <algorithm>

#include "make24/steps.hpp"
#include "publish/export.hpp"
#include "solver/solve.hpp"
#include "support/escape.hpp"
#include "support/failure.hpp"

namespace make24 {
namespace {

// Twenty puzzles, or twelve roomy ones, fill one sheet of A4 or Letter.
constexpr std::string_view kStyle = R"(
@page { margin: 14mm }
* { box-sizing: border-box }
body { margin: 0; color: #000; background: #fff; font: 11pt/1.35 system-ui, sans-serif }
header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2mm 6mm; padding-bottom: 2mm;
  border-bottom: 1.5pt solid }
h1, h2 { flex: 1 1 auto; margin: 0; font-size: 20pt; overflow-wrap: anywhere }
.blank::after { content: ""; display: inline-block; width: 45mm; margin-left: 2mm; border-bottom: .5pt solid }
.blank + .blank::after { width: 25mm }
p { margin: 3mm 0 }
ol { margin: 0; padding: 0; list-style: none }
li { break-inside: avoid }
small, .number { color: #555; font-size: 9pt; font-weight: normal }
.number { flex: none; min-width: 6mm }
.puzzles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(84mm, 100%), 1fr)); gap: 0 9mm }
.puzzles li { padding-top: 4mm }
.row { display: flex; align-items: center; gap: 1.5mm }
.card { min-width: 9.5mm; padding: 0 .8mm; border: 1pt solid; border-radius: 1.5mm; font-size: 13pt;
  font-weight: bold; line-height: 10mm; text-align: center }
.work { display: flex; align-items: end; gap: 2mm; height: 7.5mm; margin-left: 7.5mm; font-weight: bold;
  line-height: 1 }
.work::before { content: ""; flex: 1; border-bottom: .5pt solid #777 }
.roomy .puzzles { column-gap: 4mm }
.roomy .puzzles li { margin-top: 3mm; padding: 2.5mm; border: .5pt solid #aaa; border-radius: 2mm }
.roomy .work { height: 16mm }
.key { break-before: page }
.key ol { margin-top: 2mm }
.key li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 3mm; padding: 1.6mm 0;
  border-bottom: .5pt solid #ccc }
.hand { width: 28mm; word-spacing: 1mm }
.roomy .hand { width: 50mm }
.key small { margin-left: auto }
@media screen {
  html { background: #e8e8e8 }
  body { background: none }
  section { max-width: 210mm; margin: 6mm auto; padding: min(14mm, 4vw); background: #fff }
}
)";

std::vector<Puzzle> deal_without_repeats(const Table& table, const Worksheet& sheet) {
  Dealer dealer = or_throw(Dealer::create(table, sheet.deal));
  std::vector<Puzzle> puzzles;
  for (int dealt = 0; dealt < sheet.count; ++dealt) {
    Puzzle puzzle = or_throw(dealer.next());
    if (std::find(puzzles.begin(), puzzles.end(), puzzle) == puzzles.end())
      puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

std::string instructions(const Worksheet& sheet, const Rules& rules, const std::string& goal) {
  constexpr std::array<std::string_view, kOperators.size()> kSigns{"+", "−", "×", "÷", "powers"};
  std::string text = "Make " + goal + " with ";
  for (const Operator op : kOperators)
    if (rules.allows(op)) text.append(kSigns[static_cast<std::size_t>(op)]).append(" ");
  text += "and brackets. Use each number ";
  text += rules.use == Use::all ? "exactly once, in any order." : "at most once; you need not use them all.";
  if (!rules.fractions) text += " Every step must give a whole number.";
  if (!rules.negatives) text += " No step may go below zero.";
  if (sheet.deal.unsolvable_share != 0.0 || sheet.deal.filter.solvable == false)
    text += " If it cannot be done, write “no solution”.";
  return text;
}

std::string answer(const Puzzle& puzzle, Rules rules) {
  if (!puzzle.solvable) return "no solution";
  // A table that keeps no solution still gets a key.
  rules.keep = Keep::one;
  const Puzzle solved = puzzle.solutions.empty() ? solve_live(rules, puzzle.hand, puzzle.target) : puzzle;
  if (solved.solutions.empty())
    throw Failure("the table is damaged: " + to_string(puzzle.hand) + " has no solution");
  return or_throw(reprint(solved.solutions.front(), Notation::unicode)) + " = " +
         std::to_string(puzzle.target);
}

void write_puzzles(const std::vector<Puzzle>& puzzles, std::ostream& out) {
  out << "<ol class=\"puzzles\">\n";
  int number = 0;
  for (const Puzzle& puzzle : puzzles) {
    out << R"(<li><div class="row"><span class="number">)" << ++number << ".</span>";
    for (const int card : puzzle.hand) out << R"( <span class="card">)" << card << "</span>";
    out << R"(</div><div class="work">= )" << puzzle.target << "</div></li>\n";
  }
  out << "</ol>\n";
}

void write_key(const std::vector<Puzzle>& puzzles, const Rules& rules, std::ostream& out) {
  out << "<ol>\n";
  int number = 0;
  for (const Puzzle& puzzle : puzzles) {
    out << R"(<li><span class="number">)" << ++number << R"(.</span> <span class="hand">)"
        << to_string(puzzle.hand) << "</span> <b>" << escape_html(answer(puzzle, rules)) << "</b>";
    if (puzzle.level && puzzle.solution_count) {
      out << " <small>" << to_string(*puzzle.level) << ", "
          << (puzzle.solution_count == 1 ? "one solution"
                                         : std::to_string(*puzzle.solution_count) + " solutions")
          << "</small>";
    }
    out << "</li>\n";
  }
  out << "</ol>\n";
}

}  // namespace

std::int64_t export_worksheet(const Table& table, const Worksheet& sheet, std::ostream& out) {
  const Rules& rules = table.rules();
  const std::vector<Puzzle> puzzles = deal_without_repeats(table, sheet);
  const bool one_target = sheet.deal.filter.target || rules.target_count() == 1;
  const std::string goal =
      one_target ? std::to_string(sheet.deal.filter.target.value_or(rules.targets.front().first))
                 : "the target";
  const std::string title = escape_html(sheet.title.empty() ? "Make " + goal : sheet.title);

  out << "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>"
      << title << "</title>\n<style>" << kStyle << "</style>\n</head>\n"
      << (rules.cards > 4 ? "<body class=\"roomy\">" : "<body>") << "\n<section>\n<header><h1>" << title
      << R"(</h1> <span class="blank">Name</span> <span class="blank">Date</span></header>)"
      << "\n<p>" << instructions(sheet, rules, goal) << "</p>\n";
  write_puzzles(puzzles, out);
  out << "</section>\n<section class=\"key\">\n<header><h2>Answer key</h2> <span>" << title
      << "</span></header>\n";
  write_key(puzzles, rules, out);
  out << "<p><small>Any other answer that obeys the rules is right too. Made by make24 from table "
      << table.digest() << " with seed “" << escape_html(sheet.deal.seed)
      << "”.</small></p>\n</section>\n</body>\n</html>\n";
  return std::ssize(puzzles);
}

}  // namespace make24
