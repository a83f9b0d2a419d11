// Files of many hands, or of hands and answers. README.md describes what is read.
#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <utility>

#include "make24/rules.hpp"

namespace make24 {

inline constexpr std::size_t kLongestRow = 1 << 20;  // in bytes
inline constexpr std::size_t kMostLinesInRow = 1000;
inline constexpr std::size_t kMostColumns = 1000;
inline constexpr std::size_t kDeepestJson = 32;
inline constexpr std::size_t kLinesSampled = 64;  // to find the delimiter, the header and the columns

struct BatchOptions {
  Rules rules;                  // what a hand looks like
  bool any_card_count = false;  // a hand need not have `rules.cards` cards
  bool with_answers = false;
  // A header or JSON key, or a number from 1. The hand may take several: "2-5" or "a,b,c,d".
  std::optional<std::string> hand_column;
  std::optional<std::string> answer_column;
  std::optional<std::string> target_column;
};

// The rules may still exclude its hand or target.
struct BatchRow {
  Hand hand;
  std::optional<int> target;
  std::string answer;
};

struct BatchListener {
  // For each row in turn, with the line that it starts on. It may throw to stop the reading.
  std::function<void(std::size_t line, const Result<BatchRow>& row)> row;
  // Says what was skipped or assumed.
  std::function<void(const std::string& remark)> note;
};

class BatchReader {
 public:
  BatchReader(std::istream& input, BatchOptions options) : input_(input), options_(std::move(options)) {}

  // Reads to the end in constant memory. Throws Failure, before the first row, if the input is not text or
  // its columns cannot be told apart.
  void read(const BatchListener& listener);

 private:
  std::istream& input_;
  BatchOptions options_;
};

}  // namespace make24
