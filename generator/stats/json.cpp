#include <optional>

#include "stats/display.hpp"

namespace make24 {
namespace {

using nlohmann::ordered_json;

ordered_json counts_of(const Tally& row, Breakdown::Kind kind) {
  if (kind == Breakdown::Kind::spread) return {{"puzzles", row.puzzles.part}, {"deals", row.deals.part}};
  if (kind == Breakdown::Kind::solutions) return {{"solutions", row.puzzles.part}, {"deals", row.deals.part}};
  return {{"puzzles", row.puzzles.whole},
          {"solvable", row.puzzles.part},
          {"deals", row.deals.whole},
          {"solvable_deals", row.deals.part},
          {"hand_percent", row.puzzles.percent()},
          {"deal_percent", row.deals.percent()}};
}

ordered_json rows_of(const Breakdown& breakdown, std::optional<int> only) {
  ordered_json rows = ordered_json::array();
  for (const Tally& row : breakdown.rows) {
    if (only && row.number != only) continue;
    rows.push_back({{breakdown.key, row.number ? ordered_json(*row.number) : ordered_json(row.label)}});
    rows.back().update(counts_of(row, breakdown.kind));
  }
  return rows;
}

}  // namespace

ordered_json json_of(const Statistics& statistics) {
  const std::optional<int> target = statistics.target;
  ordered_json object{{"target", target ? ordered_json(*target) : nullptr}, {"hands", statistics.hands}};
  object.update(counts_of(statistics.total, Breakdown::Kind::solvability));
  object["solutions"] = statistics.solutions;
  object["hands_with_every_target"] =
      target ? statistics.total.puzzles.part : statistics.hands_with_every_target;
  for (const char* key :
       {"by_target", "by_card", "by_pattern", "by_solution_count", "by_level", "by_difficulty", "by_need",
        "by_large_tiles", "by_fewest_cards", "by_cards_used", "by_shape", "by_largest_step"})
    object[key] = nullptr;
  for (const Breakdown& breakdown : statistics.breakdowns)
    object["by_" + breakdown.key] = rows_of(breakdown, breakdown.key == "target" ? target : std::nullopt);
  object["sampled_one_in"] = statistics.sampled_one_in;
  return object;
}

}  // namespace make24
