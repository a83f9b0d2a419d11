// Takes the place of builtin.cpp in a shared library or a program that is built without the table.
#include "make24/table.hpp"

namespace make24 {

Result<Table> builtin_table() {
  return Error{ErrorCode::unreadable_table,
               "this build of make24 has no built-in table: open one from a file", TableFault::inaccessible};
}

}  // namespace make24
