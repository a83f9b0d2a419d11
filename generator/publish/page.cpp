#include "publish/page.hpp"

#include "page_css.hpp"
#include "page_html.hpp"
#include "publish/template.hpp"
#include "readout_js.hpp"

namespace make24 {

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

}  // namespace make24
