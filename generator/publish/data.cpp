// CSV, JSON and JSON Lines.
#include <functional>

#include "publish/export.hpp"
#include "publish/puzzle_json.hpp"
#include "support/escape.hpp"
#include "support/failure.hpp"

namespace make24 {
namespace {

std::int64_t write_each(const Table& table, const PuzzleFilter& filter, const std::ostream& out,
                        const std::function<void(const Puzzle&)>& write) {
  std::int64_t written = 0;
  or_throw(table.scan(filter.target, true, [&](const Puzzle& puzzle) {
    if (filter.matches(puzzle)) {
      write(puzzle);
      ++written;
    }
    return out.good();
  }));
  return written;
}

template <typename T>
std::string figure_cell(const std::optional<T>& figure) {
  return figure ? std::to_string(*figure) : "";
}

std::string csv_row(const Puzzle& puzzle) {
  std::string easiest = puzzle.solvable ? "" : "no solution";
  std::string others;
  for (const std::string& solution : puzzle.solutions) {
    if (easiest.empty()) {
      easiest = solution;
    } else {
      others.append(others.empty() ? "" : " or ").append(solution);
    }
  }
  std::string row = csv_text(to_string(puzzle.hand));
  for (const std::string& cell :
       {std::to_string(puzzle.target), std::to_string(puzzle.solvable ? 1 : 0),
        figure_cell(puzzle.solution_count), figure_cell(puzzle.needs_fractions),
        figure_cell(puzzle.difficulty), std::string(puzzle.level ? to_string(*puzzle.level) : ""),
        csv_text(easiest), csv_text(others)})
    row.append(",").append(cell);
  return row;
}

// Without what the keys above it and the length of its list already say, and without unknown figures.
Json short_json_of(const Puzzle& puzzle) {
  Json whole = json_of(puzzle);
  Json kept = json_object(whole.size());
  for (auto& [key, value] : whole.get_ref<Json::object_t&>())
    if (!value.is_null() && key != "hand" && key != "target" && key != "solution_count")
      kept[key] = std::move(value);
  return kept;
}

}  // namespace

std::int64_t export_csv(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  out << "hand,target,solvable,solution_count,needs_fractions,difficulty,level,solution,other_solutions\n";
  return write_each(table, filter, out, [&](const Puzzle& puzzle) { out << csv_row(puzzle) << '\n'; });
}

std::int64_t export_json(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  std::optional<Hand> open;
  out << '{';
  const std::int64_t written = write_each(table, filter, out, [&](const Puzzle& puzzle) {
    if (open == puzzle.hand) {
      out << ',';
    } else {
      out << (open ? "},\"" : "\"") << to_string(puzzle.hand) << "\":{";
      open = puzzle.hand;
    }
    out << '"' << puzzle.target << "\":" << compact(short_json_of(puzzle));
  });
  out << (open ? "}}\n" : "}\n");
  return written;
}

std::int64_t export_json_lines(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  return write_each(table, filter, out,
                    [&](const Puzzle& puzzle) { out << compact(json_of(puzzle)) << '\n'; });
}

}  // namespace make24
