#include "store/summaries.hpp"

#include "table/rules/deck.hpp"

namespace make24 {

Summaries::Summaries(sqlite3* connection, const Rules& rules, const TargetList& targets)
    : connection_(connection),
      rules_(rules),
      targets_(targets),
      hands_(connection, "hands", 3 + kMaxCards),
      hand_totals_(connection, "hand_totals", 3),
      counts_(targets.size() * static_cast<std::size_t>(rules.cards + 1)),
      solutions_(targets.size()) {}

void Summaries::add_hand(const Hand& hand, std::string_view text,
                         std::span<const std::uint8_t> fewest_cards) {
  const std::int64_t hand_deals = deals(rules_, hand);
  std::int64_t all_deals = 0;
  Count solvable;
  for (std::size_t number = 0; number < fewest_cards.size(); ++number) {
    const std::int64_t ways =
        rules_.target_card ? hand_deals * target_draws(rules_, hand, targets_[number]) : hand_deals;
    const std::int64_t solved = fewest_cards[number] > 0 ? 1 : 0;
    Count& alike = count_of(number, fewest_cards[number]);
    ++alike.puzzles;
    alike.deals += ways;
    all_deals += ways;
    solvable.puzzles += solved;
    solvable.deals += solved * ways;
  }
  hands_.add_cells(text, hand_deals, solvable.puzzles);
  const Hand sorted = hand.sorted();
  for (std::size_t i = 0; i < kMaxCards; ++i) i < sorted.size() ? hands_.add(sorted[i]) : hands_.add_null();
  if (rules_.target_card) hand_totals_.add_cells(text, all_deals, solvable.deals);
}

std::vector<Digest> Summaries::finish() {
  Inserter targets(connection_, "targets", 4);
  Inserter spread(connection_, "spread_by_fewest_cards", 4);
  Inserter target_totals(connection_, "target_totals", 3);
  for (std::size_t number = 0; number < targets_.size(); ++number) {
    const int target = targets_[number];
    Count solvable;
    for (int cards = 1; cards <= rules_.cards; ++cards) {
      const Count& alike = count_of(number, cards);
      if (alike.puzzles > 0) spread.add_cells(target, cards, alike.puzzles, alike.deals);
      solvable.puzzles += alike.puzzles;
      solvable.deals += alike.deals;
    }
    targets.add_cells(target, solvable.puzzles, solvable.deals, solutions_[number]);
    if (rules_.target_card)
      target_totals.add_cells(target, rules_.copies_of(target), solvable.deals + count_of(number, 0).deals);
  }
  return {hands_.finish(), targets.finish(), spread.finish(), hand_totals_.finish(), target_totals.finish()};
}

}  // namespace make24
