// What the functions of the C interface share: their handles, and the boundary that no exception crosses.
#pragma once

#include <new>
#include <string>
#include <vector>

#include "make24/make24.h"
#include "make24/make24.hpp"

struct make24_error {
  std::string message;
};

struct make24_table {
  make24::Table table;
  std::vector<make24::RuleText> rules;
};

namespace make24::c {

static_assert(MAKE24_BAD_INPUT == static_cast<int>(ErrorCode::bad_input) &&
              MAKE24_OUTSIDE_RULES == static_cast<int>(ErrorCode::outside_rules) &&
              MAKE24_UNREADABLE_TABLE == static_cast<int>(ErrorCode::unreadable_table) &&
              MAKE24_EMPTY_POOL == static_cast<int>(ErrorCode::empty_pool) &&
              MAKE24_TOO_LARGE == static_cast<int>(ErrorCode::too_large) && MAKE24_MAX_CARDS == kMaxCards);

// Runs work that returns a Status, and reports it the C way.
template <typename Work>
make24_status guard(make24_error** error, const Work& work) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    const Status status = work();
    if (status) return MAKE24_OK;
    if (error != nullptr) *error = new make24_error{status.error().message};
    return static_cast<make24_status>(status.error().code);
  } catch (const std::bad_alloc&) {
    return MAKE24_OUT_OF_MEMORY;
  } catch (...) {
    return MAKE24_INTERNAL_ERROR;
  }
}

Error missing(const char* argument);

// The same for work that makes a handle, and returns it as a Result.
template <typename Handle, typename Work>
make24_status produce(Handle** out, make24_error** error, const Work& work) noexcept {
  return guard(error, [&]() -> Status {
    if (out == nullptr) return missing("the place for the result");
    *out = nullptr;
    const Result<Handle*> made = work();
    if (!made) return made.error();
    *out = *made;
    return Done{};
  });
}

Result<make24_table*> handle_of(const Result<Table>& table);
Result<make24_puzzle*> handle_of(Result<Puzzle> puzzle, const Rules& rules);
Result<Hand> hand_of(const int* cards, size_t count);

}  // namespace make24::c
