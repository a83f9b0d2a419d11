#include "audit/verify.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <utility>

#include "audit/claims.hpp"
#include "audit/sums.hpp"
#include "support/failure.hpp"
#include "support/workers.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostListed = 20;

std::int64_t default_sample(const Rules& rules) {
  return rules.cards == 6 ? 1000 : rules.cards == 5 ? 20'000 : 1'000'000;
}

// Chooses `wanted` of `count` items as they pass: one from each stretch of equal length, by a fixed sequence.
class Sample {
 public:
  Sample(std::int64_t wanted, std::int64_t count)
      : wanted_(std::min(wanted, count)), count_(count), takes_all_(wanted > 0 && wanted >= count) {
    aim();
  }

  bool takes_next() {
    // `count` is the table's own word, so it must not excuse any item when all were asked for.
    if (seen_++ != next_) return takes_all_;
    ++taken_;
    aim();
    return true;
  }
  std::int64_t seen() const { return seen_; }

 private:
  void aim() {
    if (taken_ >= wanted_) return;
    const std::int64_t start = taken_ * count_ / wanted_;
    const auto length = static_cast<std::uint64_t>((taken_ + 1) * count_ / wanted_ - start);
    next_ = start + static_cast<std::int64_t>(mix(static_cast<std::uint64_t>(taken_) + 1) % length);
  }

  std::int64_t wanted_;
  std::int64_t count_;
  bool takes_all_;
  std::int64_t seen_ = 0;
  std::int64_t taken_ = 0;
  std::int64_t next_ = -1;
};

std::int64_t count_unproven(const Table& table) {
  const Totals totals = read_totals(table);
  return totals.puzzles - (table.rules().keep == Keep::none ? 0 : totals.solvable);
}

// Reads the table once. The threads take turns to read a block of puzzles, and each then checks its own
// block.
class Verifier {
 public:
  Verifier(const Table& table, std::int64_t sample, Verification& result)
      : table_(table),
        result_(result),
        hands_(or_throw(table.hands())),
        sums_(table, hands_),
        sample_(sample, count_unproven(table)),
        cursor_(table, hands_, std::nullopt, true, [this](const Statement& row) { note_entry(row); }) {}

  void run(const SolveOptions& options) {
    add_problems(sums_.check_hands());
    const std::size_t targets = table_.source().targets.size();
    // One hand at least, where that is not too many, since a search gives all of its targets at once.
    const std::size_t block_size = std::clamp<std::size_t>(targets, 256, 16384);
    std::deque<Block> blocks;
    for (int thread = 0; thread < std::max(options.threads, 1); ++thread) blocks.emplace_back(table_);
    run_each((hands_.size() * targets + block_size - 1) / block_size, static_cast<int>(blocks.size()),
             [&](std::size_t thread, std::size_t) {
               read_block(block_size, blocks[thread]);
               check_block(blocks[thread]);
             },
             [&](double done) {
               if (options.progress) options.progress(done);
             });
    for (const auto& [number, problems] : first_problems_) list_problems(problems);
    result_.totals = sums_.totals();
    result_.unproven = sample_.seen();
    check_file();
    add_problems(sums_.check_sums());
  }

 private:
  struct Block {
    explicit Block(const Table& table) : checker(table) {}

    std::size_t number = 0;
    std::vector<Puzzle> solved;  // kept from block to block for their memory: `solved_count` are this block's
    std::size_t solved_count = 0;
    std::vector<StoredSteps> steps;  // of their solutions
    std::vector<Puzzle> sampled;
    ClaimChecker checker;
  };

  void note_entry(const Statement& row) {
    EntryCells cells;
    for (int column = 0; sqlite3_value * &cell : cells) {
      cell = row.cell(column++);
      entries_hash_.add_cell(cell);
    }
    ++entries_;
    if (!text_of(cells[entry::expression]).empty()) reading_->steps.emplace_back(cells);
  }

  void read_block(std::size_t size, Block& block) {
    const std::lock_guard lock(reading_mutex_);
    reading_ = &block;
    block.number = blocks_read_++;
    block.solved_count = 0;
    block.steps.clear();
    block.sampled.clear();
    or_throw(cursor_.for_each([&](const Puzzle& puzzle) {
      sums_.add(puzzle);
      if (!puzzle.solutions.empty()) {
        if (block.solved_count == block.solved.size()) block.solved.emplace_back();
        block.solved[block.solved_count++] = puzzle;
      } else if (sample_.takes_next()) {
        block.sampled.push_back(puzzle);
      }
      return --size > 0;
    }));
  }

  void check_block(Block& block) {
    std::span<const StoredSteps> steps = block.steps;
    for (const Puzzle& puzzle : std::span(block.solved).first(block.solved_count)) {
      block.checker.check_solutions(puzzle, steps.first(puzzle.solutions.size()));
      steps = steps.subspan(puzzle.solutions.size());
    }
    std::int64_t searched = 0;
    for (auto first = block.sampled.begin(); first != block.sampled.end();) {
      const auto end = std::find_if(first, block.sampled.end(),
                                    [&](const Puzzle& puzzle) { return puzzle.hand != first->hand; });
      searched += block.checker.confirm({first, end});
      first = end;
    }

    const std::lock_guard lock(result_mutex_);
    result_.searched += searched;
    result_.problem_count += std::ssize(block.checker.problems);
    if (!block.checker.problems.empty())
      first_problems_[block.number] = std::exchange(block.checker.problems, {});
    if (first_problems_.size() > kMostListed) first_problems_.erase(std::prev(first_problems_.end()));
  }

  // The rows of `entries` were hashed as they were read. The cursor would pass over any of an unknown hand or
  // target.
  void check_file() {
    Table::Source& source = table_.source();
    const bool hashed = source.layout > 1 && !source.has_marks();
    or_throw(source.check(Depth::structure, hashed ? std::optional(entries_hash_) : std::nullopt));
    if (!source.has_marks() && count_entries(table_) != entries_)
      add_problems({"it has rows for a hand or target that its rules exclude"});
  }

  void list_problems(const std::vector<std::string>& problems) {
    for (const std::string& problem : problems)
      if (result_.problems.size() < kMostListed) result_.problems.push_back(problem);
  }
  void add_problems(const std::vector<std::string>& problems) {
    result_.problem_count += std::ssize(problems);
    list_problems(problems);
  }

  const Table& table_;
  std::mutex result_mutex_;
  Verification& result_;
  std::map<std::size_t, std::vector<std::string>> first_problems_;  // by block, whichever thread found them

  std::mutex reading_mutex_;  // guards the rest
  std::vector<Hand> hands_;
  SumChecker sums_;
  Sample sample_;
  Cursor cursor_;
  Block* reading_ = nullptr;
  std::size_t blocks_read_ = 0;
  Digest entries_hash_;
  std::int64_t entries_ = 0;
};

}  // namespace

Verification verify(const Table& table, std::optional<std::int64_t> sample, const SolveOptions& options) {
  Verification result;
  try {
    or_throw(table.source().check(Depth::summaries));
    Verifier(table, sample.value_or(default_sample(table.rules())), result).run(options);
  } catch (const Failure& damage) {
    // Nothing past rows that cannot be read can be checked.
    ++result.problem_count;
    result.problems.emplace_back(damage.what());
  }
  return result;
}

}  // namespace make24
