// The cells are added in the column order of data/entries.sql and data/marks.sql.
#include "store/row_writer.hpp"

#include <algorithm>

namespace make24 {
namespace {

Digest hash_rules(sqlite3* connection) {
  const std::optional<Digest> hash = digest_query(connection, kRulesSql);
  if (!hash) throw WriteError(connection);
  return *hash;
}

// If only the unsolvable puzzles had a count, its mean would be 0.
std::optional<int> stored_count(const Rules& rules, const PuzzleFacts& facts) {
  return rules.keep == Keep::all ? facts.solution_count : std::nullopt;
}

}  // namespace

RowWriter::RowWriter(sqlite3* connection, const Rules& rules)
    : connection_(connection),
      rules_(rules),
      rules_hash_(hash_rules(connection)),
      targets_(rules),
      summaries_(connection, rules, targets_),
      puzzles_(rules.keep == Keep::none ? Inserter(connection, "marks", 5)
                                        : Inserter(connection, "entries", 13)) {}

void RowWriter::add(const SolvedHands& solved) {
  auto puzzle = solved.puzzles.begin();
  Solutions solutions = solved.solutions;
  for (std::size_t index = 0; index < solved.hands.size(); ++index) {
    const std::string hand = to_string(solved.hands[index]);
    const std::span<const std::uint8_t> fewest_cards = solved.fewest_cards_of(index);
    summaries_.add_hand(solved.hands[index], hand, fewest_cards);
    if (rules_.keep == Keep::none) {
      add_marks(hand, fewest_cards);
      continue;
    }
    for (std::size_t number = 0; number < fewest_cards.size(); ++number, ++puzzle) {
      add_entries(hand, *puzzle, fewest_cards[number], solutions.first(puzzle->stored), solved);
      summaries_.add_solutions(number, puzzle->stored);
      solutions = solutions.subspan(puzzle->stored);
    }
  }
}

std::vector<Digest> RowWriter::finish() {
  std::vector<Digest> digests = summaries_.finish();
  if (rules_.keep == Keep::none) {
    Inserter places(connection_, "places", 2);
    for (std::size_t number = 0; number < targets_.size(); ++number)
      places.add_cells(targets_[number], static_cast<std::int64_t>(number % kMarksPerRow + 1));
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

void RowWriter::add_entries(std::string_view hand, const SolvedHands::Entry& puzzle, int fewest_cards,
                            Solutions solutions, const SolvedHands& solved) {
  const std::optional<std::int64_t> rating =
      puzzle.facts.level ? std::optional(pack_rating(puzzle.facts)) : std::nullopt;
  Digest hash = start_puzzle_hash(rules_hash_, hand, puzzle.target, fewest_cards, rating.value_or(0));
  for (const SolvedHands::Solution& solution : solutions) hash.add(solved.expression(solution));

  for (std::int64_t rank = 1; rank == 1 || rank <= std::ssize(solutions); ++rank) {
    const SolvedHands::Solution* solution = solutions.empty() ? nullptr : solutions.data() + rank - 1;
    puzzles_.add_cells(hand, puzzle.target, rank);
    solution != nullptr ? puzzles_.add(solved.expression(*solution)) : add_nulls(1);
    rank == 1 ? puzzles_.add_cells(stored_count(rules_, puzzle.facts), fewest_cards, rating, hash.checksum())
              : add_nulls(4);
    solution != nullptr ? add_steps(*solution, puzzle.target) : add_nulls(5);
  }
}

void RowWriter::add_steps(const SolvedHands::Solution& solution, int target) {
  puzzles_.add(rules_.cards - solution.cards_used);
  if (!solution.last_step) return add_nulls(4);
  const auto& [op, left, right] = *solution.last_step;
  solution.largest_step == std::abs(target) ? add_nulls(1) : add_value(solution.largest_step);
  puzzles_.add(to_string(op));
  add_value(left);
  is_unary(op) ? add_nulls(1) : add_value(right);
}

void RowWriter::add_value(Fraction value) {
  value.is_whole() ? puzzles_.add(value.numerator()) : puzzles_.add(to_string(value));
}

void RowWriter::add_nulls(int count) {
  for (int i = 0; i < count; ++i) puzzles_.add_null();
}

}  // namespace make24
