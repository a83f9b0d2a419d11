// Benchmarks of `make24 generate --puzzles`.
#include <filesystem>

#include "bench.hpp"

namespace bench {
namespace {

std::string deal(const Build& build, const std::string& preset, int count) {
  const Words command{"deal", "--live", "--preset", preset, "--count", std::to_string(count), "--seed", "p"};
  return test::write_file(build.tables / (preset + ".txt"), test::run(command).out);
}

test::Usage write_pack(int runs, const Build& build, Words flags) {
  flags.insert(flags.begin(), {"generate", "-o", build.tables / "pack.db"});
  return best_of(runs, build, flags);
}

double kilobytes(const Build& build) {
  return static_cast<double>(std::filesystem::file_size(build.tables / "pack.db")) / 1000;
}

}  // namespace

void measure_packs(const Setting& setting) {
  heading("Packs: CPU time");
  const Build& ours = setting.ours;
  write_pack(1, ours, {"--puzzles", deal(ours, "classic", 200)});
  row("200 classic puzzles", kilobytes(ours), "KB");

  const std::string thousand = deal(ours, "countdown", 1000);
  std::vector<double> ratios(3);
  double seconds = 0;
  for (double& ratio : ratios) {
    seconds =
        write_pack(1, ours, {"--preset", "countdown", "--puzzles", thousand, "--threads", "1"}).cpu_seconds;
    ratio =
        seconds /
        best_of(1, ours, {"solve", "--live", "--preset", "countdown", "--keep", "all", "--file", thousand})
            .cpu_seconds;
  }
  row("1,000 Countdown puzzles, beside solving them", median(ratios), "x the time",
      rounded(seconds) + " s, a file of " + rounded(kilobytes(ours)) + " KB");
  if (setting.quick) return;

  const test::Usage used =
      write_pack(1, ours, {"--preset", "countdown", "--puzzles", deal(ours, "countdown", 100'000)});
  row("100,000 Countdown puzzles, beside 1,000", used.cpu_seconds / seconds, "x the time",
      rounded(used.cpu_seconds / used.wall_seconds) + " cores, " + rounded(used.peak_mib) +
          " MiB of memory, a file of " + rounded(kilobytes(ours) / 1000) + " MB");
}

}  // namespace bench
