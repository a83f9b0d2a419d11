// The one parser and printer of rule values, for flags, rule files and a table's `rules` rows.
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "make24/rules.hpp"

namespace make24 {
namespace {

Error bad(std::string cause) { return {ErrorCode::bad_input, std::move(cause)}; }

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos; done = at + from.size())
    result.append(text, done, at - done).append(to);
  text = result.append(text, done);
}

// Lower case, ASCII for look-alike signs, and no quotes or list brackets.
std::string normalise(std::string_view value) {
  static constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
      {"\u00D7", "x"}, {"\u00F7", "/"}, {"\u2212", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u00A0", " "},
      {"\uFF0C", ","}, {"\u201C", ""},  {"\u201D", ""},  {"\u2018", ""},  {"\u2019", ""},  {"\"", ""},
      {"'", ""},       {"[", ""},       {"]", ""},       {"..", "-"},     {"\t", " "}};
  std::string text = lower(value);
  for (const auto& [from, to] : kSpellings) replace_all(text, from, to);
  return std::string(trim(text));
}

template <typename Number>
Status read_number(std::string_view text, std::int64_t least, std::int64_t most, Number& out) {
  const auto number = parse_digits(trim(text));
  if (!number || *number < least || *number > most) {
    return bad(quote(trim(text)) + " is not a whole number from " + std::to_string(least) + " to " +
               std::to_string(most));
  }
  out = static_cast<Number>(*number);
  return Done{};
}

// Items are separated by commas, or by spaces between two numbers.
Result<std::vector<std::string>> read_list(std::string_view text) {
  std::vector<std::string> items;
  for (const std::string_view piece : split(text, ',')) {
    const std::size_t first = items.size();
    for (const std::string_view word : split(piece, ' ')) {
      if (word.empty()) continue;
      if (items.size() == first || (is_digit(items.back().back()) && is_digit(word.front())))
        items.emplace_back();
      items.back() += word;
    }
  }
  for (std::size_t i = 1; i < items.size(); ++i) {
    if (items[i].size() == 3 && items[i][0] == '0' && is_digit(items[i][1]))
      return bad(quote(text) + " seems to have a thousands separator: write 1000, not 1,000");
  }
  if (items.empty()) return bad("the list is empty");
  return items;
}

Result<TargetRange> read_range(std::string_view text, int most) {
  const std::size_t dash = text.find('-', 1);
  TargetRange range{};
  Status status = read_number(text.substr(0, dash), 0, most, range.first);
  range.last = range.first;
  if (status && dash != std::string_view::npos)
    status = read_number(text.substr(dash + 1), 0, most, range.last);
  if (!status) return status.error();
  if (range.last < range.first) return bad("the range " + quote(text) + " runs backwards");
  return range;
}

std::string range_text(int first, int last) {
  return std::to_string(first) + (first == last ? "" : "-" + std::to_string(last));
}

Status read_deck(Rules& rules, std::string_view text) {
  const auto items = read_list(text);
  if (!items) return items.error();
  std::map<int, int> held;
  for (const std::string_view item : *items) {
    const std::size_t times = item.find_first_of("x*");
    const auto range = read_range(item.substr(0, times), kMaxCardValue);
    if (!range) return range.error();
    int copies = 1;
    if (times != std::string_view::npos && !read_number(item.substr(times + 1), 1, kMaxCopies, copies))
      return bad(quote(item) + " needs from 1 to " + std::to_string(kMaxCopies) + " copies after the x");
    for (int value = range->first; value <= range->last; ++value) {
      held[value] += copies;
      if (held[value] > kMaxCopies)
        return bad("more than " + std::to_string(kMaxCopies) + " copies of " + std::to_string(value));
    }
  }
  rules.deck.clear();
  for (const auto& [value, copies] : held) rules.deck.push_back({value, copies});
  return Done{};
}

std::string deck_text(const Rules& rules) {
  std::string text;
  for (auto first = rules.deck.begin(); first != rules.deck.end();) {
    auto last = first;
    while (last + 1 != rules.deck.end() && last[1] == DeckCard{last->value + 1, last->copies}) ++last;
    text += (text.empty() ? "" : ",") + range_text(first->value, last->value);
    if (first->copies > 1) text += "x" + std::to_string(first->copies);
    first = last + 1;
  }
  return text;
}

Status read_faces(Rules& rules, std::string_view text) {
  const auto items = read_list(text);
  if (!items) return items.error();
  std::array<int, 3> faces{};
  if (items->size() != faces.size()) return bad(quote(text) + " is not three values, for J, Q and K");
  for (std::size_t i = 0; i < faces.size(); ++i)
    if (Status status = read_number((*items)[i], 0, kMaxCardValue, faces[i]); !status) return status;
  rules.faces = faces;
  return Done{};
}

std::string faces_text(const Rules& rules) {
  std::string text;
  for (const int face : rules.faces) text += (text.empty() ? "" : ",") + std::to_string(face);
  return text;
}

