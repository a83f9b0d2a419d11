// The benchmark's table, and the two halves that fill it.
#pragma once

#include <optional>
#include <string>

#include "support/files.hpp"

namespace bench {

struct Setting {
  test::Folder folder;
  std::string yardstick;  // a program that prints its own time in seconds; may be empty
  bool quick = false;
};

struct Goal {
  double bound;
  bool at_least = false;
};

void heading(const std::string& title);
void row(const std::string& work, double figure, const std::string& unit, std::optional<Goal> goal = {},
         const std::string& note = "");
// To three significant digits.
std::string rounded(double figure);
// 1 without a yardstick.
double yardstick_seconds(const Setting& setting);

// Whole processes. It leaves six.db and countdown.db in the folder, unless the run is quick.
void measure_generation(const Setting& setting);
void measure_commands(const Setting& setting);
// Calls within this process.
void measure_runtime(const Setting& setting);

}  // namespace bench
