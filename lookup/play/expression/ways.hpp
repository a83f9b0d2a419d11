// Every value that each group of one hand's cards can make, with the easiest way to it.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "play/cost/cost.hpp"
#include "play/expression/piece.hpp"

namespace make24::search {

// A bit for each piece in it.
using Group = unsigned;

// A set of them, with a bit for each. Where the rules do not limit brackets, there is only the default.
using Bracketings = unsigned;
constexpr Bracketings bit_of(Bracketing one) { return 1U << (3 * one.pairs + static_cast<int>(one.last)); }
constexpr Bracketing first_in(Bracketings set) {
  const int place = std::countr_zero(set);
  return {static_cast<Chain>(place % 3), static_cast<std::uint8_t>(place / 3)};
}

inline constexpr int kNoWay = -1;

// A value and the last step that makes it.
struct Way {
  Fraction value;
  Cost effort = 0;    // of all its steps
  int left = kNoWay;  // the ways to its operands; a piece has none
  int right = kNoWay;
  std::uint16_t group = 0;
  Operator op = Operator::add;
  std::uint8_t cards = 0;  // as far as the cost tells them apart: a piece that holds a step counts as two
  Bracketing bracketing{};
};

// A group's values are worked out when they are first asked for. Ways are named by their index.
class Ways {
 public:
  struct Range {
    int begin = 0;
    int end = 0;
  };

  // Both must outlive it. It takes steps with those of the rules' operators that are in the mask. Unless it
  // is `rated`, every effort is 0.
  Ways(const Rules& rules, const Position& position, unsigned operators, bool rated);

  int piece_count() const { return static_cast<int>(pieces_.size()); }
  // Appends the way's expression, and gives the index of its last term.
  int write(const Way& way, Expression& out) const;

  const Way& operator[](int index) const { return ways_[static_cast<std::size_t>(index)]; }
  void keep_easier(int& best, int way) const {
    if (way != kNoWay && (best == kNoWay || (*this)[way].effort < (*this)[best].effort)) best = way;
  }
  // Stores a way that belongs to no group's list.
  int keep(const Way& way);

  // One way to each value that the whole group can make, and to each bracketing of that value.
  Range of(Group group);
  // The easiest with one of these bracketings.
  int find(Group group, Fraction value, Bracketings wanted);
  bool is_built(Group group) const { return groups_[group].built; }
  // The group as one number: a piece's readings, or those of several written side by side.
  Range numbers(Group group);

  // Whether the group can make a value that does not fit in 64 bits.
  bool overflows(Group group) const { return groups_[group].overflows; }
  // Whether a smaller group in it can, so that its own list may lack a value.
  bool may_lack_values(Group group) const { return groups_[group].may_lack_values; }
  // Whether there were too many values to hold, with those still to come, or too many steps to try. Every
  // list may then be short.
  bool is_exhausted(std::size_t coming = 0) const {
    return ways_.size() + coming >= kMostWays || work_ >= kMostWork;
  }

  // Working out an inverse takes as long as two steps.
  void count_inverse() { work_ += 2; }

  const std::vector<Operator>& unary_operators() const { return unary_; }

  // Takes one step, if the rules allow it and it changes something. `right` is kNoWay for a unary operator,
  // and `last` says that it ends a solution.
  bool step(Operator op, int left, int right, Way& made, bool last = false);

  // Calls visit(op, left, right) for each way to end the group with a binary step between two smaller groups.
  template <typename Visit>
  void each_split(Group group, const Visit& visit) const {
    for (Group left = (group - 1) & group; left != 0; left = (left - 1) & group) {
      const Group right = group ^ left;
      const bool in_order = left < (right & (0 - right));
      if (rules_.order == Order::fixed && !in_order) continue;
      // Where the order makes no difference, the larger part comes first: it needs fewer brackets.
      const int excess = std::popcount(left) - std::popcount(right);
      const bool mirrored = rules_.order == Order::any && !rules_.left_to_right &&
                            (excess < 0 || (excess == 0 && left > right));
      for (const Operator op : binary_)
        if (!mirrored || !commutes(op)) visit(op, left, right);
    }
  }

  // Calls visit(way) for each number and each last binary step of the group. Values repeat.
  template <typename Visit>
  void each_ending(Group group, const Visit& visit) {
    const Range plain = numbers(group);
    for (int index = plain.begin; index < plain.end && !is_exhausted(); ++index) visit(Way((*this)[index]));
    each_split(group, [&](Operator op, Group left, Group right) {
      const Range lefts = of(left);
      const Range rights = of(right);
      Way made;
      for (int a = lefts.begin; a < lefts.end && !is_exhausted(); ++a)
        for (int b = rights.begin; b < rights.end; ++b)
          if (step(op, a, b, made)) visit(made);
    });
  }

 private:
  static constexpr std::size_t kMostWays = 4'000'000;
  static constexpr std::int64_t kMostWork = 40'000'000;

  struct Lists {
    Range values;
    Range numbers;
    // A hash table of the values, with their bracketings. It makes no allocation for each of its thousands of
    // entries, as std::unordered_map would.
    std::vector<int> places;
    bool built = false;
    bool numbered = false;
    bool overflows = false;
    bool may_lack_values = false;
  };

  const Piece& first_of(Group group) const {
    return *pieces_[static_cast<std::size_t>(std::countr_zero(group))];
  }
  int count() const { return static_cast<int>(ways_.size()); }
  bool is_surely_banned(Operator op, Fraction left, Fraction right) const;
  int& place_of(Group group, Fraction value, Bracketing bracketing);
  void note_overflow(Group group);
  void offer(const Way& way);

  const Rules& rules_;
  std::vector<const Piece*> pieces_;
  bool rated_;
  bool joins_;
  std::vector<Operator> unary_;
  std::vector<Operator> binary_;
  std::vector<Lists> groups_;
  std::vector<Way> ways_;
  std::int64_t work_ = 0;
};

}  // namespace make24::search
