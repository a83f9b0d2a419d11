#include "publish/hand_list.hpp"

#include <algorithm>

#include "publish/html.hpp"
#include "stats/display.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"
#include "support/rows.hpp"

namespace make24 {
namespace {

constexpr std::int64_t kMostHands = 2000;
constexpr std::size_t kMostSolutions = 12;

struct Listed {
  Hand hand;
  std::int64_t deals;
  std::int64_t solvable_targets;
};

// In numeric order, and evenly spaced if there are too many.
std::vector<Listed> choose_hands(const Table& table, std::int64_t count) {
  std::vector<Listed> chosen;
  std::int64_t seen = 0;
  const std::string cards = "card1, card2, card3, card4, card5, card6";
  for_each_row(table, "SELECT " + cards + ", deals, solvable_targets FROM hands ORDER BY " + cards,
               [&](const Statement& row) {
                 if (seen++ * kMostHands < std::ssize(chosen) * count) return;
                 std::vector<int> values;
                 values.reserve(kMaxCards);
                 for (int i = 0; i < table.rules().cards; ++i)
                   values.push_back(static_cast<int>(row.integer(i)));
                 chosen.push_back({or_throw(Hand::of(values)), row.integer(6), row.integer(7)});
               });
  return chosen;
}

std::string row_of(const Listed& listed, const std::string& cells) {
  return element("tr", text_element("th scope=row", to_string(listed.hand)) +
                           element("td class=number", with_commas(listed.deals)) + cells) +
         "\n";
}

std::string puzzle_cells(const Puzzle& puzzle) {
  std::string verdict = puzzle.solvable ? "solvable" : "unsolvable";
  if (puzzle.level) verdict = to_string(*puzzle.level);
  if (puzzle.needs_fractions.value_or(false)) verdict += ", fractions";
  std::string solutions;
  for (std::size_t i = 0; i < std::min(puzzle.solutions.size(), kMostSolutions); ++i)
    solutions += text_element("code", puzzle.solutions[i]) + " ";
  if (puzzle.solutions.size() > kMostSolutions)
    solutions +=
        "and " + with_commas(static_cast<std::int64_t>(puzzle.solutions.size() - kMostSolutions)) + " more";
  return text_element(puzzle.solvable ? "td" : "td class=unsolvable", verdict) + element("td", solutions);
}

std::string reach_cells(Share reach) {
  return text_element("td class=number", count_text(reach)) +
         text_element("td class=number", percent_text(reach, 1));
}

std::string search_box(const Rules& rules, const Hand& example, bool one_target) {
  std::string faces;
  for (const int face : rules.faces) faces += (faces.empty() ? "" : " ") + std::to_string(face);
  std::string hint = "Cards, such as " + to_string(example);
  if (one_target) hint += rules.keep == Keep::all ? ", or: hard, fractions, unsolvable" : ", or: unsolvable";
  return element("p id=finder hidden",
                 text_element("label for=search", hint) +
                     "<input id=search type=search autocomplete=off placeholder=Search" +
                     attribute("data-faces", faces) + ">") +
         "<p id=found class=note role=status></p>";
}

}  // namespace

std::string hand_list(const Table& table, const Statistics& statistics) {
  const std::vector<Listed> hands = choose_hands(table, statistics.hands);
  if (hands.empty()) return {};
  std::string rows;
  for (const Listed& listed : hands)
    rows += row_of(listed, statistics.target
                               ? puzzle_cells(or_throw(table.lookup(listed.hand, *statistics.target)))
                               : reach_cells({listed.solvable_targets, table.rules().target_count()}));

  std::string head = "<th>hand</th><th class=number>deals</th>";
  std::string note;
  if (std::ssize(hands) < statistics.hands)
    note = "This list has " + count_text({std::ssize(hands), statistics.hands}) +
           " hands, evenly spaced; make24 solve answers any other. ";
  if (statistics.target) {
    const Keep keep = table.rules().keep;
    head += keep == Keep::all   ? "<th>level</th><th>solutions, easiest first</th>"
            : keep == Keep::one ? "<th>result</th><th>a solution</th>"
                                : "<th>result</th><td></td>";
  } else {
    head += "<th class=number>targets reached</th><th class=number>share</th>";
    note += "A report with --target N lists the solutions for that target.";
  }
  return (note.empty() ? "" : text_element("p class=note", note)) +
         search_box(table.rules(), hands[hands.size() / 2].hand, statistics.target.has_value()) +
         element("table id=list", element("thead", element("tr", head)) + element("tbody", rows)) +
         "<button id=more hidden>Show more</button>";
}

}  // namespace make24
