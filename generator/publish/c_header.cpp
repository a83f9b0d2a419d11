// The table as one C header: templates/header*.h.in explain its arrays.
#include <algorithm>
#include <array>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "header_h_in.hpp"
#include "header_pack_h_in.hpp"
#include "header_whole_h_in.hpp"
#include "publish/export.hpp"
#include "publish/template.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"
#include "support/rows.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

// Of puzzles, and of solutions. Every hand of a whole table has an entry for each target, matching or not.
constexpr std::int64_t kMostHeaderRows = 1'000'000;

// An array's numbers, a few to a line.
std::string number_list(const std::vector<int>& numbers) {
  std::string text;
  for (std::size_t i = 0; i < numbers.size(); ++i)
    text += (i % 16 == 0 ? "\n" : "") + std::to_string(numbers[i]) + ',';
  return text;
}

std::vector<int> places_in_deck(const Rules& rules) {
  const int lowest = rules.deck.front().value;
  std::vector<int> places(static_cast<std::size_t>(rules.deck.back().value - lowest) + 1, -1);
  int place = 0;
  for (const DeckCard& card : rules.deck) places[static_cast<std::size_t>(card.value - lowest)] = place++;
  return places;
}

// Few enough hands for a header have codes of at most a few million.
std::vector<int> hand_codes(const Rules& rules, const std::vector<Hand>& hands) {
  std::vector<int> codes;
  if (rules.order != Order::fixed) return codes;
  const std::vector<int> places = places_in_deck(rules);
  for (const Hand& hand : hands) {
    int& code = codes.emplace_back(0);
    for (const int card : hand)
      code = code * static_cast<int>(rules.deck.size()) +
             places[static_cast<std::size_t>(card - rules.deck.front().value)];
  }
  return codes;
}

Rows deck_rows(const Rules& rules) {
  Rows rows;
  std::array<std::int64_t, kMaxCards + 1> below{1};  // by size: the sets of the cards so far
  for (const DeckCard& card : rules.deck) {
    const auto copies = static_cast<std::size_t>(copies_in_hand(rules, card));
    Rows counts(static_cast<std::size_t>(rules.cards));
    for (std::size_t size = counts.size(); size > 0; --size) {
      counts[size - 1] = below[size];
      for (std::size_t held = 1; held <= std::min(size, copies); ++held) below[size] += below[size - held];
    }
    rows.push_back({{"value", card.value}, {"copies", copies_in_hand(rules, card)}, {"below", counts}});
  }
  return rows;
}

Rows rule_rows(const Rules& rules) {
  constexpr std::size_t kLongestRule = 200;
  Rows rows;
  for (const auto& [key, value] : describe(rules))
    rows.push_back({{"key", key},
                    {"value", value.size() > kLongestRule ? value.substr(0, kLongestRule) + "..." : value}});
  return rows;
}

// For the code that finds a puzzle in a whole table.
Fields whole_index(const Rules& rules, std::optional<int> target, const std::vector<Hand>& hands) {
  Rows ranges;
  int place = 0;
  for (const TargetRange& range : rules.targets) {
    ranges.push_back(
        {{"first", range.first}, {"last", range.last}, {"place", target ? range.first - *target : place}});
    place += range.last - range.first + 1;
  }
  Rows positions;
  Rows pairs;
  for (int card = 0; card < rules.cards; ++card) {
    positions.emplace_back(card);
    for (int j = card; j > 0; --j) pairs.push_back({{"i", j - 1}, {"j", j}});
  }
  return {{"hands", hands.size()},
          {"codes", number_list(hand_codes(rules, hands))},
          {"target_count", target ? 1 : rules.target_count()},
          {"kinds", std::ssize(rules.deck)},
          {"lowest_card", rules.deck.front().value},
          {"highest_card", rules.deck.back().value},
          {"places", number_list(places_in_deck(rules))},
          {"deck", deck_rows(rules)},
          {"range_count", std::ssize(ranges)},
          {"ranges", ranges},
          {"positions", positions},
          {"pairs", pairs}};
}

int bits_for(std::int64_t largest) {
  if (largest <= std::numeric_limits<std::int8_t>::max()) return 8;
  return largest <= std::numeric_limits<std::int16_t>::max() ? 16 : 32;
}

int packed_facts(const Puzzle& puzzle, const Rules& rules) {
  const int level = puzzle.level ? static_cast<int>(*puzzle.level) + 1 : 0;
  const int fractions = puzzle.needs_fractions ? static_cast<int>(*puzzle.needs_fractions) + 1 : 0;
  const int drawable = deals(rules, puzzle.hand, puzzle.target) > 0 ? 1 : 0;
  return (puzzle.solvable ? 1 : 0) | level << 2 | fractions << 4 | drawable << 6;
}

[[noreturn]] void refuse(const std::string& noun, const std::string& advice) {
  throw Failure("a C header may hold at most " + counted(kMostHeaderRows, noun) + ", and this one " + advice);
}

