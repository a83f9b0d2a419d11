// The generator reports errors by exception; only lookup/ must not.
#pragma once

#include <stdexcept>
#include <utility>

#include "make24/result.hpp"

namespace make24 {

// Its message is one sentence for the user, naming the cause.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <typename T>
T or_throw(Result<T> result) {
  if (!result) throw Failure(result.error().message);
  return *std::move(result);
}

}  // namespace make24
