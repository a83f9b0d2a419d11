#pragma once

#include "store/writer.hpp"
#include "table/layout.hpp"

namespace test {

// Gives an edited file the hashes of what it now holds, as a faulty generator would.
inline void sign_again(const std::string& path, make24::Keep keep) {
  using namespace make24;
  const Connection connection = connect(path, SQLITE_OPEN_READWRITE);
  Statement version(connection.get(), "PRAGMA user_version");
  version.next();
  const Layout layout(static_cast<int>(version.integer(0)), keep);
  version.next();
  sign(connection.get(), digest_tables(connection.get(), layout.tables).value());
}

}  // namespace test
