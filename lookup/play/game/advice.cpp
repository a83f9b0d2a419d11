// Which step to hint at.
#include <algorithm>
#include <limits>

#include "play/cost/cost.hpp"
#include "play/expression/judge.hpp"
#include "play/expression/print.hpp"
#include "play/expression/search.hpp"
#include "play/game/position.hpp"
#include "play/reading/parse.hpp"
#include "table/base/errors.hpp"

namespace make24::play {
namespace {

// Where cards may be left over, a round ends at the first step that gives the target. So it cannot be played
// to the end of 12+(12+12)/2.
bool wins_early(const Rules& rules, const Expression& solution) {
  return rules.use == Use::any &&
         std::any_of(solution.terms.begin(), solution.terms.end() - 1,
                     [&](const Term& term) { return !term.is_number() && term.value == solution.value(); });
}

Cost effort_of(const Rules& rules, const Expression& solution) {
  // The cost tells only one card from several.
  const auto cards = [&](int index) { return index < 0 ? 0 : solution[index].is_number() ? 1 : 2; };
  Cost effort = 0;
  for (const Term& term : solution.terms) {
    if (term.is_number()) continue;
    const auto [left, op, right, result] = step_of(solution, term);
    effort += step_effort(rules, {op, left, right, result, cards(term.left), cards(term.right),
                                  &term == &solution.terms.back()});
  }
  return effort;
}

bool is_found(std::span<const int> found, int rank) {
  return std::find(found.begin(), found.end(), rank) != found.end();
}

// Plays every line from a position to its end, and asks `check` which solution each is. That is needed once
// the player has left the stored text, since only `check` knows that 3*4 is on the way to 1*2*3*4.
struct Explorer {
  const Game& game;
  const Puzzle& puzzle;
  std::span<const int> found;
  std::optional<Expression> best{};
  std::pair<int, Cost> best_score{};  // its rank and effort
  int visits_left = 100'000;

  Status explore(const Position& position) {
    const Rules& rules = game.rules();
    if (visits_left == 0) return Done{};
    --visits_left;
    const Result<bool> open = search::can_reach(rules, position, puzzle.target);
    if (!open) return open.error();
    if (!*open) return Done{};
    for (const Move& move : moves_from(rules, position)) {
      const Position next = after(rules, position, move);
      const bool wins =
          move.step.result == puzzle.target && (rules.use == Use::any || count_pieces(next) == 1);
      if (Status status = wins ? consider(next[move.right].expression) : explore(next); !status)
        return status;
    }
    return Done{};
  }

  Status consider(const Expression& winner) {
    const Result<Verdict> verdict = check(game, puzzle.hand, puzzle.target, to_string(winner));
    if (!verdict) return verdict.error();
    const std::pair score(verdict->rank.value_or(std::numeric_limits<int>::max()),
                          effort_of(game.rules(), winner));
    if (is_found(found, score.first) || (best && score >= best_score)) return Done{};
    best = winner;
    best_score = score;
    return Done{};
  }
};

}  // namespace

Result<Hint> searched_hint(const Rules& rules, const Position& position, int target) {
  const auto found = search::easiest_route(rules, position, target);
  if (!found) return found.error();
  const std::optional<search::Route>& route = *found;
  return route ? hint_along(rules, position, route->expression) : Hint{};
}

Result<Hint> ranked_hint(const Game& game, const Hand& hand, int target, const Position& position,
                         std::span<const int> found) {
  const Rules& rules = game.rules();
  if (game.table() == nullptr) return searched_hint(rules, position, target);
  const Result<Puzzle> puzzle = game.lookup(hand, target);
  if (!puzzle) return puzzle.error();
  if (!puzzle->solvable) return Hint{};

  // A win that is not yet found needs no further step.
  Explorer explorer{game, *puzzle, found};
  if (const std::optional<Expression> won = winner(rules, position, target))
    if (const Status status = explorer.consider(*won); !status) return status.error();
  if (explorer.best) return Hint{true, std::nullopt, 0, 0};

  int rank = 0;
  bool all_found = true;
  for (const std::string& text : puzzle->solutions) {
    if (is_found(found, ++rank)) continue;
    all_found = false;
    Result<Expression> stored = parse_expression(text);
    if (!stored || !judge(*stored, rules, hand, target).correct || wins_early(rules, *stored)) continue;
    if (const Hint hint = hint_along(rules, position, *stored); hint.solvable) return hint;
    break;
  }
  if (rules.keep == Keep::all && all_found) return Hint{};
  if (rules.keep != Keep::all && (!all_found || rank == 0)) return searched_hint(rules, position, target);

  if (const Status status = explorer.explore(position); !status) return status.error();
  if (explorer.best) return hint_along(rules, position, *explorer.best);
  if (explorer.visits_left > 0) return Hint{};
  if (found.empty()) return searched_hint(rules, position, target);
  return too_large("cannot tell whether a solution that is not yet found can be reached from here");
}

}  // namespace make24::play
