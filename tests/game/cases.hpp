// The files of tests/cases, which every binding runs too.
#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "table/base/text.hpp"

// The cells of each row, without the comments and the header.
inline std::vector<std::vector<std::string>> read_cases(const std::string& name) {
  std::ifstream file(MAKE24_SOURCE_DIR "/tests/cases/" + name);
  std::vector<std::vector<std::string>> rows;
  bool past_header = false;
  for (std::string line; std::getline(file, line);) {
    if (past_header) {
      const auto cells = make24::split(line, '\t');
      rows.emplace_back(cells.begin(), cells.end());
    }
    past_header = past_header || !line.starts_with('#');
  }
  return rows;
}
