#include "store/writer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <random>
#include <utility>

#include "entries_sql.hpp"
#include "marks_sql.hpp"
#include "pack_sql.hpp"
#include "rating/rating.hpp"
#include "schema_sql.hpp"
#include "solver/size.hpp"
#include "store/row_writer.hpp"
#include "support/failure.hpp"
#include "table/access.hpp"
#include "views_sql.hpp"

namespace make24 {
namespace {

constexpr int kPageBytes = 4096;
constexpr int kTemporary = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;

void run(sqlite3* connection, std::string_view sql) {
  if (!execute(connection, std::string(sql))) throw WriteError(connection);
}

void write_pairs(sqlite3* connection, const std::string& table, const std::vector<RuleText>& pairs) {
  Statement insert(connection, "REPLACE INTO " + table + " VALUES (?1, ?2)");
  for (const auto& [key, value] : pairs) {
    insert.bind(1, key);
    insert.bind(2, value);
    if (insert.next() || insert.failed()) throw WriteError(connection);
  }
}

void write_head(sqlite3* connection, const Rules& rules, std::size_t pack_size) {
  const Layout layout(pack_size > 0 ? kPackLayout : kWholeLayout, rules.keep);
  // The file is worthless until it is committed, so SQLite needs neither syncs nor a journal file. A new file
  // puts nothing in a journal in memory, and Apple's SQLite ignores journal_mode = OFF.
  run(connection, "PRAGMA page_size = " + std::to_string(kPageBytes) +
                      "; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF;"
                      " BEGIN; PRAGMA application_id = " +
                      std::to_string(kApplicationId) +
                      "; PRAGMA user_version = " + std::to_string(layout.version));
  run(connection, embedded::schema_sql());
  run(connection, layout.has_marks ? embedded::marks_sql() : embedded::entries_sql());
  run(connection, embedded::views_sql());
  if (layout.has_numbers) {
    run(connection, embedded::pack_sql());
    write_pairs(connection, "meta", {{"puzzles", std::to_string(pack_size)}});
  }
  std::string objects;
  Statement names(connection, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name");
  while (names.next()) objects.append(objects.empty() ? "" : " ").append(names.text(0));
  write_pairs(connection, "meta",
              {{"layout", std::to_string(layout.version)},
               {"canonical", std::to_string(kCanonicalVersion)},
               {"rating", std::to_string(kRatingVersion)},
               {"objects", objects}});
  write_pairs(connection, "rules", describe(rules));
}

// Foresees the file's size. The first hands are not typical, so they only tell how many bytes a row takes.
// The rows to come are known from a sample of all the hands.
class SizeWatch {
 public:
  SizeWatch(sqlite3* connection, const Rules& rules, std::span<const PuzzleKey> pack, SizeWarning warn)
      : pages_(connection, "PRAGMA page_count"), rules_(rules), pack_(pack), warn_(std::move(warn)) {}

  void count(const SolvedHands& solved) {
    constexpr double kBytesBeforeForecast = 0.3 * kLargeFileBytes;
    constexpr double kWeightBetweenLooks = 500'000;
    written_ += weight_of(solved);
    if (!warn_ || written_ < next_look_) return;
    next_look_ = written_ + kWeightBetweenLooks;
    double bytes = 0;
    while (pages_.next()) bytes = static_cast<double>(pages_.integer(0) * kPageBytes);
    if (bytes < kBytesBeforeForecast) return;
    if (expected_ == 0) expected_ = sampled_weight();
    const auto forecast = static_cast<std::int64_t>(bytes * std::max(expected_ / written_, 1.0));
    if (forecast > kLargeFileBytes) std::exchange(warn_, nullptr)(forecast);
  }

 private:
  // Roughly the bytes of their rows.
  static double weight_of(const SolvedHands& solved) {
    const auto unsolvable = static_cast<std::size_t>(std::ranges::count(solved.fewest_cards, 0));
    return static_cast<double>(solved.puzzles.empty()
                                   ? solved.fewest_cards.size()
                                   : 36 * (unsolvable + solved.solutions.size()) + solved.text.size());
  }

  double sampled_weight() const {
    const double hands =
        pack_.empty() ? count_groups(rules_, rules_.cards) : static_cast<double>(pack_.size());
    const double sample = std::floor(std::min(std::clamp(hands / 150, 60.0, 300.0), hands));
    double weight = 0;
    const auto weigh = [&](const SolvedHands& solved) { weight += weight_of(solved); };
    if (pack_.empty()) {
      solve_sample(rules_, static_cast<std::size_t>(sample), weigh);
    } else {
      std::vector<PuzzleKey> some;
      std::ranges::sample(pack_, std::back_inserter(some), std::lround(sample), std::mt19937());
      solve_chosen(rules_, some, {}, weigh);
    }
    return weight * hands / sample;
  }

  Statement pages_;
  const Rules& rules_;
  std::span<const PuzzleKey> pack_;
  SizeWarning warn_;
  double written_ = 0;
  double next_look_ = 0;
  double expected_ = 0;
};

// `name` is for the message if it cannot be written.
Written fill(sqlite3* connection, const std::string& name, const Rules& rules, const SolveOptions& options,
             const SizeWarning& warn, std::span<const PuzzleKey> puzzles) try {
  const Pack pack(rules, puzzles);
  write_head(connection, rules, puzzles.size());
  SizeWatch size(connection, rules, puzzles, warn);
  // It takes memory for each target, so it waits until the solver has accepted the job.
  std::optional<RowWriter> rows;
  std::array<std::int64_t, 3> by_level{};
  const auto write = [&](const SolvedHands& solved) {
    if (!rows) rows.emplace(connection, rules, pack);
    rows->add(solved);
    size.count(solved);
    if (options.rate) solved.count_levels(by_level);
  };
  puzzles.empty() ? solve_all(rules, options, write) : solve_chosen(rules, pack.keys, options, write);
  if (!rows) throw Failure("these rules deal no hand");
  Written written{rows->totals(), sign(connection, rows->finish())};
  written.totals.by_level = by_level;
  if (!puzzles.empty()) {
    Statement numbers(connection, "SELECT number FROM numbered_puzzles WHERE NOT solvable ORDER BY number");
    while (numbers.next()) written.unsolvable.push_back(static_cast<int>(numbers.integer(0)));
    if (numbers.failed()) throw WriteError(connection);
  }
  run(connection, "COMMIT");
  return written;
} catch (const WriteError& error) {
  throw Failure("cannot write " + name + ": " + error.what());
}

}  // namespace

Written write_table(const Rules& rules, const SolveOptions& options, const StagedFile& file,
                    const SizeWarning& warn, std::span<const PuzzleKey> pack) {
  clear_side_files(file);
  // No locks: nobody else opens the staged file.
  Connection connection = connect(file.path(), SQLITE_OPEN_READWRITE, "unix-none");
  if (sqlite3_errcode(connection.get()) != SQLITE_OK)
    file.fail(why_not_opened(connection.get(), file.path()));
  Written written = fill(connection.get(), "'" + file.name() + "'", rules, options, warn, pack);
  connection.reset();
  // Both the solving and the sync may take long enough for a program to open the old table.
  file.sync();
  clear_side_files(file);
  return written;
}

Written try_pack(const Rules& rules, const SolveOptions& options, std::span<const PuzzleKey> pack) {
  return fill(connect("", kTemporary).get(), "a temporary table", rules, options, {}, pack);
}

Table temporary_table(const Rules& rules, const SolveOptions& options, const SizeWarning& warn) {
  Connection connection = connect("", kTemporary);
  fill(connection.get(), "a temporary table", rules, options, warn, {});
  // Nothing has had the chance to damage the rows.
  return or_throw(adopt_table(std::move(connection), "the temporary table", Depth::rows, Depth::rows));
}

std::string sign(sqlite3* connection, std::span<const Digest> tables) {
  write_pairs(connection, "meta",
              {{"hand_list", or_throw(digest_query(connection, kHandListSql), connection).hex()},
               {"summaries", combine(tables.first(tables.size() - 1))}});
  const Digest head = or_throw(digest_head(connection), connection);
  std::string digest = combine(tables, head);
  write_pairs(connection, "meta", {{"digest", digest}, {"seal", seal(head, digest)}});
  return digest;
}

}  // namespace make24
