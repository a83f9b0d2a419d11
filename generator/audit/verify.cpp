#include "audit/verify.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "expression/form.hpp"
#include "expression/judge.hpp"
#include "make24/hint.hpp"
#include "reading/parse.hpp"
#include "solver/size.hpp"
#include "support/failure.hpp"
#include "support/workers.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

std::int64_t default_sample(const Rules& rules) {
  return rules.cards == 6 ? 1000 : rules.cards == 5 ? 20'000 : 1'000'000;
}

std::string name_of(const Hand& hand, int target) {
  return to_string(hand) + " (target " + std::to_string(target) + ")";
}

class Verifier {
 public:
  Verifier(const Table& table, const SolveOptions& options)
      : table_(table),
        rules_(table.rules()),
        options_(options),
        connection_(table.source().connection.get()),
        last_steps_(
            connection_,
            "SELECT rank, last_operator, last_left, last_right FROM solutions ORDER BY hand, target, rank") {}

  Verification run(std::int64_t sample) {
    check_hands();
    check_summaries();
    const Status read = table_.scan(std::nullopt, true, [&](const Puzzle& puzzle) {
      check_puzzle(puzzle);
      if (puzzle.solutions.empty()) consider(puzzle, sample);
      if (result_.totals.puzzles % 4096 == 0)
        report(0.5 * static_cast<double>(result_.totals.puzzles) /
               static_cast<double>(expected_puzzles() + 1));
      return true;
    });
    if (!read) problem(read.error().message);
    if (read && result_.totals.puzzles != expected_puzzles())
      problem("it has " + std::to_string(result_.totals.puzzles) + " puzzles instead of " +
              std::to_string(expected_puzzles()));
    search();
    return result_;
  }

 private:
  struct Claim {
    Hand hand;
    int target;
    bool solvable;
  };

  void problem(std::string text) {
    constexpr std::size_t kMostListed = 20;
    ++result_.problem_count;
    if (result_.problems.size() < kMostListed) result_.problems.push_back(std::move(text));
  }
  void report(double done) const {
    if (options_.progress) options_.progress(done);
  }
  std::int64_t expected_puzzles() const { return result_.totals.hands * rules_.target_count(); }

  // The hands are different, since they are keys. So if each is in the deck and the count is right, none is
  // missing.
  void check_hands() {
    Statement rows(connection_, "SELECT hand, deals, card1, card2, card3, card4, card5, card6 FROM hands");
    while (rows.next()) {
      std::vector<int> cards;
      for (int column = 2; column < 2 + kMaxCards; ++column)
        if (!rows.is_null(column)) cards.push_back(static_cast<int>(rows.integer(column)));
      const Result<Hand> hand = Hand::of(cards);
      if (!hand || to_string(*hand) != rows.text(0) || !admit(rules_, *hand) ||
          deals(rules_, *hand) != rows.integer(1))
        problem("the row of hand " + quote(rows.text(0)) + " does not follow from the deck");
      ++result_.totals.hands;
    }
    if (static_cast<double>(result_.totals.hands) != count_groups(rules_, rules_.cards))
      problem("it does not have every hand of the deck");
  }

  void check_summaries() {
    Statement hands(connection_,
                    "SELECT hand FROM hands WHERE solvable_targets IS NOT"
                    " (SELECT sum(solvable) FROM puzzles WHERE puzzles.hand = hands.hand)");
    while (hands.next()) problem("hands.solvable_targets is wrong for " + quote(hands.text(0)));
    Statement targets(connection_,
                      "SELECT target FROM targets WHERE (solvable, solvable_deals) IS NOT"
                      " (SELECT sum(e.solvable), sum(e.solvable * deals) FROM hands"
                      "  CROSS JOIN puzzles AS e ON e.hand = hands.hand AND e.target = targets.target)"
                      " UNION ALL SELECT 'some target' WHERE (SELECT count(*) FROM targets) != ?1");
    targets.bind(1, rules_.target_count());
    while (targets.next()) problem("the row of targets is wrong for " + quote(targets.text(0)));
    if (hands.failed() || targets.failed()) problem(table_.source().failure().message);
  }

