// The parts of the report. A chart's text is never part of a scaled picture, so it keeps its size on a phone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "publish/page.hpp"

namespace make24 {

// A pair of labelled bars for each row.
std::string bar_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked);
// For many numeric rows: an SVG with a horizontal axis.
std::string column_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked);
std::string heat_map(const std::vector<int>& cards, const CardPairs& pairs, const Units& units);
// Each puzzle's solutions or, if they are too many, the targets that each hand reaches. It can be searched.
std::string hand_list(const Table& table, const Statistics& statistics, const std::string& table_options);

}  // namespace make24
