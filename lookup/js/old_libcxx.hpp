// What core/fraction.cpp uses and Emscripten 3.1.6's standard library lacks.
#pragma once

#include <compare>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 14000
namespace std {
constexpr bool is_neq(partial_ordering order) noexcept { return order != 0; }
}  // namespace std
#endif
