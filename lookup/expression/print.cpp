#include "expression/print.hpp"

#include <array>
#include <string_view>

namespace make24 {
namespace {

enum Binding { kSum, kProduct, kPower, kNumber };

Binding binding(const Term& term) {
  if (term.kind == Term::Kind::number)
    return term.value.is_whole() && !term.value.is_negative() ? kNumber : kSum;
  return is_additive(term.op) ? kSum : term.op == Operator::power ? kPower : kProduct;
}

class Printer {
 public:
  Printer(const Expression& expression, Notation notation, std::string& out)
      : expression_(expression), notation_(notation), out_(out) {}

  void term(int index) {
    const Term& term = expression_[index];
    if (term.kind == Term::Kind::number) {
      number(term.value);
    } else if (term.kind == Term::Kind::negation) {
      minus();
      operand(term.left, kPower);
    } else if (term.op == Operator::power) {
      power(term);
    } else {
      const Term& left = expression_[term.left];
      const bool fraction = left.kind == Term::Kind::number && !left.value.is_whole();
      // A leading minus binds tighter than a product, so it needs no brackets on the left.
      operand(term.left, fraction ? kNumber : left.kind == Term::Kind::step ? binding(term) : kSum);
      sign(term.op);
      operand(term.right, binding(term) == kSum ? kProduct : kPower);
    }
  }

 private:
  void operand(int index, Binding loosest) {
    const bool bracket = binding(expression_[index]) < loosest;
    if (bracket) out_ += '(';
    term(index);
    if (bracket) out_ += ')';
  }

  void power(const Term& step) {
    operand(step.left, kNumber);
    out_ += '^';
    if (notation_ != Notation::latex) return operand(step.right, kPower);
    out_ += '{';
    term(step.right);
    out_ += '}';
  }

  void sign(Operator op) {
    static constexpr std::array<std::string_view, 4> kUnicode{" + ", " \xE2\x88\x92 ", " \xC3\x97 ",
                                                              " \xC3\xB7 "};
    static constexpr std::array<std::string_view, 4> kLatex{" + ", " - ", " \\times ", " \\div "};
    if (notation_ == Notation::ascii) {
      out_ += symbol(op);
    } else {
      out_ += (notation_ == Notation::unicode ? kUnicode : kLatex)[static_cast<std::size_t>(op)];
    }
  }

  void minus() { out_ += notation_ == Notation::unicode ? "\xE2\x88\x92" : "-"; }

  void number(Fraction value) {
    if (value.is_negative()) minus();
    value = value.abs();
    if (value.is_whole()) return digits(value.numerator());
    const bool latex = notation_ == Notation::latex;
    if (latex) out_ += "\\frac{";
    digits(value.numerator());
    out_ += latex ? "}{" : "/";
    digits(value.denominator());
    if (latex) out_ += '}';
  }

  void digits(std::int64_t whole) {
    if (whole >= 10) digits(whole / 10);
    out_ += static_cast<char>('0' + whole % 10);
  }

  const Expression& expression_;
  Notation notation_;
  std::string& out_;
};

}  // namespace

void print(const Expression& expression, Notation notation, std::string& out) {
  Printer(expression, notation, out).term(expression.root());
}

std::string to_string(const Expression& expression, Notation notation) {
  std::string text;
  print(expression, notation, text);
  return text;
}

}  // namespace make24
