// What the commands that may run for long have in common.
#pragma once

#include <chrono>
#include <string>

#include "cli/arguments.hpp"
#include "publish/puzzle_json.hpp"
#include "store/writer.hpp"

namespace make24::cli {

Flag threads_flag();

// Shows the share done and the time left on standard error, if that is a terminal and the run lasts.
class Progress {
 public:
  explicit Progress(std::string activity);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // With --threads, and reporting to this object.
  SolveOptions options(const Arguments& arguments);

 private:
  using Clock = std::chrono::steady_clock;

  void show(double done);

  std::string activity_;
  Clock::time_point start_;
  Clock::time_point next_;
  bool shown_ = false;
};

// Says on standard error that the table will be large, and what would make it smaller.
SizeWarning size_warning(const Rules& rules, bool pack = false);

// "74.84%".
std::string hand_percent(const Totals& totals);
std::string deal_percent(const Totals& totals);
// "Solvable: 74.84% of hands, 80.46% of deals".
std::string solvable_shares(const Totals& totals);
// "1,820 hands, 1,820 puzzles, 1,362 solvable, 3,017 solutions".
std::string to_string(const Totals& totals);
Json json_of(const Totals& totals);

}  // namespace make24::cli
