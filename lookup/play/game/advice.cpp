// Which step to hint at.
#include <algorithm>
#include <limits>

#include "play/expression/print.hpp"
#include "play/game/fitting.hpp"
#include "play/game/position.hpp"
#include "play/reading/parse.hpp"
#include "table/base/errors.hpp"

namespace make24::play {
namespace {

// For a route whose pieces are slots. Joins come first, while everything is still a card.
Hint first_step(const search::Route& route) {
  const Expression& expression = route.expression;
  const auto& terms = expression.terms;
  const auto is_number = [](const Term& term) { return term.kind == Term::Kind::number; };
  auto step =
      std::find_if(terms.begin(), terms.end(), [](const Term& term) { return term.op == Operator::join; });
  if (step == terms.end()) step = std::find_if_not(terms.begin(), terms.end(), is_number);
  if (step == terms.end()) return {true, std::nullopt, 0, 0};

  const auto slot_of = [&](int term) {
    return route
        .pieces[static_cast<std::size_t>(std::count_if(terms.begin(), terms.begin() + term, is_number))];
  };
  const bool binary = step->kind == Term::Kind::step;
  return {
      true,
      Step{expression[step->left].value, step->op, binary ? expression[step->right].value : 0, step->value},
      slot_of(step->left), slot_of(binary ? step->right : step->left)};
}

bool is_found(std::span<const int> found, int rank) {
  return std::find(found.begin(), found.end(), rank) != found.end();
}

// Plays every line from a position to its end, and asks `check` which solution each is. That is needed once
// the player has left the stored text, since only `check` knows that 3*4 is on the way to 1*2*3*4.
class Explorer {
 public:
  Explorer(const Game& game, const Puzzle& puzzle, std::span<const int> found)
      : game_(game), puzzle_(puzzle), found_(found) {}

  Status explore(const Position& position) {
    const Rules& rules = game_.rules();
    if (gave_up()) return Done{};
    ++visited_;
    const Result<bool> open = search::can_reach(rules, pieces_of(position), puzzle_.target);
    if (!open) return open.error();
    if (!*open) return Done{};
    for (const Expression& winner : winners(rules, position, puzzle_.target))
      if (Status status = consider(winner); !status) return status;
    for (const Move& move : moves_from(rules, position))
      if (Status status = explore(after(rules, position, move)); !status) return status;
    return Done{};
  }

  const std::optional<Expression>& best() const { return best_; }
  bool gave_up() const { return visited_ >= kMostVisited; }

 private:
  static constexpr int kMostVisited = 100'000;

  Status consider(const Expression& winner) {
    const Result<Verdict> verdict = check(game_, puzzle_.hand, puzzle_.target, to_string(winner));
    if (!verdict) return verdict.error();
    std::pair score(verdict->rank.value_or(std::numeric_limits<int>::max()), 0);
    for (const Term& term : winner.terms) {
      if (term.kind == Term::Kind::number) continue;
      const Fraction right = term.kind == Term::Kind::step ? winner[term.right].value : 0;
      score.second += search::effort_of(term.op, winner[term.left].value, right, term.value);
    }
    if (is_found(found_, score.first) || (best_ && score >= best_score_)) return Done{};
    best_ = winner;
    best_score_ = score;
    return Done{};
  }

  const Game& game_;
  const Puzzle& puzzle_;
  std::span<const int> found_;
  std::optional<Expression> best_;
  std::pair<int, int> best_score_;  // its rank and effort
  int visited_ = 0;
};

}  // namespace

Result<Hint> searched_hint(const Rules& rules, const Position& position, int target) {
  auto found = search::easiest_route(rules, pieces_of(position), target);
  if (!found) return found.error();
  std::optional<search::Route>& route = *found;
  if (!route) return Hint{};
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < position.size(); ++slot)
    if (!position[slot].empty()) slots.push_back(slot);
  for (std::size_t& piece : route->pieces) piece = slots[piece];
  return first_step(*route);
}

Result<Hint> ranked_hint(const Game& game, const Hand& hand, int target, const Position& position,
                         std::span<const int> found) {
  const Rules& rules = game.rules();
  if (game.table() == nullptr) return searched_hint(rules, position, target);
  const Result<Puzzle> puzzle = game.lookup(hand, target);
  if (!puzzle) return puzzle.error();
  if (!puzzle->solvable) return Hint{};

  std::size_t easiest = 0;
  while (easiest < puzzle->solutions.size() && is_found(found, static_cast<int>(easiest) + 1)) ++easiest;
  if (easiest < puzzle->solutions.size()) {
    Result<Expression> stored = parse_expression(puzzle->solutions[easiest]);
    if (stored && evaluate(*stored))
      if (const auto route = remainder(rules, position, *stored)) return first_step(*route);
  } else if (rules.keep == Keep::all) {
    return Hint{};
  }
  if (rules.keep != Keep::all && easiest == 0) return searched_hint(rules, position, target);

  Explorer explorer(game, *puzzle, found);
  if (const Status status = explorer.explore(position); !status) return status.error();
  if (const std::optional<Expression>& best = explorer.best())
    if (const auto route = remainder(rules, position, *best)) return first_step(*route);
  if (!explorer.gave_up()) return Hint{};
  if (found.empty()) return searched_hint(rules, position, target);
  return too_large("cannot tell whether a solution that is not yet found can be reached from here");
}

}  // namespace make24::play
