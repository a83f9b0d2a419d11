#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/general/forest.hpp"

namespace make24 {

struct Candidate {
  std::uint64_t key;
  Cost effort;
  Tree tree;
  // These are for a whole solution.
  int cards = 0;
  std::uint32_t place = 0;  // among the puzzle's candidates, which settles a tie in rank
};

// Of the candidates that share a key, keeps the first one of least effort.
class Shortlist {
 public:
  void start(std::size_t offers) {
    items.clear();
    // Clearing visits every bucket, and one list may be far longer than the next.
    places_ = &by_size_[std::bit_width(offers)];
    places_->clear();
  }

  void offer(const Candidate& item) {
    const auto [place, is_new] = places_->try_emplace(item.key, items.size());
    if (is_new) {
      items.push_back(item);
    } else if (item.effort < items[place->second].effort) {
      items[place->second] = item;
    }
  }

  std::vector<Candidate> items;  // in the order that their keys first came

 private:
  using Places = tsl::robin_map<std::uint64_t, std::size_t>;
  std::array<Places, 64> by_size_;
  Places* places_ = nullptr;
};

}  // namespace make24
