#include "store/writer.hpp"

#include <utility>

#include "entries_sql.hpp"
#include "marks_sql.hpp"
#include "play/expression/form.hpp"
#include "rating/rating.hpp"
#include "schema_sql.hpp"
#include "solver/size.hpp"
#include "store/row_writer.hpp"
#include "support/failure.hpp"
#include "table/source.hpp"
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

// Foresees the file's size from the hands that are written so far.
class SizeWatch {
 public:
  SizeWatch(sqlite3* connection, const Rules& rules, SizeWarning warn)
      : pages_(connection, "PRAGMA page_count"),
        hands_(count_groups(rules, rules.cards)),
        warn_(std::move(warn)) {}

  void count(const SolvedHands& solved) {
    // The first hands are not typical, so a forecast needs many of them.
    constexpr double kBytesBeforeForecast = 0.3 * kLargeFileBytes;
    constexpr std::size_t kItemsBetweenLooks = 10'000;
    hands_done_ += static_cast<double>(solved.hands.size());
    unseen_items_ += solved.fewest_cards.size() + solved.solutions.size();
    if (!warn_ || unseen_items_ < kItemsBetweenLooks) return;
    unseen_items_ = 0;
    double bytes = 0;
    while (pages_.next()) bytes = static_cast<double>(pages_.integer(0) * kPageBytes);
    const auto forecast = static_cast<std::int64_t>(bytes * hands_ / hands_done_);
    if (bytes >= kBytesBeforeForecast && forecast > kLargeFileBytes) std::exchange(warn_, nullptr)(forecast);
  }

 private:
  Statement pages_;
  double hands_;
  SizeWarning warn_;
  double hands_done_ = 0;
  std::size_t unseen_items_ = 0;
};

Written fill(sqlite3* connection, const Rules& rules, const SolveOptions& options, const SizeWarning& warn) {
  write_head(connection, rules);
  SizeWatch size(connection, rules, warn);
  // It takes memory for each target, so it waits until the solver has accepted the job.
  std::optional<RowWriter> rows;
  Written written;
  written.totals = solve_all(rules, options, [&](const SolvedHands& solved) {
    if (!rows) rows.emplace(connection, rules);
    rows->add(solved);
    size.count(solved);
  });
  if (!rows) throw Failure("these rules deal no hand");
  written.digest = sign(connection, rules.keep, rows->finish());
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
  Table table = or_throw(Table::Source::adopt(std::move(connection), "the temporary table", Depth::head));
  table.source().depth = Depth::rows;  // nothing has had the chance to damage them
  return table;
}

std::string sign(sqlite3* connection, Keep keep, std::optional<std::vector<Digest>> tables) {
  if (!tables) tables = digest_tables(connection, stored_tables(kLayoutVersion, keep));
  const std::optional<Digest> hand_list = digest_query(connection, kHandListSql);
  if (!tables || !hand_list) throw WriteError(connection);
  write_pairs(connection, "meta",
              {{"hand_list", hand_list->hex()},
               {"summaries", combine(std::span(*tables).first(tables->size() - 1))}});
  const std::optional<Digest> head = digest_head(connection);
  if (!head) throw WriteError(connection);
  std::string digest = combine(*tables, head);
  write_pairs(connection, "meta", {{"digest", digest}, {"seal", seal(*head, digest)}});
  return digest;
}

}  // namespace make24
