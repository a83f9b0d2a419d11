// The C interface: hints, steps and rounds.
#include <array>

#include "bindings/c/handles.hpp"
#include "table/base/errors.hpp"
#include "table/base/text.hpp"
#include "table/rules/operators.hpp"

using namespace make24;
using namespace make24::c;

struct make24_step {
  std::string text;
  std::string equation;
  std::string left;
  std::string sign;
  std::string right;
  std::string result;
};

struct make24_hint {
  Hint hint;
  make24_step step;
};

struct make24_steps {
  std::vector<make24_step> steps;
};

struct make24_round {
  struct Slot {
    std::string value;
    std::string readings;
    std::array<std::string, 3> expressions;  // by notation
  };

  Round round;
  std::vector<Slot> slots;
  std::string solution;

  explicit make24_round(Round started) : round(std::move(started)) { write_texts(); }

  // Accessors cannot fail, so their texts are written when the round changes.
  void write_texts() {
    std::vector<Slot> written(round.slot_count());
    for (std::size_t slot = 0; slot < written.size(); ++slot) {
      if (const std::optional<Fraction> value = round.value(slot)) {
        written[slot] = {to_string(*value),
                         spaced(round.readings(slot)),
                         {round.expression(slot), round.expression(slot, Notation::unicode),
                          round.expression(slot, Notation::latex)}};
      }
    }
    solution = round.solution();
    slots = std::move(written);
  }
};

namespace {

Result<Notation> notation_of(int notation) {
  if (notation == MAKE24_ASCII) return Notation::ascii;
  if (notation == MAKE24_UNICODE) return Notation::unicode;
  if (notation == MAKE24_LATEX) return Notation::latex;
  return bad_input("unknown notation: " + std::to_string(notation));
}

Result<Operator> operator_of(const char* sign) {
  if (sign == nullptr) return missing("sign");
  std::string_view rest = sign;
  if (const std::optional<Operator> op = take_sign(rest); op && rest.empty()) return *op;
  return bad_input(quote(sign) + " is not an operator");
}

make24_step step_of(const Step& step, Notation notation) {
  return {to_string(step, notation),
          to_equation(step, notation),
          to_string(step.left),
          std::string(to_string(step.op)),
          is_unary(step.op) ? "" : to_string(step.right),
          to_string(step.result)};
}

const char* text_of(const make24_step* step, std::string make24_step::*member) {
  return step != nullptr ? text_or_null(step->*member) : nullptr;
}

// `find` takes the ranks that are found, and gives a Result<Hint>.
template <typename Find>
Result<make24_hint> hint_of(const int* found, size_t found_count, int notation, const Find& find) {
  if (found == nullptr && found_count > 0) return missing("found");
  const auto style = notation_of(notation);
  if (!style) return style.error();
  const Result<Hint> next = find(std::span(found, found_count));
  if (!next) return next.error();
  const std::optional<Step>& step = next->step;
  return make24_hint{*next, step ? step_of(*step, *style) : make24_step{}};
}

Result<Round> round_of(const make24_table* table, const Result<Hand>& hand, int target) {
  if (table == nullptr) return missing("table");
  if (!hand) return hand.error();
  return Round::start(table->game, *hand, target);
}

const make24_round::Slot* slot_of(const make24_round* round, size_t slot) {
  return slot < make24_round_slot_count(round) ? &round->slots[slot] : nullptr;
}

}  // namespace

make24_status make24_find_hint(const make24_table* table, const char* values, int target, int notation,
                               make24_hint** hint, make24_error** error) {
  return make24_find_new_hint(table, values, target, nullptr, 0, notation, hint, error);
}

make24_status make24_find_new_hint(const make24_table* table, const char* values, int target,
                                   const int* found, size_t found_count, int notation, make24_hint** hint,
                                   make24_error** error) {
  return produce(hint, error, [&]() -> Result<make24_hint> {
    if (table == nullptr) return missing("table");
    if (values == nullptr) return missing("values");
    const auto remaining = parse_values(values, table->game.rules());
    if (!remaining) return remaining.error();
    return hint_of(found, found_count, notation, [&](std::span<const int> ranks) {
      return make24::hint(table->game, *remaining, target, ranks);
    });
  });
}

void make24_hint_free(make24_hint* hint) { delete hint; }

int make24_hint_solvable(const make24_hint* hint) { return hint != nullptr && hint->hint.solvable ? 1 : 0; }

const make24_step* make24_hint_step(const make24_hint* hint) {
  return hint != nullptr && hint->hint.step ? &hint->step : nullptr;
}

int make24_hint_left_index(const make24_hint* hint) {
  return make24_hint_step(hint) != nullptr ? static_cast<int>(hint->hint.left_index) : MAKE24_UNKNOWN;
}

int make24_hint_right_index(const make24_hint* hint) {
  return make24_hint_step(hint) != nullptr ? static_cast<int>(hint->hint.right_index) : MAKE24_UNKNOWN;
}

make24_status make24_list_steps(const char* solution, int notation, make24_steps** steps,
                                make24_error** error) {
  return produce(steps, error, [&]() -> Result<make24_steps> {
    if (solution == nullptr) return missing("solution");
    const auto style = notation_of(notation);
    if (!style) return style.error();
    const auto found = make24::steps(solution);
    if (!found) return found.error();
    make24_steps list;
    for (const Step& step : *found) list.steps.push_back(step_of(step, *style));
    return list;
  });
}

