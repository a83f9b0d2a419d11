#include "store/writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "entries_sql.hpp"
#include "marks_sql.hpp"
#include "play/expression/form.hpp"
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

void write_head(sqlite3* connection, const Rules& rules) {
  // The file is worthless until it is committed, so SQLite needs neither syncs nor a journal file. A new file
  // puts nothing in a journal in memory, and Apple's SQLite ignores journal_mode = OFF.
  run(connection, "PRAGMA page_size = " + std::to_string(kPageBytes) +
                      "; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF;"
                      " BEGIN; PRAGMA application_id = " +
                      std::to_string(kApplicationId) +
                      "; PRAGMA user_version = " + std::to_string(kLayoutVersion));
  run(connection, embedded::schema_sql());
  run(connection, rules.keep == Keep::none ? embedded::marks_sql() : embedded::entries_sql());
  run(connection, embedded::views_sql());
  std::string objects;
  Statement names(connection, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name");
  while (names.next()) objects.append(objects.empty() ? "" : " ").append(names.text(0));
  write_pairs(connection, "meta",
              {{"layout", std::to_string(kLayoutVersion)},
               {"canonical", std::to_string(kCanonicalVersion)},
               {"rating", std::to_string(kRatingVersion)},
               {"objects", objects}});
  write_pairs(connection, "rules", describe(rules));
}

// Foresees the file's size. The first hands are not typical, so they only tell how many bytes a row takes.
// The rows to come are known from a sample of all the hands.
class SizeWatch {
 public:
  SizeWatch(sqlite3* connection, const Rules& rules, SizeWarning warn)
      : pages_(connection, "PRAGMA page_count"), rules_(rules), warn_(std::move(warn)) {}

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
    const double hands = count_groups(rules_, rules_.cards);
    const double sample = std::floor(std::min(std::clamp(hands / 150, 60.0, 300.0), hands));
    double weight = 0;
    solve_sample(rules_, static_cast<std::size_t>(sample),
                 [&](const SolvedHands& solved) { weight += weight_of(solved); });
    return weight * hands / sample;
  }

  Statement pages_;
  const Rules& rules_;
  SizeWarning warn_;
  double written_ = 0;
  double next_look_ = 0;
  double expected_ = 0;
};

Written fill(sqlite3* connection, const Rules& rules, const SolveOptions& options, const SizeWarning& warn) {
  write_head(connection, rules);
  SizeWatch size(connection, rules, warn);
  // It takes memory for each target, so it waits until the solver has accepted the job.
  std::optional<RowWriter> rows;
  solve_all(rules, options, [&](const SolvedHands& solved) {
    if (!rows) rows.emplace(connection, rules);
    rows->add(solved);
    size.count(solved);
  });
  if (!rows) throw Failure("these rules deal no hand");
  Written written{rows->totals(), sign(connection, rows->finish())};
  run(connection, "COMMIT");
  return written;
}

Written fill_file(const StagedFile& file, const Rules& rules, const SolveOptions& options,
                  const SizeWarning& warn) {
  // No locks: nobody else opens the staged file.
  const Connection connection = connect(file.path(), SQLITE_OPEN_READWRITE, "unix-none");
  if (sqlite3_errcode(connection.get()) != SQLITE_OK)
    file.fail(why_not_opened(connection.get(), file.path()));
  try {
    return fill(connection.get(), rules, options, warn);
  } catch (const WriteError& error) {
    file.fail(error.what());
  }
}

}  // namespace

Written write_table(const Rules& rules, const SolveOptions& options, const StagedFile& file,
                    const SizeWarning& warn) {
  clear_side_files(file);
  Written written = fill_file(file, rules, options, warn);
  // Both the solving and the sync may take long enough for a program to open the old table.
  file.sync();
  clear_side_files(file);
  return written;
}

Table temporary_table(const Rules& rules, const SolveOptions& options, const SizeWarning& warn) {
  Connection connection = connect("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  try {
    fill(connection.get(), rules, options, warn);
  } catch (const WriteError& error) {
    throw Failure(std::string("cannot write a temporary table: ") + error.what());
  }
  // Nothing has had the chance to damage the rows.
  return or_throw(adopt_table(std::move(connection), "the temporary table", Depth::rows, Depth::rows));
}

std::string sign(sqlite3* connection, std::span<const Digest> tables) {
  const std::optional<Digest> hand_list = digest_query(connection, kHandListSql);
  if (!hand_list) throw WriteError(connection);
  write_pairs(connection, "meta",
              {{"hand_list", hand_list->hex()}, {"summaries", combine(tables.first(tables.size() - 1))}});
  const std::optional<Digest> head = digest_head(connection);
  if (!head) throw WriteError(connection);
  std::string digest = combine(tables, head);
  write_pairs(connection, "meta", {{"digest", digest}, {"seal", seal(*head, digest)}});
  return digest;
}

}  // namespace make24
