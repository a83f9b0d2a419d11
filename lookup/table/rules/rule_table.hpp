// The table of rules. Flags, rule files and a table's `rules` rows all follow from it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "make24/rules.hpp"

namespace make24 {

// A rule's default is its member's in `Rules`.
struct RuleRow {
  std::string_view key;
  Status (*read)(Rules&, std::string_view);  // from normalised text
  std::string (*write)(const Rules&);
  std::string_view shape;  // of the value, such as LIST or yes|no
  std::string_view help;
};

std::span<const RuleRow> rule_table();
// Names the rule behind a refusal: " (deck = 1-13x4)".
std::string cite(const Rules& rules, std::string_view key);

}  // namespace make24
