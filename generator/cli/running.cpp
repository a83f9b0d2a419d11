#include "cli/running.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <thread>

#include "stats/display.hpp"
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

SizeWarning size_warning(const Rules& rules, bool pack) {
  std::string choices = rules.keep == Keep::all ? "--keep one (one solution a puzzle), " : "";
  if (rules.keep != Keep::none) choices += "--keep none (only what is solvable), ";
  if (rules.target_count() > 1 && !pack) choices += "fewer targets, ";
  choices += pack ? "or fewer puzzles"
                  : "fewer cards, a deck with fewer values, or a pack of chosen puzzles (--puzzles)";
  return [choices](std::int64_t bytes) {
    constexpr std::int64_t kMegabyte = 1'000'000;
    std::cerr << (isatty(STDERR_FILENO) != 0 ? kClearLine : "") << "make24: the table will pass "
              << kLargeFileBytes / kMegabyte << " MB: it may reach about "
              << with_commas((bytes / kMegabyte + 9) / 10 * 10) << " MB. Smaller choices are " << choices
              << '\n';
  };
}

std::string hand_percent(const Totals& totals) { return percent_text({totals.solvable, totals.puzzles}, 2); }
std::string deal_percent(const Totals& totals) {
  return percent_text({totals.solvable_deals, totals.deals}, 2);
}

std::string solvable_shares(const Totals& totals) {
  return "Solvable: " + hand_percent(totals) +
         (totals.puzzles == totals.hands ? " of hands, " : " of puzzles, ") + deal_percent(totals) +
         " of deals";
}

std::string to_string(const Totals& totals) {
  return counted(totals.hands, "hand") + ", " + counted(totals.puzzles, "puzzle") + ", " +
         with_commas(totals.solvable) + " solvable, " + counted(totals.solutions, "solution");
}

Json json_of(const Totals& totals) {
  return {{"hands", totals.hands},       {"puzzles", totals.puzzles},
          {"solvable", totals.solvable}, {"solutions", totals.solutions},
          {"deals", totals.deals},       {"solvable_deals", totals.solvable_deals}};
}

}  // namespace make24::cli
