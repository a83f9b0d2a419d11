#include "cli/running.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <thread>

#include "support/figures.hpp"

namespace make24::cli {
namespace {

constexpr int kMostThreads = 256;
constexpr std::string_view kClearLine = "\r\x1B[K";

}  // namespace

Flag threads_flag() { return {"threads", "N", "how many threads to use (default: one for each core)"}; }

Progress::Progress(std::string activity)
    : activity_(std::move(activity)), start_(Clock::now()), next_(start_ + std::chrono::milliseconds(400)) {}

Progress::~Progress() {
  if (shown_) std::cerr << kClearLine;
}

SolveOptions Progress::options(const Arguments& arguments) {
  SolveOptions options;
  const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
  options.threads = static_cast<int>(arguments.number("threads", 1, kMostThreads).value_or(cores));
  if (isatty(STDERR_FILENO) != 0) options.progress = [this](double done) { show(done); };
  return options;
}

void Progress::show(double done) {
  const Clock::time_point now = Clock::now();
  if (now < next_) return;
  next_ = now + std::chrono::milliseconds(200);
  shown_ = true;
  std::string line =
      std::string(kClearLine) + activity_ + ": " + std::to_string(static_cast<int>(100 * done)) + "%";
  if (done >= 0.01) {
    const auto left =
        std::llround(std::ceil(std::chrono::duration<double>(now - start_).count() * (1 - done) / done));
    line += ", about " + (left < 120 ? std::to_string(left) + " s" : std::to_string(left / 60) + " min") +
            " left";
  }
  std::cerr << line;
}

std::string to_string(const Totals& totals) {
  return counted(totals.hands, "hand") + ", " + counted(totals.puzzles, "puzzle") + ", " +
         with_commas(totals.solvable) + " solvable, " + counted(totals.solutions, "solution");
}

}  // namespace make24::cli
