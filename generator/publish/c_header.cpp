// The table as one C header.
#include <algorithm>
#include <limits>

#include "publish/export.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

constexpr std::string_view kInterface = R"(
typedef enum m24_status {
  M24_UNSOLVABLE = 0,
  M24_SOLVABLE = 1,
  M24_FILTERED_OUT = 2, /* within the rules, but left out of this export */
  M24_OUTSIDE_RULES = 3 /* the deck cannot deal these cards, or this is not a target */
} m24_status;

enum { M24_UNKNOWN = -1, M24_EASY = 0, M24_MEDIUM = 1, M24_HARD = 2 };

typedef struct m24_puzzle {
  m24_status status;
  int32_t stored_count; /* the solutions that m24_solution can give */
  int32_t difficulty;   /* higher is harder; this and the next two may be M24_UNKNOWN */
  int level;
  int needs_fractions;
  int32_t first; /* private */
} m24_puzzle;

/* The cards may come in any order. */
static inline m24_puzzle m24_lookup(const int *cards, int count, long target);
/* From 0, easiest first. NULL if the puzzle has no such solution. */
static inline const char *m24_solution(m24_puzzle puzzle, long index);
/* A hand's place among all, from 0 to M24_HANDS - 1. It is -1 if the deck cannot deal the hand. */
static inline long m24_rank(const int *cards, int count);
/* The reverse: writes M24_CARDS cards and returns 1, or returns 0 if no hand has this rank. */
static inline int m24_hand(long rank, int *cards);

/* The rest is private. */
)";

constexpr std::string_view kFunctions = R"(
#define M24_READ(i) \
  if (cards[i] < 0 || cards[i] > M24_HIGHEST_CARD) return -1; \
  kinds[i] = m24_kinds[cards[i]];
#define M24_ORDER(i, j) { \
  const int a = kinds[i], b = kinds[j]; \
  kinds[i] = a < b ? a : b; \
  kinds[j] = a < b ? b : a; }
#define M24_ADD(i) \
  run = (kinds[i] == last) * run + 1; \
  last = kinds[i]; \
  if (run > m24_deck[last].copies) return -1; \
  rank += m24_deck[last].hands_below[i];

static inline long m24_rank(const int *cards, int count) {
  int kinds[M24_CARDS];
  int run = 0, last = -1;
  long rank = 0;
  if (!cards || count != M24_CARDS) return -1;
  M24_EACH_CARD(M24_READ)
  M24_EACH_PAIR(M24_ORDER)
  if (kinds[0] < 0) return -1;
  M24_EACH_CARD(M24_ADD)
  return rank;
}

static inline int m24_hand(long rank, int *cards) {
  int i, kind = M24_KINDS - 1;
  if (!cards || rank < 0 || rank >= M24_HANDS) return 0;
  for (i = M24_CARDS - 1; i >= 0; --i) {
    while (kind > 0 && m24_deck[kind].hands_below[i] > rank) --kind;
    rank -= m24_deck[kind].hands_below[i];
    cards[i] = m24_deck[kind].value;
  }
  return 1;
}

static inline m24_puzzle m24_lookup(const int *cards, int count, long target) {
  m24_puzzle puzzle = {M24_OUTSIDE_RULES, 0, M24_UNKNOWN, M24_UNKNOWN, M24_UNKNOWN, 0};
  const long rank = m24_rank(cards, count);
  long low = 0, high = M24_RANGES - 1, place;
  while (low < high) {
    const long middle = (low + high) / 2;
    if (m24_targets[middle].last < target) low = middle + 1; else high = middle;
  }
  if (rank < 0 || target < m24_targets[low].first || target > m24_targets[low].last) return puzzle;
  puzzle.status = M24_FILTERED_OUT;
  place = m24_targets[low].place + (target - m24_targets[low].first);
  if (place < 0 || place >= M24_TARGETS) return puzzle;
  place += rank * M24_TARGETS;
  puzzle.status = (m24_status)(m24_puzzles[place].facts & 3);
  puzzle.level = (m24_puzzles[place].facts >> 2 & 3) - 1;
  puzzle.needs_fractions = (m24_puzzles[place].facts >> 4) - 1;
  puzzle.difficulty = m24_puzzles[place].difficulty;
  puzzle.first = m24_puzzles[place].first;
  puzzle.stored_count = m24_puzzles[place + 1].first - puzzle.first;
  return puzzle;
}

static inline const char *m24_solution(m24_puzzle puzzle, long index) {
  if (index < 0 || index >= puzzle.stored_count) return NULL;
  if (puzzle.first < 0 || index >= M24_SOLUTIONS - puzzle.first) return NULL;
  return m24_solutions[puzzle.first + index];
}

#endif
)";

