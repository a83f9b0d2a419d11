// What the functions of the C interface share: their handles, and the boundary that no exception crosses.
#pragma once

#include <new>
#include <optional>
#include <string>
#include <vector>

#include "make24/make24.h"
#include "make24/make24.hpp"

struct make24_error {
  std::string message;
};

struct make24_table {
  make24::Game game;
  std::vector<make24::RuleText> rules = describe(game.rules());
};

struct make24_nearest {
  std::optional<make24::Nearest> found;
  std::string value = found ? to_string(found->value) : "";
  std::string distance = found ? to_string(found->distance) : "";
};

struct make24_puzzle {
  make24::Puzzle puzzle;
  std::string deals;
  std::string needed_operators;
  std::vector<make24::DealtCard> fall{};  // only a dealer fills it
};

namespace make24::c {

static_assert(MAKE24_BAD_INPUT == static_cast<int>(ErrorCode::bad_input) &&
              MAKE24_OUTSIDE_RULES == static_cast<int>(ErrorCode::outside_rules) &&
              MAKE24_UNREADABLE_TABLE == static_cast<int>(ErrorCode::unreadable_table) &&
              MAKE24_EMPTY_POOL == static_cast<int>(ErrorCode::empty_pool) &&
              MAKE24_TOO_LARGE == static_cast<int>(ErrorCode::too_large) && MAKE24_MAX_CARDS == kMaxCards &&
              MAKE24_MAX_LIVE_CARDS == kMaxLiveCards);

// The status the C way, with its error in `*error`.
make24_status report(const Status& status, make24_error** error);

// Runs work that returns a Status, and reports it.
template <typename Work>
make24_status guard(make24_error** error, const Work& work) noexcept {
  if (error != nullptr) *error = nullptr;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    return report(work(), error);
  } catch (const std::bad_alloc&) {
    return MAKE24_OUT_OF_MEMORY;
  } catch (...) {
    return MAKE24_INTERNAL_ERROR;
  }
#else
  return report(work(), error);  // without exceptions, running out of memory ends the program
#endif
}

Error missing(const char* argument);

template <typename Handle, typename Contents>
void hand_over(Handle*& handle, Contents contents) {
  handle = new Handle{std::move(contents)};
}
// For make24_text_free.
void hand_over(char*& copy, const std::string& text);

// `guard` for work that returns the contents of a new handle, as a Result.
template <typename Handle, typename Work>
make24_status produce(Handle** out, make24_error** error, const Work& work) noexcept {
  return guard(error, [&]() -> Status {
    if (out == nullptr) return missing("the place for the result");
    *out = nullptr;
    auto made = work();
    if (!made) return made.error();
    hand_over(*out, std::move(*made));
    return Done{};
  });
}

Result<make24_puzzle> described(Result<Puzzle> puzzle, const Rules& rules);
Result<Language> language_of(const char* name);

// `produce` for work on a hand.
template <typename Handle, typename Work>
make24_status produce_for(const make24_table* table, const int* cards, size_t count, Handle** out,
                          make24_error** error, const Work& work) noexcept {
  return produce(out, error, [&]() -> decltype(work(table->game, Hand())) {
    if (table == nullptr) return missing("table");
    if (cards == nullptr && count > 0) return missing("cards");
    const Result<Hand> hand = arrange(table->game.rules(), {cards, count});
    if (!hand) return hand.error();
    return work(table->game, *hand);
  });
}

// With a space between each two.
template <typename Number>
std::string spaced(const std::vector<Number>& numbers) {
  std::string text;
  for (const Number& number : numbers)
    text.append(text.empty() ? "" : " ").append(to_string(Fraction(number)));
  return text;
}

// Null for an empty text.
inline const char* text_or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

}  // namespace make24::c
