#pragma once

#include <string>
#include <vector>

#include "make24/rules.hpp"
#include "publish/template.hpp"

namespace make24 {

// What the report and the comparison share: the style, the heading with the rules, and values on a tap.
Markup chart_page(const std::string& title, const std::vector<RuleText>& rules, Markup body);

}  // namespace make24
