// Reading puzzles from an open table. A large one is not read in full when it is opened, so every row is
// checked here, as it is read.
#include "make24/table.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "table/base/text.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

using Source = Table::Source;

// The columns from `rank` to `checksum`. Layout 1 has the same figures in more columns, and no checksum. Of
// the fewest cards it knows only whether they are 0.
std::string puzzle_columns(const Source& source) {
  return source.layout == 1 ? "rank, expression, solution_count, solvable,"
                              " needs_fractions + 2 * level + 8 * needs_operators + 65536 * difficulty, NULL"
                            : "rank, expression, solution_count, fewest_cards, rating, checksum";
}

// The columns after them.
std::string step_columns(const Source& source) {
  return std::string(source.layout == 1 ? "NULL, NULL" : "cards_left, largest_step") +
         ", last_operator, last_left, last_right";
}

std::optional<int> fewest_cards_in_layout_1(const Rules& rules, std::string_view first_solution) {
  if (rules.use == Use::all) return rules.cards;
  if (rules.keep != Keep::one) return std::nullopt;
  const auto is_operator = [](char c) { return !is_digit(c) && c != '(' && c != ')'; };
  return 1 + static_cast<int>(std::count_if(first_solution.begin(), first_solution.end(), is_operator));
}

Error bad_rows(const Source& source, const Puzzle& puzzle) {
  return source.damaged("the rows of " + to_string(puzzle.hand) + " for target " +
                        std::to_string(puzzle.target) + " are missing or wrong");
}

// Fills in a puzzle whose hand and target are set. `rows` is on its first row, and ends on the next puzzle's.
// Its first column is `first`.
Status read_puzzle(const Source& source, Statement& rows, entry::Column first, std::string_view hand,
                   bool with_solutions, const EntryVisitor& visit_entry, Puzzle& puzzle) {
  const auto integer = [&](entry::Column column) { return rows.integer(column - first); };
  const auto expression = [&] { return rows.text(entry::expression - first); };
  if (rows.failed()) return source.failure();
  if (!rows.on_row()) return bad_rows(source, puzzle);
  const std::int64_t fewest_cards = integer(entry::fewest_cards);
  const std::int64_t rating = integer(entry::rating);
  const std::int64_t checksum = integer(entry::checksum);
  const Keep keep = source.rules.keep;
  static_cast<PuzzleFacts&>(puzzle) = unrated_facts(source.rules, static_cast<int>(fewest_cards));
  std::int64_t stored = puzzle.solvable && keep == Keep::one ? 1 : 0;
  if (puzzle.solvable && keep == Keep::all) {
    stored = integer(entry::solution_count);
    puzzle.solution_count = static_cast<int>(stored);
    unpack_rating(rating, puzzle);
  }
  if (source.layout == 1 && puzzle.solvable)
    puzzle.fewest_cards = fewest_cards_in_layout_1(source.rules, expression());

  constexpr std::int64_t kMostReserved = 1024;
  if (with_solutions)
    puzzle.solutions.reserve(static_cast<std::size_t>(std::clamp<std::int64_t>(stored, 0, kMostReserved)));
  Digest hash = start_puzzle_hash(source.rules_hash, hand, puzzle.target, fewest_cards, rating);
  std::int64_t found = 0;
  do {
    if (visit_entry) visit_entry(rows);
    const std::string_view text = expression();
    if (text.empty()) continue;
    ++found;
    hash.add(text);
    if (with_solutions) puzzle.solutions.emplace_back(text);
  } while (rows.next() && integer(entry::rank) != 1);
  if (rows.failed()) return source.failure();
  if (found != stored || (source.layout > 1 && hash.checksum() != checksum)) return bad_rows(source, puzzle);
  return Done{};
}

// The row of marks that holds the puzzle, whose target has this number. It is valid until the next lookup.
Result<std::string_view> find_marks(Source& source, std::string_view hand, std::size_t number,
                                    const Puzzle& puzzle) {
  const std::size_t first = number - number % kMarksPerRow;
  const int first_target = source.targets[first];
  Statement& row = source.lookup;
  row.restart(hand, first_target);
  if (row.failed()) return source.failure();
  if (!row.on_row()) return bad_rows(source, puzzle);
  const std::string_view marks = row.blob(0);
  if (marks.size() != std::min(kMarksPerRow, source.targets.size() - first) ||
      marks_checksum(source.rules_hash, hand, first_target, marks) != row.integer(1))
    return bad_rows(source, puzzle);
  return marks;
}

PuzzleFacts facts_from_marks(const Source& source, std::string_view marks, std::size_t number) {
  return unrated_facts(source.rules, marks[number % kMarksPerRow] - mark_of(0));
}

std::optional<Hand> read_hand(std::string_view text) {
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

}  // namespace

std::string lookup_sql(const Source& source) {
  if (source.has_marks()) return "SELECT marks, checksum FROM marks WHERE hand = ?1 AND first_target = ?2";
  return "SELECT " + puzzle_columns(source) + " FROM entries WHERE hand = ?1 AND target = ?2 ORDER BY rank";
}