// The arrays of puzzles and of solutions, as C text.
struct HeaderArrays {
  std::string puzzles;
  std::string solutions;
  std::int64_t entries = 0;
  std::int64_t matches = 0;
  std::int64_t solution_count = 0;
  std::size_t longest = 0;
  int hardest = 0;

  void add_entry(int difficulty, int facts, int fewest_cards) {
    puzzles += (entries++ % 6 == 0 ? "\n{" : "{") + std::to_string(solution_count);
    for (const int figure : {difficulty, facts, fewest_cards}) puzzles += ',' + std::to_string(figure);
    puzzles += "},";
    hardest = std::max(hardest, difficulty);
  }

  void add(const Puzzle& puzzle, const Rules& rules) {
    ++matches;
    add_entry(puzzle.difficulty.value_or(-1), packed_facts(puzzle, rules), puzzle.fewest_cards.value_or(-1));
    for (const std::string& text : puzzle.solutions) {
      // A table from elsewhere must not be able to put code into the header.
      if (text.find_first_not_of("0123456789+-*/^!()sqrt") != std::string::npos)
        throw Failure("the table is damaged: a stored solution of " + to_string(puzzle.hand) + " is wrong");
      if (++solution_count > kMostHeaderRows)
        refuse("solution", "would have more: add a filter, or generate with --keep one");
      longest = std::max(longest, text.size());
      solutions += '"' + text + "\",\n";
    }
  }
};

// As m24_rank counts them.
std::vector<Hand> hands_by_rank(const Table& table) {
  std::vector<Hand> hands = hands_in_numeric_order(table);
  if (table.rules().order == Order::fixed) return hands;
  std::sort(hands.begin(), hands.end(), [](const Hand& a, const Hand& b) {
    using Reversed = std::reverse_iterator<const int*>;
    return std::lexicographical_compare(Reversed(a.end()), Reversed(a.begin()), Reversed(b.end()),
                                        Reversed(b.begin()));
  });
  return hands;
}

Fields read_whole(const Table& table, const PuzzleFilter& filter, HeaderArrays& arrays) {
  const Rules& rules = table.rules();
  const std::vector<Hand> hands = hands_by_rank(table);
  const std::int64_t targets = filter.target ? 1 : rules.target_count();
  if (std::ssize(hands) > kMostHeaderRows / targets)
    refuse("puzzle", "would have " + counted(std::ssize(hands), "hand") + " for " +
                         counted(targets, "target") +
                         ": choose one with --target, or export a pack (generate --puzzles)");
  for_each_puzzle(table, hands, filter, [&](const Puzzle& puzzle) {
    filter.matches(puzzle) ? arrays.add(puzzle, rules) : arrays.add_entry(-1, 2, -1);  // 2: M24_FILTERED_OUT
    return true;
  });
  return whole_index(rules, filter.target, hands);
}

// Only the puzzles that match get an entry.
Fields read_pack(const Table& table, const PuzzleFilter& filter, HeaderArrays& arrays) {
  std::map<PuzzleKey, int> places;
  std::vector<int> keys;
  for_each_puzzle(table, {}, filter, [&](const Puzzle& puzzle) {
    if (!filter.matches(puzzle)) return true;
    if (arrays.matches == kMostHeaderRows) refuse("puzzle", "would have more: add a filter");
    places[{puzzle.hand, puzzle.target}] = static_cast<int>(arrays.matches);
    keys.insert(keys.end(), {0, puzzle.target, puzzle.number.value_or(0)});  // the rank comes below
    arrays.add(puzzle, table.rules());
    return true;
  });
  std::vector<int> cards;
  std::vector<int> sorted;
  std::set<Hand> hands;
  for (const auto& [key, place] : places) {
    if (hands.insert(key.hand).second) cards.insert(cards.end(), key.hand.begin(), key.hand.end());
    keys[3 * static_cast<std::size_t>(place)] = static_cast<int>(hands.size()) - 1;
    sorted.push_back(place);
  }
  return {{"hands", hands.size()},
          {"hand_cards", number_list(cards)},
          {"keys", number_list(keys)},
          {"sorted", number_list(sorted)}};
}

}  // namespace

std::int64_t export_c_header(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  const Rules& rules = table.rules();
  HeaderArrays arrays;
  Fields fields = (table.is_pack() ? read_pack : read_whole)(table, filter, arrays);
  fields.update({{"digest", table.digest()},
                 {"rules", rule_rows(rules)},
                 {"cards", rules.cards},
                 {"fixed_order", rules.order == Order::fixed},
                 {"pack", table.is_pack()},
                 {"puzzle_count", arrays.matches},
                 {"solution_count", arrays.solution_count},
                 {"first_bits", bits_for(arrays.solution_count)},
                 {"difficulty_bits", bits_for(arrays.hardest)},
                 {"longest", arrays.longest}});
  fields["index"] =
      fill(table.is_pack() ? embedded::header_pack_h_in() : embedded::header_whole_h_in(), fields);
  fields["puzzles"] = std::move(arrays.puzzles);
  fields["solutions"] = std::move(arrays.solutions);
  out << fill(embedded::header_h_in(), fields);
  return arrays.matches;
}

}  // namespace make24
