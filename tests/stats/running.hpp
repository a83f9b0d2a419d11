// Running the commands that give figures.
#pragma once

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace test {

inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

inline std::string output(const std::vector<std::string>& arguments, const std::string& input = "") {
  const Finished finished = run(arguments, input);
  INFO(finished.err);
  REQUIRE(finished.status == 0);
  return finished.out;
}

inline void check_refused(const std::vector<std::string>& arguments, const std::string& cause) {
  const Finished finished = run(arguments);
  INFO(arguments.back() << ": " << finished.err);
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  CHECK(has(finished.err, cause));
}

}  // namespace test
