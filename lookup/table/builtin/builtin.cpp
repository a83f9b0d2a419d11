#include "classic_db.hpp"
#include "make24/table.hpp"

namespace make24 {

Result<Table> builtin_table() {
  const std::string_view bytes = embedded::classic_db();
  return Table::from_bytes({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()},
                           "the built-in table");
}

}  // namespace make24
