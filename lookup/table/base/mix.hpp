#pragma once

#include <cstdint>

namespace make24 {

// SplitMix64's increment: 2^64 over the golden ratio.
inline constexpr std::uint64_t kGamma = 0x9E3779B97F4A7C15;

// SplitMix64's finaliser: a bijection in which every input bit affects every output bit. Digests and seeded
// deals are defined by it, so it can never change.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

}  // namespace make24
