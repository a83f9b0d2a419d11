#include "audit/claims.hpp"

#include <algorithm>

#include "play/expression/form.hpp"
#include "play/expression/judge.hpp"
#include "play/expression/print.hpp"
#include "play/expression/search.hpp"
#include "play/reading/parse.hpp"
#include "table/base/text.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

std::optional<Fraction> value_in(sqlite3_value* cell) {
  const int type = sqlite3_value_type(cell);
  if (type == SQLITE_NULL) return std::nullopt;
  if (type == SQLITE_INTEGER) return Fraction(static_cast<std::int64_t>(sqlite3_value_int64(cell)));
  const Result<Fraction> value = parse_fraction(text_of(cell));
  return value ? std::optional(*value) : std::nullopt;
}

// 0 if there is no solution.
Result<int> search_fewest_cards(const Rules& rules, const Puzzle& puzzle) {
  const Position cards = as_cards(rules, puzzle.hand);
  if (rules.use == Use::all) {
    const Result<bool> reached = search::can_reach(rules, cards, puzzle.target);
    if (!reached) return reached.error();
    return *reached ? rules.cards : 0;
  }
  const Result<std::optional<search::Route>> found = search::easiest_route(rules, cards, puzzle.target);
  if (!found) return found.error();
  const std::optional<search::Route>& route = *found;
  return route ? route->pieces : 0;
}

// A stored text may have a fraction that another writing of its solution avoids.
bool has_whole_solution(Rules rules, const Puzzle& puzzle) {
  rules.fractions = false;
  const Result<int> fewest_cards = search_fewest_cards(rules, puzzle);
  return fewest_cards ? *fewest_cards > 0 : puzzle.needs_fractions == false;
}

// What one solution is made of.
struct Makeup {
  explicit Makeup(const Expression& expression) {
    for (const Term& term : expression.terms) {
      numbers += term.kind == Term::Kind::number ? 1 : 0;
      operators |= term.kind == Term::Kind::number ? 0 : bit(term.op);
      fractions = fractions || !term.value.is_whole();
    }
  }

  int numbers = 0;
  unsigned operators = 0;
  bool fractions = false;
};

}  // namespace

StoredSteps::StoredSteps(const Statement& row)
    : rank(row.integer(entry::rank)),
      cards_left(value_in(row.cell(entry::cards_left))),
      largest_step(value_in(row.cell(entry::largest_step))),
      last_operator(row.text(entry::last_operator)),
      last_left(value_in(row.cell(entry::last_left))),
      last_right(value_in(row.cell(entry::last_right))) {}

