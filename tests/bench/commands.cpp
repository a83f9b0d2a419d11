// Benchmarks of the commands that read a table.
#include <algorithm>
#include <fstream>
#include <random>

#include "bench.hpp"
#include "support/failure.hpp"

namespace bench {
namespace {

std::string write_answers(const Setting& setting, std::size_t lines) {
  Words rows;
  const make24::Table table = make24::or_throw(make24::Table::open(setting.ours.tables / "hundred.db"));
  make24::or_throw(table.scan(std::nullopt, true, [&](const make24::Puzzle& puzzle) {
    rows.push_back(to_string(puzzle.hand) + '\t' + std::to_string(puzzle.target) + '\t' +
                   (puzzle.solvable ? puzzle.solutions.back() : "no solution"));
    return true;
  }));
  std::shuffle(rows.begin(), rows.end(), std::mt19937(1));
  std::string path = setting.ours.tables / (std::to_string(lines) + ".tsv");
  std::ofstream file(path);
  file << "hand\ttarget\tanswer\n";
  for (std::size_t line = 0; line < lines; ++line) file << rows[line % rows.size()] << '\n';
  return path;
}

// Each build reads the table that it has generated.
void measure_reading(const Setting& setting, const std::string& work, const Words& command,
                     const std::string& table, int runs) {
  const auto seconds = [&](const Build& build) {
    Words arguments = command;
    arguments.push_back("--db=" + build.tables / table);
    return best_of(runs, build, arguments).cpu_seconds;
  };
  const double ours = seconds(setting.ours);
  row(work, ours, "s");
  if (setting.earlier) row("- beside the earlier commit", ours / seconds(*setting.earlier), "x the time");
}

void measure_growth(const Setting& setting) {
  const auto compare = [](const std::string& work, const test::Usage& small, const test::Usage& large) {
    row(work + ", 10x the input", large.cpu_seconds / small.cpu_seconds, "x the time",
        rounded(small.peak_mib) + " and " + rounded(large.peak_mib) + " MiB of memory");
  };
  const Build& ours = setting.ours;
  // Ten times the targets, with the same work for each.
  const auto generate = [&](const std::string& targets) {
    return best_of(1, ours,
                   {"generate", "--threads", "1", "--keep", "none", "--fractions", "no", "--target", targets,
                    "-o", ours.tables / targets});
  };
  const test::Usage small = generate("1-200");
  compare("generate", small, generate("1-2000"));
  const auto exported = [&](const std::string& targets) {
    return best_of(1, ours, {"export", "--format", "csv", "--db", ours.tables / targets});
  };
  compare("export", exported("1-200"), exported("1-2000"));
}

void measure_countdown(const Setting& setting) {
  measure_reading(setting, "stats, Countdown", {"stats"}, "countdown.db", 1);
  measure_reading(setting, "scan of puzzles, Countdown", {"query", "SELECT sum(solvable) FROM puzzles"},
                  "countdown.db", 2);
  const std::string path = setting.ours.tables / "countdown.db";
  const double written =
      best_of(2, setting.ours, {"generate", "--preset", "countdown", "--keep", "none", "-o", path})
          .cpu_seconds;
  const double verified = best_of(2, setting.ours, {"verify", "--db", path}).cpu_seconds;
  row("verify, Countdown, beside generating it", verified / written, "x the time", rounded(verified) + " s");
}

}  // namespace

void measure_commands(const Setting& setting) {
  heading("Commands: CPU time");
  measure_growth(setting);
  measure_reading(setting, "stats, classic", {"stats"}, "classic.db", 10);
  measure_reading(setting, "export, targets 1-100", {"export", "--format", "csv"}, "hundred.db", 3);
  if (!setting.quick) measure_countdown(setting);
  const Words sweep{"compare",
                    "--target",
                    "10,12,18,20,24,30,36,48",
                    "--vary",
                    "deck=1-9x4 1-10x4 1-13x4",
                    "--vary",
                    "fractions=yes no",
                    "--vary",
                    "negatives=yes no",
                    "--vary",
                    "operators=+-* +-*/ +-*/^"};
  row("compare 36 rule sets of 8 targets", best_of(1, setting.ours, sweep).cpu_seconds, "s");
  // Last, since this process grows, and a child's peak memory starts from its parent's.
  measure_reading(setting, "check --file --json, a million lines",
                  {"check", "--json", "--file", write_answers(setting, 1'000'000)}, "hundred.db", 1);
}

}  // namespace bench
