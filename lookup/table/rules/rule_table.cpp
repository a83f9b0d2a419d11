#include "table/rules/rule_table.hpp"

#include <algorithm>
#include <map>

#include "table/base/text.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

template <auto Member>
std::string list_text(const Rules& rules) {
  std::string text;
  for (const int value : rules.*Member) text += (text.empty() ? "" : ",") + std::to_string(value);
  return text;
}

template <auto Member>
std::string number_text(const Rules& rules) {
  return std::to_string(rules.*Member);
}

Status read_deck(Rules& rules, std::string_view text) {
  const auto items = read_list(text);
  if (!items) return items.error();
  std::map<int, int> held;
  for (const std::string_view item : *items) {
    const std::size_t times = item.find_first_of("x*");
    const auto range = read_range(item.substr(0, times), kMaxCardValue);
    if (!range) return range.error();
    const auto copies =
        read_number(times == std::string_view::npos ? "1" : item.substr(times + 1), 1, kMaxCopies);
    if (!copies)
      return bad_input(quote(item) + " needs from 1 to " + std::to_string(kMaxCopies) +
                       " copies after the x");
    for (int value = range->first; value <= range->last; ++value) {
      held[value] += static_cast<int>(*copies);
      if (held[value] > kMaxCopies)
        return bad_input("more than " + std::to_string(kMaxCopies) + " copies of " + std::to_string(value));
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
  const auto faces = read_numbers(text, 0, kMaxCardValue);
  if (!faces) return faces.error();
  if (faces->size() != rules.faces.size())
    return bad_input(quote(text) + " is not three values, for J, Q and K");
  std::copy(faces->begin(), faces->end(), rules.faces.begin());
  return Done{};
}

Status read_cards(Rules& rules, std::string_view text) {
  return assign(rules.cards, read_number(text, kMinCards, kMaxCards));
}

Status read_targets(Rules& rules, std::string_view text) {
  const auto items = read_list(text);
  if (!items) return items.error();
  std::map<int, int> last_of;
  for (const std::string& item : *items) {
    const auto range = read_range(item, kMaxTarget);
    if (!range) return range.error();
    int& last = last_of.emplace(range->first, range->last).first->second;
    last = std::max(last, range->last);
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
  const Result<unsigned> signs = read_signs(text);
  if (!signs || (*signs & ~(kFourOperators | bit(Operator::power))) != 0)
    return bad_input(quote(text) +
                     " is not one or more of + - * / and ^, each once (a power is written ^, and factorial, "
                     "roots and join are rules of their own)");
  return assign(rules.operators, signs);
}

std::string operators_text(const Rules& rules) {
  std::string text;
  for (const Operator op : kOperators)
    if (rules.allows(op)) text += symbol(op);
  return text;
}

// Also reads 1e9 and 10^9.
Status read_power_limit(Rules& rules, std::string_view text) {
  std::string digits(text);
  for (const std::string_view prefix : {"1e+", "1e", "10^"}) {
    if (!text.starts_with(prefix)) continue;
    if (const auto zeros = read_number(text.substr(prefix.size()), 0, 18))
      digits = "1" + std::string(static_cast<std::size_t>(*zeros), '0');
  }
  return assign(rules.power_limit, read_number(digits, 1, kMaxPowerLimit));
}

Status read_aces(Rules& rules, std::string_view text) {
  constexpr std::size_t kMostReadings = 4;
  auto aces = read_numbers(text, 0, kMaxCardValue);
  if (!aces) return aces.error();
  std::sort(aces->begin(), aces->end());
  aces->erase(std::unique(aces->begin(), aces->end()), aces->end());
  if (aces->size() > kMostReadings)
    return bad_input("an ace may have at most " + std::to_string(kMostReadings) + " values");
  return assign(rules.aces, aces);
}

// 0 is refused, since it could mean either "no" or "only 0!".
Status read_factorial(Rules& rules, std::string_view text) {
  if (assign(rules.factorial, read_number(text, 1, kMaxFactorial))) return Done{};
  const Result<bool> wanted = parse_yes_or_no(text);
  if (!wanted || *wanted || text == "0")
    return bad_input(quote(text) + " is neither no nor the largest n for n!, from 1 to " +
                     std::to_string(kMaxFactorial));
  rules.factorial = 0;
  return Done{};
}

std::string factorial_text(const Rules& rules) {
  return rules.factorial == 0 ? "no" : std::to_string(rules.factorial);
}

Status read_brackets(Rules& rules, std::string_view text) {
  constexpr int kMostPairs = 99;
  const auto pairs = read_number(text, 0, kMostPairs);
  if (!pairs && text != "any")
    return bad_input(quote(text) + " is neither any nor a number of pairs, from 0 to " +
                     std::to_string(kMostPairs));
  rules.brackets = pairs ? std::optional(static_cast<int>(*pairs)) : std::nullopt;
  return Done{};
}

std::string brackets_text(const Rules& rules) {
  return rules.brackets ? std::to_string(*rules.brackets) : "any";
}

template <bool Rules::*Member>
constexpr RuleRow yes_or_no(std::string_view key, std::string_view help) {
  return {key,
          [](Rules& rules, std::string_view text) { return assign(rules.*Member, parse_yes_or_no(text)); },
          [](const Rules& rules) -> std::string { return rules.*Member ? "yes" : "no"; }, "yes|no", help};
}

template <auto Member, const std::string_view& Choices>
constexpr RuleRow choice(std::string_view key, std::string_view help) {
  return {
      key,
      [](Rules& rules, std::string_view text) { return assign(rules.*Member, read_choice(text, Choices)); },
      [](const Rules& rules) {
        return std::string(split(Choices, '|')[static_cast<std::size_t>(rules.*Member)]);
      },
      Choices, help};
}

// Each is in the order of its enumeration.
constexpr std::string_view kUses = "all|any";
constexpr std::string_view kDedups = "distinct|algebraic";
constexpr std::string_view kKeeps = "all|one|none";
constexpr std::string_view kOrders = "any|fixed";
constexpr std::string_view kDraws = "deck|independent";
constexpr std::string_view kPrecedences = "usual|left-to-right";

// Programs count on the order, so a new rule goes at the end.
constexpr RuleRow kRules[] = {
    {"deck", read_deck, deck_text, "LIST", "values and their copies, such as 1-10x2,25,50 or -9..9"},
    {"faces", read_faces, list_text<&Rules::faces>, "J,Q,K", "what J, Q and K are worth when typed"},
    {"cards", read_cards, number_text<&Rules::cards>, "N", "cards in a hand, 2-6"},
    {"target", read_targets, targets_text, "LIST", "values and ranges, such as 1-100,163"},
    {"operators", read_operators, operators_text, "SIGNS", "any of + - * / ^"},
    {"power-limit", read_power_limit, number_text<&Rules::power_limit>, "N",
     "the largest numerator or denominator of a power"},
    yes_or_no<&Rules::fractions>("fractions", "whether a step may give a fraction"),
    yes_or_no<&Rules::negatives>("negatives", "whether a step may go below zero"),
    choice<&Rules::use, kUses>("use", "every card, or any of them"),
    choice<&Rules::dedup, kDedups>("dedup", "algebraic tells 4*6+5-5 from 4*6*5/5"),
    choice<&Rules::keep, kKeeps>("keep", "how many solutions to store for a puzzle"),
    choice<&Rules::order, kOrders>("order", "fixed: the cards are written in the order dealt"),
    choice<&Rules::draw, kDraws>("draw", "independent: each card is drawn afresh, like dice"),
    yes_or_no<&Rules::target_card>("target-card", "whether the target is one more card of the deck"),
    {"ace", read_aces, list_text<&Rules::aces>, "LIST", "what the card 1 may be played as, such as 1,11"},
    {"factorial", read_factorial, factorial_text, "N|no", "the largest n for which n! is a step, up to 20"},
    yes_or_no<&Rules::roots>("roots", "whether an exact square root is a step"),
    yes_or_no<&Rules::join>("join", "whether cards may be written side by side as one number"),
    {"brackets", read_brackets, brackets_text, "N|any", "the most pairs of brackets in a solution"},
    choice<&Rules::left_to_right, kPrecedences>("precedence", "left-to-right: as a simple calculator works"),
};

}  // namespace

std::span<const RuleRow> rule_table() { return kRules; }

std::string rule_key(std::string_view typed) {
  std::string key = normalise_value(typed);
  for (char& c : key) c = c == '_' || c == ' ' ? '-' : c;
  return key;
}

Status set_rule(Rules& rules, std::string_view key, std::string_view value) {
  const std::string name = rule_key(key);
  for (const RuleRow& rule : kRules) {
    if (rule.key != name) continue;
    const Status status = rule.read(rules, normalise_value(value));
    if (!status) return bad_input("bad value for " + name + ": " + status.error().message);
    return Done{};
  }
  std::vector<std::string> keys;
  for (const RuleRow& rule : kRules) keys.emplace_back(rule.key);
  return bad_input("unknown rule " + quote(trim(key)) + suggestion(name, keys));
}

std::vector<RuleText> describe(const Rules& rules) {
  std::vector<RuleText> texts;
  for (const RuleRow& rule : kRules) texts.push_back({std::string(rule.key), rule.write(rules)});
  return texts;
}

std::string cite(const Rules& rules, std::string_view key) {
  constexpr std::size_t kLongest = 60;
  std::string value;
  for (const RuleRow& rule : kRules)
    if (rule.key == key) value = rule.write(rules);
  if (value.size() > kLongest) value.erase(kLongest).append("...");
  return " (" + std::string(key) + " = " + value + ")";
}

}  // namespace make24
