// The C interface: opening a table. A program that calls none of this links no SQLite.
#include "bindings/c/handles.hpp"
#include "table/base/errors.hpp"

using namespace make24;
using namespace make24::c;

Result<make24_table*> make24::c::handle_of(const Result<Table>& table) {
  if (!table) return table.error();
  return new make24_table{Game(*table), describe(table->rules()), table->digest().c_str()};
}

make24_status make24_open(const char* path, int flags, make24_table** table, make24_error** error) {
  return produce(table, error, [&]() -> Result<make24_table*> {
    if (path == nullptr) return missing("path");
    if ((flags & ~MAKE24_VALIDATE_FULL) != 0) return bad_input("unknown flags: " + std::to_string(flags));
    return handle_of(Table::open(path, flags != 0 ? Validation::full : Validation::automatic));
  });
}

make24_status make24_open_bytes(const void* bytes, size_t size, make24_table** table, make24_error** error) {
  return produce(table, error, [&]() -> Result<make24_table*> {
    if (bytes == nullptr && size > 0) return missing("bytes");
    return handle_of(Table::from_bytes({static_cast<const unsigned char*>(bytes), size}));
  });
}
