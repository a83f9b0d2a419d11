// Fractions, printing and the canonical form.
#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include "play/expression/form.hpp"
#include "play/expression/print.hpp"
#include "play/reading/parse.hpp"
#include "reference/reference.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/random.hpp"

using namespace make24;

namespace {

__extension__ using Wide = __int128;
constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

Fraction random_fraction(test::Random& random) {
  const auto term = [&] {
    return static_cast<std::int64_t>(random.bits() >> random.among<int>({1, 20, 33, 50, 60}));
  };
  const std::int64_t numerator = term();
  return Fraction::of(random.one_in(2) ? numerator : -numerator, std::max<std::int64_t>(term(), 1)).value();
}

// The schoolbook result, or nothing if it does not fit.
std::optional<Fraction> in_lowest_terms(Wide numerator, Wide denominator) {
  Wide factor = numerator < 0 ? -numerator : numerator;
  for (Wide rest = denominator; rest != 0;) factor = std::exchange(rest, factor % rest);
  numerator /= factor;
  denominator /= factor;
  if (numerator > kLargest || numerator < -kLargest || denominator > kLargest) return std::nullopt;
  return Fraction::of(static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator));
}

int random_tree(test::Random& random, int numbers, Expression& tree) {
  int index = 0;
  if (numbers == 1) {
    index = tree.number(random.between(0, 13));
  } else {
    const int on_left = random.between(1, numbers - 1);
    const int left = random_tree(random, on_left, tree);
    const int right = random_tree(random, numbers - on_left, tree);
    index = tree.step(kOperators[static_cast<std::size_t>(random.between(0, 4))], left, right);
  }
  return random.one_in(8) ? tree.negation(index) : index;
}

std::string shape(const Expression& tree, int index) {
  const Term& term = tree[index];
  // Stored text has no other way to tell a negative card from a negated one.
  if (term.kind == Term::Kind::number)
    return term.value.is_negative() ? "(" + to_string(term.value) + ")" : to_string(term.value);
  if (term.kind == Term::Kind::negation) return "(-" + shape(tree, term.left) + ")";
  return "(" + shape(tree, term.left) + symbol(term.op) + shape(tree, term.right) + ")";
}

struct Item {
  std::string text;
  bool inverse;
};

// The chain in a random order and bracketing. At least one item is not inverse.
std::string regroup(test::Random& random, std::vector<Item> items, const std::string& signs) {
  while (items.size() > 1) {
    const auto take = [&] {
      std::swap(items[random.bits() % items.size()], items.back());
      Item item = items.back();
      items.pop_back();
      return item;
    };
    Item left = take();
    Item right = take();
    if (left.inverse && !right.inverse) std::swap(left, right);
    items.push_back(
        {"(" + left.text + signs[left.inverse != right.inverse ? 1 : 0] + right.text + ")", left.inverse});
  }
  return items.front().text;
}

// `structure` decides the form, and `writing` only how it is written.
std::string random_writing(test::Random& structure, test::Random& writing, int numbers, bool sum) {
  if (numbers == 1) return std::to_string(structure.between(1, 6));
  std::vector<Item> items;
  for (int left = numbers; left > 0;) {
    const int size = structure.between(1, std::min(left, numbers - 1));
    const bool inverse = !items.empty() && structure.one_in(2);
    items.push_back({random_writing(structure, writing, size, !sum), inverse});
    left -= size;
  }
  return regroup(writing, items, sum ? "+-" : "*/");
}

bool has_value(Expression& expression) {
  Rules lax;
  lax.power_limit = kMaxPowerLimit;
  return evaluate(expression, lax).empty();
}

std::optional<std::uint64_t> key_of(const std::string& text, Dedup dedup = Dedup::distinct,
                                    int version = kCanonicalVersion) {
  Expression expression = or_throw(parse_expression(text));
  return has_value(expression) ? std::optional(solution_key(expression, dedup, version)) : std::nullopt;
}

// Of numbers so small that many steps are worth 0 or 1.
int small_tree(test::Random& random, int numbers, Expression& tree) {
  if (numbers == 1) return tree.number(random.between(1, 4));
  const int on_left = random.between(1, numbers - 1);
  const int left = small_tree(random, on_left, tree);
  const int right = small_tree(random, numbers - on_left, tree);
  return tree.step(kOperators[static_cast<std::size_t>(random.between(0, 3))], left, right);
}

// Whether the step's operands are parts of a longer sum or product, where they may cancel against others.
bool lies_in_longer_chain(const Expression& tree, int index) {
  return tree[index].kind == Term::Kind::step &&
         std::any_of(tree.terms.begin(), tree.terms.end(), [&](const Term& above) {
           return (above.left == index || above.right == index) &&
                  row_of(above.op).chain == row_of(tree[index].op).chain;
         });
}

}  // namespace

