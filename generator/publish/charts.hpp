// The report's charts. Their text is HTML rather than part of a scaled picture, so it keeps its size on a
// phone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stats/display.hpp"

namespace make24 {

// A pair of labelled bars for each row.
std::string bar_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked = {});
// For many numeric rows: along a horizontal axis, which `axis` names.
std::string column_chart(const Breakdown& breakdown, const Units& units, const std::string& axis,
                         std::optional<int> marked = {});
std::string heat_map(const std::vector<int>& cards, const std::vector<CardPair>& pairs, const Units& units);

}  // namespace make24
