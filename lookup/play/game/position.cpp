#include "play/game/position.hpp"

#include <utility>

namespace make24::play {

bool may_merge(const Rules& rules, const Position& position, std::size_t left, std::size_t right) {
  if (rules.order == Order::any) return left != right;
  for (std::size_t between = left + 1; between < right && rules.use == Use::all; ++between)
    if (!position[between].empty()) return false;
  return left < right;
}

bool work_out(const Rules& rules, const Position& position, Move& move) {
  Step& step = move.step;
  const bool joinable = position[move.left].joinable && position[move.right].joinable;
  if (!rules.allows(step.op) || (step.op == Operator::join && !joinable)) return false;
  const Outcome outcome = apply(rules, step.op, step.left, step.right);
  step.result = outcome.value;
  return outcome && allows_value(rules, step.result) &&
         bracketing_after(rules, step.op, position[move.left].bracketing, position[move.right].bracketing);
}

std::vector<Move> moves_from(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  const auto add = [&](Move move) {
    if (work_out(rules, position, move) && (move.left != move.right || move.step.result != move.step.left))
      moves.push_back(move);
  };
  for (const OperatorRow& row : kOperatorTable) {
    for (std::size_t left = 0; left < position.size(); ++left) {
      for (const Fraction a : position[left].readings) {
        if (is_unary(row.op)) {
          add({left, left, {a, row.op, 0, 0}});
          continue;
        }
        for (std::size_t right = commutes(row.op) && !rules.left_to_right ? left : 0; right < position.size();
             ++right)
          if (may_merge(rules, position, left, right))
            for (const Fraction b : position[right].readings) add({left, right, {a, row.op, b, 0}});
      }
    }
  }
  return moves;
}

Position after(const Rules& rules, Position position, const Move& move) {
  const Step& step = move.step;
  Piece made = Piece::number(step.result, step.op == Operator::join);
  made.bracketing =
      bracketing_after(rules, step.op, position[move.left].bracketing, position[move.right].bracketing)
          .value_or(Bracketing{});
  if (step.op != Operator::join) {
    Expression& out = made.expression = position[move.left].played_as(step.left);
    const int left = out.root();
    is_unary(step.op) ? out.unary(step.op, left, step.result)
                      : out.step(step.op, left, position[move.right].write(step.right, out), step.result);
  }
  position[move.left] = {};
  for (std::size_t between = move.left; between < move.right && rules.order == Order::fixed; ++between)
    position[between] = {};
  position[move.right] = std::move(made);
  return position;
}

std::optional<Expression> winner(const Rules& rules, const Position& position, int target) {
  if (count_pieces(position) > 1 && rules.use == Use::all) return std::nullopt;
  std::optional<Expression> longest;
  for (const Piece& piece : position)
    for (const Fraction reading : piece.readings)
      if (reading == target && (!longest || piece.expression.root() > longest->root()))
        longest = piece.played_as(reading);
  return longest;
}

}  // namespace make24::play
