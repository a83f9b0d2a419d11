// The targets of some rules, numbered from 0 in ascending order.
#pragma once

#include <cstddef>
#include <vector>

#include "make24/rules.hpp"

namespace make24 {

std::vector<int> list_targets(const Rules& rules);

// The same without memory for each.
class TargetList {
 public:
  TargetList() = default;
  explicit TargetList(const Rules& rules);

  std::size_t size() const { return size_; }
  int operator[](std::size_t number) const;
  // The target must be in the list.
  std::size_t number_of(int target) const;

 private:
  // Of each range.
  std::vector<int> first_targets_;
  std::vector<std::size_t> first_numbers_;
  std::size_t size_ = 0;
};

}  // namespace make24
