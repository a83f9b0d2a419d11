// A game written against the C++ headers of release 1.0. It must build and pass unchanged.
#include <iostream>

#include "make24/make24.hpp"

using namespace make24;

namespace {

bool holds(bool promise, const char* what) {
  if (!promise) std::cerr << "broken: " << what << "\n";
  return promise;
}

bool uses_rules() {
  Rules rules;
  const Rules listed{
      Rules::classic_deck(), {11, 12, 13}, 4, {{24, 24}}, kFourOperators, 1000000000, true, true, Use::all,
      Dedup::distinct,       Keep::all};
  std::int64_t (*const ways)(const Rules&, const Hand&) = deals;
  return holds(listed == rules && describe(rules)[3].key == "target", "the order of the rules") &&
         holds(set_rule(rules, "Power_Limit", "1e3") && rules.power_limit == 1000 && validate(rules),
               "rules") &&
         holds(ways(rules, *Hand::of({8, 3, 8, 3})) == 36 && *default_target(rules) == 24, "deals") &&
         holds(admit(rules, *Hand::of({1, 2, 3}), 24).error().code == ErrorCode::outside_rules, "admit") &&
         holds(kOperators.size() == 5 && symbol(kOperators[4]) == '^' && bit(Operator::power) == 16, "signs");
}

bool plays(const Table& table) {
  const Hand hand = *parse_hand("8, 3, 8, 3", table.rules());
  const Puzzle puzzle = *table.lookup(hand);
  const Verdict verdict = *check(table, hand, 24, "8 ÷ (3 − 8 ÷ 3)");
  const std::vector<Fraction> values{8, *Fraction::of(1, 3)};
  const Hint next = *hint(table, values, 24);
  const auto [left, op, right, result] = steps("8/(3-8/3)")->back();
  DealOptions options;
  options.seed = "2030-01-01";
  options.filter = {24, true, std::nullopt, std::nullopt, std::nullopt, std::nullopt};
  return holds(to_string(hand) == "3 3 8 8" && puzzle.solutions.at(0) == "8/(3-8/3)", "lookup") &&
         holds(puzzle.level == Level::hard && puzzle.needs_fractions == true, "figures") &&
         holds(verdict.correct && verdict.rank == 1 && verdict.value == Fraction(24), "a right answer") &&
         holds(check(table, hand, 24, "3+3+8+8")->reason == Reason::wrong_value, "a wrong answer") &&
         holds(static_cast<int>(Reason::has_solution) == 8, "the reasons' numbers") &&
         holds(next.step && to_equation(*next.step) == "8/(1/3) = 24" && next.right_index == 1, "hint") &&
         holds(*reachable(table.rules(), values, 24), "reachable") &&
         holds(left == 8 && op == Operator::divide && right == values[1] && result == 24, "steps") &&
         holds(*reprint("8/3", Notation::latex) == "8 \\div 3", "reprint") &&
         holds(table.hands()->size() == 1820, "hands") &&
         holds(to_string(Dealer::create(table, options)->next()->hand) == "3 4 5 10", "deal");
}

}  // namespace

int main() {
  const Result<Table> table = builtin_table();
  return table && uses_rules() && plays(*table) ? 0 : 1;
}
