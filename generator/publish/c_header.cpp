// The table as one C header: templates/header.h.in explains its arrays.
#include <algorithm>
#include <array>
#include <iterator>
#include <limits>
#include <utility>

#include "header_h_in.hpp"
#include "publish/export.hpp"
#include "publish/puzzles.hpp"
#include "publish/template.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

// Writes an array's numbers, a few to a line.
Markup number_list(std::vector<int> numbers) {
  return [numbers = std::move(numbers)](std::ostream& out) {
    for (std::size_t i = 0; i < numbers.size(); ++i) out << (i % 16 == 0 ? "\n" : "") << numbers[i] << ',';
  };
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
      counts[size - 1] = {{"count", below[size]}};
      for (std::size_t held = 1; held <= std::min(size, copies); ++held) below[size] += below[size - held];
    }
    rows.push_back({{"value", card.value}, {"copies", copies_in_hand(rules, card)}, {"below", counts}});
  }
  return rows;
}

// All that follows from the rules and the target alone.
Fields rule_fields(const Rules& rules, std::optional<int> target) {
  constexpr std::size_t kLongestRule = 200;
  Rows described;
  for (const auto& [key, value] : describe(rules))
    described.push_back(
        {{"key", key},
         {"value", value.size() > kLongestRule ? value.substr(0, kLongestRule) + "..." : value}});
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
    positions.push_back({{"i", card}});
    for (int j = card; j > 0; --j) pairs.push_back({{"i", j - 1}, {"j", j}});
  }
  return {{"rules", described},
          {"cards", rules.cards},
          {"fixed_order", rules.order == Order::fixed},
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

// Reads the table once to size the arrays and once for each of them, and so holds no puzzle.
class HeaderWriter {
 public:
  HeaderWriter(const Table& table, const PuzzleFilter& filter)
      : table_(table), filter_(filter), hands_(hands_in_numeric_order(table)) {
    if (table.rules().order == Order::fixed) return;
    std::sort(hands_.begin(), hands_.end(), [](const Hand& a, const Hand& b) {
      using Reversed = std::reverse_iterator<const int*>;
      return std::lexicographical_compare(Reversed(a.end()), Reversed(a.begin()), Reversed(b.end()),
                                          Reversed(b.begin()));
    });
  }

  std::int64_t write(std::ostream& out) {
    const Rules& rules = table_.rules();
    const std::int64_t targets = filter_.target ? 1 : rules.target_count();
    if (std::ssize(hands_) > kMostHeaderPuzzles / targets)
      refuse(kMostHeaderPuzzles, "puzzle",
             "would have " + counted(std::ssize(hands_), "hand") + " for " + counted(targets, "target") +
                 ": choose one with --target, or generate a smaller table");
    for_each_puzzle(table_, hands_, filter_, [&](const Puzzle& puzzle) { return measure(puzzle); });
    if (solutions_ > kMostHeaderSolutions)
      refuse(kMostHeaderSolutions, "solution", "would have more: add a filter, or generate with --keep one");

    Fields fields = rule_fields(rules, filter_.target);
    fields.insert(fields.end(), {{"digest", table_.digest()},
                                 {"hands", std::ssize(hands_)},
                                 {"codes", number_list(hand_codes(rules, hands_))},
                                 {"target_count", targets},
                                 {"solution_count", solutions_},
                                 {"first_bits", bits_for(solutions_)},
                                 {"difficulty_bits", bits_for(hardest_)},
                                 {"longest", longest_},
                                 {"puzzles", [&](std::ostream& into) { write_puzzles(into); }},
                                 {"solutions", [&](std::ostream& into) { write_solutions(into); }}});
    fill(embedded::header_h_in(), std::move(fields))(out);
    return matches_;
  }

 private:
  [[noreturn]] static void refuse(std::int64_t limit, const std::string& noun, const std::string& advice) {
    throw Failure("a C header may hold at most " + counted(limit, noun) + ", and this one " + advice);
  }

  bool measure(const Puzzle& puzzle) {
    if (!filter_.matches(puzzle)) return true;
    ++matches_;
    solutions_ += std::ssize(puzzle.solutions);
    hardest_ = std::max(hardest_, puzzle.difficulty.value_or(0));
    for (const std::string& text : puzzle.solutions) {
      // A table from elsewhere must not be able to put code into the header.
      if (text.find_first_not_of("0123456789+-*/^!()sqrt") != std::string::npos)
        throw Failure("the table is damaged: a stored solution of " + to_string(puzzle.hand) + " is wrong");
      longest_ = std::max<std::int64_t>(longest_, std::ssize(text));
    }
    return solutions_ <= kMostHeaderSolutions;
  }

  void write_puzzles(std::ostream& out) const {
    std::int64_t first = 0;
    std::int64_t place = 0;
    for_each_puzzle(table_, hands_, filter_, [&](const Puzzle& puzzle) {
      out << (place++ % 6 == 0 ? "\n{" : "{") << first << ',';
      if (filter_.matches(puzzle)) {
        out << puzzle.difficulty.value_or(-1) << ',' << packed_facts(puzzle, table_.rules()) << ','
            << puzzle.fewest_cards.value_or(-1) << "},";
        first += std::ssize(puzzle.solutions);
      } else {
        out << "-1,2,-1},";  // 2 is M24_FILTERED_OUT
      }
      return out.good();
    });
  }

  void write_solutions(std::ostream& out) const {
    if (solutions_ == 0) return;
    for_each_puzzle(table_, hands_, filter_, [&](const Puzzle& puzzle) {
      if (filter_.matches(puzzle))
        for (const std::string& text : puzzle.solutions) out << '"' << text << "\",\n";
      return out.good();
    });
  }

  const Table& table_;
  const PuzzleFilter& filter_;
  std::vector<Hand> hands_;  // by rank
  std::int64_t matches_ = 0;
  std::int64_t solutions_ = 0;
  std::int64_t longest_ = 0;
  int hardest_ = 0;
};

}  // namespace

std::int64_t export_c_header(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  return HeaderWriter(table, filter).write(out);
}

}  // namespace make24