// Hands in the order of their highest card, then their next highest, and so on. A hand's rank is then the sum
// of `below(kind, i + 1)` over its cards in ascending order, and no rank goes to a hand that cannot be dealt.
class Ranking {
 public:
  explicit Ranking(const Rules& rules) : rules_(rules), below_(rules.deck.size() + 1) {
    below_[0][0] = 1;
    for (std::size_t kind = 0; kind < rules.deck.size(); ++kind)
      for (int size = 0; size <= rules.cards; ++size)
        for (int held = 0; held <= std::min(size, rules.deck[kind].copies); ++held)
          below_[kind + 1][static_cast<std::size_t>(size)] += below(kind, size - held);
  }

  // The hands of this size that hold only the deck's first `kinds` values.
  std::int64_t below(std::size_t kinds, int size) const {
    return below_[kinds][static_cast<std::size_t>(size)];
  }
  std::int64_t hands() const { return below(rules_.deck.size(), rules_.cards); }

  Hand hand(std::int64_t rank) const {
    std::vector<int> cards;
    std::size_t kind = rules_.deck.size() - 1;
    for (int size = rules_.cards; size > 0; --size) {
      while (below(kind, size) > rank) --kind;
      rank -= below(kind, size);
      cards.push_back(rules_.deck[kind].value);
    }
    return or_throw(Hand::of(cards));
  }

 private:
  const Rules& rules_;
  std::vector<std::array<std::int64_t, kMaxCards + 1>> below_;
};

// Reads the table once to size the arrays and once for each of them, and so holds none of it.
class HeaderWriter {
 public:
  HeaderWriter(const Table& table, const PuzzleFilter& filter, std::ostream& out)
      : table_(table),
        rules_(table.rules()),
        filter_(filter),
        out_(out),
        ranking_(rules_),
        targets_(filter.target ? std::vector{TargetRange{*filter.target, *filter.target}} : rules_.targets),
        target_count_(filter.target ? 1 : rules_.target_count()) {}

  std::int64_t write() {
    measure();
    write_opening();
    write_loops();
    write_deck();
    write_targets();
    write_puzzles();
    write_solutions();
    out_ << kFunctions;
    return matches_;
  }

 private:
  [[noreturn]] static void refuse(std::int64_t limit, const std::string& noun, const std::string& advice) {
    throw Failure("a C header may hold at most " + counted(limit, noun) + ", and this one " + advice);
  }

  void measure() {
    if (ranking_.hands() > kMostHeaderPuzzles / target_count_) {
      refuse(kMostHeaderPuzzles, "puzzle",
             "would have " + counted(ranking_.hands(), "hand") + " for " + counted(target_count_, "target") +
                 ": choose one with --target, or generate a smaller table");
    }
    or_throw(table_.scan(filter_.target, true, [&](const Puzzle& puzzle) {
      if (!filter_.matches(puzzle)) return true;
      ++matches_;
      solutions_ += std::ssize(puzzle.solutions);
      hardest_ = std::max(hardest_, puzzle.difficulty.value_or(0));
      for (const std::string& text : puzzle.solutions) {
        // A table from elsewhere must not be able to put code into the header.
        if (text.find_first_not_of("0123456789+-*/^()") != std::string::npos)
          throw Failure("the table is damaged: a stored solution of " + to_string(puzzle.hand) + " is wrong");
        longest_ = std::max(longest_, text.size());
      }
      return solutions_ <= kMostHeaderSolutions;
    }));
    if (solutions_ > kMostHeaderSolutions)
      refuse(kMostHeaderSolutions, "solution", "would have more: add a filter, or generate with --keep one");
  }

  void define(std::string_view name, std::int64_t value) {
    out_ << "#define M24_" << name << ' ' << value << '\n';
  }

  void write_opening() {
    out_
        << "// Generated by 'make24 export' from the table with digest " << table_.digest()
        << ". Do not edit.\n// For C99 and C++. Include it in one source file: each that does gets a copy of "
           "the data.\n//\n";
    constexpr std::size_t kLongestRule = 200;
    for (const auto& [key, value] : describe(rules_))
      out_ << "//   " << key << " = " << value.substr(0, kLongestRule)
           << (value.size() > kLongestRule ? "...\n" : "\n");
    out_ << "#ifndef M24_TABLE_H\n#define M24_TABLE_H\n\n#include <stddef.h>\n#include <stdint.h>\n\n"
         << "#define M24_DIGEST \"" << table_.digest() << "\"\n";
    define("CARDS", rules_.cards);
    define("HANDS", ranking_.hands());
    out_ << kInterface;
    define("KINDS", std::ssize(rules_.deck));
    define("HIGHEST_CARD", rules_.deck.back().value);
    define("RANGES", std::ssize(rules_.targets));
    define("TARGETS", target_count_);
    define("SOLUTIONS", solutions_);
  }

  // Written out, since compilers leave them rolled at -O2. The pairs are those of an insertion sort.
  void write_loops() {
    out_ << "#define M24_EACH_CARD(DO)";
    for (int i = 0; i < rules_.cards; ++i) out_ << " DO(" << i << ')';
    out_ << "\n#define M24_EACH_PAIR(DO)";
    for (int i = 1; i < rules_.cards; ++i)
      for (int j = i; j > 0; --j) out_ << " DO(" << j - 1 << ", " << j << ')';
    out_ << '\n';
  }