const Rules& Table::rules() const { return source_->rules; }
const std::string& Table::digest() const { return source_->digest; }

Result<Puzzle> Table::lookup(const Hand& hand, int target) const {
  if (const Status status = admit(rules(), hand, target); !status) return status.error();
  Puzzle puzzle;
  puzzle.hand = arrange(rules(), hand);
  puzzle.target = target;
  const std::string key = to_string(puzzle.hand);

  Source& source = *source_;
  const std::lock_guard lock(source.mutex);
  if (source.has_marks()) {
    const std::size_t number = source.targets.number_of(target);
    const Result<std::string_view> marks = find_marks(source, key, number, puzzle);
    if (!marks) return marks.error();
    static_cast<PuzzleFacts&>(puzzle) = facts_from_marks(source, *marks, number);
    return puzzle;
  }
  source.lookup.restart(key, target);
  if (const Status status = read_puzzle(source, source.lookup, entry::rank, key, true, {}, puzzle); !status)
    return status.error();
  return puzzle;
}

Result<Puzzle> Table::lookup(const Hand& hand) const {
  const Result<int> target = default_target(rules());
  if (!target) return target.error();
  return lookup(hand, *target);
}

Result<std::vector<Hand>> Table::hands() const {
  std::vector<Hand> hands;
  Digest hash;
  const std::lock_guard lock(source_->mutex);
  Statement rows(source_->connection.get(), kHandListSql);
  while (rows.next()) {
    const std::string_view text = rows.text(0);
    const std::optional<Hand> hand = read_hand(text);
    if (!hand) return source_->damaged(quote(text) + " is not a hand");
    hash.add(text);
    hands.push_back(*hand);
  }
  if (rows.failed()) return source_->failure();
  if (source_->layout > 1 && hash.hex() != source_->meta_value("hand_list"))
    return source_->damaged("its hands do not match its digest");
  return hands;
}

Status Table::scan(std::optional<int> target, bool with_solutions,
                   const std::function<bool(const Puzzle&)>& visit) const {
  if (target)
    if (Status status = admit_target(rules(), *target); !status) return status;
  Result<std::vector<Hand>> all = hands();
  if (!all) return all.error();
  return Cursor(*this, *std::move(all), target, with_solutions).for_each(visit);
}

Cursor::Cursor(const Table& table, std::vector<Hand> hands, std::optional<int> target, bool with_solutions,
               EntryVisitor visit_entry)
    : source_(table.source()),
      hands_(std::move(hands)),
      with_solutions_(with_solutions),
      visit_entry_(std::move(visit_entry)),
      first_(target ? source_.targets.number_of(*target) : 0),
      end_(target ? first_ + 1 : source_.targets.size()),
      number_(end_) {
  if (source_.has_marks()) return;
  const std::lock_guard lock(source_.mutex);
  rows_ = Statement(source_.connection.get(),
                    "SELECT hand, target, " + puzzle_columns(source_) +
                        (visit_entry_ ? ", " + step_columns(source_) : "") +
                        " FROM entries WHERE hand = ?1 AND target BETWEEN ?2 AND ?3 ORDER BY target, rank");
  rows_.bind(3, source_.targets[end_ - 1]);
}

Cursor::~Cursor() {
  const std::lock_guard lock(source_.mutex);
  rows_ = {};
}

Result<const Puzzle*> Cursor::next() {
  if (number_ == end_) {
    if (hands_begun_ == hands_.size()) return nullptr;
    puzzle_.hand = hands_[hands_begun_++];
    hand_text_ = to_string(puzzle_.hand);
    number_ = first_;
  }
  puzzle_.target = source_.targets[number_];
  if (const Status status = source_.has_marks() ? read_mark() : read_entries(); !status)
    return status.error();
  ++number_;
  return &puzzle_;
}

Status Cursor::for_each(const std::function<bool(const Puzzle&)>& visit) {
  for (;;) {
    const Result<const Puzzle*> puzzle = next();
    if (!puzzle) return puzzle.error();
    if (*puzzle == nullptr || !visit(**puzzle)) return Done{};
  }
}

Status Cursor::read_mark() {
  if (number_ == first_ || number_ % kMarksPerRow == 0) {
    const std::lock_guard lock(source_.mutex);
    const Result<std::string_view> marks = find_marks(source_, hand_text_, number_, puzzle_);
    if (!marks) return marks.error();
    marks_ = *marks;
  }
  static_cast<PuzzleFacts&>(puzzle_) = facts_from_marks(source_, marks_, number_);
  return Done{};
}

Status Cursor::read_entries() {
  const std::lock_guard lock(source_.mutex);
  if (number_ == first_) rows_.restart(hand_text_, puzzle_.target);
  if (rows_.on_row() && rows_.integer(entry::target) != puzzle_.target) return bad_rows(source_, puzzle_);
  puzzle_.solutions.clear();
  return read_puzzle(source_, rows_, entry::hand, hand_text_, with_solutions_, visit_entry_, puzzle_);
}

}  // namespace make24
