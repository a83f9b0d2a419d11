#include "make24/round.hpp"

#include <algorithm>

#include "play/expression/judge.hpp"
#include "play/expression/print.hpp"
#include "play/expression/search.hpp"
#include "play/game/position.hpp"
#include "table/base/errors.hpp"
#include "table/base/messages.hpp"

namespace make24 {

struct Round::State {
  Game game;
  Hand hand;
  int target;
  std::vector<Position> history;  // the last is the present one

  const Position& position() const { return history.back(); }

  const Piece* filled(std::size_t slot) const {
    return slot < position().size() && !position()[slot].empty() ? &position()[slot] : nullptr;
  }

  // Why the slots cannot take part in a step with this operator, if they cannot.
  std::optional<std::string> slot_problem(std::size_t left, Operator op, std::size_t right,
                                          Language language) const {
    if (filled(left) == nullptr || filled(right) == nullptr) return say(messages::kEmptySlot, language);
    if (is_unary(op) != (left == right))
      return say(is_unary(op) ? messages::kOneSlot : messages::kSameSlot, language, {to_string(op)});
    const Rules& rules = game.rules();
    // A step that leaves behind the result so far could never be taken up again.
    if (rules.left_to_right && rules.use == Use::all && op != Operator::join && !position()[left].worked() &&
        std::any_of(position().begin(), position().end(), [](const Piece& piece) { return piece.worked(); }))
      return say(messages::kGoOnFromResult, language);
    if (is_unary(op) || play::may_merge(rules, position(), left, right)) return std::nullopt;
    return say(left > right ? messages::kKeepOrder : messages::kNotNeighbours, language);
  }

  // Why a move between the right slots has no result.
  std::string step_problem(const play::Move& move, Language language) const {
    Rules rules = game.rules();
    const Step& step = move.step;
    if (step.op != Operator::join) {
      // In the words of the verdict on the same expression, typed.
      rules.use = Use::any;
      Expression typed = after(rules, position(), move)[move.right].expression;
      return judge(typed, rules, hand, target, language).message;
    }
    if (!rules.join) return say(messages::kNoJoining, language);
    if (!position()[move.left].joinable || !position()[move.right].joinable)
      return say(messages::kJoinResult, language);
    return say(messages::kBadJoin, language, {to_string(step.left), to_string(step.right)});
  }
};

Round::Round(std::unique_ptr<State> state) : state_(std::move(state)) {}
Round::Round(Round&& other) noexcept = default;
Round& Round::operator=(Round&& other) noexcept = default;
Round::~Round() = default;

Result<Round> Round::start(const Game& game, const Hand& hand, int target) {
  if (const Status status = game.admit(hand, target); !status) return status.error();
  return Round(std::make_unique<State>(
      State{game, arrange(game.rules(), hand), target, {as_cards(game.rules(), hand)}}));
}

std::size_t Round::slot_count() const { return state_->position().size(); }

std::optional<Fraction> Round::value(std::size_t slot) const {
  const Piece* const held = state_->filled(slot);
  return held != nullptr ? std::optional(held->value()) : std::nullopt;
}

std::string Round::expression(std::size_t slot, Notation notation) const {
  const Piece* const held = state_->filled(slot);
  return held != nullptr ? to_string(held->expression, state_->game.rules(), notation) : std::string();
}

std::vector<Fraction> Round::readings(std::size_t slot) const {
  const Piece* const held = state_->filled(slot);
  return held != nullptr ? held->readings : std::vector<Fraction>();
}

Result<Step> Round::merge(std::size_t left, Operator op, std::size_t right, Language language) {
  if (const auto problem = state_->slot_problem(left, op, right, language)) return outside_rules(*problem);
  const Rules& rules = state_->game.rules();
  const Position& position = state_->position();
  play::Move move{left, right, {position[left].value(), op, is_unary(op) ? 0 : position[right].value(), 0}};
  if (!work_out(rules, position, move)) return outside_rules(state_->step_problem(move, language));
  // A step that changes nothing, such as 1!, is allowed but not written, so tapping cannot nest it without
  // end.
  if (!is_unary(op) || move.step.result != move.step.left)
    state_->history.push_back(after(rules, position, move));
  return move.step;
}

Result<Step> Round::apply(Operator op, std::size_t slot, Language language) {
  return merge(slot, op, slot, language);
}

Status Round::play_as(std::size_t slot, Fraction reading) {
  const std::vector<Fraction> allowed = readings(slot);
  if (std::find(allowed.begin(), allowed.end(), reading) == allowed.end())
    return outside_rules("slot " + std::to_string(slot) + " cannot be played as " + to_string(reading));
  Piece& held = state_->history.back()[slot];
  held.expression = held.played_as(reading);
  return Done{};
}

Result<Step> Round::follow(const Hint& hint) {
  if (!hint.step) return bad_input("the hint has no step");
  const Step& step = *hint.step;
  Status status = play_as(hint.left_index, step.left);
  if (status && !is_unary(step.op)) status = play_as(hint.right_index, step.right);
  if (!status) return status.error();
  return merge(hint.left_index, step.op, hint.right_index);
}

std::size_t Round::moves() const { return state_->history.size() - 1; }

bool Round::undo() {
  if (moves() == 0) return false;
  state_->history.pop_back();
  return true;
}

bool Round::won() const { return !solution().empty(); }

Result<bool> Round::stuck() const {
  const Result<bool> open = search::can_reach(state_->game.rules(), state_->position(), state_->target);
  if (!open) return open.error();
  return !*open;
}

Result<std::optional<Nearest>> Round::nearest() const {
  return search::nearest(state_->game.rules(), state_->position(), state_->target);
}

std::string Round::solution(Notation notation) const {
  const std::optional<Expression> won =
      play::winner(state_->game.rules(), state_->position(), state_->target);
  return won ? to_string(*won, state_->game.rules(), notation) : std::string();
}

Result<Hint> Round::hint(std::span<const int> found) const {
  return play::ranked_hint(state_->game, state_->hand, state_->target, state_->position(), found);
}

}  // namespace make24
