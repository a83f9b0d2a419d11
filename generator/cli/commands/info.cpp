#include <iostream>

#include "audit/diff.hpp"
#include "audit/sums.hpp"
#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/running.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

ExitStatus run_info(const Arguments& arguments) {
  const Table table = open_table(arguments);
  given_target(arguments, table.rules());
  const Totals totals = read_totals(table);
  Json versions;
  std::string versions_text;
  for (const auto& [key, value] : read_versions(table)) {
    const std::int64_t version = parse_digits(value).value_or(0);
    versions[key] = version;
    versions_text += (versions_text.empty() ? "" : ", ") + key + " " + std::to_string(version);
  }
  if (arguments.has("json")) {
    Json object{{"rules", json_of(table.rules())},
                {"digest", table.digest()},
                {"versions", versions},
                {"pack", table.is_pack()}};
    object.update(json_of(totals));
    print_json(object);
    return kYes;
  }
  if (table.is_pack())
    std::cout << "# A pack: 'make24 generate --puzzles FILE' makes it again from its own file\n";
  std::cout << "# " << to_string(totals) << "\n# " << solvable_shares(totals) << "\n# digest "
            << table.digest() << "; versions: " << versions_text << '\n';
  for (const auto& [key, value] : describe(table.rules())) std::cout << key << " = " << value << '\n';
  return kYes;
}

}  // namespace

Command info_command() {
  return {"",
          "Print a table's rules, as a rule file that generates it again",
          "",
          {db_flag(), {"target", "N", "fail unless the table has this target"}, json_flag()},
          {"make24 info", "make24 info --db mine.db > my.ini"},
          run_info};
}

}  // namespace make24::cli
