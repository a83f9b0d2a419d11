// Benchmarks of the library's calls.
#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <random>

#include "bench.hpp"
#include "make24/make24.h"
#include "make24/make24.hpp"
#include "support/failure.hpp"
#include "support/program.hpp"
#include "table/access.hpp"

namespace bench {
namespace {

using namespace make24;

template <typename Work>
double seconds(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

template <typename Work>
double best_seconds(int runs, const Work& work) {
  double best = 1e9;
  for (int run = 0; run < runs; ++run) best = std::min(best, seconds(work));
  return best;
}

void measure_lookup(const Table& table, const std::vector<Hand>& hands) {
  // The baseline has what our lookup has: a copy in memory, a prepared statement and one held transaction.
  std::string bytes = test::read_file(test::kClassicPath);
  const Connection copy = connect("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_MEMORY);
  sqlite3_deserialize(copy.get(), "main", reinterpret_cast<unsigned char*>(bytes.data()), std::ssize(bytes),
                      std::ssize(bytes), SQLITE_DESERIALIZE_READONLY);
  sqlite3_exec(copy.get(), "BEGIN; SELECT count(*) FROM rules", nullptr, nullptr, nullptr);
  Statement bare(copy.get(),
                 "SELECT expression FROM solutions WHERE hand = ?1 AND target = 24 ORDER BY rank");
  std::vector<std::string> keys;
  keys.reserve(hands.size());
  for (const Hand& hand : hands) keys.push_back(to_string(hand));

  std::size_t bare_bytes = 0;
  std::size_t our_bytes = 0;
  double bare_time = 1e9;
  double our_time = 1e9;
  for (int round = 0; round < 100; ++round) {
    bare_time = std::min(bare_time, seconds([&] {
                           for (const std::string& key : keys)
                             for (bare.bind(1, key); bare.next();) bare_bytes += bare.text(0).size();
                         }));
    our_time = std::min(our_time, seconds([&] {
                          for (const Hand& hand : hands) {
                            const Result<Puzzle> puzzle = table.lookup(hand, 24);
                            for (const std::string& solution : puzzle->solutions)
                              our_bytes += solution.size();
                          }
                        }));
  }
  if (bare_bytes != our_bytes) throw Failure("the two lookups disagree");
  const double to_micros = 1e6 / static_cast<double>(hands.size());
  row("lookup, beside a bare statement", our_time / bare_time, "x the time",
      rounded(our_time * to_micros) + " us against " + rounded(bare_time * to_micros) +
          " us; the textbook solver takes " + rounded(textbook_seconds() * to_micros) + " us a hand");
}

// Looks the hands up through a build's shared library, in a table that the build has generated.
std::function<void()> lookups_of(const Build& build, const std::string& file,
                                 const std::vector<Hand>& hands) {
  void* const library = dlopen((build.folder + "/lookup/" MAKE24_SHARED_NAME).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) throw Failure(build.folder + " has no shared library");
  const auto open = reinterpret_cast<decltype(&make24_open)>(dlsym(library, "make24_open"));
  const auto close = reinterpret_cast<decltype(&make24_table_free)>(dlsym(library, "make24_table_free"));
  const auto lookup = reinterpret_cast<decltype(&make24_lookup)>(dlsym(library, "make24_lookup"));
  const auto release = reinterpret_cast<decltype(&make24_puzzle_free)>(dlsym(library, "make24_puzzle_free"));
  make24_table* opened = nullptr;
  if (open((build.tables / file).c_str(), 0, &opened, nullptr) != MAKE24_OK)
    throw Failure("cannot open " + file);
  return [=, &hands, table = std::shared_ptr<make24_table>(opened, close)] {
    for (const Hand& hand : hands) {
      make24_puzzle* puzzle = nullptr;
      if (lookup(table.get(), hand.begin(), hand.size(), 24, &puzzle, nullptr) != MAKE24_OK)
        throw Failure("a lookup failed");
      release(puzzle);
    }
  };
}

void measure_lookup_beside(const Build& ours, const Build& earlier, const std::string& file,
                           const std::vector<Hand>& hands) {
  const std::function<void()> now = lookups_of(ours, file, hands);
  const std::function<void()> before = lookups_of(earlier, file, hands);
  std::vector<double> ratios(101);
  for (double& ratio : ratios) ratio = best_seconds(2, now) / best_seconds(2, before);
  row("C lookup in " + file + ", beside the earlier commit", median(ratios), "x the time");
}

void measure_nearest() {
  const Game game = or_throw(Game::from_preset("countdown"));
  DealOptions options;
  options.weighting = Weighting::deck;
  options.unsolvable_share = std::nullopt;
  Dealer dealer = or_throw(Dealer::create(game, options));
  constexpr int kHands = 1000;
  double sum = 0;
  double worst = 0;
  for (int dealt = 0; dealt < kHands; ++dealt) {
    const Puzzle puzzle = or_throw(dealer.next());
    const double taken = best_seconds(2, [&] { or_throw(game.nearest(puzzle.hand, puzzle.target)); });
    sum += taken;
    worst = std::max(worst, taken);
  }
  row("nearest miss, Countdown, mean of 1,000 deals", 1e3 * sum / kHands, "ms",
      "the worst took " + rounded(1e3 * worst) + " ms");
}

void measure_check(const Table& table, const std::vector<Hand>& hands) {
  std::vector<std::pair<Hand, std::string>> answers;
  for (const Hand& hand : hands)
    if (const Puzzle puzzle = or_throw(table.lookup(hand, 24)); puzzle.solvable)
      answers.emplace_back(hand, puzzle.solutions.back());
  const double taken = best_seconds(30, [&] {
    for (const auto& [hand, answer] : answers)
      if (!check(table, hand, 24, answer)->rank) throw Failure("a stored solution has no rank");
  });
  const double to_micros = 1e6 / static_cast<double>(answers.size());
  row("check a right answer, with its rank", taken * to_micros, "us", "a hand's last solution");
}

void measure_header(const Setting& setting) {
  const std::string program = setting.ours.tables / "header";
  test::run({"export", "--format", "c", "-o", setting.ours.tables / "table.h"});
  const std::string source = MAKE24_SOURCE_DIR "/tests/bench/header.c";
  const test::Finished built =
      test::Process({MAKE24_C_COMPILER, "-O2", "-I", setting.ours.tables.path(), "-o", program, source})
          .wait();
  if (built.status != 0) throw Failure(built.err);
  row("lookup in the exported C header", std::stod(test::Process({program}).wait().out), "ns");
}

void measure_opening(const std::string& name, const std::string& path) {
  const Table table = or_throw(Table::open(path));
  int pages = 0;
  int most = 0;
  sqlite3_db_status(Session(table).connection(), SQLITE_DBSTATUS_CACHE_MISS, &pages, &most, 0);
  row("open " + name, pages, "pages read",
      rounded(1e3 * best_seconds(20, [&] { or_throw(Table::open(path)); })) + " ms");
}

}  // namespace

void measure_runtime(const Setting& setting) {
  heading("Runtime: classic unless named");
  const Table table = or_throw(Table::open(test::kClassicPath));
  std::vector<Hand> hands = or_throw(table.hands());
  std::shuffle(hands.begin(), hands.end(), std::mt19937(1));
  measure_lookup(table, hands);
  if (setting.earlier)
    for (const char* file : {"classic.db", "hundred.db"})
      measure_lookup_beside(setting.ours, *setting.earlier, file, hands);
  measure_check(table, hands);
  row("open, with validation", 1e3 * best_seconds(50, [] { or_throw(Table::open(test::kClassicPath)); }),
      "ms");
  if (!setting.quick) {
    measure_opening("six cards", setting.ours.tables / "six.db");
    measure_opening("Countdown", setting.ours.tables / "countdown.db");
  }
  measure_header(setting);
  measure_nearest();
}

}  // namespace bench