Status read_targets(Rules& rules, std::string_view text) {
  const auto items = read_list(text);
  if (!items) return items.error();
  std::map<int, int> last_of;
  for (const std::string& item : *items) {
    const auto range = read_range(item, kMaxTarget);
    if (!range) return range.error();
    last_of[range->first] = std::max(last_of[range->first], range->last);
  }
  rules.targets.clear();
  for (const auto& [first, last] : last_of) {
    if (rules.targets.empty() || first > rules.targets.back().last + 1)
      rules.targets.push_back({first, last});
    rules.targets.back().last = std::max(rules.targets.back().last, last);
  }
  return Done{};
}

std::string targets_text(const Rules& rules) {
  std::string text;
  for (const TargetRange& range : rules.targets)
    text += (text.empty() ? "" : ",") + range_text(range.first, range.last);
  return text;
}

Status read_operators(Rules& rules, std::string_view text) {
  unsigned operators = 0;
  for (const char typed : text) {
    if (typed == ' ' || typed == ',') continue;
    const auto* const op = std::find_if(kOperators.begin(), kOperators.end(), [&](Operator known) {
      return symbol(known) == (typed == 'x' ? '*' : typed);
    });
    if (op == kOperators.end()) return bad(quote(text) + " holds something other than + - * / and ^");
    if ((operators & bit(*op)) != 0)
      return bad(quote(text) + " names an operator twice (a power is written ^)");
    operators |= bit(*op);
  }
  if (operators == 0) return bad("name at least one of + - * / and ^");
  rules.operators = operators;
  return Done{};
}

std::string operators_text(const Rules& rules) {
  std::string text;
  for (const Operator op : kOperators)
    if (rules.allows(op)) text += symbol(op);
  return text;
}

// Also reads 1e9 and 10^9.
Status read_power_limit(Rules& rules, std::string_view text) {
  for (const std::string_view prefix : {"1e+", "1e", "10^"}) {
    std::size_t zeros = 0;
    if (text.starts_with(prefix) && read_number(text.substr(prefix.size()), 0, 18, zeros))
      return read_number("1" + std::string(zeros, '0'), 1, kMaxPowerLimit, rules.power_limit);
  }
  return read_number(text, 1, kMaxPowerLimit, rules.power_limit);
}

struct Rule {
  std::string_view key;
  Status (*read)(Rules&, std::string_view);
  std::string (*text)(const Rules&);
};

template <bool Rules::*Member>
constexpr Rule yes_or_no(std::string_view key) {
  return {key,
          [](Rules& rules, std::string_view text) -> Status {
            const bool yes = text == "yes" || text == "true" || text == "on" || text == "1";
            if (!yes && text != "no" && text != "false" && text != "off" && text != "0")
              return bad(quote(text) + " is neither yes nor no");
            rules.*Member = yes;
            return Done{};
          },
          [](const Rules& rules) -> std::string { return rules.*Member ? "yes" : "no"; }};
}

// `Names` are in the order of the enumeration.
template <auto Member, const auto& Names>
constexpr Rule choice(std::string_view key) {
  return {key,
          [](Rules& rules, std::string_view text) -> Status {
            std::string known;
            for (std::size_t i = 0; i < Names.size(); ++i) {
              known.append(i == 0 ? "" : i + 1 == Names.size() ? " or " : ", ").append(Names[i]);
              if (text != Names[i]) continue;
              rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(i);
              return Done{};
            }
            return bad(quote(text) + " is not " + known);
          },
          [](const Rules& rules) { return std::string(Names[static_cast<std::size_t>(rules.*Member)]); }};
}

constexpr std::array<std::string_view, 2> kUses{"all", "any"};
constexpr std::array<std::string_view, 2> kDedups{"distinct", "algebraic"};
constexpr std::array<std::string_view, 3> kKeeps{"all", "one", "none"};

constexpr Rule kRules[] = {
    {"deck", read_deck, deck_text},
    {"faces", read_faces, faces_text},
    {"cards",
     [](Rules& rules, std::string_view text) { return read_number(text, kMinCards, kMaxCards, rules.cards); },
     [](const Rules& rules) { return std::to_string(rules.cards); }},
    {"target", read_targets, targets_text},
    {"operators", read_operators, operators_text},
    {"power-limit", read_power_limit, [](const Rules& rules) { return std::to_string(rules.power_limit); }},
    yes_or_no<&Rules::fractions>("fractions"),
    yes_or_no<&Rules::negatives>("negatives"),
    choice<&Rules::use, kUses>("use"),
    choice<&Rules::dedup, kDedups>("dedup"),
    choice<&Rules::keep, kKeeps>("keep"),
};

}  // namespace

std::string rule_key(std::string_view typed) {
  std::string key = normalise(typed);
  for (char& c : key) c = c == '_' || c == ' ' ? '-' : c;
  return key;
}

Status set_rule(Rules& rules, std::string_view key, std::string_view value) {
  const std::string name = rule_key(key);
  for (const Rule& rule : kRules) {
    if (rule.key != name) continue;
    const Status status = rule.read(rules, normalise(value));
    if (!status) return bad("bad value for " + name + ": " + status.error().message);
    return Done{};
  }
  return bad("unknown rule " + quote(trim(key)));
}

std::vector<RuleText> describe(const Rules& rules) {
  std::vector<RuleText> texts;
  for (const Rule& rule : kRules) texts.push_back({std::string(rule.key), rule.text(rules)});
  return texts;
}

}  // namespace make24
