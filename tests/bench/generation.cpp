// Benchmarks of `make24 generate`.
#include <filesystem>

#include "bench.hpp"

namespace bench {
namespace {

struct Job {
  std::string name;
  Words rules;
  std::string file;  // empty for a dry run
  int rounds;        // 1 marks a long job, which a quick run leaves out
};

test::Usage generate(int runs, const Build& build, const Job& job) {
  Words arguments{"generate", "--threads", "1"};
  arguments.insert(arguments.end(), job.rules.begin(), job.rules.end());
  arguments.push_back(job.file.empty() ? "--dry-run" : "--output=" + build.tables / job.file);
  return best_of(runs, build, arguments);
}

double mebibytes(const Build& build, const Job& job) {
  return static_cast<double>(std::filesystem::file_size(build.tables / job.file)) / (1 << 20);
}

std::string sizes(const Build& build, const Job& job, const test::Usage& used) {
  return rounded(used.peak_mib) + " MiB of memory" +
         (job.file.empty() ? "" : ", a file of " + rounded(mebibytes(build, job)) + " MiB");
}

// A shared machine's speed changes from one second to the next, so each round times its baselines again.
void measure_beside_baselines(const Setting& setting, const Job& job) {
  const int runs = job.rounds == 1 ? 1 : 3;
  std::vector<double> over_textbook;
  std::vector<double> over_earlier;
  test::Usage ours{};
  test::Usage earlier{};
  for (int round = 0; round < job.rounds; ++round) {
    const double unit = textbook_seconds();
    ours = generate(runs, setting.ours, job);
    over_textbook.push_back(ours.cpu_seconds / unit);
    if (!setting.earlier) continue;
    earlier = generate(runs, *setting.earlier, job);
    over_earlier.push_back(ours.cpu_seconds / earlier.cpu_seconds);
  }
  row(job.name + (job.file.empty() ? ", dry run" : ", written"), median(over_textbook), "x the textbook",
      rounded(ours.cpu_seconds) + " s, " + sizes(setting.ours, job, ours));
  if (!setting.earlier) return;
  row("- beside the earlier commit", median(over_earlier), "x the time",
      "it takes " + sizes(*setting.earlier, job, earlier));
}

void measure_alone(const Setting& setting, const Job& job) {
  const test::Usage used = generate(1, setting.ours, job);
  row(job.name + ", written", used.cpu_seconds, "s", sizes(setting.ours, job, used));
  std::filesystem::remove(setting.ours.tables / job.file);
}

void measure_limits_on_brackets(const Setting& setting) {
  for (const std::string targets : {"24", "1-100"}) {
    const auto seconds = [&](const std::string& limit) {
      return generate(2, setting.ours, {"", {"--target", targets, limit}, "limited.db", 1}).cpu_seconds;
    };
    for (const std::string limit :
         {"--brackets=0", "--brackets=1", "--brackets=2", "--precedence=left-to-right"}) {
      std::vector<double> ratios(3);
      for (double& ratio : ratios) ratio = seconds(limit) / seconds("--brackets=any");
      row(std::string("target ").append(targets).append(", ").append(limit), median(ratios), "x the time",
          "written, beside no limit");
    }
  }
}

}  // namespace

void measure_generation(const Setting& setting) {
  heading("Generation: CPU time, one thread");
  row("the textbook solver, on the classic hands", textbook_seconds(), "s");
  const Words five{"--preset", "five-cards"};
  const Words six{"--preset", "six-cards"};
  const Words hundred{"--target", "1-100"};
  const Words countdown{"--preset", "countdown", "--keep", "none"};
  for (const Job& job : std::vector<Job>{{"classic", {}, "", 7},
                                         {"classic", {}, "classic.db", 7},
                                         {"five cards", five, "", 7},
                                         {"five cards", five, "five.db", 5},
                                         {"targets 1-100", hundred, "", 7},
                                         {"targets 1-100", hundred, "hundred.db", 5},
                                         {"powers", {"--preset", "powers"}, "powers.db", 7},
                                         {"six cards", six, "", 3},
                                         {"six cards", six, "six.db", 1},
                                         {"Countdown, keep = none", countdown, "", 5},
                                         {"Countdown, keep = none", countdown, "countdown.db", 1},
                                         {"Countdown, keep = one", {"--preset", "countdown"}, "large.db", 1},
                                         {"Krypto", {"--preset", "krypto"}, "large.db", 1}})
    if (!setting.quick || job.rounds > 1) measure_beside_baselines(setting, job);

  for (const char* preset :
       {"train", "ace-eleven", "red-negative", "factorial", "four-fours", "four-equals-ten"})
    measure_alone(setting, {preset, {"--preset", preset}, "preset.db", 1});
  if (!setting.quick) {
    measure_alone(setting, {"a million tickets",
                            {"--preset", "train", "--cards", "6", "--target", "100", "--keep", "none"},
                            "tickets.db",
                            1});
    measure_alone(setting,
                  {"six of 1-25, targets 50-500",
                   {"--preset", "countdown", "--deck", "1-25", "--target", "50-500", "--keep", "none"},
                   "wide.db",
                   1});
  }
  measure_limits_on_brackets(setting);
  const auto six_cards = [&](const char* threads) {
    return best_of(3, setting.ours, {"generate", "--preset", "six-cards", "--dry-run", "--threads", threads})
        .wall_seconds;
  };
  row("six cards, dry run, two threads", six_cards("1") / six_cards("2"), "x as fast", "wall time");
}

}  // namespace bench
