// Logarithms and powers of two in fixed point, from tables that the compiler builds with integers alone.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "play/cost/cost.hpp"

namespace make24 {

inline constexpr int kMantissaBits = 10;
inline constexpr int kChanceBits = 30;

// log2(1 + i / 2^kMantissaBits). Squaring a number doubles its logarithm, which brings out the next binary
// digit.
inline constexpr auto kMantissaLogs = [] {
  std::array<std::int16_t, 1U << kMantissaBits> logs{};
  for (std::size_t i = 0; i < logs.size(); ++i) {
    std::uint64_t x = (logs.size() + i) << (kChanceBits - kMantissaBits);
    int twice = 0;
    for (int digit = kCostUnit; digit > 0; digit /= 2) {
      x = x * x >> kChanceBits;
      if (x >> (kChanceBits + 1) != 0) {
        x /= 2;
        twice += digit;
      }
    }
    logs[i] = static_cast<std::int16_t>((twice + 1) / 2);
  }
  return logs;
}();

// 2^(-i / kCostUnit), with kChanceBits binary places.
inline constexpr auto kChances = [] {
  constexpr std::uint64_t kRatio = 1'070'838'486;  // 2^(-1/256)
  std::array<std::uint32_t, kCostUnit> chances{1U << kChanceBits};
  for (std::size_t i = 1; i < chances.size(); ++i) {
    chances[i] = static_cast<std::uint32_t>(chances[i - 1] * kRatio >> kChanceBits);
  }
  return chances;
}();

// log2(x), for x > 0.
constexpr Cost log2_cost(std::uint64_t x) {
  const int zeros = std::countl_zero(x);
  return (63 - zeros) * kCostUnit +
         kMantissaLogs[(x << zeros >> (63 - kMantissaBits)) - kMantissaLogs.size()];
}

// 2^-cost with kChanceBits binary places, for cost >= 0.
constexpr std::uint64_t chance(Cost cost) {
  const auto bits = static_cast<std::uint32_t>(cost) / kCostUnit;
  return bits > kChanceBits ? 0 : kChances[static_cast<std::uint32_t>(cost) % kCostUnit] >> bits;
}

}  // namespace make24
