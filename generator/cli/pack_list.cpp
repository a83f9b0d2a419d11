#include "cli/pack_list.hpp"

#include <map>
#include <optional>
#include <string>

#include "cli/common_flags.hpp"
#include "cli/file_run.hpp"
#include "cli/rule_flags.hpp"

namespace make24::cli {
namespace {

// With its number in place of a line.
std::vector<ListedPuzzle> list_pack(const Table& pack) {
  std::vector<ListedPuzzle> puzzles;
  for (const auto& [hand, target] : or_throw(pack.pack_keys()))
    puzzles.push_back({hand, target, puzzles.size() + 1});
  return puzzles;
}

std::optional<Table> open_pack(const std::string& path, const Arguments& arguments) {
  if (!names_table(path)) return std::nullopt;
  const Table table = or_throw(Table::open(path));
  if (!table.is_pack()) {
    throw Failure(
        "'" + path +
        "' is a whole table, not a pack. Choose from it with deal or query, and pipe that to --puzzles -");
  }
  for (const Flag& flag : column_flags())
    if (arguments.has(flag.name)) throw Failure("--" + flag.name + " is for a file of hands, not a pack");
  return table;
}

}  // namespace

PackList read_pack_list(const Arguments& arguments) {
  const std::string path = arguments.text("puzzles").value_or("-");
  const std::optional<Table> pack = open_pack(path, arguments);
  const Rules base = pack ? pack->rules() : Rules();
  SourcedRules chosen = chosen_rules(arguments, base);
  // A preset keeps less only because its whole table would be too large.
  if (!arguments.has("keep")) chosen.rules.keep = base.keep;
  or_throw(chosen.validate());

  PackList list{chosen.rules, {}};
  const std::string name = path == "-" ? "standard input" : path;
  std::map<PuzzleKey, std::size_t> lines;
  for (const ListedPuzzle& listed : pack ? list_pack(*pack) : read_puzzles(path, list.rules, arguments)) {
    const auto refusal = [&](const std::string& cause) {
      return Failure(name + (pack ? ", number " : ":") + std::to_string(listed.line) + ": " + cause);
    };
    const PuzzleKey key{arrange(list.rules, listed.hand), listed.target};
    if (const Status status = admit(list.rules, key.hand, key.target); !status)
      throw refusal(status.error().message);
    if (const auto [first, added] = lines.emplace(key, listed.line); !added) {
      throw refusal(name_puzzle(key.hand, key.target, list.rules) + " is listed twice: it is also " +
                    (pack ? "number " : "on line ") + std::to_string(first->second));
    }
    list.puzzles.push_back(key);
  }
  if (list.puzzles.empty()) throw Failure(name + " lists no puzzles");
  return list;
}

}  // namespace make24::cli
