// What the commands that may run for long have in common.
#pragma once

#include <chrono>
#include <string>

#include "cli/arguments.hpp"
#include "solver/solve.hpp"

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

// "1,820 hands, 1,820 puzzles, 1,362 solvable, 3,017 solutions".
std::string to_string(const Totals& totals);

}  // namespace make24::cli