void ClaimChecker::check_solutions(const Puzzle& puzzle, std::span<const StoredSteps> steps) {
  keys_.clear();
  unsigned in_all = ~0U;
  bool all_fractional = true;
  std::int64_t fewest_used = kMaxCards;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const std::string& text = puzzle.solutions[index];
    const StoredSteps& stored = steps[index];
    if (const Status read = assign(expression_, parse_expression(text)); !read)
      return complain(puzzle, read.error().message);
    if (const Verdict verdict = judge(expression_, rules_, puzzle.hand, puzzle.target); !verdict.correct)
      return complain(puzzle, quote(text) + " is wrong: " + verdict.message);
    if (to_string(expression_) != text)
      return complain(puzzle, quote(text) + " is wrong: it is not written as a stored solution is");
    if (steps.size() > 1) keys_.push_back(solution_key(expression_, rules_.dedup, canonical_));
    if (stored.rank != static_cast<std::int64_t>(index) + 1 || !last_step_matches(stored))
      complain(puzzle, "the rank or last step of " + quote(text) + " is wrong");
    if (stored.cards_left && !largest_step_matches(stored, puzzle.target))
      complain(puzzle, "the largest step of " + quote(text) + " is wrong");

    const Makeup makeup(expression_);
    const std::int64_t used =
        stored.cards_left ? rules_.cards - stored.cards_left->numerator() : makeup.numbers;
    // A joined number may be several cards.
    const int most = rules_.join ? rules_.cards : makeup.numbers;
    if (used < (rules_.use == Use::all ? rules_.cards : makeup.numbers) || used > most)
      complain(puzzle, "cards_used of " + quote(text) + " is wrong");
    fewest_used = std::min(fewest_used, used);
    in_all &= makeup.operators | (used > makeup.numbers ? bit(Operator::join) : 0);
    all_fractional = all_fractional && makeup.fractions;
  }

  std::sort(keys_.begin(), keys_.end());
  if (std::adjacent_find(keys_.begin(), keys_.end()) != keys_.end())
    complain(puzzle, "one text repeats another solution");
  if (puzzle.needs_fractions &&
      *puzzle.needs_fractions != (all_fractional && !has_whole_solution(rules_, puzzle)))
    complain(puzzle, "needs_fractions disagrees with the solutions");
  if ((puzzle.needed_operators.value_or(0) & ~in_all) != 0)
    complain(puzzle, "a solution lacks an operator that is said to be needed");
  // Under `keep = all`, each stored text is its solution's easiest writing, which need not be its shortest.
  const bool shortest_is_stored = rules_.keep == Keep::one || rules_.use == Use::all;
  if (puzzle.fewest_cards &&
      (shortest_is_stored ? *puzzle.fewest_cards != fewest_used : *puzzle.fewest_cards > fewest_used))
    complain(puzzle, "fewest_cards disagrees with the solutions");
}

std::int64_t ClaimChecker::confirm(std::span<const Puzzle> puzzles) {
  // Listing every value of a hand costs about as much as searching for this many.
  constexpr std::size_t kWorthAList = 30;
  if (puzzles.size() >= kWorthAList) {
    const auto made = search::wholes_within(rules_, as_cards(rules_, puzzles.front().hand),
                                            puzzles.front().target, puzzles.back().target);
    if (made) {
      for (const Puzzle& puzzle : puzzles) {
        const auto found = std::lower_bound(made->begin(), made->end(), std::pair(puzzle.target, 0));
        compare(puzzle, found != made->end() && found->first == puzzle.target ? found->second : 0);
      }
      return std::ssize(puzzles);
    }
  }
  std::int64_t decided = 0;
  for (const Puzzle& puzzle : puzzles) {
    const Result<int> fewest_cards = search_fewest_cards(rules_, puzzle);
    if (fewest_cards) compare(puzzle, *fewest_cards);
    decided += fewest_cards ? 1 : 0;
  }
  return decided;
}

void ClaimChecker::compare(const Puzzle& puzzle, int fewest_cards) {
  if (puzzle.solvable != (fewest_cards > 0)) {
    complain(puzzle, puzzle.solvable ? "it is said to be solvable, but has no solution"
                                     : "it is said to be unsolvable, but has a solution");
  } else if (puzzle.fewest_cards.value_or(fewest_cards) != fewest_cards) {
    complain(puzzle, "fewest_cards should be " + std::to_string(fewest_cards));
  }
}

void ClaimChecker::complain(const Puzzle& puzzle, const std::string& text) {
  problems.push_back(to_string(puzzle.hand) + " (target " + std::to_string(puzzle.target) + "): " + text);
}

bool ClaimChecker::last_step_matches(const StoredSteps& stored) const {
  const auto value = [&](int term) {
    return term < 0 ? std::nullopt : std::optional(expression_[term].value);
  };
  const Term& last = expression_.terms.back();
  return stored.last_operator == (last.kind == Term::Kind::number ? "" : to_string(last.op)) &&
         stored.last_left == value(last.left) && stored.last_right == value(last.right);
}

bool ClaimChecker::largest_step_matches(const StoredSteps& stored, int target) const {
  Fraction largest = std::abs(target);
  for (const Term& term : expression_.terms)
    if (term.kind != Term::Kind::number) largest = std::max(largest, term.value.abs());
  return stored.largest_step.value_or(std::abs(target)) == largest;
}

}  // namespace make24
