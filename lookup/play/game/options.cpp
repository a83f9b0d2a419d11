// Dealing options from their text.
#include <algorithm>
#include <chrono>
#include <limits>

#include "make24/deal.hpp"
#include "play/game/pool.hpp"
#include "table/base/text.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

template <typename Number = int>
Result<Number> read_whole(std::string_view text, std::int64_t least = 0,
                          std::int64_t most = std::numeric_limits<int>::max()) {
  const auto number = read_number(normalise_value(text), least, most);
  if (!number) return number.error();
  return static_cast<Number>(*number);
}

Result<CountRange> read_card_counts(std::string_view text) {
  const auto range = read_range(normalise_value(text), kMaxCards);
  if (range && range->first >= 0) return CountRange{range->first, range->last};
  return bad_input(quote(text) + " is not a number from 0 to " + std::to_string(kMaxCards) +
                   ", or a range such as 2-4");
}

Result<std::optional<double>> read_share(std::string_view text) {
  if (text == "natural") return std::optional<double>();
  const bool percent = text.ends_with('%');
  std::string_view number = text.substr(0, text.size() - (percent ? 1 : 0));
  // A printed double may have more decimals than a fraction holds. They are far below a millionth.
  constexpr std::size_t kDecimals = 12;
  const std::size_t point = number.find('.');
  if (point != std::string_view::npos && std::all_of(number.begin() + point + 1, number.end(), is_digit))
    number = number.substr(0, point + 1 + kDecimals);
  const auto share = parse_fraction(number);
  const int whole = percent ? 100 : 1;
  if (!share || share->is_negative() || *share > whole)
    return bad_input(quote(text) +
                     " is not a share from 0 to 1, such as 0.25, 1/4 or 25%, or the word natural");
  return std::optional(share->approximate() / whole);
}

Result<Levels> read_levels(std::string_view text) {
  std::string names = normalise_value(text);
  std::replace(names.begin(), names.end(), ' ', ',');
  Levels levels{};
  for (const std::string_view name : split(names, ',')) {
    if (name.empty()) continue;
    if (Status status = assign(levels.any_of.emplace_back(), parse_level(name)); !status)
      return status.error();
  }
  if (levels.any_of.empty()) return parse_level(text).error();
  return levels;
}

Status read_targets(std::string_view text, PuzzleFilter& filter) {
  const Result<TargetRange> range = read_range(normalise_value(text), kMaxTarget);
  if (!range) return range.error();
  filter.target = range->first == range->last ? std::optional(range->first) : std::nullopt;
  filter.targets = filter.target ? std::nullopt : std::optional(*range);
  return Done{};
}

Result<std::string> read_day(std::string_view text) {
  const Result<std::uint64_t> day = dealing::day_number(text);
  if (!day) return day.error();
  return std::string(text);
}

struct Option {
  const char* key;
  Status (*read)(DealOptions& options, std::string_view text);
};

using Text = std::string_view;
// clang-format off
constexpr Option kOptions[]{
    {"day", [](DealOptions& o, Text t) { return assign(o.day, read_day(t)); }},
    {"skip", [](DealOptions& o, Text t) { return assign(o.skip, read_whole<std::size_t>(t, 0, kMaxSkipped)); }},
    {"sort", [](DealOptions& o, Text t) { return assign(o.sort, read_choice(t, "none|difficulty")); }},
    {"weighting", [](DealOptions& o, Text t) { return assign(o.weighting, read_choice(t, "uniform|deck")); }},
    {"unsolvable-share", [](DealOptions& o, Text t) { return assign(o.unsolvable_share, read_share(t)); }},
    {"target", [](DealOptions& o, Text t) { return read_targets(t, o.filter); }},
    {"solvable", [](DealOptions& o, Text t) { return assign(o.filter.solvable, parse_yes_or_no(t)); }},
    {"level", [](DealOptions& o, Text t) { return assign(o.filter.level, read_levels(t)); }},
    {"relative-levels", [](DealOptions& o, Text t) { return assign(o.filter.relative_levels, parse_yes_or_no(t)); }},
    {"min-difficulty", [](DealOptions& o, Text t) { return assign(o.filter.min_difficulty, read_whole(t)); }},
    {"max-difficulty", [](DealOptions& o, Text t) { return assign(o.filter.max_difficulty, read_whole(t)); }},
    {"min-solutions", [](DealOptions& o, Text t) { return assign(o.filter.min_solutions, read_whole(t)); }},
    {"max-solutions", [](DealOptions& o, Text t) { return assign(o.filter.max_solutions, read_whole(t)); }},
    {"needs-fractions", [](DealOptions& o, Text t) { return assign(o.filter.needs_fractions, parse_yes_or_no(t)); }},
    {"needs-operators", [](DealOptions& o, Text t) { return assign(o.filter.needs_operators, read_signs(t)); }},
    {"fewest-cards", [](DealOptions& o, Text t) { return assign(o.filter.fewest_cards, read_card_counts(t)); }},
    {"large-tiles", [](DealOptions& o, Text t) { return assign(o.filter.large_tiles, read_card_counts(t)); }},
    {"min-card", [](DealOptions& o, Text t) { return assign(o.filter.min_card, read_whole(t, -kMaxCardValue, kMaxCardValue)); }},
    {"max-card", [](DealOptions& o, Text t) { return assign(o.filter.max_card, read_whole(t, -kMaxCardValue, kMaxCardValue)); }},
};
// clang-format on

}  // namespace

Result<std::uint64_t> dealing::day_number(std::string_view date) {
  namespace chrono = std::chrono;
  if (date.size() == 10 && date[4] == '-' && date[7] == '-') {
    const auto part = [&](std::size_t start, std::size_t size) {
      return static_cast<int>(parse_digits(date.substr(start, size)).value_or(0));
    };
    const chrono::year_month_day day = chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (day.ok() && day.year() > chrono::year(0))
      return static_cast<std::uint64_t>(
          (chrono::sys_days(day) - chrono::sys_days(chrono::year(1) / 1 / 1)).count());
  }
  return bad_input(quote(date) + " is not a date such as 2027-07-20");
}

Status set_option(DealOptions& options, std::string_view key, std::string_view value) {
  const std::string name = rule_key(key);
  if (name == "seed") {
    options.seed = value;  // as it is: letter case and spaces count
    return Done{};
  }
  std::vector<std::string> known{"seed"};
  for (const Option& option : kOptions) {
    known.emplace_back(option.key);
    if (name != option.key) continue;
    const Status status = option.read(options, lower(trim(value)));
    if (!status) return bad_input("bad value for " + name + ": " + status.error().message);
    return Done{};
  }
  return bad_input("unknown dealing option " + quote(key) + suggestion(name, known));
}

}  // namespace make24
