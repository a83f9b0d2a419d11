#include "play/game/fitting.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "play/expression/print.hpp"

namespace make24::play {
namespace {

// The solution is cut into parts: what the player has worked out, and plain numbers. Each part's text is then
// spelt with the text of one slot, or of several joined cards.
class Fitting {
 public:
  Fitting(const Rules& rules, const Position& position, const Expression& solution)
      : rules_(rules), position_(position), solution_(solution), used_(position.size()) {
    for (const Slot& slot : position)
      if (slot.expression.terms.size() > 1) worked_.push_back(to_string(slot.expression));
    cut(solution.root());
  }

  std::optional<search::Route> route() {
    if (!spell(0, 0)) return std::nullopt;
    search::Route route;
    write(solution_.root(), route);
    return route;
  }

 private:
  struct Part {
    int term;
    std::string text;
  };
  struct Choice {
    int term;
    std::size_t slot;
    Fraction reading;
  };

  void cut(int index) {
    const Term& term = solution_[index];
    if (term.kind == Term::Kind::number) return parts_.push_back({index, to_string(term.value)});
    if (!worked_.empty()) {
      Expression part;
      search::append_written(solution_, index, part);
      if (const auto same = std::find(worked_.begin(), worked_.end(), to_string(part));
          same != worked_.end()) {
        parts_.push_back({index, *same});
        worked_.erase(same);
        return;
      }
    }
    cut(term.left);
    if (term.kind == Term::Kind::step) cut(term.right);
  }

  // From a place in a part's text to the end of the last part.
  bool spell(std::size_t part, std::size_t done) {
    if (part == parts_.size())
      return rules_.use == Use::any || choices_.size() == pieces_of(position_).size();
    const std::string_view rest = std::string_view(parts_[part].text).substr(done);
    if (rest.empty()) return spell(part + 1, 0);
    const bool number = solution_[parts_[part].term].kind == Term::Kind::number;
    const std::size_t first = rules_.order == Order::fixed && !choices_.empty() ? choices_.back().slot : 0;
    for (std::size_t index = first; index < position_.size(); ++index) {
      const Slot& slot = position_[index];
      if (used_[index] != 0) continue;
      for (const Fraction reading : slot.piece.readings) {
        const std::string text =
            slot.expression.terms.size() > 1 ? to_string(slot.expression) : to_string(reading);
        const bool joins = rules_.join && number && slot.piece.joinable && !reading.is_negative();
        if (joins ? !rest.starts_with(text) : done > 0 || rest != text) continue;
        used_[index] = 1;
        choices_.push_back({parts_[part].term, index, reading});
        if (spell(part, done + text.size())) return true;
        choices_.pop_back();
        used_[index] = 0;
      }
    }
    return false;
  }

  int write(int index, search::Route& route) const {
    Expression& out = route.expression;
    int written = -1;
    for (const Choice& choice : choices_) {
      if (choice.term != index) continue;
      route.pieces.push_back(choice.slot);
      const int next = out.number(choice.reading);
      written = written < 0 ? next
                            : out.step(Operator::join, written, next,
                                       apply(Operator::join, out[written].value, choice.reading).value);
    }
    if (written >= 0) return written;
    const Term& term = solution_[index];
    const int left = write(term.left, route);
    if (term.kind == Term::Kind::step) return out.step(term.op, left, write(term.right, route), term.value);
    return out.unary(term.op, left, term.value);
  }

  const Rules& rules_;
  const Position& position_;
  const Expression& solution_;
  std::vector<std::string> worked_;  // the texts of the player's results that are not yet found
  std::vector<Part> parts_;
  std::vector<Choice> choices_;
  std::vector<char> used_;
};

}  // namespace

std::optional<search::Route> remainder(const Rules& rules, const Position& position,
                                       const Expression& solution) {
  return Fitting(rules, position, solution).route();
}

}  // namespace make24::play
