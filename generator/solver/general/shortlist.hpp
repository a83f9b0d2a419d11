#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "rating/rating.hpp"

namespace make24 {

// Keeps the item of least effort among those that share a key; between equals, the one with the lowest index.
// Whether a key is new cannot be predicted, so an offer does not branch on it.
class Shortlist {
 public:
  class Choice {
   public:
    Choice() = default;
    Choice(Cost effort, std::uint32_t item) : packed_(effort * (std::int64_t{1} << 32) + item) {}

    Cost effort() const { return static_cast<Cost>(packed_ >> 32); }
    std::uint32_t item() const { return static_cast<std::uint32_t>(packed_); }
    // g++ would compile std::min to a branch.
    static Choice better(Choice a, Choice b) {
      a.packed_ = a.packed_ < b.packed_ ? a.packed_ : b.packed_;
      return a;
    }
    friend bool operator<(Choice a, Choice b) { return a.packed_ < b.packed_; }

   private:
    std::int64_t packed_ = 0;
  };

  // `list(offer)` calls `offer(key, effort)` at most `most_offers` times. The items are numbered from 0
  // as they come. The result is in the order that the keys first came, and lasts until the next call.
  template <typename List>
  std::span<Choice> choose(std::size_t most_offers, List list) {
    const std::size_t mask = std::bit_ceil(4 * most_offers) - 1;
    if (slots_.size() <= mask) {
      slots_.resize(mask + 1);
      choices_.resize(mask / 4 + 1);
    }
    // Copies, which can stay in registers.
    Slot* const slots = slots_.data();
    Choice* const choices = choices_.data();
    const std::uint64_t base = next_serial_;
    std::uint64_t kept = 0;
    std::uint32_t item = 0;
    // All ones or all zeros.
    const auto in_use = [&](const Slot& slot) { return -static_cast<std::uint64_t>(slot.serial >= base); };
    list([&](std::uint64_t key, Cost effort) {
      std::size_t place = key & mask;
      while (((slots[place].key ^ key) & in_use(slots[place])) != 0) place = (place + 1) & mask;
      const std::uint64_t used = in_use(slots[place]);
      const std::uint64_t index = ((slots[place].serial - base) & used) | (kept & ~used);
      slots[place] = {key, base + index};
      const Choice offered(effort, item++);
      choices[kept] = offered;
      choices[index] = Choice::better(choices[index], offered);
      kept += used + 1;
    });
    next_serial_ += kept;
    return {choices, static_cast<std::size_t>(kept)};
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint64_t serial = 0;  // of its choice; too low if it is left from an earlier call
  };

  std::vector<Slot> slots_;
  std::vector<Choice> choices_;
  std::uint64_t next_serial_ = 1;
};

}  // namespace make24
