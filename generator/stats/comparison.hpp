// Several rule sets side by side, as `make24 compare` prints and draws them.
#pragma once

#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "make24/rules.hpp"
#include "stats/statistics.hpp"

namespace make24 {

struct ComparedRules {
  std::string name;                   // "classic", "deck=1-9x4 fractions=no"; a user's text
  std::vector<std::string> settings;  // one for each of Comparison::varied
  Rules rules;
  std::optional<Table> pack;  // if there is one, only its puzzles count
  std::string refusal;        // why these rules were not solved; the figures below are then empty

  std::int64_t hands = 0;
  Share puzzles;  // the solvable ones, by hand
  Share deals;    // and by deal
  // These two are of the solvable puzzles, and stay 0 unless `keep = all`.
  double mean_solutions = 0;
  std::array<Share, 3> levels;  // easy, medium and hard

  bool rated() const { return mean_solutions > 0; }
};

struct Comparison {
  // What tells the rows apart: "rule_set" if there are several presets or files, then each varied rule.
  std::vector<std::string> varied;
  std::vector<ComparedRules> rows;  // in the order to show them
};

// The settings, the figures and the refusal, by column. Every row has the same columns.
nlohmann::ordered_json cells_of(const ComparedRules& row, const std::vector<std::string>& varied);

// The column with this name, or with this heading in the printed table. Throws Failure if there is none.
std::string find_column(const std::string& name, const std::vector<std::string>& varied);
// Empty cells come last in either direction.
void sort_rows(Comparison& comparison, const std::string& column, bool descending);

// An aligned table.
void print_comparison(const Comparison& comparison, std::ostream& out);

}  // namespace make24
