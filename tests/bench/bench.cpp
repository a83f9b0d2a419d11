#include "bench.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <tuple>

namespace bench {

void heading(const std::string& title) { std::printf("| **%s** | | |\n", title.c_str()); }

void row(const std::string& work, double figure, const std::string& unit, const std::string& note) {
  std::printf("| %-44s | %-18s | %s |\n", work.c_str(), (rounded(figure) + " " + unit).c_str(), note.c_str());
  std::fflush(stdout);
}

std::string rounded(double figure) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), figure < 999.5 ? "%.3g" : "%.0f", figure);
  return text.data();
}

double median(std::vector<double> figures) {
  std::sort(figures.begin(), figures.end());
  return figures[figures.size() / 2];
}

test::Usage best_of(int runs, const Build& build, const Words& arguments) {
  Words command{build.folder + "/make24"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  test::Usage best{1e9, 1e9, 1e9};
  for (int run = 0; run < runs; ++run) {
    const test::Finished finished =
        test::Process(command, "", [] { std::ignore = std::freopen("/dev/null", "w", stdout); }).wait();
    if (finished.status > 1)
      throw std::runtime_error(command[0] + " " + command[1] + " failed: " + finished.err);
    const test::Usage& used = finished.usage;
    best = {std::min(best.cpu_seconds, used.cpu_seconds), std::min(best.wall_seconds, used.wall_seconds),
            std::min(best.peak_mib, used.peak_mib)};
  }
  return best;
}

}  // namespace bench

int main(int argc, char** argv) try {
  bench::Setting setting;
  setting.ours.folder = std::filesystem::path(MAKE24_PROGRAM).parent_path();
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--quick") {
      setting.quick = true;
    } else if (word == "--earlier-build" && i + 1 < argc) {
      setting.earlier.emplace().folder = argv[++i];
    } else {
      throw std::runtime_error("unknown argument " + word +
                               "; scripts/bench takes --against COMMIT and --quick");
    }
  }
  std::printf("| %-44s | %-18s | Notes |\n|---|---|---|\n", "Work", "Measured");
  // Processes first: a child's peak memory includes what this process held when it started the child.
  bench::measure_generation(setting);
  bench::measure_packs(setting);
  bench::measure_commands(setting);
  bench::measure_runtime(setting);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 2;
}
