#include "store/writer.hpp"

#include <array>
#include <fstream>

#include "expression/form.hpp"
#include "rating/rating.hpp"
#include "schema_sql.hpp"
#include "store/inserter.hpp"
#include "views_sql.hpp"

namespace make24 {
namespace {

void run(sqlite3* connection, const std::string& sql) {
  if (!execute(connection, sql)) throw WriteError(connection);
}

void write_pairs(sqlite3* connection, const std::string& table, const std::vector<RuleText>& pairs) {
  Inserter rows(connection, table, 2);
  for (const auto& [key, value] : pairs) {
    rows.add(key);
    rows.add(value);
  }
  rows.finish();
}

void write_head(sqlite3* connection, const Rules& rules) {
  // The file is worthless until it is committed, so SQLite needs neither a journal nor syncs.
  run(connection,
      "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF; PRAGMA page_size = "
      "4096; BEGIN;"
      "PRAGMA application_id = " +
          std::to_string(kApplicationId) + "; PRAGMA user_version = " + std::to_string(kLayoutVersion));
  run(connection, std::string(embedded::schema_sql()));
  run(connection, std::string(embedded::views_sql()));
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

// Fills `hands`, `entries` and `targets`, in the column order of data/schema.sql.
class RowWriter {
 public:
  RowWriter(sqlite3* connection, const Rules& rules)
      : connection_(connection),
        rules_(rules),
        hands_(connection, "hands", 3 + kMaxCards),
        entries_(connection, "entries", 13) {}

  void add(const SolvedHands& batch) {
    targets_.resize(batch.puzzles.size() / batch.hands.size());
    const SolvedHands::Entry* puzzle = batch.puzzles.data();
    const SolvedHands::Solution* solution = batch.solutions.data();
    for (const Hand& hand : batch.hands) {
      const std::string text = to_string(hand);
      const std::int64_t ways = deals(rules_, hand);
      std::int64_t solvable = 0;
      for (TargetRow& target : targets_) {
        if (puzzle->stored == 0) add_entry(text, *puzzle, 1, batch, nullptr);
        for (std::uint32_t rank = 1; rank <= puzzle->stored; ++rank)
          add_entry(text, *puzzle, rank, batch, solution++);
        target.target = puzzle->target;
        target.solutions += puzzle->stored;
        if (puzzle->facts.solvable) {
          ++solvable;
          ++target.solvable;
          target.solvable_deals += ways;
        }
        ++puzzle;
      }
      hands_.add(text);
      hands_.add(ways);
      hands_.add(solvable);
      for (std::size_t i = 0; i < kMaxCards; ++i) i < hand.size() ? hands_.add(hand[i]) : hands_.add_null();
    }
  }

  RowDigests finish() {
    Inserter rows(connection_, "targets", 4);
    for (const TargetRow& row : targets_)
      for (const std::int64_t cell : {row.target, row.solvable, row.solvable_deals, row.solutions})
        rows.add(cell);
    const Digest targets = rows.finish();
    return {hands_.finish(), targets, entries_.finish()};
  }

 private:
  struct TargetRow {
    std::int64_t target = 0;
    std::int64_t solvable = 0;
    std::int64_t solvable_deals = 0;
    std::int64_t solutions = 0;
  };

  void add_entry(std::string_view hand, const SolvedHands::Entry& puzzle, std::uint32_t rank,
                 const SolvedHands& batch, const SolvedHands::Solution* solution) {
    entries_.add(hand);
    entries_.add(puzzle.target);
    entries_.add(rank);
    solution != nullptr ? entries_.add(batch.expression(*solution)) : entries_.add_null();
    if (rank == 1) {
      const PuzzleFacts& facts = puzzle.facts;
      entries_.add(facts.solvable ? 1 : 0);
      entries_.add(facts.solution_count);
      entries_.add(facts.needs_fractions);
      entries_.add(facts.needed_operators);
      entries_.add(facts.difficulty);
      entries_.add(facts.level);
    } else {
      add_nulls(6);
    }
    if (solution == nullptr || !solution->last_step) return add_nulls(3);
    const char op = symbol(solution->last_step->op);
    entries_.add(std::string_view(&op, 1));
    for (const Fraction operand : {solution->last_step->left, solution->last_step->right})
      operand.is_whole() ? entries_.add(operand.numerator()) : entries_.add(to_string(operand));
  }

  void add_nulls(int count) {
    for (int i = 0; i < count; ++i) entries_.add_null();
  }

  sqlite3* connection_;
  const Rules& rules_;
  Inserter hands_;
  Inserter entries_;
  std::vector<TargetRow> targets_;
};

}  // namespace

Written write_table(const Rules& rules, const SolveOptions& options, const StagedFile& file) {
  try {
    // No locks: nobody else opens the staged file, and on some systems they would clash with its own lock.
    const Connection connection = connect(file.path(), SQLITE_OPEN_READWRITE, "unix-none");
    if (sqlite3_errcode(connection.get()) != SQLITE_OK) throw WriteError(connection.get());
    write_head(connection.get(), rules);
    RowWriter rows(connection.get(), rules);
    Written written;
    written.totals = solve_all(rules, options, [&](const SolvedHands& batch) { rows.add(batch); });
    written.digest = sign(connection.get(), rows.finish());
    run(connection.get(), "COMMIT");
    return written;
  } catch (const WriteError& error) {
    file.fail(error.what());
  }
}

std::string sign(sqlite3* connection, std::optional<RowDigests> rows) {
  const std::optional<Digest> head = digest_head(connection);
  const std::optional<std::string> digest = head ? digest_all(connection, *head, rows) : std::nullopt;
  if (!head || !digest) throw WriteError(connection);
  run(connection,
      "REPLACE INTO meta VALUES ('digest', '" + *digest + "'), ('seal', '" + seal(*head, *digest) + "')");
  return *digest;
}

std::optional<HeaderVerdict> inspect_file(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  if (!file) return HeaderVerdict{HeaderVerdict::Kind::foreign, "cannot be read"};
  std::array<unsigned char, kHeaderBytes> header{};
  file.read(reinterpret_cast<char*>(header.data()), header.size());
  return inspect_header(std::span(header).first(static_cast<std::size_t>(file.gcount())), size);
}

}  // namespace make24
