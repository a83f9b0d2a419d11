#include "publish/export.hpp"

#include <set>

#include "publish/puzzle_json.hpp"
#include "support/failure.hpp"
#include "support/rows.hpp"

namespace make24 {
namespace {

// `by_hand` keeps the puzzles of one hand together even in a pack, where they then follow its first.
std::vector<Hand> order_of_hands(const Table& table, bool by_hand) {
  if (!table.is_pack()) return hands_in_numeric_order(table);
  if (!by_hand) return {};
  std::vector<Hand> hands;
  std::set<Hand> seen;
  for (const PuzzleKey& key : or_throw(table.pack_keys()))
    if (seen.insert(key.hand).second) hands.push_back(key.hand);
  return hands;
}

std::int64_t write_each(const Table& table, const PuzzleFilter& filter, bool by_hand, const std::ostream& out,
                        const std::function<void(const Puzzle&)>& write) {
  std::int64_t written = 0;
  for_each_puzzle(table, order_of_hands(table, by_hand), filter, [&](const Puzzle& puzzle) {
    if (!filter.matches(puzzle)) return true;
    if (table.rules().keep == Keep::all || puzzle.solvable) {
      write(puzzle);
    } else {
      // Where only the unsolvable puzzles had a count, its mean would be 0.
      Puzzle uncounted = puzzle;
      uncounted.solution_count.reset();
      write(uncounted);
    }
    ++written;
    return out.good();
  });
  return written;
}

// Empty unless the target is a card, which a hand may leave none of.
std::optional<bool> is_drawable(const Puzzle& puzzle, const Rules& rules) {
  return rules.target_card ? std::optional(deals(rules, puzzle.hand, puzzle.target) > 0) : std::nullopt;
}

Json exported_json(const Puzzle& puzzle, const Rules& rules) {
  Json object = json_of(puzzle);
  if (const std::optional<bool> drawable = is_drawable(puzzle, rules)) object["drawable"] = *drawable;
  return object;
}

void append_csv_row(const Puzzle& puzzle, const Rules& rules, CsvStyle style, std::string& row) {
  const auto add_text = [&](std::string_view text) {
    row += ',';
    if (!text.empty()) row += csv_text(text, style);
  };
  const auto add_figure = [&](std::optional<int> figure) {
    row += ',';
    if (figure) row += std::to_string(*figure);
  };
  row += csv_text(to_string(puzzle.hand), style);
  add_figure(puzzle.target);
  add_figure(puzzle.solvable ? 1 : 0);
  add_figure(puzzle.solution_count);
  add_figure(puzzle.needs_fractions);
  add_figure(puzzle.difficulty);
  add_text(puzzle.level ? to_string(*puzzle.level) : "");
  const std::vector<std::string>& solutions = puzzle.solutions;
  add_text(!solutions.empty() ? std::string_view(solutions.front()) : puzzle.solvable ? "" : "no solution");
  std::string others;
  for (std::size_t i = 1; i < solutions.size(); ++i) others.append(i == 1 ? "" : " or ").append(solutions[i]);
  add_text(others);
  add_figure(puzzle.fewest_cards);
  if (rules.target_card) add_figure(is_drawable(puzzle, rules));
  if (puzzle.number) add_figure(puzzle.number);
  row += '\n';
}

// Without what the keys above it and the length of its list already say, and without unknown figures.
Json shortened(Json whole) {
  Json kept = json_object(whole.size());
  for (auto& [key, value] : whole.get_ref<Json::object_t&>())
    if (!value.is_null() && key != "hand" && key != "target" && key != "solution_count")
      kept[key] = std::move(value);
  return kept;
}

}  // namespace

void check_before_publishing(const Table& table) {
  if (!layout_of(table).has_hashes_of_parts) or_throw(check_table(table, Depth::rows));
}

void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, const PuzzleFilter& filter,
                     const std::function<bool(const Puzzle&)>& visit) {
  const auto with_level = [&](Puzzle puzzle) {
    puzzle.level = filter.level_of(puzzle);
    return visit(puzzle);
  };
  const std::function<bool(const Puzzle&)> shown = filter.relative_levels ? with_level : visit;
  or_throw(hands.empty() ? table.scan(filter.target, true, shown)
                         : Cursor(table, hands, filter.target, true).for_each(shown));
}

std::int64_t export_csv(const Table& table, const PuzzleFilter& filter, CsvStyle style, std::ostream& out) {
  out << "hand,target,solvable,solution_count,needs_fractions,difficulty,level,solution,other_solutions,"
      << "fewest_cards" << (table.rules().target_card ? ",drawable" : "")
      << (table.is_pack() ? ",number\n" : "\n");
  std::string row;
  return write_each(table, filter, false, out, [&](const Puzzle& puzzle) {
    row.clear();
    append_csv_row(puzzle, table.rules(), style, row);
    out << row;
  });
}

std::int64_t export_json(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  std::optional<Hand> open;
  out << '{';
  const std::int64_t written = write_each(table, filter, true, out, [&](const Puzzle& puzzle) {
    if (open == puzzle.hand) {
      out << ',';
    } else {
      out << (open ? "},\"" : "\"") << to_string(puzzle.hand) << "\":{";
      open = puzzle.hand;
    }
    out << '"' << puzzle.target << "\":" << compact(shortened(exported_json(puzzle, table.rules())));
  });
  out << (open ? "}}\n" : "}\n");
  return written;
}

std::int64_t export_json_lines(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  return write_each(table, filter, false, out, [&](const Puzzle& puzzle) {
    out << compact(exported_json(puzzle, table.rules())) << '\n';
  });
}

}  // namespace make24
