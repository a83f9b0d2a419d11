// What `check --file` prints: a verdict for each answer, with the row that it came from, and the totals.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "batch/rows.hpp"
#include "make24/check.hpp"
#include "publish/puzzle_json.hpp"
#include "support/csv.hpp"

namespace make24::input {

Json verdict_json(const Hand& hand, int target, const Verdict& verdict);

class MarkSheet {
 public:
  enum class Format { text, json, csv, raw };

  MarkSheet(const Rules& rules, Format format, std::optional<std::string> total_by);

  void add(const Row& row, int target, const Verdict& verdict);
  void add_refused(const Row& row, const Error& error);
  // No input has come for a while.
  void pause() { csv_.release_to_pipe(); }
  // Prints the totals.
  void finish();
  // Wrong answers, to rows without a target, that suggest a target among the cards.
  std::int64_t ending_in_a_card() const { return ending_in_a_card_; }

 private:
  struct Total {
    std::string name;
    std::int64_t right = 0;
    std::int64_t wrong = 0;
    std::int64_t refused = 0;
  };

  Total* total_of(const Row& row);
  void print_csv(const Row& row, const Names& verdict);

  const Rules& rules_;
  Format format_;
  std::optional<std::string> total_by_;
  CsvPrinter csv_;
  Names csv_names_;  // of the row's own cells, once the header is printed
  bool lacked_column_ = false;
  std::int64_t ending_in_a_card_ = 0;
  std::vector<Total> totals_;  // in the order of the file
  std::map<std::string, std::size_t> total_places_;
};

}  // namespace make24::input
