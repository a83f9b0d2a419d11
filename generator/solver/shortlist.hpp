#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "rating/rating.hpp"

namespace make24 {

// Keeps the least reluctant of the items that share a key; between equals, the one with the lowest index.
// Whether a key is new cannot be predicted, so `offer` does not branch on it.
class Shortlist {
 public:
  class Choice {
   public:
    Choice() = default;
    Choice(Cost reluctance, std::uint32_t item) : packed_(reluctance * (std::int64_t{1} << 32) + item) {}

    Cost reluctance() const { return static_cast<Cost>(packed_ >> 32); }
    std::uint32_t item() const { return static_cast<std::uint32_t>(packed_); }
    friend bool operator<(Choice a, Choice b) { return a.packed_ < b.packed_; }

   private:
    std::int64_t packed_ = std::numeric_limits<std::int64_t>::max();
  };

  void clear(std::size_t most_offers) {
    mask_ = std::bit_ceil(4 * most_offers) - 1;
    if (slots_.size() <= mask_) slots_.resize(mask_ + 1);
    if (choices_.size() < most_offers) choices_.resize(most_offers);
    std::fill_n(choices_.begin(), next_ - base_, Choice());
    base_ = next_;
  }

  void offer(std::uint64_t key, Cost reluctance, std::uint32_t item) {
    std::size_t place = key & mask_;
    while (((slots_[place].key ^ key) & in_use(slots_[place])) != 0) place = (place + 1) & mask_;
    Slot& slot = slots_[place];
    const std::uint64_t used = in_use(slot);
    const std::uint64_t serial = (slot.serial & used) | (next_ & ~used);
    next_ += used + 1;
    slot = {key, serial};
    Choice& choice = choices_[serial - base_];
    choice = std::min(choice, Choice(reluctance, item));
  }

  // In the order that their keys first came.
  std::span<Choice> choices() { return std::span(choices_).first(next_ - base_); }

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint64_t serial = 0;  // below `base_` if it is left from before `clear`
  };

  // All ones or all zeros.
  std::uint64_t in_use(const Slot& slot) const { return -static_cast<std::uint64_t>(slot.serial >= base_); }

  std::vector<Slot> slots_;
  std::vector<Choice> choices_;
  std::size_t mask_ = 0;
  std::uint64_t base_ = 1;
  std::uint64_t next_ = 1;
};

}  // namespace make24
