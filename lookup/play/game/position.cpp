#include "play/game/position.hpp"

#include <algorithm>

namespace make24::play {

Slot Slot::of(search::Piece piece) {
  Slot slot{std::move(piece), {}};
  slot.expression.number(slot.piece.readings.front());
  return slot;
}

Expression Slot::played_as(Fraction reading) const {
  Expression played = expression;
  played.terms.back().value = reading;
  return played;
}

bool may_merge(const Rules& rules, const Position& position, std::size_t left, std::size_t right) {
  if (rules.order == Order::any) return left != right;
  for (std::size_t between = left + 1; between < right && rules.use == Use::all; ++between)
    if (!position[between].empty()) return false;
  return left < right;
}

std::optional<Fraction> result_of(const Rules& rules, const Position& position, const Move& move) {
  const Step& step = move.step;
  const bool joinable = position[move.left].piece.joinable && position[move.right].piece.joinable;
  if (!rules.allows(step.op) || (step.op == Operator::join && !joinable)) return std::nullopt;
  const Outcome outcome = apply(rules, step.op, step.left, step.right);
  if (!outcome || !allows_value(rules, outcome.value)) return std::nullopt;
  return outcome.value;
}

std::vector<Move> moves_from(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  const auto add = [&](Move move) {
    const std::optional<Fraction> result = result_of(rules, position, move);
    if (!result || (move.left == move.right && result == move.step.left)) return;
    move.step.result = *result;
    moves.push_back(move);
  };
  for (const OperatorRow& row : kOperatorTable) {
    if (!rules.allows(row.op)) continue;
    for (std::size_t left = 0; left < position.size(); ++left) {
      for (const Fraction a : position[left].piece.readings) {
        if (is_unary(row.op)) {
          add({left, left, {a, row.op, 0, 0}});
          continue;
        }
        for (std::size_t right = commutes(row.op) ? left : 0; right < position.size(); ++right)
          if (may_merge(rules, position, left, right))
            for (const Fraction b : position[right].piece.readings) add({left, right, {a, row.op, b, 0}});
      }
    }
  }
  return moves;
}

Position after(const Rules& rules, Position position, const Move& move) {
  const Step& step = move.step;
  Slot made{{{step.result}, step.op == Operator::join}, {}};
  const auto operand = [&](std::size_t slot, Fraction reading) {
    const Expression played = position[slot].played_as(reading);
    return search::append_written(played, played.root(), made.expression);
  };
  if (step.op == Operator::join) {
    made.expression.number(step.result);
  } else if (is_unary(step.op)) {
    made.expression.unary(step.op, operand(move.left, step.left), step.result);
  } else {
    const int left = operand(move.left, step.left);
    made.expression.step(step.op, left, operand(move.right, step.right), step.result);
  }
  position[move.left] = {};
  for (std::size_t between = move.left; between < move.right && rules.order == Order::fixed; ++between)
    position[between] = {};
  position[move.right] = std::move(made);
  return position;
}

std::vector<Expression> winners(const Rules& rules, const Position& position, int target) {
  std::vector<Expression> expressions;
  const auto filled =
      std::count_if(position.begin(), position.end(), [](const Slot& slot) { return !slot.empty(); });
  if (filled > 1 && rules.use == Use::all) return expressions;
  for (const Slot& slot : position)
    for (const Fraction reading : slot.piece.readings)
      if (reading == target) expressions.push_back(slot.played_as(reading));
  return expressions;
}

std::vector<search::Piece> pieces_of(const Position& position) {
  std::vector<search::Piece> pieces;
  for (const Slot& slot : position)
    if (!slot.empty()) pieces.push_back(slot.piece);
  return pieces;
}

Expression written_out(const Position& position, const search::Route& route) {
  std::vector<const Slot*> slots;
  for (const Slot& slot : position)
    if (!slot.empty()) slots.push_back(&slot);
  Expression whole;
  std::vector<int> moved;  // where each of the route's terms now is
  const auto place = [&](int term) { return term < 0 ? term : moved[static_cast<std::size_t>(term)]; };
  auto piece = route.pieces.begin();
  for (const Term& term : route.expression.terms) {
    if (term.kind == Term::Kind::number) {
      const Expression part = slots[*piece++]->played_as(term.value);
      search::append_written(part, part.root(), whole);
    } else {
      whole.terms.push_back({term.kind, term.op, place(term.left), place(term.right), term.value});
    }
    moved.push_back(whole.root());
  }
  Expression written;
  search::append_written(whole, whole.root(), written);
  return written;
}

}  // namespace make24::play