  void check_puzzle(const Puzzle& puzzle) {
    ++result_.totals.puzzles;
    result_.totals.solvable += puzzle.solvable ? 1 : 0;
    const auto complain = [&](const std::string& text) {
      problem(name_of(puzzle.hand, puzzle.target) + ": " + text);
    };
    if (const Status allowed = admit(rules_, puzzle.hand, puzzle.target); !allowed)
      complain(allowed.error().message);

    keys_.clear();
    unsigned in_all = ~0U;
    bool all_fractional = true;
    for (const std::string& text : puzzle.solutions) {
      ++result_.totals.solutions;
      last_steps_.next();
      Result<Expression> expression = parse_expression(text);
      const Verdict verdict = expression ? judge(*expression, rules_, puzzle.hand, puzzle.target) : Verdict();
      if (!verdict.correct) {
        complain(quote(text) + " is wrong: " + (expression ? verdict.message : expression.error().message));
        continue;
      }
      if (!keys_.insert(solution_key(*expression, rules_.dedup)).second)
        complain(quote(text) + " repeats another solution");
      if (last_steps_.integer(0) != &text - puzzle.solutions.data() + 1 || !last_step_matches(*expression))
        complain("the rank or last step of " + quote(text) + " is wrong");
      unsigned used = 0;
      for (const Term& term : expression->terms) used |= term.kind == Term::Kind::number ? 0 : bit(term.op);
      in_all &= used;
      all_fractional &= std::any_of(expression->terms.begin(), expression->terms.end(),
                                    [](const Term& term) { return !term.value.is_whole(); });
    }
    if (keys_.size() != puzzle.solutions.size() || keys_.empty()) return;
    if (puzzle.needs_fractions.value_or(all_fractional) != all_fractional)
      complain("needs_fractions disagrees with the solutions");
    if ((puzzle.needed_operators.value_or(0) & ~in_all) != 0)
      complain("a solution lacks an operator that is said to be needed");
  }

  bool last_step_matches(const Expression& expression) const {
    const Term& last = expression[expression.root()];
    if (last.kind != Term::Kind::step) return last_steps_.is_null(1);
    return last_steps_.text(1) == std::string(1, symbol(last.op)) &&
           last_steps_.text(2) == to_string(expression[last.left].value) &&
           last_steps_.text(3) == to_string(expression[last.right].value);
  }

  // Reservoir sampling, with a fixed sequence.
  void consider(const Puzzle& puzzle, std::int64_t sample) {
    const Claim claim{puzzle.hand, puzzle.target, puzzle.solvable};
    const auto seen = static_cast<std::uint64_t>(++result_.unproven);
    if (std::ssize(claims_) < sample) return claims_.push_back(claim);
    if (const std::uint64_t place = mix(seen) % seen; place < claims_.size()) claims_[place] = claim;
  }

  void search() {
    std::vector<char> found(claims_.size());
    const auto search_one = [&](std::size_t, std::size_t index) {
      const Claim& claim = claims_[index];
      const std::vector<Fraction> values(claim.hand.begin(), claim.hand.end());
      found[index] = or_throw(reachable(rules_, values, claim.target)) ? 1 : 0;
    };
    run_each(claims_.size(), options_.threads, search_one, [&](double done) { report(0.5 + done / 2); });
    result_.searched = std::ssize(claims_);
    for (std::size_t i = 0; i < claims_.size(); ++i) {
      const Claim& claim = claims_[i];
      if ((found[i] != 0) == claim.solvable) continue;
      problem(name_of(claim.hand, claim.target) + (claim.solvable
                                                       ? " is said to be solvable, but has no solution"
                                                       : " is said to be unsolvable, but has a solution"));
    }
  }

  const Table& table_;
  const Rules& rules_;
  const SolveOptions& options_;
  sqlite3* connection_;
  Statement last_steps_;
  std::set<std::uint64_t> keys_;
  std::vector<Claim> claims_;
  Verification result_;
};

}  // namespace

Verification verify(const Table& table, std::optional<std::int64_t> sample, const SolveOptions& options) {
  return Verifier(table, options).run(sample.value_or(default_sample(table.rules())));
}

}  // namespace make24