TEST_CASE("fractions agree with 128-bit arithmetic, and overflow only when the result does not fit") {
  test::Random random(1);
  int overflows = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Fraction a = random_fraction(random);
    const Fraction b = random_fraction(random);
    const Wide left = Wide{a.numerator()} * b.denominator();
    const Wide right = Wide{b.numerator()} * a.denominator();
    const Wide below = Wide{a.denominator()} * b.denominator();
    INFO(to_string(a) << " and " << to_string(b));
    REQUIRE(std::gcd(a.numerator(), a.denominator()) == 1);
    REQUIRE(add(a, b) == in_lowest_terms(left + right, below));
    REQUIRE(subtract(a, b) == in_lowest_terms(left - right, below));
    REQUIRE(multiply(a, b) == in_lowest_terms(Wide{a.numerator()} * b.numerator(), below));
    REQUIRE(
        divide(a, b) ==
        (b.is_zero() ? std::nullopt : in_lowest_terms(right < 0 ? -left : left, right < 0 ? -right : right)));
    REQUIRE((a < b) == (left < right));
    REQUIRE(or_throw(parse_fraction(to_string(a))) == a);
    overflows += add(a, b) ? 0 : 1;
  }
  CHECK(overflows > 1000);
}

TEST_CASE("powers follow the rules") {
  const Fraction eighth = Fraction::of(1, 8).value();
  CHECK(apply(Operator::power, 2, -3).value == eighth);
  CHECK(apply(Operator::power, -2, 3).value == -8);
  CHECK(apply(Operator::power, -1, kLargest).value == -1);
  CHECK(apply(Operator::power, 0, 0).fault == Fault::division_by_zero);
  CHECK(apply(Operator::power, 0, -1).fault == Fault::division_by_zero);
  CHECK(apply(Operator::power, 256, eighth).fault == Fault::fractional_exponent);
  CHECK(apply(Operator::power, 10, 3, 1000).value == 1000);
  CHECK(apply(Operator::power, 10, -3, 999).fault == Fault::past_power_limit);
  CHECK(apply(Operator::power, 2, kLargest).fault == Fault::past_power_limit);
}

TEST_CASE("printing and then parsing gives the same tree") {
  test::Random random(2);
  for (int round = 0; round < 5000; ++round) {
    Expression tree;
    random_tree(random, random.between(1, kMaxCards), tree);
    for (const Notation notation : {Notation::ascii, Notation::unicode, Notation::latex}) {
      const std::string text = to_string(tree, notation);
      INFO(text);
      const Expression read = or_throw(parse_expression(text));
      REQUIRE(shape(read, read.root()) == shape(tree, tree.root()));
    }
  }
}

TEST_CASE("reordering and regrouping change neither form nor core") {
  test::Random writing(3);
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 5000; ++seed) {
    const auto write = [&] {
      test::Random structure(seed);
      return random_writing(structure, writing, 2 + static_cast<int>(seed % 5), seed % 2 == 0);
    };
    const std::string first = write();
    const std::string second = write();
    INFO(first << " and " << second);
    if (!key_of(first) || !key_of(second)) continue;
    REQUIRE(key_of(first) == key_of(second));
    REQUIRE(key_of(first, Dedup::algebraic) == key_of(second, Dedup::algebraic));
    compared += first != second ? 1 : 0;
  }
  CHECK(compared > 3000);
}

TEST_CASE("cores merge what players call one solution, and forms do not") {
  for (const auto& [a, b] : {std::pair("4*6+5-5", "4*6*5/5"), std::pair("3*8*(2-1)", "3*8/(2-1)"),
                             std::pair("4*6+0*7", "4*6*7^0"), std::pair("(4*6)^1", "4*6*1")}) {
    INFO(a << " and " << b);
    CHECK(key_of(a) == key_of(b));
    CHECK(key_of(a, Dedup::algebraic) != key_of(b, Dedup::algebraic));
  }
  CHECK(key_of("5*5-1*1") != key_of("(5+1)*(5-1)"));
  CHECK(key_of("2^4") != key_of("4^2"));
  CHECK(key_of("(1-6)^2") == key_of("(6-1)^2"));
  CHECK(key_of("-(1+2-3)+9", Dedup::algebraic) == key_of("9+3-1-2", Dedup::algebraic));
}

