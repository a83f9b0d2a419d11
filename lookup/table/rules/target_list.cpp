#include "table/rules/target_list.hpp"

#include <algorithm>

namespace make24 {
namespace {

// The index of the last element that is not above the value.
template <typename T>
std::size_t last_up_to(const std::vector<T>& ascending, T value) {
  return static_cast<std::size_t>(std::upper_bound(ascending.begin(), ascending.end(), value) -
                                  ascending.begin() - 1);
}

}  // namespace

std::vector<int> list_targets(const Rules& rules) {
  std::vector<int> targets;
  for (const TargetRange& range : rules.targets)
    for (int target = range.first; target <= range.last; ++target) targets.push_back(target);
  return targets;
}

TargetList::TargetList(const Rules& rules) {
  for (const TargetRange& range : rules.targets) {
    first_targets_.push_back(range.first);
    first_numbers_.push_back(size_);
    size_ += static_cast<std::size_t>(range.last - range.first) + 1;
  }
}

int TargetList::operator[](std::size_t number) const {
  const std::size_t range = last_up_to(first_numbers_, number);
  return first_targets_[range] + static_cast<int>(number - first_numbers_[range]);
}

std::size_t TargetList::number_of(int target) const {
  const std::size_t range = last_up_to(first_targets_, target);
  return first_numbers_[range] + static_cast<std::size_t>(target - first_targets_[range]);
}

}  // namespace make24
