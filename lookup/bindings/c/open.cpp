// The C interface: opening a game, from a table or from rules.
#include "bindings/c/handles.hpp"
#include "table/base/errors.hpp"

using namespace make24;
using namespace make24::c;

make24_status make24_open(const char* path, int flags, make24_table** table, make24_error** error) {
  return produce(table, error, [&]() -> Result<Table> {
    if (path == nullptr) return missing("path");
    if ((flags & ~MAKE24_VALIDATE_FULL) != 0) return bad_input("unknown flags: " + std::to_string(flags));
    return Table::open(path, flags != 0 ? Validation::full : Validation::automatic);
  });
}

make24_status make24_open_bytes(const void* bytes, size_t size, make24_table** table, make24_error** error) {
  return produce(table, error, [&]() -> Result<Table> {
    if (bytes == nullptr && size > 0) return missing("bytes");
    return Table::from_bytes({static_cast<const unsigned char*>(bytes), size});
  });
}

make24_status make24_open_rules(const char* preset, const char* changes, make24_table** table,
                                make24_error** error) {
  return produce(table, error, [&] {
    return Game::from_preset(preset != nullptr ? preset : "classic", changes != nullptr ? changes : "");
  });
}

make24_status make24_list_presets(char** text, make24_error** error) {
  return produce(text, error, []() -> Result<std::string> {
    std::string names;
    for (const Preset& preset : presets()) names.append(names.empty() ? "" : "\n").append(preset.name);
    return names;
  });
}
