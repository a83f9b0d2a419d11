// A game over a table.
#include <algorithm>
#include <cstdint>
#include <utility>

#include "play/expression/form.hpp"
#include "play/expression/judge.hpp"
#include "play/expression/print.hpp"
#include "play/game/source.hpp"
#include "play/reading/judge_answer.hpp"
#include "table/access.hpp"
#include "table/base/messages.hpp"

namespace make24 {
namespace {

// Steps do not always say which of two equal values is the card, so they may stand for several solutions. One
// that is stored to the letter is the one meant.
void prefer_stored(std::vector<Expression>& rights, const std::vector<std::string>& stored) {
  if (rights.size() == 1) return;
  for (Expression& right : rights)
    if (std::find(stored.begin(), stored.end(), to_string(right)) != stored.end())
      return std::swap(right, rights.front());
}

class TableGame final : public Game::Source {
 public:
  explicit TableGame(Table table) : table_(std::move(table)) {}

  const Rules& rules() const override { return table_.rules(); }
  const Table* table() const override { return &table_; }
  Status admit(const Hand& hand, int target, Language language) const override {
    Status status = make24::admit(rules(), hand, target, language);
    return status && table_.is_pack() ? admit_to_pack(table_, hand, target, language) : status;
  }
  Result<Puzzle> lookup(const Hand& hand, int target, bool /*with_solutions*/) const override {
    return table_.lookup(hand, target);
  }

  Status rank(Judged& right, const Hand& hand, int target, Language language) const override {
    const Result<Puzzle> puzzle = table_.lookup(hand, target);
    if (!puzzle) return puzzle.error();
    if (!puzzle->solvable)
      return damaged(table_, "it calls " + to_string(hand) + " unsolvable, which it is not");
    prefer_stored(right.rights, puzzle->solutions);
    const std::uint64_t key = key_of(right.rights.front());
    int rank = 0;
    for (const std::string& solution : puzzle->solutions) {
      ++rank;
      // A large table is not read in full when it is opened, so its text may be anything.
      Result<Expression> stored = parse_expression(solution);
      if (!stored || !judge(*stored, rules(), puzzle->hand, target).correct)
        return damaged(table_, "a stored solution of " + to_string(puzzle->hand) + " is wrong");
      if (key_of(*stored) != key) continue;
      right.verdict.rank = rank;
      if (const std::optional<int> count = puzzle->solution_count)
        right.verdict.message =
            say(messages::kCorrectRank, language, {std::to_string(rank), std::to_string(*count)});
      break;
    }
    return Done{};
  }

  Result<std::vector<PuzzleKey>> rows() const override {
    if (table_.is_pack()) return table_.pack_keys();
    const Result<std::vector<Hand>> hands = table_.hands();
    if (!hands) return hands.error();
    std::vector<PuzzleKey> rows;
    for (const Hand& hand : *hands) rows.push_back({hand});
    return rows;
  }

  Status scan(std::optional<TargetRange> targets, bool with_solutions,
              const std::function<bool(const Puzzle&)>& visit) const override {
    if (!targets) return table_.scan(std::nullopt, with_solutions, visit);
    if (targets->first == targets->last) return table_.scan(targets->first, with_solutions, visit);
    return table_.scan(std::nullopt, with_solutions, [&](const Puzzle& puzzle) {
      return puzzle.target < targets->first || puzzle.target > targets->last || visit(puzzle);
    });
  }

 private:
  std::uint64_t key_of(const Expression& judged) const {
    return solution_key(judged, rules().dedup, canonical_version(table_));
  }

  Table table_;
};

}  // namespace

Game::Game(Table table) : source_(std::make_shared<TableGame>(std::move(table))) {}

}  // namespace make24
