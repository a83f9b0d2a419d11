#include "table/layout.hpp"

#include <array>
#include <charconv>

#include "table/header.hpp"

namespace make24 {
namespace {

constexpr int kLevelShift = 1;
constexpr int kOperatorsShift = 3;
constexpr int kDifficultyShift = 16;

}  // namespace

Layout::Layout(int layout_version, Keep keep)
    : version(layout_version), tables{{"hands", "hand"}, {"targets", "target"}} {
  if (version == 1) {
    has_hashes_of_parts = has_step_columns = false;
    figure_columns =
        "expression, solution_count, solvable, needs_fractions + 2 * level + 8 * needs_operators + 65536 * "
        "difficulty";
    check_columns = ", NULL, rank, target";
    step_columns = ", NULL, NULL, last_operator, last_left, last_right";
  } else {
    has_numbers = version == kPackLayout;
    has_marks = keep == Keep::none && !has_numbers;
    tables.insert(tables.end(), {{"spread_by_fewest_cards", "target, fewest_cards"},
                                 {"hand_totals", "hand"},
                                 {"target_totals", "target"}});
  }
  if (has_numbers) tables.push_back({"numbers", "hand, target"});
  if (has_marks) {
    tables.insert(tables.end(), {{"places", "target"}, {"legend", "mark"}, {"marks", "hand, first_target"}});
  } else {
    tables.push_back({"entries", "hand, target, rank"});
  }
}

PuzzleFacts unrated_facts(const Rules& rules, int fewest_cards) {
  PuzzleFacts facts;
  facts.solvable = fewest_cards > 0;
  if (!facts.solvable) facts.solution_count = 0;
  if (facts.solvable) facts.fewest_cards = fewest_cards;
  if (facts.solvable && !rules.fractions) facts.needs_fractions = false;
  return facts;
}

std::int64_t pack_rating(const PuzzleFacts& facts) {
  return (facts.needs_fractions.value_or(false) ? 1 : 0) |
         static_cast<std::int64_t>(facts.level.value_or(Level::easy)) << kLevelShift |
         std::int64_t{facts.needed_operators.value_or(0)} << kOperatorsShift |
         std::int64_t{facts.difficulty.value_or(0)} << kDifficultyShift;
}

void unpack_rating(std::int64_t rating, PuzzleFacts& facts) {
  const auto bits = [&](int from, int to) { return (rating & ((1 << to) - 1)) >> from; };
  facts.needs_fractions = bits(0, kLevelShift) != 0;
  facts.level = static_cast<Level>(bits(kLevelShift, kOperatorsShift));
  facts.needed_operators = static_cast<unsigned>(bits(kOperatorsShift, kDifficultyShift));
  facts.difficulty = static_cast<int>(rating >> kDifficultyShift);
}

std::optional<Hand> read_stored_hand(std::string_view text) {
  std::array<int, kMaxCards> cards{};
  std::size_t size = 0;
  for (const char *next = text.data(), *end = next + text.size(); size < cards.size();) {
    const auto [after, error] = std::from_chars(next, end, cards[size++]);
    if (error != std::errc()) break;
    if (after == end) {
      const Result<Hand> hand = Hand::in_order(std::span<const int>(cards.data(), size));
      return hand ? std::optional(*hand) : std::nullopt;
    }
    next = after + 1;
  }
  return std::nullopt;
}

Digest start_puzzle_hash(Digest rules, std::string_view hand, int target, std::optional<int> number,
                         std::int64_t fewest_cards, std::int64_t rating) {
  rules.add(hand);
  for (const std::int64_t word : {std::int64_t{target}, fewest_cards, rating})
    rules.absorb(static_cast<std::uint64_t>(word));
  if (number) rules.absorb(static_cast<std::uint64_t>(*number));
  return rules;
}

std::int64_t marks_checksum(Digest rules, std::string_view hand, int first_target, std::string_view marks) {
  rules.add(hand);
  rules.add(first_target);
  rules.add_blob(marks);
  return rules.checksum();
}

}  // namespace make24
