#include "play/expression/print.hpp"

#include <string_view>

namespace make24 {
namespace {

class Printer {
 public:
  Printer(const Expression& expression, Notation notation, std::string& out, bool flat = false)
      : expression_(expression), notation_(notation), out_(out), flat_(flat) {}

  void term(int index) {
    const Term& term = expression_[index];
    if (term.kind == Term::Kind::number) {
      number(term.value);
    } else if (term.kind == Term::Kind::negation) {
      minus();
      operand(term.left, Precedence::power);
    } else if (row_of(term.op).placing == Placing::after) {
      operand(term.left, Precedence::number);
      out_ += spelling(term.op);
    } else if (row_of(term.op).placing == Placing::before) {
      out_ += spelling(term.op);
      notation_ == Notation::unicode ? operand(term.left, Precedence::number) : enclosed(term.left);
    } else if (term.op == Operator::power) {
      operand(term.left, Precedence::suffix);
      out_ += spelling(term.op);
      notation_ == Notation::latex ? enclosed(term.right) : operand(term.right, Precedence::power);
    } else {
      infix(term);
    }
  }

 private:
  std::string_view spelling(Operator op) const {
    return row_of(op).spellings[static_cast<std::size_t>(notation_)];
  }

  Precedence precedence(const Term& term) const {
    if (term.kind == Term::Kind::number)
      return term.value.is_whole() && !term.value.is_negative() ? Precedence::number : Precedence::sum;
    // sqrt(9) and \sqrt{9} carry their own brackets.
    const bool closed = row_of(term.op).placing == Placing::before && notation_ != Notation::unicode;
    return closed ? Precedence::number : row_of(term.op).precedence;
  }

  void operand(int index, Precedence loosest) {
    const Precedence own = precedence(expression_[index]);
    const bool is_number = expression_[index].kind == Term::Kind::number;
    if (is_number && own == Precedence::number) return digits(expression_[index].value.numerator());
    const bool bracket = own < loosest;
    if (bracket) out_ += '(';
    term(index);
    if (bracket) out_ += ')';
  }

  void enclosed(int index) {
    out_ += notation_ == Notation::latex ? '{' : '(';
    term(index);
    out_ += notation_ == Notation::latex ? '}' : ')';
  }

  void infix(const Term& step) {
    const Term::Kind left = expression_[step.left].kind;
    const Precedence own = precedence(step);
    // A leading minus binds tighter than a product, so it needs no brackets on the left.
    operand(step.left, left == Term::Kind::number     ? Precedence::number
                       : left == Term::Kind::negation ? Precedence::sum
                                                      : own);
    if (notation_ == Notation::ascii) {
      for (const char sign : spelling(step.op)) out_ += sign;
    } else {
      out_.append(" ").append(spelling(step.op)).append(" ");
    }
    if (flat_ && commutes(step.op) && !expression_[step.right].is_number()) return operand(step.right, own);
    operand(step.right, own == Precedence::sum ? Precedence::product : Precedence::power);
  }

  void minus() { out_ += spelling(Operator::subtract); }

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
  bool flat_;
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

std::string to_string(const Expression& expression, const Rules& rules, Notation notation) {
  std::string text;
  Printer(expression, notation, text, rules.brackets.has_value()).term(expression.root());
  return text;
}

}  // namespace make24
