// Reading puzzles from an open table. A large one is not read in full when it is opened, so every row is
// checked here, as it is read.
#include "make24/table.hpp"

#include <algorithm>

#include "table/base/text.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

using Source = Table::Source;

// For a layout that does not store them.
std::optional<int> infer_fewest_cards(const Rules& rules, std::string_view first_solution) {
  if (rules.use == Use::all) return rules.cards;
  if (rules.keep != Keep::one) return std::nullopt;
  const auto is_operator = [](char c) { return !is_digit(c) && c != '(' && c != ')'; };
  return 1 + static_cast<int>(std::count_if(first_solution.begin(), first_solution.end(), is_operator));
}

Error bad_rows(const Source& source, const Statement& rows, const Puzzle& puzzle) {
  if (rows.failed()) return source.failure();
  return source.damaged("the rows of " + to_string(puzzle.hand) + " for target " +
                        std::to_string(puzzle.target) + " are missing or wrong");
}

// Reads a puzzle's figures from its first row, and returns how many solutions it stores.
std::int64_t read_figures(const Source& source, const Statement& row, Puzzle& puzzle) {
  const Rules& rules = source.rules;
  static_cast<PuzzleFacts&>(puzzle) =
      unrated_facts(rules, static_cast<int>(row.integer(entry::fewest_cards)));
  if (!puzzle.solvable) return 0;
  if (!source.layout.has_step_columns)
    puzzle.fewest_cards = infer_fewest_cards(rules, row.text(entry::expression));
  if (rules.keep != Keep::all) return rules.keep == Keep::one ? 1 : 0;
  const std::int64_t count = row.integer(entry::solution_count);
  puzzle.solution_count = static_cast<int>(count);
  unpack_rating(row.integer(entry::rating), puzzle);
  return count;
}

// A count that was read from the file is not yet known to be right.
void reserve_solutions(Puzzle& puzzle, std::int64_t count) {
  puzzle.solutions.reserve(static_cast<std::size_t>(std::clamp<std::int64_t>(count, 0, 1024)));
}

// Fills in a puzzle whose hand and target are set, from rows that are known to be whole. `rows` is on the
// first.
Status read_checked_rows(const Source& source, Statement& rows, Puzzle& puzzle) {
  if (!rows.on_row()) return bad_rows(source, rows, puzzle);
  const std::int64_t stored = read_figures(source, rows, puzzle);
  reserve_solutions(puzzle, stored);
  for (std::int64_t index = 0; index < stored; ++index) {
    if (index > 0 && !rows.next()) return bad_rows(source, rows, puzzle);
    puzzle.solutions.emplace_back(rows.text(entry::expression));
  }
  return Done{};
}

// The same, comparing the rows with their checksum. `rows` ends on the next puzzle's first.
Status read_and_check_rows(const Source& source, Statement& rows, std::string_view hand, bool with_solutions,
                           const SolutionVisitor& visit, Puzzle& puzzle) {
  if (!rows.on_row() || rows.integer(entry::target) != puzzle.target) return bad_rows(source, rows, puzzle);
  std::int64_t unread = read_figures(source, rows, puzzle);
  if (with_solutions) reserve_solutions(puzzle, unread);
  const std::int64_t checksum = rows.integer(entry::checksum);
  Digest hash = start_puzzle_hash(source.rules_hash, hand, puzzle.target, puzzle.number,
                                  rows.integer(entry::fewest_cards), rows.integer(entry::rating));
  do {
    const std::string_view text = rows.text(entry::expression);
    if (text.empty()) continue;
    --unread;
    hash.add(text);
    if (with_solutions) puzzle.solutions.emplace_back(text);
    if (visit) visit(rows);
  } while (rows.next() && rows.integer(entry::rank) != 1);
  if (rows.failed() || unread != 0 || (source.layout.has_hashes_of_parts && hash.checksum() != checksum))
    return bad_rows(source, rows, puzzle);
  return Done{};
}

// The row of marks that holds the puzzle, whose target has this place. It is valid until the next lookup.
Result<std::string_view> find_marks(Source& source, std::string_view hand, std::size_t place,
                                    const Puzzle& puzzle) {
  const std::size_t first = place - place % kMarksPerRow;
  const int first_target = source.targets[first];
  Statement& row = source.lookup;
  row.restart(hand, first_target);
  if (!row.on_row()) return bad_rows(source, row, puzzle);
  const std::string_view marks = row.text(0);
  if (marks.size() != std::min(kMarksPerRow, source.targets.size() - first) ||
      marks_checksum(source.rules_hash, hand, first_target, marks) != row.integer(1))
    return bad_rows(source, row, puzzle);
  return marks;
}

PuzzleFacts facts_from_marks(const Source& source, std::string_view marks, std::size_t place) {
  return unrated_facts(source.rules, marks[place % kMarksPerRow] - mark_of(0));
}

}  // namespace

