// The table of operators.
#include "table/rules/operators.hpp"

#include "make24/steps.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace make24;

namespace {

std::vector<Fraction> samples() {
  std::vector<Fraction> values;
  for (const int denominator : {1, 2, 9})
    for (int numerator = -4; numerator <= 9; ++numerator)
      values.push_back(*Fraction::of(numerator, denominator));
  return values;
}

bool permits(const Inverse& inverse, Fraction operand) {
  return inverse.count == Inverse::Count::unknown ||
         (inverse.count == Inverse::Count::one && inverse.value == operand);
}

}  // namespace

TEST_CASE("an operator's inverses lead back to its operands") {
  for (const OperatorRow& row : kOperatorTable) {
    REQUIRE(&row == &row_of(row.op));
    for (const Fraction left : samples()) {
      for (const Fraction right : samples()) {
        const Outcome outcome = apply(row.op, left, right);
        if (!outcome || (row.op == Operator::factorial && left == 1)) continue;
        INFO(to_string(Step{left, row.op, right, outcome.value}));
        REQUIRE(permits(row.left_operand(outcome.value, right), left));
        REQUIRE(permits(row.right_operand(outcome.value, left), right));
      }
    }
  }
  CHECK(row_of(Operator::multiply).left_operand(5, 0).count == Inverse::Count::none);
  CHECK(row_of(Operator::divide).right_operand(24, 8).value == *Fraction::of(1, 3));
  CHECK(row_of(Operator::factorial).left_operand(25, 0).count == Inverse::Count::none);
}

TEST_CASE("factorials, roots and joins have their exact values or none") {
  CHECK(apply(Operator::factorial, 0, 0).value == 1);
  CHECK(apply(Operator::factorial, 20, 0).value == 2432902008176640000);
  CHECK(apply(Operator::factorial, -1, 0).fault == Fault::no_factorial);
  CHECK(apply(Operator::root, *Fraction::of(9, 4), 0).value == *Fraction::of(3, 2));
  CHECK(apply(Operator::root, 9223372030926249001, 0).value == 3037000499);
  CHECK(apply(Operator::root, 9223372030926249002, 0).fault == Fault::no_root);
  CHECK(apply(Operator::root, -4, 0).fault == Fault::no_root);
  CHECK(apply(Operator::join, 13, 1).value == 131);
  CHECK(apply(Operator::join, 1, 0).value == 10);
  CHECK(apply(Operator::join, 0, 1).fault == Fault::no_join);
  CHECK(apply(Operator::join, 999999999, 999999999).value == kMaxStep - 1);
  CHECK(apply(Operator::join, 1000000000, 999999999).fault == Fault::no_join);
}

TEST_CASE("factorials and roots bring a limit on every step") {
  const Rules rules = test::rules_of({{"factorial", "20"}});
  CHECK(apply(rules, Operator::factorial, 19));
  CHECK(apply(rules, Operator::factorial, 20).fault == Fault::past_step_limit);
  CHECK(apply(rules, Operator::multiply, kMaxStep / 2, 2));
  CHECK(apply(rules, Operator::add, kMaxStep, 1).fault == Fault::past_step_limit);
  CHECK(apply(rules, Operator::multiply, kMaxStep, kMaxStep).fault == Fault::past_step_limit);
  CHECK(apply(Rules(), Operator::add, kMaxStep, 1));
  CHECK(apply(test::rules_of({{"factorial", "4"}}), Operator::factorial, 5).fault ==
        Fault::past_factorial_limit);
}

TEST_CASE("the new steps are written in all three notations") {
  const auto written = [](const Step& step) {
    return to_equation(step) + ", " + to_string(step, Notation::unicode) + ", " +
           to_string(step, Notation::latex);
  };
  CHECK(written({4, Operator::factorial, 0, 24}) == "4! = 24, 4!, 4!");
  CHECK(written({9, Operator::root, 0, 3}) == "sqrt(9) = 3, √9, \\sqrt{9}");
  CHECK(written({*Fraction::of(1, 4), Operator::root, 0, *Fraction::of(1, 2)}) ==
        "sqrt(1/4) = 1/2, √(1/4), \\sqrt{\\frac{1}{4}}");
  CHECK(written({1, Operator::join, 3, 13}) == "1||3 = 13, 1 ‖ 3, 1 \\| 3");
}
