// Seeded drawing without replacement. The specification in data/ gives every step, so none can change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace make24 {

// SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t state) : state_(state) {}
  static Random from_text(std::string_view text);

  std::uint64_t next();
  // Uniform from 0 up to, but not including, a positive bound.
  std::uint64_t below(std::uint64_t bound);

  // A generator of its own for each number. This one does not advance.
  Random fork(std::uint64_t number) const;
  // Where a number below `count` goes in a shuffle of all those numbers. This one does not advance.
  std::uint64_t shuffled(std::uint64_t number, std::uint64_t count) const;

 private:
  std::uint64_t state_;
};

// Holds a ticket for each pair of a hand and a target, in two bits. They are numbered by hand and then
// target, and each is as likely as its hand's weight.
class TicketBag {
 public:
  // The weights are positive, and their sum fits in 64 bits.
  TicketBag(std::vector<std::uint64_t> weights, std::size_t targets);

  // Takes a ticket out. When none is left, all but the discarded ones go back first. Empty if all are
  // discarded. A ticket that does not `stand` stays in, and another is drawn.
  std::optional<std::size_t> draw(Random& random, const std::function<bool(std::size_t)>& stands = {});
  // Takes a ticket out for good, whether it has been drawn or not.
  void discard(std::size_t ticket);

 private:
  void take(std::size_t ticket);
  void refill();
  void add_weight(std::size_t hand, std::uint64_t weight);
  std::size_t hand_at(std::uint64_t offset) const;

  std::vector<std::uint64_t> weights_;
  std::size_t targets_;
  std::vector<bool> out_;
  std::vector<bool> discarded_;
  std::vector<std::size_t> left_;    // each hand's tickets in the bag
  std::vector<std::size_t> kept_;    // each hand's tickets that are not discarded
  std::vector<std::uint64_t> sums_;  // a Fenwick tree of the weights of the hands that have a ticket left
  std::uint64_t total_ = 0;
};

}  // namespace make24
