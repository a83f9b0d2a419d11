#include "bench.hpp"

#include <array>
#include <cstdio>
#include <exception>

#include "support/program.hpp"

namespace bench {

void heading(const std::string& title) { std::printf("| **%s** | | | |\n", title.c_str()); }

void row(const std::string& work, double figure, const std::string& unit, std::optional<Goal> goal,
         const std::string& note) {
  std::string aim;
  if (goal) aim = (goal->at_least ? ">= " : "<= ") + rounded(goal->bound);
  if (goal && (goal->at_least ? figure < goal->bound : figure > goal->bound)) aim += " MISSED";
  std::printf("| %-44s | %-16s | %-15s | %s |\n", work.c_str(), (rounded(figure) + " " + unit).c_str(),
              aim.c_str(), note.c_str());
  std::fflush(stdout);
}

std::string rounded(double figure) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), figure < 999.5 ? "%.3g" : "%.0f", figure);
  return text.data();
}

double yardstick_seconds(const Setting& setting) {
  return setting.yardstick.empty() ? 1 : std::stod(test::Process({setting.yardstick}).wait().out);
}

}  // namespace bench

int main(int argc, char** argv) try {
  bench::Setting setting;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--quick") {
      setting.quick = true;
    } else if (word == "--yardstick" && i + 1 < argc) {
      setting.yardstick = argv[++i];
    } else {
      throw std::runtime_error("unknown argument " + word + "; the only flag is --quick");
    }
  }
  std::printf("| %-44s | %-16s | %-15s | Notes |\n|---|---|---|---|\n", "Work", "Measured", "Goal");
  // Processes first: a child's peak memory includes what this process held when it started the child.
  bench::measure_generation(setting);
  bench::measure_commands(setting);
  bench::measure_runtime(setting);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 2;
}
