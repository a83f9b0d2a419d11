#include "publish/worksheet.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "instructions_en_html.hpp"
#include "instructions_zh_html.hpp"
#include "make24/game.hpp"
#include "make24/steps.hpp"
#include "play/game/pool.hpp"
#include "publish/template.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/operators.hpp"
#include "worksheet_css.hpp"
#include "worksheet_html.hpp"

namespace make24 {
namespace {

constexpr int kAnswersPerPage = 30;

bool is_roomy(const Rules& rules) { return rules.cards > 4; }

std::string with_minus_sign(int number) { return (number < 0 ? "−" : "") + std::to_string(std::abs(number)); }

// The unsolvable ones stay where they fell: at the end, where `deal` puts them, a pupil could tell them.
void sort_solvable(std::vector<Puzzle>& puzzles) {
  std::vector<Puzzle> sorted = puzzles;
  std::erase_if(sorted, [](const Puzzle& puzzle) { return !puzzle.solvable; });
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Puzzle& a, const Puzzle& b) { return a.difficulty < b.difficulty; });
  auto next = sorted.begin();
  for (Puzzle& puzzle : puzzles)
    if (puzzle.solvable) puzzle = *next++;
}

std::vector<Puzzle> deal_without_repeats(const Game& game, const Worksheet& sheet) {
  Dealer dealer = or_throw(Dealer::create(game, sheet.deal));
  std::vector<Puzzle> puzzles;
  // A puzzle comes again once its pool is used up, and a new one, if there is any, within two more rounds.
  // The rest is time for the rarer of the solvable and the unsolvable pool to have its turn.
  for (std::size_t repeats = 0; std::ssize(puzzles) < sheet.count && repeats < 2 * puzzles.size() + 100;) {
    Puzzle puzzle = or_throw(dealer.next());
    const bool repeat = std::ranges::any_of(puzzles, [&](const Puzzle& other) {
      return other.hand == puzzle.hand && other.target == puzzle.target;
    });
    repeats = repeat ? repeats + 1 : 0;
    if (!repeat) puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

std::vector<Puzzle> chosen_puzzles(const Game& game, const Worksheet& sheet) {
  DealOptions unsorted = sheet.deal;
  unsorted.sort = Sort::none;
  std::vector<Puzzle> puzzles =
      sheet.in_order ? or_throw(list_puzzles(game, unsorted, static_cast<std::size_t>(sheet.count)))
                     : deal_without_repeats(game, sheet);
  if (puzzles.empty())
    throw Failure(sheet.deal.skip > 0 ? "--skip passes over every puzzle that matches"
                                      : dealing::empty_pool(game, sheet.deal.filter).message);
  if (sheet.deal.sort == Sort::difficulty) sort_solvable(puzzles);
  return puzzles;
}

// Only then does it matter which step comes first.
bool has_sums_and_products(const Rules& rules) {
  return (rules.allows(Operator::add) || rules.allows(Operator::subtract)) &&
         (rules.allows(Operator::multiply) || rules.allows(Operator::divide));
}

// `target` is empty where the puzzles have several.
std::string instructions(const Worksheet& sheet, const Rules& rules, const std::string& target,
                         bool unsolvable) {
  Rows signs;
  for (const OperatorRow& row : kOperatorTable)
    if (row.chain != Chain::none && rules.allows(row.op))
      signs.emplace_back(row.spellings[static_cast<std::size_t>(Notation::unicode)]);
  const bool chinese = sheet.language == Language::zh;
  std::string aces;
  if (rules.copies_of(1) > 0 && rules.aces != Rules().aces)
    for (const int value : rules.aces)
      aces += (aces.empty() ? "" : chinese ? " 或 " : " or ") + std::to_string(value);
  return fill(chinese ? embedded::instructions_zh_html() : embedded::instructions_en_html(),
              {{"target", target},
               {"signs", signs},
               {"powers", rules.allows(Operator::power)},
               {"power_limit", with_commas(rules.power_limit)},
               {"brackets", rules.brackets != 0 && !rules.left_to_right},
               {"most_pairs", rules.brackets ? Fields(*rules.brackets) : nullptr},
               {"one_pair", rules.brackets == 1},
               {"left_to_right", rules.left_to_right},
               {"sums_and_products", has_sums_and_products(rules)},
               {"use_all", rules.use == Use::all},
               {"fixed_order", rules.order == Order::fixed},
               {"aces", aces},
               {"join", rules.join},
               {"factorial", rules.factorial > 0 ? Fields(rules.factorial) : nullptr},
               {"roots", rules.roots},
               {"strict_minus", strict_minus(rules)},
               {"negative_cards", has_negative_cards(rules)},
               {"fractions", rules.fractions},
               {"negatives", rules.negatives},
               {"unsolvable", unsolvable}});
}

std::string easiest_answer(const Puzzle& puzzle, const Game& game) {
  if (!puzzle.solvable) return {};
  const Puzzle solved = or_throw(game.solve(puzzle.hand, puzzle.target));
  if (solved.solutions.empty())
    throw Failure("the table is damaged: " + to_string(puzzle.hand) + " has no solution");
  return or_throw(reprint(solved.solutions.front(), Notation::unicode));
}

Fields puzzle_fields(const Puzzle& puzzle, const Game& game, std::int64_t number) {
  Rows cards;
  for (const int card : puzzle.hand) cards.emplace_back(with_minus_sign(card));
  return {{"number", number},
          {"cards", cards},
          {"target", with_minus_sign(puzzle.target)},
          {"answer", easiest_answer(puzzle, game)},
          {to_string(puzzle.level.value_or(Level::easy)), puzzle.level.has_value()},
          {"solutions", puzzle.level ? Fields(puzzle.solution_count.value_or(0)) : nullptr},
          {"several", puzzle.solution_count > 1}};
}

// Pages are cut here, since a browser neither repeats a title nor adds a page to start a new sheet of paper.
Rows pages_of(const Rows& puzzles, std::ptrdiff_t each) {
  Rows pages;
  for (auto first = puzzles.begin(); first != puzzles.end();) {
    const auto last = first + std::min(each, puzzles.end() - first);
    pages.push_back({{"puzzles", Rows(first, last)}});
    first = last;
  }
  return pages;
}

// A long title gets smaller type, so that it covers no more of the page.
double title_points(const std::string& title) {
  constexpr double kBytesThatFit = 30;
  return 20 * std::sqrt(kBytesThatFit / std::max(kBytesThatFit, static_cast<double>(title.size())));
}

// Lines that fit the paper, each but the last ending in a backslash. A line that the browser wrapped would
// be two commands once it is copied from a PDF.
std::vector<std::string> command_lines(const std::vector<std::string>& parts) {
  constexpr std::size_t kWidth = 88;
  std::vector<std::string> lines(1);
  for (const std::string& part : parts) {
    if (!lines.back().empty()) lines.back() += ' ';
    if (lines.back().size() + part.size() > kWidth) {
      lines.back() += '\\';
      lines.emplace_back();
    }
    bool quoted = false;
    for (const char byte : part) {
      const bool inside_letter = (byte & 0xC0) == 0x80;
      const bool escaped = !quoted && lines.back().ends_with('\\');
      if (lines.back().size() >= kWidth && !inside_letter && !escaped) {
        lines.back() += quoted ? "'\\" : "\\";
        lines.emplace_back(quoted ? "'" : "");
      }
      lines.back() += byte;
      if (byte == '\'' && !escaped) quoted = !quoted;
    }
  }
  return lines;
}

std::string usual_title(const std::string& target, Language language) {
  if (language == Language::zh) return target.empty() ? "算目标数" : "算 " + target + " 点";
  return "Make " + (target.empty() ? "the target" : target);
}

}  // namespace

int puzzles_per_page(const Rules& rules) { return is_roomy(rules) ? 12 : 20; }

std::int64_t export_worksheet(const Table& table, const Worksheet& sheet, std::ostream& out) {
  const Rules& rules = table.rules();
  const Game game(table);
  Rows puzzles;
  std::size_t letters = 1;
  bool unsolvable = sheet.deal.unsolvable_share != 0.0;
  for (const Puzzle& puzzle : chosen_puzzles(game, sheet)) {
    puzzles.push_back(
        puzzle_fields(puzzle, game, sheet.in_order ? puzzle.number.value_or(0) : std::ssize(puzzles) + 1));
    unsolvable = unsolvable || !puzzle.solvable;
    letters = std::max(letters, to_string(puzzle.hand).size());
  }
  const Rows pages = pages_of(puzzles, puzzles_per_page(rules));
  const bool one_target = sheet.deal.filter.target || rules.target_count() == 1;
  const std::string target =
      one_target ? with_minus_sign(sheet.deal.filter.target.value_or(rules.targets.front().first)) : "";
  const std::string title = sheet.title.empty() ? usual_title(target, sheet.language) : sheet.title;
  const std::vector<std::string> command = command_lines(sheet.command);

  out << fill(embedded::worksheet_html(), {{"en", sheet.language == Language::en},
                                           {"zh", sheet.language == Language::zh},
                                           {"style", embedded::worksheet_css()},
                                           {"title", title},
                                           {"title_points", title_points(title)},
                                           {"roomy", is_roomy(rules)},
                                           {"letters", letters},
                                           {"instructions", instructions(sheet, rules, target, unsolvable)},
                                           {"pages", pages},
                                           {"blank_page", pages.size() % 2 == 1},
                                           {"key_pages", pages_of(puzzles, kAnswersPerPage)},
                                           {"command", command},
                                           {"command_lines", command.size()},
                                           {"digest", table.digest()}});
  return std::ssize(puzzles);
}

}  // namespace make24
