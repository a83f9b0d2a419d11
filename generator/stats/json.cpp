#include "stats/json.hpp"

#include <optional>
#include <utility>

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

ordered_json rows_of(const Breakdown& breakdown, std::optional<int> only = std::nullopt) {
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
  object["by_target"] = rows_of(statistics.by_target, target);
  object["by_card"] = rows_of(statistics.by_card);
  object["by_pattern"] = rows_of(statistics.by_pattern);
  const std::optional<Spreads>& spreads = statistics.spreads;
  object["by_solution_count"] = spreads ? rows_of(spreads->by_solution_count) : nullptr;
  object["by_level"] = spreads ? rows_of(spreads->by_level) : nullptr;
  object["by_difficulty"] = spreads ? rows_of(spreads->by_difficulty) : nullptr;
  object["by_need"] = spreads ? rows_of(spreads->by_need) : nullptr;
  for (const auto& [key, breakdown] : {std::pair{"by_large_tiles", &statistics.by_large_tiles},
                                       {"by_fewest_cards", &statistics.by_fewest_cards},
                                       {"by_cards_used", &statistics.by_cards_used},
                                       {"by_shape", &statistics.by_shape},
                                       {"by_largest_step", &statistics.by_largest_step}})
    object[key] = breakdown->rows.empty() ? nullptr : rows_of(*breakdown);
  object["sampled_one_in"] = statistics.sampled_one_in;
  return object;
}

}  // namespace make24
