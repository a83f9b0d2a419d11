// Short lists of a form's parts, and the order that settles ties between them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "play/expression/form.hpp"

namespace make24 {

// One for each card of a hand.
inline constexpr std::size_t kMostParts = kMaxLiveCards;

template <typename T, std::size_t Most = kMostParts>
class ShortList {
 public:
  ShortList() = default;
  // The items whose bits are set in `mask`.
  explicit ShortList(std::span<const T> items, unsigned mask = ~0U) {
    for (std::size_t i = 0; i < items.size(); ++i)
      if ((mask >> i & 1) != 0) push(items[i]);
  }

  void push(T item) { items_[size_++] = item; }
  std::size_t size() const { return size_; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  operator std::span<const T>() const { return {items_.data(), size_}; }

  template <typename Less>
  void sort(Less less) {
    for (T* item = begin(); item != end(); ++item)
      std::rotate(std::upper_bound(begin(), item, *item, less), item, item + 1);
  }

 private:
  std::array<T, Most> items_;
  std::size_t size_ = 0;
};

using Parts = ShortList<Part>;

// Inverse parts sort first, then they go by value, by kind and by their own parts. Unless `ordered`, each
// list is sorted before the two are compared.
bool sorts_before(Parts a, Parts b, bool ordered = false);

}  // namespace make24
