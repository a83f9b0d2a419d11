#pragma once

#include <string>
#include <vector>

#include "make24/rules.hpp"

namespace make24 {

// What the report and the comparison share: the style, the heading with the rules, and values on a tap.
std::string chart_page(const std::string& title, const std::string& subtitle,
                       const std::vector<RuleText>& rules, const std::string& body);

}  // namespace make24