void make24_steps_free(make24_steps* steps) { delete steps; }

size_t make24_steps_count(const make24_steps* steps) { return steps != nullptr ? steps->steps.size() : 0; }

const make24_step* make24_steps_at(const make24_steps* steps, size_t index) {
  return index < make24_steps_count(steps) ? &steps->steps[index] : nullptr;
}

const char* make24_step_text(const make24_step* step) { return text_of(step, &make24_step::text); }
const char* make24_step_equation(const make24_step* step) { return text_of(step, &make24_step::equation); }
const char* make24_step_left(const make24_step* step) { return text_of(step, &make24_step::left); }
const char* make24_step_operator(const make24_step* step) { return text_of(step, &make24_step::sign); }
const char* make24_step_right(const make24_step* step) { return text_of(step, &make24_step::right); }
const char* make24_step_result(const make24_step* step) { return text_of(step, &make24_step::result); }

make24_status make24_reprint(const char* solution, int notation, char** text, make24_error** error) {
  return produce(text, error, [&]() -> Result<std::string> {
    if (solution == nullptr) return missing("solution");
    const auto style = notation_of(notation);
    if (!style) return style.error();
    return reprint(solution, *style);
  });
}

make24_status make24_round_new(const make24_table* table, const int* cards, size_t count, int target,
                               make24_round** round, make24_error** error) {
  return produce_for(table, cards, count, round, error,
                     [&](const Game& game, const Hand& hand) { return Round::start(game, hand, target); });
}

make24_status make24_round_new_in_order(const make24_table* table, const int* cards, size_t count, int target,
                                        make24_round** round, make24_error** error) {
  return produce(round, error, [&] {
    return round_of(table, cards != nullptr ? Hand::in_order({cards, count}) : missing("cards"), target);
  });
}

make24_status make24_round_from_puzzle(const make24_table* table, const make24_puzzle* puzzle,
                                       make24_round** round, make24_error** error) {
  return produce(round, error, [&] {
    return puzzle != nullptr ? round_of(table, puzzle->puzzle.cards(), puzzle->puzzle.target)
                             : missing("puzzle");
  });
}

void make24_round_free(make24_round* round) { delete round; }

make24_status make24_round_move(make24_round* round, size_t left, const char* sign, size_t right,
                                const char* language, int notation, make24_steps** steps,
                                make24_error** error) {
  if (steps != nullptr) *steps = nullptr;
  return guard(error, [&]() -> Status {
    if (round == nullptr) return missing("round");
    const auto op = operator_of(sign);
    if (!op) return op.error();
    const auto tongue = language_of(language);
    if (!tongue) return tongue.error();
    const auto style = notation_of(notation);
    if (!style) return style.error();
    const Result<Step> step = round->round.merge(left, *op, right, *tongue);
    if (!step) return step.error();
    round->write_texts();
    if (steps != nullptr) *steps = new make24_steps{{step_of(*step, *style)}};
    return Done{};
  });
}

make24_status make24_round_play_as(make24_round* round, size_t slot, int reading, make24_error** error) {
  return guard(error, [&]() -> Status {
    if (round == nullptr) return missing("round");
    Status status = round->round.play_as(slot, reading);
    if (status) round->write_texts();
    return status;
  });
}

int make24_round_undo(make24_round* round) {
  if (round == nullptr || !round->round.undo()) return 0;
  guard(nullptr, [&]() -> Status {
    round->write_texts();
    return Done{};
  });
  return 1;
}

size_t make24_round_moves(const make24_round* round) { return round != nullptr ? round->round.moves() : 0; }
size_t make24_round_slot_count(const make24_round* round) {
  return round != nullptr ? round->slots.size() : 0;
}

const char* make24_round_value(const make24_round* round, size_t slot) {
  const auto* const held = slot_of(round, slot);
  return held != nullptr ? text_or_null(held->value) : nullptr;
}

const char* make24_round_readings(const make24_round* round, size_t slot) {
  const auto* const held = slot_of(round, slot);
  return held != nullptr ? text_or_null(held->readings) : nullptr;
}

const char* make24_round_expression(const make24_round* round, size_t slot, int notation) {
  const auto* const held = slot_of(round, slot);
  const auto index = static_cast<std::size_t>(notation);
  return held != nullptr && index < held->expressions.size() ? text_or_null(held->expressions[index])
                                                             : nullptr;
}

const char* make24_round_solution(const make24_round* round) {
  return round != nullptr ? text_or_null(round->solution) : nullptr;
}

make24_status make24_round_hint(const make24_round* round, const int* found, size_t found_count, int notation,
                                make24_hint** hint, make24_error** error) {
  return produce(hint, error, [&]() -> Result<make24_hint> {
    if (round == nullptr) return missing("round");
    return hint_of(found, found_count, notation,
                   [&](std::span<const int> ranks) { return round->round.hint(ranks); });
  });
}

make24_status make24_round_nearest(const make24_round* round, make24_nearest** nearest,
                                   make24_error** error) {
  return produce(nearest, error,
                 [&] { return round != nullptr ? round->round.nearest() : missing("round"); });
}