  void write_deck() {
    out_ << "\n/* Each value's place in m24_deck. */\nstatic const int16_t m24_kinds[M24_HIGHEST_CARD + 1] = "
            "{";
    std::size_t next = 0;
    for (int value = 0; value <= rules_.deck.back().value; ++value) {
      out_ << (value % 20 == 0 ? "\n" : "");
      out_ << (rules_.deck[next].value == value ? std::to_string(next++) : "-1") << ',';
    }
    out_ << "\n};\n\n/* hands_below[i] counts the hands of i + 1 cards that hold only lower values. */\n"
            "static const struct m24_kind { int16_t value, copies; int32_t hands_below[M24_CARDS]; } "
            "m24_deck[M24_KINDS] = {\n";
    for (std::size_t kind = 0; kind < rules_.deck.size(); ++kind) {
      out_ << '{' << rules_.deck[kind].value << ',' << rules_.deck[kind].copies << ",{";
      for (int size = 1; size <= rules_.cards; ++size)
        out_ << (size > 1 ? "," : "") << ranking_.below(kind, size);
      out_ << "}},\n";
    }
    out_ << "};\n";
  }

  void write_targets() {
    out_ << "\n/* place is that of the first among a hand's puzzles. A target that is filtered out falls "
            "outside "
            "them. */\nstatic const struct m24_range { int32_t first, last, place; } m24_targets[M24_RANGES] "
            "= {\n";
    int place = 0;
    for (const TargetRange& range : rules_.targets) {
      out_ << '{' << range.first << ',' << range.last << ','
           << (filter_.target ? range.first - *filter_.target : place) << "},\n";
      place += range.last - range.first + 1;
    }
    out_ << "};\n";
  }

  template <typename Visit>
  void in_rank_order(Visit visit) {
    for (std::int64_t rank = 0; rank < ranking_.hands() && out_; ++rank) {
      const Hand hand = ranking_.hand(rank);
      for (const TargetRange& range : targets_)
        for (int target = range.first; target <= range.last; ++target)
          visit(or_throw(table_.lookup(hand, target)));
    }
  }

  static std::string_view type_for(std::int64_t largest) {
    return largest <= std::numeric_limits<std::int8_t>::max()    ? "int8_t"
           : largest <= std::numeric_limits<std::int16_t>::max() ? "int16_t"
                                                                 : "int32_t";
  }

  static int packed_facts(const Puzzle& puzzle) {
    const int level = puzzle.level ? static_cast<int>(*puzzle.level) + 1 : 0;
    const int fractions = puzzle.needs_fractions ? static_cast<int>(*puzzle.needs_fractions) + 1 : 0;
    return (puzzle.solvable ? 1 : 0) | level << 2 | fractions << 4;
  }

  void write_puzzles() {
    out_ << "\n/* By rank, then target. facts has two bits each for the status, level + 1 and "
            "needs_fractions + 1. "
            "*/\nstatic const struct m24_entry { "
         << type_for(solutions_) << " first; " << type_for(hardest_)
         << " difficulty; uint8_t facts; } m24_puzzles[] = {";
    constexpr int kFilteredOut = 2;
    std::int64_t first = 0;
    std::int64_t place = 0;
    in_rank_order([&](const Puzzle& puzzle) {
      out_ << (place++ % 6 == 0 ? "\n{" : "{") << first << ',';
      if (filter_.matches(puzzle)) {
        out_ << puzzle.difficulty.value_or(-1) << ',' << packed_facts(puzzle) << "},";
        first += std::ssize(puzzle.solutions);
      } else {
        out_ << "-1," << kFilteredOut << "},";
      }
    });
    out_ << "\n{" << first << ",-1,0}};\n";
  }

  void write_solutions() {
    out_ << "\nstatic const char m24_solutions[][" << longest_ + 1 << "] = {\n";
    if (solutions_ > 0) {
      in_rank_order([&](const Puzzle& puzzle) {
        if (filter_.matches(puzzle))
          for (const std::string& text : puzzle.solutions) out_ << '"' << text << "\",\n";
      });
    }
    out_ << "\"\"};\n";  // C has no empty array
  }

  const Table& table_;
  const Rules& rules_;
  const PuzzleFilter& filter_;
  std::ostream& out_;
  Ranking ranking_;
  std::vector<TargetRange> targets_;
  std::int64_t target_count_;
  std::int64_t matches_ = 0;
  std::int64_t solutions_ = 0;
  int hardest_ = 0;
  std::size_t longest_ = 0;
};

}  // namespace

std::int64_t export_c_header(const Table& table, const PuzzleFilter& filter, std::ostream& out) {
  return HeaderWriter(table, filter, out).write();
}

}  // namespace make24
