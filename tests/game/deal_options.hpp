// Dealing options for tests, from their text.
#pragma once

#include <vector>

#include "make24/deal.hpp"
#include "support/catch.hpp"

inline make24::DealOptions options_of(const std::vector<make24::RuleText>& settings) {
  make24::DealOptions options;
  for (const auto& [key, value] : settings) REQUIRE(set_option(options, key, value));
  return options;
}
