// The benchmark's table, and the parts that fill it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace bench {

// A folder in which make24 and the shared library have been built.
struct Build {
  std::string folder;
  test::Folder tables;  // what it has generated
};

struct Setting {
  Build ours;
  std::optional<Build> earlier;
  bool quick = false;
};

void heading(const std::string& title);
void row(const std::string& work, double figure, const std::string& unit, const std::string& note = "");
// To three significant digits.
std::string rounded(double figure);
double median(std::vector<double> figures);

// The CPU time that the textbook solver takes over the 1,820 classic hands, measured now.
double textbook_seconds();

using Words = std::vector<std::string>;
// The least of each figure over some runs of the build's program. Standard output is thrown away.
test::Usage best_of(int runs, const Build& build, const Words& arguments);

// Whole processes. It leaves the tables that the others use.
void measure_generation(const Setting& setting);
void measure_packs(const Setting& setting);
void measure_commands(const Setting& setting);
// Calls within this process.
void measure_runtime(const Setting& setting);

}  // namespace bench
