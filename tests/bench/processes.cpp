// Benchmarks of the whole make24 process.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

#include "bench.hpp"
#include "support/failure.hpp"
#include "support/program.hpp"

namespace bench {
namespace {

using Words = std::vector<std::string>;

// The least of each figure over some runs. Standard output is thrown away.
test::Usage best_of(int runs, const Words& arguments) {
  test::Usage best{1e9, 1e9, 1e9};
  for (int run = 0; run < runs; ++run) {
    const test::Finished finished =
        test::run(arguments, "", [] { std::ignore = std::freopen("/dev/null", "w", stdout); });
    if (finished.status > 1)
      throw std::runtime_error("make24 " + arguments.front() + " failed: " + finished.err);
    const test::Usage& used = finished.usage;
    best = {std::min(best.cpu_seconds, used.cpu_seconds), std::min(best.wall_seconds, used.wall_seconds),
            std::min(best.peak_mib, used.peak_mib)};
  }
  return best;
}

struct Work {
  std::string name;
  Words rules;
  bool is_small;
  // In yardsticks; 0 where there is none. The peers' times are converted from a separate run.
  double peer;
  double dry_goal;
  double written_goal;
  std::string file;
};

void measure(const Setting& setting, const Work& work, bool dry) {
  const std::string path = setting.folder / work.file;
  Words arguments{"generate", "--threads", "1", "-o", path};
  arguments.insert(arguments.end(), work.rules.begin(), work.rules.end());
  if (dry) arguments.emplace_back("--dry-run");
  // A shared machine's speed can change by half from one second to the next, so each round has its own unit.
  // The yardstick reports the best of five passes, and so does any job but the writing of a large file.
  const bool repeated = dry || work.is_small;
  std::vector<double> rounds(repeated ? 7 : 1);
  test::Usage used{};
  for (double& round : rounds) {
    const double unit = yardstick_seconds(setting);
    used = best_of(repeated ? 5 : 1, arguments);
    round = used.cpu_seconds / unit;
  }
  std::sort(rounds.begin(), rounds.end());
  const double figure = rounds[rounds.size() / 2];
  const bool scaled = !setting.yardstick.empty();
  const double goal = dry ? work.dry_goal : work.written_goal;
  std::string note = rounded(used.peak_mib) + " MiB of memory";
  if (!dry)
    note +=
        ", a file of " + rounded(static_cast<double>(std::filesystem::file_size(path)) / (1 << 20)) + " MiB";
  if (dry && scaled && work.peer > 0)
    note +=
        "; " + rounded(work.peer / figure) + "x the fastest peer's " + rounded(work.peer) + " (converted)";
  row(work.name + (dry ? ", dry run" : ", written"), figure, scaled ? "yardsticks" : "s",
      scaled && goal > 0 ? std::optional(Goal{goal}) : std::nullopt, note);
}

std::string write_answers(const Setting& setting, int lines) {
  Words rows;
  make24::or_throw(
      make24::or_throw(make24::builtin_table()).scan(std::nullopt, true, [&](const make24::Puzzle& puzzle) {
        for (const std::string& answer : puzzle.solvable ? puzzle.solutions : Words{"no solution"})
          rows.push_back(to_string(puzzle.hand) + '\t' + answer);
        return true;
      }));
  std::shuffle(rows.begin(), rows.end(), std::mt19937(1));
  std::string path = setting.folder / "answers.tsv";
  std::ofstream file(path);
  for (int line = 0; line < lines; ++line) file << rows[static_cast<std::size_t>(line) % rows.size()] << '\n';
  return path;
}

void compare_tenfold(const std::string& work, const test::Usage& small, const test::Usage& large) {
  row(work + ", 10x the input", large.cpu_seconds / small.cpu_seconds, "x the time", {},
      rounded(small.peak_mib) + " and " + rounded(large.peak_mib) + " MiB of memory");
}

}  // namespace

void measure_generation(const Setting& setting) {
  heading("Generation: CPU time, one thread");
  if (!setting.yardstick.empty()) row("one yardstick", yardstick_seconds(setting), "s");
  for (const Work& work : std::vector<Work>{
           {"classic", {}, true, 0.10, 0.033, 0.10, "classic.db"},
           {"five cards", {"--preset", "five-cards"}, true, 6.5, 0.43, 2.2, "five.db"},
           {"targets 1-100", {"--target", "1-100"}, true, 9.2, 0.37, 3.1, "hundred.db"},
           {"six cards", {"--preset", "six-cards"}, false, 374, 15, 62, "six.db"},
           {"Countdown, keep = none",
            {"--preset", "countdown", "--keep", "none"},
            false,
            22.6,
            1.9,
            0,
            "countdown.db"},
           {"Countdown, keep = one", {"--preset", "countdown"}, false, 0, 0, 300, "countdown.db"},
           {"Krypto", {"--preset", "krypto"}, false, 0, 0, 0, "krypto.db"}}) {
    if (work.dry_goal > 0) measure(setting, work, true);
    if (!setting.quick || work.is_small) measure(setting, work, false);
  }
  const auto six_cards = [](const char* threads) {
    return best_of(3, {"generate", "--preset", "six-cards", "--dry-run", "--threads", threads}).wall_seconds;
  };
  row("six cards, dry run, two threads", six_cards("1") / six_cards("2"), "x as fast", Goal{1.6, true},
      "wall time");
}

void measure_commands(const Setting& setting) {
  heading("Commands: CPU time");
  row("stats, classic", 1e3 * best_of(10, {"stats"}).cpu_seconds, "ms", Goal{50});
  if (!setting.quick)
    row("stats, Countdown", best_of(1, {"stats", "--db", setting.folder / "countdown.db"}).cpu_seconds, "s",
        Goal{10});

  const test::Usage few = best_of(3, {"check", "--json", "--file", write_answers(setting, 100'000)});
  const test::Usage many = best_of(2, {"check", "--json", "--file", write_answers(setting, 1'000'000)});
  row("check --file --json, a million lines", many.cpu_seconds, "s", Goal{10});
  compare_tenfold("check --file", few, many);

  // Ten times the targets, with the same work for each.
  const auto generate = [&](const char* targets, const std::string& file) {
    return best_of(1, {"generate", "--threads", "1", "--keep", "none", "--fractions", "no", "--target",
                       targets, "-o", setting.folder / file});
  };
  const test::Usage small = generate("1-200", "small.db");
  compare_tenfold("generate", small, generate("1-2000", "large.db"));
  const auto exported = [&](const std::string& file) {
    return best_of(1, {"export", "--format", "csv", "--db", setting.folder / file});
  };
  compare_tenfold("export", exported("small.db"), exported("large.db"));
}

}  // namespace bench
