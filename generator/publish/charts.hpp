// The report's charts. Their text is never part of a scaled picture, so it keeps its size on a phone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stats/display.hpp"

namespace make24 {

// A pair of labelled bars for each row.
std::string bar_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked = {});
// For many numeric rows: an SVG with a horizontal axis, which `axis` names.
std::string column_chart(const Breakdown& breakdown, const Units& units, const std::string& axis,
                         std::optional<int> marked = {});
std::string heat_map(const std::vector<int>& cards, const CardPairs& pairs, const Units& units);

// A length or a position, to two decimals.
std::string coordinate(double number);
// "3 of 4 hands (75.00%), 9 of 10 deals (90.00%)", which pointing or tapping shows.
std::string tally_details(const Tally& tally, const Units& units);

}  // namespace make24
