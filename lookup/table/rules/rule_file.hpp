// Rules gathered from files and flags.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "make24/rules.hpp"

namespace make24 {

inline constexpr std::size_t kMaxRuleFileBytes = std::size_t{1} << 20;

// Rules, and where each one was set, for messages.
struct SourcedRules {
  Rules rules;
  std::map<std::string, std::string> origins;  // by key: "my.ini:3" or "--cards"

  // Sets the rules that the text names. A refusal starts with the name, which may be empty, and the line.
  Status read(std::string_view text, const std::string& name, const std::string& encoding_advice = {});
  // Names the origins of rules that contradict each other.
  Status validate() const;
};

}  // namespace make24
