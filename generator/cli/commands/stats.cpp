#include <iostream>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"
#include "stats/text.hpp"

namespace make24::cli {
namespace {

// Under the names of the views' columns.
Json counts_of(const Tally& row, Breakdown::Kind kind) {
  if (kind == Breakdown::Kind::spread) return {{"puzzles", row.puzzles.part}, {"deals", row.deals.part}};
  return {{"puzzles", row.puzzles.whole},
          {"solvable", row.puzzles.part},
          {"deals", row.deals.whole},
          {"solvable_deals", row.deals.part},
          {"hand_percent", row.puzzles.percent()},
          {"deal_percent", row.deals.percent()}};
}

Json rows_of(const Breakdown& breakdown) {
  Json rows = Json::array();
  for (const Tally& row : breakdown.rows) {
    rows.push_back({{breakdown.key, row.number ? Json(*row.number) : Json(row.label)}});
    rows.back().update(counts_of(row, breakdown.kind));
  }
  return rows;
}

Json object_of(Statistics statistics) {
  if (statistics.target)
    std::erase_if(statistics.by_target.rows,
                  [&](const Tally& row) { return row.number != statistics.target; });
  Json object{{"target", or_null(statistics.target)}, {"hands", statistics.hands}};
  object.update(counts_of(statistics.total, Breakdown::Kind::solvability));
  object["solutions"] = statistics.solutions;
  object["hands_with_every_target"] =
      statistics.target ? statistics.total.puzzles.part : statistics.hands_with_every_target;
  object["by_target"] = rows_of(statistics.by_target);
  object["by_card"] = rows_of(statistics.by_card);
  object["by_pattern"] = rows_of(statistics.by_pattern);
  const std::optional<Spreads>& spreads = statistics.spreads;
  object["by_solution_count"] = spreads ? rows_of(spreads->by_solution_count) : Json();
  object["by_level"] = spreads ? rows_of(spreads->by_level) : Json();
  object["by_difficulty"] = spreads ? rows_of(spreads->by_difficulty) : Json();
  object["by_need"] = spreads ? rows_of(spreads->by_need) : Json();
  return object;
}

ExitStatus run(const Arguments& arguments) {
  const Table table = open_table(arguments);
  Statistics statistics = read_statistics(table, given_target(arguments, table.rules()));
  if (arguments.has("json")) {
    print_json(object_of(std::move(statistics)));
  } else {
    print_statistics(statistics, table.rules(), std::cout);
  }
  return kYes;
}

}  // namespace

Command stats_command() {
  return {"stats",
          "",
          "Show how often hands are solvable, by target, card and pattern",
          "\"By hand\" counts each different hand once. \"By deal\" counts it as often as the deck deals it.",
          {db_flag(), only_target_flag(), json_flag()},
          {"make24 stats", "make24 stats --db mine.db --target 36 --json"},
          run};
}

}  // namespace make24::cli
