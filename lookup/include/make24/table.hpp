// An open table of solved puzzles.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"

namespace make24 {

// A file up to this size is copied into memory and checked in full when it is opened.
inline constexpr std::size_t kSmallTableBytes = std::size_t{8} << 20;

// Of a larger file, `automatic` checks the length, the schema and the rules at once, and each puzzle when it
// is read; `full` reads every row first. Such a file stays open, under SQLite's read lock, as long as the
// table.
enum class Validation { automatic, full };

// A handle: copies share one open table, which any number of threads may use at once.
class Table {
 public:
  // The path is UTF-8 on every system.
  static Result<Table> open(const std::string& path, Validation validation = Validation::automatic);
  // Copies the bytes and checks them in full. Messages call the table by `name`.
  static Result<Table> from_bytes(std::span<const unsigned char> bytes,
                                  const std::string& name = "the table in memory");

  const Rules& rules() const;
  // 16 hexadecimal digits that identify the contents.
  const std::string& digest() const;

  // One index search. An unsolvable puzzle is a result; one that the rules exclude is an error.
  Result<Puzzle> lookup(const Hand& hand, int target) const;
  // For `default_target(rules())`.
  Result<Puzzle> lookup(const Hand& hand) const;

  // A pack is a table of chosen puzzles, numbered from 1. One that it lacks is ErrorCode::outside_rules.
  bool is_pack() const { return pack_size() > 0; }
  // How many puzzles the pack holds; 0 for a whole table.
  int pack_size() const;
  Result<Puzzle> lookup_number(int number) const;
  // The hand and target of each, by number.
  Result<std::vector<PuzzleKey>> pack_keys() const;

  // Every hand, in the order of their text.
  Result<std::vector<Hand>> hands() const;
  // Visits the puzzles of one target, or of all, until `visit` returns false: by hand (as above) and then
  // target, or in a pack by number. Without `with_solutions` their texts are left out. `visit` may use the
  // table.
  Status scan(std::optional<int> target, bool with_solutions,
              const std::function<bool(const Puzzle&)>& visit) const;

  struct Source;  // opaque

 private:
  explicit Table(std::shared_ptr<Source> source) : source_(std::move(source)) {}

  std::shared_ptr<Source> source_;
};

// The classic table. Link `make24::builtin` to have it.
Result<Table> builtin_table();

}  // namespace make24