std::string lookup_sql(const Source& source) {
  if (source.layout.has_marks)
    return "SELECT marks, checksum FROM marks WHERE hand = ?1 AND first_target = ?2";
  return std::string("SELECT ")
      .append(source.layout.figure_columns)
      .append(source.checked_at_open ? "" : source.layout.check_columns)
      .append(" FROM entries WHERE hand = ?1 AND target = ?2 ORDER BY rank");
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
  if (source.layout.has_numbers) {
    const Result<int> number = find_number(*this, key, target, Language::en);
    if (!number) return number.error();
    puzzle.number = *number;
  }
  const std::lock_guard lock(source.mutex);
  if (source.layout.has_marks) {
    const std::size_t place = source.targets.number_of(target);
    const Result<std::string_view> marks = find_marks(source, key, place, puzzle);
    if (!marks) return marks.error();
    static_cast<PuzzleFacts&>(puzzle) = facts_from_marks(source, *marks, place);
    return puzzle;
  }
  source.lookup.restart(key, target);
  const Status status = source.checked_at_open
                            ? read_checked_rows(source, source.lookup, puzzle)
                            : read_and_check_rows(source, source.lookup, key, true, {}, puzzle);
  if (!status) return status.error();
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
    const std::optional<Hand> hand = read_stored_hand(text);
    if (!hand) return source_->damaged(quote(text) + " is not a hand");
    hash.add(text);
    hands.push_back(*hand);
  }
  if (rows.failed()) return source_->failure();
  if (source_->layout.has_hashes_of_parts && hash.hex() != source_->meta_value("hand_list"))
    return source_->damaged("its hands do not match its digest");
  return hands;
}

Status Table::scan(std::optional<int> target, bool with_solutions,
                   const std::function<bool(const Puzzle&)>& visit) const {
  if (target)
    if (Status status = admit_target(rules(), *target); !status) return status;
  if (!is_pack()) {
    Result<std::vector<Hand>> all = hands();
    if (!all) return all.error();
    return Cursor(*this, *std::move(all), target, with_solutions).for_each(visit);
  }
  const Result<std::vector<PuzzleKey>> keys = pack_keys();
  if (!keys) return keys.error();
  for (const PuzzleKey& key : *keys) {
    if (key.target != target.value_or(key.target)) continue;
    Result<Puzzle> puzzle = lookup(key.hand, key.target);
    if (!puzzle) return puzzle.error();
    if (!with_solutions) puzzle->solutions.clear();
    if (!visit(*puzzle)) break;
  }
  return Done{};
}

Cursor::Cursor(const Table& table, std::vector<Hand> hands, std::optional<int> target, bool with_solutions,
               SolutionVisitor visit_solution)
    : table_(table),
      source_(Source::of(table)),
      hands_(std::move(hands)),
      with_solutions_(with_solutions),
      visit_solution_(std::move(visit_solution)),
      first_(target ? source_.targets.number_of(*target) : 0),
      end_(target ? first_ + 1 : source_.targets.size()),
      place_(end_) {
  const Layout& layout = source_.layout;
  if (layout.has_marks) return;
  const std::lock_guard lock(source_.mutex);
  rows_ = Statement(source_.connection.get(),
                    std::string("SELECT ")
                            .append(layout.figure_columns)
                            .append(layout.check_columns)
                            .append(visit_solution_ ? layout.step_columns : "") +
                        " FROM entries WHERE hand = ?1 AND target BETWEEN ?2 AND ?3 ORDER BY target, rank");
  rows_.bind(3, source_.targets[end_ - 1]);
  if (!layout.has_numbers) return;
  numbers_ = Statement(
      source_.connection.get(),
      "SELECT target, number FROM numbers WHERE hand = ?1 AND target BETWEEN ?2 AND ?3 ORDER BY target");
  numbers_.bind(3, source_.targets[end_ - 1]);
}

Cursor::~Cursor() {
  const std::lock_guard lock(source_.mutex);
  rows_ = {};
  numbers_ = {};
}

Result<const Puzzle*> Cursor::next() {
  if (source_.layout.has_numbers) return next_in_pack();
  if (place_ == end_ && !begin_hand()) return nullptr;
  puzzle_.target = source_.targets[place_];
  if (const Status status = source_.layout.has_marks ? read_mark() : read_entries(); !status)
    return status.error();
  ++place_;
  return &puzzle_;
}

Status Cursor::for_each(const std::function<bool(const Puzzle&)>& visit) {
  for (;;) {
    const Result<const Puzzle*> puzzle = next();
    if (!puzzle) return puzzle.error();
    if (*puzzle == nullptr || !visit(**puzzle)) return Done{};
  }
}

bool Cursor::begin_hand() {
  if (hands_begun_ == hands_.size()) return false;
  puzzle_.hand = hands_[hands_begun_++];
  hand_text_ = to_string(puzzle_.hand);
  place_ = first_;
  return true;
}

Result<const Puzzle*> Cursor::next_in_pack() {
  // Damage to the numbers would hide puzzles.
  if (const Status status = check_table(table_, Depth::summaries); !status) return status.error();
  std::unique_lock lock(source_.mutex);
  if (numbers_.on_row()) numbers_.next();
  while (!numbers_.on_row()) {
    if (hands_begun_ > 0 && numbers_.failed()) return source_.failure();
    if (!begin_hand()) return nullptr;
    numbers_.restart(hand_text_, source_.targets[first_]);
  }
  puzzle_.target = static_cast<int>(numbers_.integer(0));
  puzzle_.number = static_cast<int>(numbers_.integer(1));
  lock.unlock();
  if (const Status status = read_entries(); !status) return status.error();
  ++place_;
  return &puzzle_;
}

Status Cursor::read_mark() {
  if (place_ == first_ || place_ % kMarksPerRow == 0) {
    const std::lock_guard lock(source_.mutex);
    const Result<std::string_view> marks = find_marks(source_, hand_text_, place_, puzzle_);
    if (!marks) return marks.error();
    marks_ = *marks;
  }
  static_cast<PuzzleFacts&>(puzzle_) = facts_from_marks(source_, marks_, place_);
  return Done{};
}

Status Cursor::read_entries() {
  const std::lock_guard lock(source_.mutex);
  if (place_ == first_) rows_.restart(hand_text_, puzzle_.target);
  puzzle_.solutions.clear();
  return read_and_check_rows(source_, rows_, hand_text_, with_solutions_, visit_solution_, puzzle_);
}

}  // namespace make24
