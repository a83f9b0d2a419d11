// The cells are added in the column order of the SQL in data/.
#include "store/row_writer.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "solver/size.hpp"
#include "table/layout.hpp"
#include "table/rules/target_list.hpp"

namespace make24 {
namespace {

std::vector<int> stored_targets(const Rules& rules, const Pack& pack) {
  std::set<int> targets;
  for (const PuzzleKey& key : pack.keys) targets.insert(key.target);
  return targets.empty() ? list_targets(rules) : std::vector(targets.begin(), targets.end());
}

// If only the unsolvable puzzles had a count, its mean would be 0.
std::optional<int> stored_count(const Rules& rules, const PuzzleFacts& facts) {
  return rules.keep == Keep::all ? facts.solution_count : std::nullopt;
}

}  // namespace

Pack::Pack(const Rules& rules, std::span<const PuzzleKey> by_number) {
  std::vector<std::tuple<std::string, int, int>> rows;
  double all_deals = 0;
  for (int number = 0; const auto& [hand, target] : by_number) {
    rows.emplace_back(to_string(hand), target, ++number);
    all_deals += static_cast<double>(deals(rules, hand, target));
  }
  refuse_past(all_deals, kMostDeals, "ways to draw its puzzles", "Use fewer copies of each card");
  std::ranges::sort(rows);
  for (const auto& [hand, target, number] : rows) {
    keys.push_back(by_number[static_cast<std::size_t>(number - 1)]);
    numbers.push_back(number);
  }
}

RowWriter::RowWriter(sqlite3* connection, const Rules& rules, const Pack& pack)
    : connection_(connection),
      rules_(rules),
      pack_(pack),
      rules_hash_(or_throw(digest_query(connection, kRulesSql), connection)),
      totaller_(rules, stored_targets(rules, pack)),
      solutions_(targets_.size()),
      hands_(connection, "hands", 3 + kMaxCards),
      hand_totals_(connection, "hand_totals", 3),
      puzzles_(has_marks_ ? Inserter(connection, "marks", 5) : Inserter(connection, "entries", 13)) {}

void RowWriter::add(const SolvedHands& solved) {
  auto rated = solved.puzzles.begin();
  Solutions solutions = solved.solutions;
  for (std::size_t index = 0; index < solved.hands.size(); ++index) {
    if (solved.hands[index] != totaller_.last_hand()) end_hand();
    hand_ = to_string(solved.hands[index]);
    const std::span<const std::uint8_t> fewest_cards = solved.fewest_cards_of(index);
    std::size_t place = 0;
    std::optional<int> number;
    if (is_pack_) {  // its hands come once for each of their targets
      place = std::ranges::lower_bound(targets_, pack_.keys[numbered_].target) - targets_.begin();
      number = pack_.numbers[numbered_++];
    }
    totaller_.add(solved.hands[index], fewest_cards, place);
    if (has_marks_) {
      add_marks(hand_, fewest_cards);
      continue;
    }
    for (const std::uint8_t cards : fewest_cards) {
      const SolvedHands::Entry puzzle =
          rules_.keep == Keep::none ? SolvedHands::Entry{targets_[place], {}, 0} : *rated++;
      add_entries(hand_, puzzle, number, cards, solutions.first(puzzle.stored), solved);
      solutions_[place++] += puzzle.stored;
      solutions = solutions.subspan(puzzle.stored);
    }
  }
}

std::vector<Digest> RowWriter::finish() {
  end_hand();
  Inserter targets(connection_, "targets", 4);
  Inserter spread(connection_, "spread_by_fewest_cards", 4);
  Inserter target_totals(connection_, "target_totals", 3);
  for (std::size_t place = 0; place < targets_.size(); ++place) {
    const int target = targets_[place];
    Totaller::Count solvable;
    for (int cards = 1; cards <= rules_.cards; ++cards) {
      const Totaller::Count& alike = totaller_.of_target(place, cards);
      if (alike.puzzles > 0) spread.add_cells(target, cards, alike.puzzles, alike.deals);
      solvable.add(alike);
    }
    targets.add_cells(target, solvable.puzzles, solvable.deals, solutions_[place]);
    if (has_totals_)
      target_totals.add_cells(target, rules_.copies_of(target),
                              solvable.deals + totaller_.of_target(place, 0).deals);
  }
  std::vector<Digest> digests{hands_.finish(), targets.finish(), spread.finish(), hand_totals_.finish(),
                              target_totals.finish()};
  if (is_pack_) {
    Inserter numbers(connection_, "numbers", 3);
    for (std::size_t index = 0; const auto& [hand, target] : pack_.keys)
      numbers.add_cells(to_string(hand), target, pack_.numbers[index++]);
    digests.push_back(numbers.finish());
  }
  if (has_marks_) {
    Inserter places(connection_, "places", 2);
    for (std::size_t place = 0; place < targets_.size(); ++place)
      places.add_cells(targets_[place], static_cast<std::int64_t>(place % kMarksPerRow + 1));
    Inserter legend(connection_, "legend", 5);
    for (int mark = 0; mark <= rules_.cards; ++mark) {
      const PuzzleFacts facts = unrated_facts(rules_, mark);
      legend.add_cells(mark, facts.solvable ? 1 : 0, stored_count(rules_, facts), facts.needs_fractions,
                       facts.fewest_cards);
    }
    digests.insert(digests.end(), {places.finish(), legend.finish()});
  }
  digests.push_back(puzzles_.finish());
  return digests;
}

Totals RowWriter::totals() const {
  return totaller_.totals(std::reduce(solutions_.begin(), solutions_.end()));
}

// Writes the rows of the hand that came last, if any has.
void RowWriter::end_hand() {
  const Hand& hand = totaller_.last_hand();
  if (hand.size() == 0) return;
  const auto& [all, solvable] = totaller_.of_last_hand();
  hands_.add_cells(hand_, deals(rules_, hand), solvable.puzzles);
  const Hand sorted = hand.sorted();
  for (std::size_t i = 0; i < kMaxCards; ++i) i < sorted.size() ? hands_.add(sorted[i]) : hands_.add_nulls(1);
  if (has_totals_) hand_totals_.add_cells(hand_, all.deals, solvable.deals);
}

void RowWriter::add_marks(std::string_view hand, std::span<const std::uint8_t> fewest_cards) {
  for (std::size_t first = 0; first < fewest_cards.size(); first += kMarksPerRow) {
    const auto row = fewest_cards.subspan(first, std::min(kMarksPerRow, fewest_cards.size() - first));
    marks_.resize(row.size());
    std::transform(row.begin(), row.end(), marks_.begin(), mark_of);
    puzzles_.add_cells(hand, targets_[first], targets_[first + row.size() - 1],
                       marks_checksum(rules_hash_, hand, targets_[first], marks_));
    puzzles_.add_blob(marks_);
  }
}

void RowWriter::add_entries(std::string_view hand, const SolvedHands::Entry& puzzle,
                            std::optional<int> number, int fewest_cards, Solutions solutions,
                            const SolvedHands& solved) {
  const std::optional<std::int64_t> rating =
      puzzle.facts.level ? std::optional(pack_rating(puzzle.facts)) : std::nullopt;
  Digest hash = start_puzzle_hash(rules_hash_, hand, puzzle.target, number, fewest_cards, rating.value_or(0));
  for (const SolvedHands::Solution& solution : solutions) hash.add(solved.expression(solution));

  for (std::size_t index = 0; index == 0 || index < solutions.size(); ++index) {
    puzzles_.add_cells(hand, puzzle.target, static_cast<std::int64_t>(index + 1));
    solutions.empty() ? puzzles_.add_nulls(1) : puzzles_.add(solved.expression(solutions[index]));
    index == 0 ? puzzles_.add_cells(stored_count(rules_, puzzle.facts), fewest_cards, rating, hash.checksum())
               : puzzles_.add_nulls(4);
    solutions.empty() ? puzzles_.add_nulls(5) : add_steps(solutions[index], puzzle.target);
  }
}

void RowWriter::add_steps(const SolvedHands::Solution& solution, int target) {
  puzzles_.add(rules_.cards - solution.cards_used);
  if (!solution.last_step) return puzzles_.add_nulls(4);
  const auto& [left, op, right, result] = *solution.last_step;
  solution.largest_step == std::abs(target) ? puzzles_.add_nulls(1) : puzzles_.add(solution.largest_step);
  puzzles_.add_cells(to_string(op), left);
  is_unary(op) ? puzzles_.add_nulls(1) : puzzles_.add(right);
}

}  // namespace make24
