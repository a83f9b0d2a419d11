#include "audit/claims.hpp"

#include <algorithm>
#include <span>

#include "play/expression/form.hpp"
#include "play/expression/judge.hpp"
#include "play/expression/print.hpp"
#include "play/expression/search.hpp"
#include "play/reading/parse.hpp"
#include "table/base/text.hpp"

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

void complain(Claims& claims, const Puzzle& puzzle, const std::string& text) {
  claims.problems.push_back(to_string(puzzle.hand) + " (target " + std::to_string(puzzle.target) +
                            "): " + text);
}

bool last_step_matches(const Expression& expression, const StoredSteps& stored) {
  const auto value = [&](int term) {
    return term < 0 ? std::nullopt : std::optional(expression[term].value);
  };
  const Term& last = expression.terms.back();
  return stored.last_operator == (last.kind == Term::Kind::number ? "" : to_string(last.op)) &&
         stored.last_left == value(last.left) && stored.last_right == value(last.right);
}

// What one solution is made of.
struct Makeup {
  Makeup(const Expression& expression, int target) : largest_step(std::abs(target)) {
    for (const Term& term : expression.terms) {
      if (term.kind == Term::Kind::number) {
        ++numbers;
        continue;
      }
      operators |= bit(term.op);
      fractions = fractions || !term.value.is_whole();
      largest_step = std::max(largest_step, term.value.abs());
    }
  }

  int numbers = 0;
  unsigned operators = 0;
  bool fractions = false;
  Fraction largest_step;
};

void check_solutions(Claims& claims, const Table& table, const Puzzle& puzzle,
                     std::span<const StoredSteps> steps) {
  const Rules& rules = table.rules();
  const auto wrong = [&](const std::string& text) { complain(claims, puzzle, text); };
  std::vector<std::uint64_t> keys;
  unsigned in_all = ~0U;
  bool all_fractional = true;
  std::int64_t fewest_used = kMaxCards;
  for (std::int64_t rank = 1; const std::string& text : puzzle.solutions) {
    const StoredSteps& stored = steps[static_cast<std::size_t>(rank - 1)];
    Result<Expression> read = parse_expression(text);
    if (!read) return wrong(read.error().message);
    if (const Verdict verdict = judge(*read, rules, puzzle.hand, puzzle.target); !verdict.correct)
      return wrong(quote(text) + " is wrong: " + verdict.message);
    if (to_string(*read) != text)
      return wrong(quote(text) + " is wrong: it is not written as a stored solution is");
    if (steps.size() > 1) keys.push_back(solution_key(*read, rules.dedup, canonical_version(table)));
    if (stored.rank != rank++ || !last_step_matches(*read, stored))
      wrong("the rank or last step of " + quote(text) + " is wrong");

    const Makeup makeup(*read, puzzle.target);
    if (stored.cards_left && stored.largest_step.value_or(std::abs(puzzle.target)) != makeup.largest_step)
      wrong("the largest step of " + quote(text) + " is wrong");
    const std::int64_t used =
        stored.cards_left ? rules.cards - stored.cards_left->numerator() : makeup.numbers;
    // A joined number may be several cards.
    const int most = rules.join ? rules.cards : makeup.numbers;
    if (used < (rules.use == Use::all ? rules.cards : makeup.numbers) || used > most)
      wrong("cards_used of " + quote(text) + " is wrong");
    fewest_used = std::min(fewest_used, used);
    in_all &= makeup.operators | (used > makeup.numbers ? bit(Operator::join) : 0);
    all_fractional = all_fractional && makeup.fractions;
  }

  std::ranges::sort(keys);
  if (std::ranges::adjacent_find(keys) != keys.end()) wrong("one text repeats another solution");
  if (puzzle.needs_fractions &&
      *puzzle.needs_fractions != (all_fractional && !has_whole_solution(rules, puzzle)))
    wrong("needs_fractions disagrees with the solutions");
  if ((puzzle.needed_operators.value_or(0) & ~in_all) != 0)
    wrong("a solution lacks an operator that is said to be needed");
  // Under `keep = all`, each stored text is its solution's easiest writing, which need not be its shortest.
  const bool shortest_is_stored = rules.keep == Keep::one || rules.use == Use::all;
  if (puzzle.fewest_cards &&
      (shortest_is_stored ? *puzzle.fewest_cards != fewest_used : *puzzle.fewest_cards > fewest_used))
    wrong("fewest_cards disagrees with the solutions");
}

void compare(Claims& claims, const Puzzle& puzzle, int fewest_cards) {
  ++claims.searched;
  if (puzzle.solvable != (fewest_cards > 0)) {
    complain(claims, puzzle,
             puzzle.solvable ? "it is said to be solvable, but has no solution"
                             : "it is said to be unsolvable, but has a solution");
  } else if (puzzle.fewest_cards.value_or(fewest_cards) != fewest_cards) {
    complain(claims, puzzle, "fewest_cards should be " + std::to_string(fewest_cards));
  }
}

// The puzzles are of one hand, in ascending order of target.
void confirm(Claims& claims, const Rules& rules, std::span<const Puzzle> puzzles) {
  // Listing every value of a hand costs about as much as searching for this many.
  constexpr std::size_t kWorthAList = 30;
  if (puzzles.size() >= kWorthAList) {
    const auto made = search::wholes_within(rules, as_cards(rules, puzzles.front().hand),
                                            puzzles.front().target, puzzles.back().target);
    if (made) {
      for (const Puzzle& puzzle : puzzles) {
        const auto found = std::lower_bound(made->begin(), made->end(), std::pair(puzzle.target, 0));
        compare(claims, puzzle, found != made->end() && found->first == puzzle.target ? found->second : 0);
      }
      return;
    }
  }
  for (const Puzzle& puzzle : puzzles)
    if (const Result<int> fewest_cards = search_fewest_cards(rules, puzzle))
      compare(claims, puzzle, *fewest_cards);
}

}  // namespace

StoredSteps::StoredSteps(const Statement& row)
    : rank(row.integer(entry::rank)),
      cards_left(value_in(row.cell(entry::cards_left))),
      largest_step(value_in(row.cell(entry::largest_step))),
      last_operator(row.text(entry::last_operator)),
      last_left(value_in(row.cell(entry::last_left))),
      last_right(value_in(row.cell(entry::last_right))) {}

void Claims::check(const Table& table) {
  for (std::span<const StoredSteps> rest = steps; const Puzzle& puzzle : solved) {
    check_solutions(*this, table, puzzle, rest.first(puzzle.solutions.size()));
    rest = rest.subspan(puzzle.solutions.size());
  }
  for (auto first = sampled.begin(), end = first; first != sampled.end(); first = end) {
    end =
        std::find_if(first, sampled.end(), [&](const Puzzle& puzzle) { return puzzle.hand != first->hand; });
    confirm(*this, table.rules(), {first, end});
  }
}

}  // namespace make24
