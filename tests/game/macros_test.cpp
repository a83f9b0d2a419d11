// The public headers, after the macros of Xlib and Unreal.
#include "support/catch.hpp"

// NOLINTBEGIN(readability-identifier-naming): these are their names.
#define Status int
#define check(condition) REQUIRE(condition)
// NOLINTEND(readability-identifier-naming)

#include "make24/make24.h"
#include "make24/make24.hpp"

TEST_CASE("the headers leave other libraries' macros as they were") {
  const make24::Game game(*make24::builtin_table());
  const auto verdict = (make24::check)(game, *make24::Hand::of({1, 2, 3, 4}), 24, "1*2*3*4");
  const Status rank = verdict->rank.value_or(0);
  check(rank > 0);
}
