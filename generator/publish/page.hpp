// What the report and the comparison share.
#pragma once

#include <string>
#include <vector>

#include "publish/template.hpp"
#include "stats/display.hpp"

namespace make24 {

// The style, the heading with the rules, and values on a tap.
std::string chart_page(const std::string& title, const std::string& subtitle,
                       const std::vector<RuleText>& rules, const std::string& body);

// `hands` and `deals` are shares. `details` is what pointing or tapping shows.
Fields fields_of(const Tally& tally, const Units& units, int decimals);
// The percentage as a `value` and as `text`, and the `count`.
Fields fields_of(Share share, int decimals);

struct Figure {
  std::string name;
  double value;
  std::string text;  // the value as it is shown
};
// "By hand, the highest is 2 (96.6%), and the lowest are 7 and 9 (3.1%). " Empty if all are equal.
std::string extremes_text(const std::string& measure, const std::vector<Figure>& figures);

}  // namespace make24
