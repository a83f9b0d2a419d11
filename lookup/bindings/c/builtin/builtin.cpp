// Apart from the rest, so that only a program that calls this needs the built-in table.
#include "bindings/c/handles.hpp"

make24_status make24_open_builtin(make24_table** table, make24_error** error) {
  return make24::c::produce(table, error, make24::builtin_table);
}
