// What only a pack has: the numbers of its puzzles.
#include "table/base/errors.hpp"
#include "table/base/messages.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

constexpr std::string_view kBadNumbers = "the numbers of its puzzles are missing or wrong";

}  // namespace

Error not_a_pack() { return outside_rules("this is not a pack, so its puzzles have no numbers"); }

Result<int> find_number(const Table& pack, const std::string& hand, int target, Language language) {
  {
    const Session session(pack);
    Statement& row = Table::Source::of(pack).number_of;
    row.restart(hand, target);
    if (row.on_row()) return static_cast<int>(row.integer(0));
    if (row.failed()) return session.failure();
  }
  // Damage could also have hidden it.
  if (const Status status = check_table(pack, Depth::summaries); !status) return status.error();
  return outside_rules(say(messages::kNotInPack, language, {hand, std::to_string(target)}));
}

Status admit_to_pack(const Table& pack, const Hand& hand, int target, Language language) {
  const Result<int> number = find_number(pack, to_string(arrange(pack.rules(), hand)), target, language);
  return number ? Status(Done{}) : number.error();
}

int Table::pack_size() const { return source_->pack_size; }

Result<Puzzle> Table::lookup_number(int number) const {
  if (!is_pack()) return not_a_pack();
  if (number < 1 || number > pack_size())
    return outside_rules("the pack's puzzles have the numbers 1 to " + std::to_string(pack_size()));
  std::unique_lock lock(source_->mutex);
  Statement& row = source_->by_number;
  sqlite3_reset(row.get());
  row.bind(1, number);
  const std::optional<Hand> hand = row.next() ? read_stored_hand(row.text(0)) : std::nullopt;
  if (!hand) return row.failed() ? source_->failure() : source_->damaged(kBadNumbers);
  const auto target = static_cast<int>(row.integer(1));
  lock.unlock();

  // The puzzle's checksum covers its number, so this shows whether the index was right.
  Result<Puzzle> puzzle = lookup(*hand, target);
  if (puzzle ? puzzle->number != number : puzzle.error().code == ErrorCode::outside_rules)
    return source_->damaged(kBadNumbers);
  return puzzle;
}

Result<std::vector<PuzzleKey>> Table::pack_keys() const {
  std::vector<PuzzleKey> keys(static_cast<std::size_t>(pack_size()));
  if (!is_pack()) return keys;
  if (const Status status = check_table(*this, Depth::summaries); !status) return status.error();
  const Session session(*this);
  // In this order the rows come from the table, which was checked, and not from its index.
  Statement rows(session.connection(), "SELECT hand, target, number FROM numbers ORDER BY hand, target");
  std::size_t unread = keys.size();
  for (; rows.next(); --unread) {
    const std::optional<Hand> hand = read_stored_hand(rows.text(0));
    const std::int64_t number = rows.integer(2);
    if (!hand || number < 1 || number > pack_size()) return source_->damaged(kBadNumbers);
    keys[static_cast<std::size_t>(number - 1)] = {*hand, static_cast<int>(rows.integer(1))};
  }
  if (unread != 0) return rows.failed() ? session.failure() : source_->damaged(kBadNumbers);
  return keys;
}

}  // namespace make24
