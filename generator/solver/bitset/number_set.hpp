// A set of small whole numbers.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace make24 {

class NumberSet {
 public:
  // Empties the set, which can then hold at least 0 to `largest`.
  void reset(std::uint64_t largest) { words_.assign(largest / 64 + 1, 0); }
  // One past the largest number that it can hold.
  std::uint64_t capacity() const { return words_.size() * 64; }

  bool has(std::uint64_t number) const {
    return number < capacity() && (words_[number / 64] >> number % 64 & 1) != 0;
  }
  // Ignores a number that it cannot hold.
  void add(std::uint64_t number) {
    if (number < capacity()) words_[number / 64] |= std::uint64_t{1} << number % 64;
  }

  // Adds x + amount for each x of the other set.
  void add_raised(const NumberSet& other, std::uint64_t amount) {
    const std::size_t skip = amount / 64;
    if (skip >= words_.size()) return;
    const std::uint64_t* from = other.words_.data();
    std::uint64_t* to = words_.data() + skip;
    const std::size_t count = std::min(words_.size() - skip, other.words_.size());
    const unsigned shift = amount % 64;
    to[0] |= from[0] << shift;
    for (std::size_t i = 1; i < count; ++i) to[i] |= from[i] << shift | from[i - 1] >> 1 >> (63 - shift);
    if (skip + count < words_.size()) to[count] |= from[count - 1] >> 1 >> (63 - shift);
  }

  // Adds x - amount for each x of the other set that is not below it.
  void add_lowered(const NumberSet& other, std::uint64_t amount) {
    const std::size_t skip = amount / 64;
    if (skip >= other.words_.size()) return;
    const std::uint64_t* from = other.words_.data() + skip;
    std::uint64_t* to = words_.data();
    const std::size_t count = std::min(words_.size(), other.words_.size() - skip - 1);
    const unsigned shift = amount % 64;
    for (std::size_t i = 0; i < count; ++i) to[i] |= from[i] >> shift | from[i + 1] << 1 << (63 - shift);
    if (count < words_.size()) to[count] |= from[count] >> shift;
  }

  // In ascending order.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) visit_word(word, words_[word], visit);
  }

  // Visits and removes the numbers that the other set, which has the same capacity, holds too.
  template <typename Visit>
  void take_out(const NumberSet& other, Visit visit) {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      visit_word(word, words_[word] & other.words_[word], visit);
      words_[word] &= ~other.words_[word];
    }
  }

 private:
  template <typename Visit>
  static void visit_word(std::size_t word, std::uint64_t bits, Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(word * 64 + static_cast<std::uint64_t>(std::countr_zero(bits)));
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace make24
