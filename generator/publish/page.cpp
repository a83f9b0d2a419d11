#include "publish/page.hpp"

#include <utility>

#include "page_css.hpp"
#include "page_html.hpp"
#include "readout_js.hpp"

namespace make24 {

Markup chart_page(const std::string& title, const std::vector<RuleText>& rules, Markup body) {
  Rows rows;
  for (const RuleText& rule : rules) rows.push_back({{"key", rule.key}, {"value", rule.value}});
  return fill(embedded::page_html(), {{"title", title},
                                      {"rules", rows},
                                      {"body", std::move(body)},
                                      {"style", fill(embedded::page_css())},
                                      {"script", fill(embedded::readout_js())}});
}

}  // namespace make24
