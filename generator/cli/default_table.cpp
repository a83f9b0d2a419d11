// The one part of the program that depends on whether the table is built in.
#include "cli/common_flags.hpp"
#include "support/failure.hpp"

namespace make24::cli {

Table default_table() {
#ifdef MAKE24_HAS_BUILTIN_TABLE
  return or_throw(builtin_table());
#else
  throw Failure("this build has no built-in table: name one with --db, after 'make24 generate'");
#endif
}

}  // namespace make24::cli
