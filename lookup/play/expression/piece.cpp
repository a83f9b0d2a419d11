#include "play/expression/piece.hpp"

#include <algorithm>

namespace make24 {

Piece Piece::number(Fraction value, bool joinable) {
  Piece piece{{value}, joinable, {}};
  piece.expression.number(value);
  return piece;
}

Piece Piece::card(const Rules& rules, Fraction value) {
  Piece piece = number(value == 1 ? rules.aces.front() : value, value.is_whole());
  if (value == 1) piece.readings.assign(rules.aces.begin(), rules.aces.end());
  return piece;
}

int Piece::write(Fraction reading, Expression& out) const {
  const int start = out.root() + 1;
  const auto moved = [&](int index) { return index < 0 ? index : start + index; };
  for (const Term& term : expression.terms)
    out.terms.push_back({term.kind, term.op, moved(term.left), moved(term.right), term.value});
  out.terms.back().value = reading;
  return out.root();
}

Expression Piece::played_as(Fraction reading) const {
  Expression played;
  write(reading, played);
  return played;
}

int count_pieces(const Position& position) {
  return static_cast<int>(
      std::count_if(position.begin(), position.end(), [](const Piece& piece) { return !piece.empty(); }));
}

}  // namespace make24
