// Seeded choices that are the same with every standard library.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace test {

// How many random cases to try. Under the sanitizers each takes ten times as long, and the first few reach
// the same code.
constexpr int rounds(int usual) {
#ifdef MAKE24_SANITIZED
  return usual / 5;
#else
  return usual;
#endif
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }
  int between(int least, int most) {
    return least + static_cast<int>(bits() % static_cast<std::uint64_t>(most - least + 1));
  }
  bool one_in(int chances) { return between(1, chances) == 1; }
  template <typename T>
  T among(const std::vector<T>& choices) {
    return choices[bits() % choices.size()];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace test
