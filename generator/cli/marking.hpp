// What `check --file` prints: a verdict for each answer, with the row that it came from, and the totals.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "cli/game_flags.hpp"
#include "cli/input/rows.hpp"

namespace make24::cli {

// What stands between the braces in `check --json`.
std::string verdict_members(const Hand& hand, int target, const Verdict& verdict);

class MarkSheet {
 public:
  // Throws Failure if the flags disagree.
  explicit MarkSheet(const ChosenGame& chosen);

  void add(const input::Row& row, int target, const Verdict& verdict);
  void add_refused(const input::Row& row, const Error& error);
  void print_totals() const;

 private:
  struct Total {
    std::string name;
    std::int64_t right = 0;
    std::int64_t marked = 0;
    std::int64_t refused = 0;
  };

  Total* total_of(const input::Row& row);
  void print_csv(const input::Row& row, const std::vector<std::string>& verdict);

  const Rules& rules_;
  bool json_;
  bool csv_;
  bool raw_;

  std::optional<std::string> total_by_;
  std::optional<input::Names> csv_names_;  // of the row's own cells, once the header is printed
  bool lacked_column_ = false;
  std::vector<Total> totals_;  // in the order of the file
  std::map<std::string, std::size_t> total_places_;
};

}  // namespace make24::cli