TEST_CASE("turning over a step worth 1 or 0, or swapping * and / before a part worth 1, changes no core") {
  test::Random random(4);
  int turned = 0;
  int swapped = 0;
  for (int round = 0; round < 20'000; ++round) {
    Expression tree;
    small_tree(random, random.between(3, kMaxCards), tree);
    // Striking out a card 1 may leave such a sum in a longer one.
    const auto by_one = [&](const Term& step) {
      const auto is_sum = [&](int side) {
        return tree[side].kind == Term::Kind::step && is_additive(tree[side].op);
      };
      const auto is_one = [&](int side) { return !is_sum(side) && tree[side].value == 1; };
      return step.kind == Term::Kind::step && !is_additive(step.op) &&
             ((is_one(step.left) && is_sum(step.right)) || (is_sum(step.left) && is_one(step.right)));
    };
    if (!has_value(tree) || std::any_of(tree.terms.begin(), tree.terms.end(), by_one)) continue;
    for (int index = 0; index <= tree.root(); ++index) {
      if (tree[index].kind != Term::Kind::step) continue;
      Expression changed = tree;
      Term& step = changed.terms[static_cast<std::size_t>(index)];
      if (!is_additive(step.op) && tree[step.right].value == 1 && !lies_in_longer_chain(tree, step.right)) {
        step.op = is_inverse(step.op) ? Operator::multiply : Operator::divide;
        ++swapped;
      } else if (is_inverse(step.op) && tree[step.left].value == tree[step.right].value &&
                 !lies_in_longer_chain(tree, index)) {
        std::swap(step.left, step.right);
        ++turned;
      } else {
        continue;
      }
      INFO(to_string(tree) << " and " << to_string(changed));
      REQUIRE(key_of(to_string(changed)) == key_of(to_string(tree)));
    }
  }
  CHECK(turned > 2000);
  CHECK(swapped > 2000);
}

TEST_CASE("version 1 keeps apart what version 2 joins, and forms are the same in both") {
  for (const auto& [a, b] : {std::pair("(5+2/(3-1))*4", "(5+(3-1)/2)*4"), std::pair("7+2/2*1", "7+2/2/1")}) {
    INFO(a << " and " << b);
    CHECK(key_of(a) == key_of(b));
    CHECK(key_of(a, Dedup::distinct, 1) != key_of(b, Dedup::distinct, 1));
    CHECK(key_of(a, Dedup::algebraic) != key_of(b, Dedup::algebraic));
  }
}

TEST_CASE("version 2 keeps apart what differs only in a card 1 that is multiplied in") {
  for (const auto& [a, b] : {std::pair("1*(3-2+9)", "1*(3-2)+9"), std::pair("10-1*(2-1)", "10+1*1-2"),
                             std::pair("(9-9)/1+4+5", "9-9+4+5*1"), std::pair("1/3*3+9", "3/3+9*1")}) {
    INFO(a << " and " << b);
    CHECK(key_of(a) == key_of(b));
    CHECK(key_of(a, Dedup::distinct, 2) != key_of(b, Dedup::distinct, 2));
  }
}

TEST_CASE("factorials, roots and negative cards make no solution that a player would call the same") {
  for (const auto& [a, b] : {std::pair("(1+1)!+22", "1+22+1"), std::pair("sqrt(1)*4!", "4!*1!"),
                             std::pair("sqrt(2-2)+9", "9+2-2"), std::pair("10-(-2)", "10+2")}) {
    INFO(a << " and " << b);
    CHECK(key_of(a, Dedup::algebraic).value() == key_of(b, Dedup::algebraic));
  }
  for (const auto& [a, b] :
       {std::pair("(4+5-5)!", "4!*5/5"), std::pair("23+5!/5!", "23+5/5"),
        std::pair("23+sqrt(9)/sqrt(9)", "23+9/9"), std::pair("sqrt(4)*sqrt(9)*4", "sqrt(4*9)*4"),
        std::pair("6/sqrt(8/2)", "6*sqrt(2/8)"), std::pair("13!/13!*13!/13!*24", "24")}) {
    INFO(a << " and " << b);
    CHECK(key_of(a).value() == key_of(b));
    CHECK(key_of(a, Dedup::algebraic) != key_of(b, Dedup::algebraic));
  }
  CHECK(key_of("4!") != key_of("24"));
  CHECK(key_of("sqrt(4)+22") != key_of("2+22"));
  CHECK(key_of("(1+3)!") != key_of("(2*2)!"));
}

TEST_CASE("four unrelated numbers have 1,170 inequivalent expressions") {
  std::set<std::pair<std::uint64_t, bool>> forms;
  reference::for_each_tree({7, 101, 389, 997}, {}, [&](const reference::Writing& writing) {
    Expression expression = or_throw(parse_expression(writing.text));
    REQUIRE(has_value(expression));
    // A form has no sign, and an expression has.
    forms.emplace(solution_key(expression, Dedup::algebraic),
                  expression[expression.root()].value.is_negative());
  });
  CHECK(forms.size() == 1170);
}
