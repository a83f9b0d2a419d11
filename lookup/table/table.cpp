// Reading puzzles from an open table.
#include "make24/table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

// The columns of kLookupSql. A cursor adds the key.
enum Column {
  kRank,
  kExpression,
  kSolvable,
  kCount,
  kFractions,
  kOperatorMask,
  kDifficulty,
  kLevel,
  kHand,
  kTarget
};

template <typename T>
std::optional<T> figure(const Statement& row, Column column) {
  sqlite3_value* value = sqlite3_column_value(row.get(), column);
  if (sqlite3_value_type(value) == SQLITE_NULL) return std::nullopt;
  return static_cast<T>(sqlite3_value_int(value));
}

void read_facts(const Statement& row, PuzzleFacts& facts) {
  facts.solvable = row.integer(kSolvable) != 0;
  facts.solution_count = figure<int>(row, kCount);
  facts.needs_fractions = figure<bool>(row, kFractions);
  facts.needed_operators = figure<unsigned>(row, kOperatorMask);
  facts.difficulty = figure<int>(row, kDifficulty);
  facts.level = figure<Level>(row, kLevel);
}

void read_solution(const Statement& row, Puzzle& puzzle) {
  if (const std::string_view text = row.text(kExpression); !text.empty()) puzzle.solutions.emplace_back(text);
}

// A large table is not read in full when it is opened, so rows that are lost or do not fit together surface
// here.
bool is_consistent(const Puzzle& puzzle, Keep keep) {
  const int stored = keep == Keep::all                      ? puzzle.solution_count.value_or(-1)
                     : keep == Keep::one && puzzle.solvable ? 1
                                                            : 0;
  return std::ssize(puzzle.solutions) == stored && (keep == Keep::none || puzzle.solvable == (stored > 0));
}

Error bad_rows(const Table::Source& source, const Puzzle& puzzle) {
  return source.damaged("the rows of " + to_string(puzzle.hand) + " for target " +
                        std::to_string(puzzle.target) + " are missing or inconsistent");
}

std::optional<Hand> read_hand(std::string_view text) {
  std::vector<int> cards;
  for (const std::string_view card : split(text, ' ')) {
    const auto value = parse_digits(card);
    if (!value || *value > kMaxCardValue) return std::nullopt;
    cards.push_back(static_cast<int>(*value));
  }
  const auto hand = Hand::of(cards);
  return hand ? std::optional(*hand) : std::nullopt;
}

}  // namespace

const Rules& Table::rules() const { return source_->rules; }
const std::string& Table::digest() const { return source_->digest; }

Result<Puzzle> Table::lookup(const Hand& hand, int target) const {
  if (const Status status = admit(rules(), hand, target); !status) return status.error();
  Puzzle puzzle;
  puzzle.hand = hand;
  puzzle.target = target;
  const std::string key = to_string(hand);

  const std::lock_guard lock(source_->mutex);
  Statement& rows = source_->lookup;
  sqlite3_reset(rows.get());  // in case the last lookup ran out of memory half-way
  rows.bind(1, key);
  rows.bind(2, target);
  const bool found = rows.next();
  if (found) {
    read_facts(rows, puzzle);
    constexpr int kMostReserved = 1024;
    puzzle.solutions.reserve(
        static_cast<std::size_t>(std::clamp(puzzle.solution_count.value_or(0), 0, kMostReserved)));
    do {
      read_solution(rows, puzzle);
    } while (rows.next());
  }
  if (rows.failed()) return source_->failure();
  if (!found || !is_consistent(puzzle, rules().keep)) return bad_rows(*source_, puzzle);
  return puzzle;
}

Result<Puzzle> Table::lookup(const Hand& hand) const {
  const Result<int> target = default_target(rules());
  if (!target) return target.error();
  return lookup(hand, *target);
}

Result<std::vector<Hand>> Table::hands() const {
  std::vector<Hand> hands;
  const std::lock_guard lock(source_->mutex);
  Statement rows(source_->connection.get(), "SELECT hand FROM hands ORDER BY hand");
  while (rows.next()) {
    const std::optional<Hand> hand = read_hand(rows.text(0));
    if (!hand) return source_->damaged(quote(rows.text(0)) + " is not a hand");
    hands.push_back(*hand);
  }
  if (rows.failed()) return source_->failure();
  return hands;
}

Status Table::scan(std::optional<int> target, bool with_solutions,
                   const std::function<bool(const Puzzle&)>& visit) const {
  if (target)
    if (Status status = admit_target(rules(), *target); !status) return status;
  Cursor cursor(*this, target, with_solutions);
  for (;;) {
    const Result<const Puzzle*> puzzle = cursor.next();
    if (!puzzle) return puzzle.error();
    if (*puzzle == nullptr || !visit(**puzzle)) return Done{};
  }
}

Cursor::Cursor(const Table& table, std::optional<int> target, bool with_solutions)
    : source_(table.source()), with_solutions_(with_solutions) {
  std::string sql(kLookupSql.substr(0, kLookupSql.find(" FROM")));
  sql += target ? ", hand, target FROM hands CROSS JOIN entries USING (hand) WHERE target = ?1"
                : ", hand, target FROM entries WHERE 1";
  sql += with_solutions ? "" : " AND rank = 1";
  sql += " ORDER BY hand, target, rank";
  const std::lock_guard lock(source_.mutex);
  rows_ = Statement(source_.connection.get(), sql);
  if (target) rows_.bind(1, *target);
  on_row_ = rows_.next();
}

Cursor::~Cursor() {
  const std::lock_guard lock(source_.mutex);
  rows_ = {};
}

Result<const Puzzle*> Cursor::next() {
  const std::lock_guard lock(source_.mutex);
  if (rows_.failed()) return source_.failure();
  if (!on_row_) return nullptr;
  if (hand_text_ != rows_.text(kHand)) {
    hand_text_ = rows_.text(kHand);
    const std::optional<Hand> hand = read_hand(hand_text_);
    if (!hand) return source_.damaged(quote(hand_text_) + " is not a hand");
    puzzle_.hand = *hand;
  }
  puzzle_.target = static_cast<int>(rows_.integer(kTarget));
  read_facts(rows_, puzzle_);
  puzzle_.solutions.clear();
  do {
    if (with_solutions_) read_solution(rows_, puzzle_);
    on_row_ = rows_.next();
  } while (on_row_ && rows_.integer(kRank) != 1);
  if (rows_.failed()) return source_.failure();
  if (with_solutions_ && !is_consistent(puzzle_, source_.rules.keep)) return bad_rows(source_, puzzle_);
  return &puzzle_;
}

}  // namespace make24
