#include "publish/page.hpp"

#include <algorithm>

#include "page_css.hpp"
#include "page_html.hpp"
#include "readout_js.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

// "are 7 and 9 (3.1%)".
std::string tied_with(const Figure& end, const std::vector<Figure>& figures) {
  constexpr std::ptrdiff_t kMostNamed = 5;
  std::vector<std::string> names;
  for (const Figure& figure : figures)
    if (figure.value == end.value) names.push_back(figure.name);
  if (std::ssize(names) > kMostNamed) {
    names[kMostNamed - 1] = counted(std::ssize(names) - kMostNamed + 1, "other");
    names.resize(kMostNamed);
  }
  std::string list = (names.size() == 1 ? "is " : "are ") + names.front();
  for (std::size_t i = 1; i < names.size(); ++i) list += (i + 1 == names.size() ? " and " : ", ") + names[i];
  return list + " (" + end.text + ")";
}

}  // namespace

std::string chart_page(const std::string& title, const std::string& subtitle,
                       const std::vector<RuleText>& rules, const std::string& body) {
  Rows rows;
  for (const RuleText& rule : rules) rows.push_back({{"key", rule.key}, {"value", rule.value}});
  return fill(embedded::page_html(), {{"title", title},
                                      {"subtitle", subtitle},
                                      {"rules", rows},
                                      {"body", body},
                                      {"style", embedded::page_css()},
                                      {"script", embedded::readout_js()}});
}

Fields fields_of(const Tally& tally, const Units& units, int decimals) {
  const auto details = [](Share share, const std::string& unit) {
    return count_text(share) + " " + unit + " (" + percent_text(share, 2) + ")";
  };
  return {{"label", tally.label},
          {"hands", fields_of(tally.puzzles, decimals)},
          {"deals", fields_of(tally.deals, decimals)},
          {"details", details(tally.puzzles, units.puzzles) + ", " + details(tally.deals, units.deals)}};
}

Fields fields_of(Share share, int decimals) {
  return {{"value", share.percent()}, {"text", percent_text(share, decimals)}, {"count", count_text(share)}};
}

std::string extremes_text(const std::string& measure, const std::vector<Figure>& figures) {
  const auto [lowest, highest] = std::ranges::minmax_element(figures, {}, &Figure::value);
  if (figures.empty() || lowest->value == highest->value) return {};
  return measure + ", the highest " + tied_with(*highest, figures) + ", and the lowest " +
         tied_with(*lowest, figures) + ". ";
}

}  // namespace make24
