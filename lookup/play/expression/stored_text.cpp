#include "play/expression/stored_text.hpp"

#include <algorithm>

#include "table/base/text.hpp"

namespace make24 {
namespace {

// Each method returns the index of the term that it read, or kNoTerm.
class StoredTextReader {
 public:
  StoredTextReader(std::string_view text, Expression& expression) : rest_(text), expression_(expression) {}

  bool read() { return inside() != kNoTerm && rest_.empty(); }

 private:
  static constexpr int kNoTerm = -1;

  bool skip(std::string_view sign) {
    const bool found = rest_.starts_with(sign);
    if (found) rest_.remove_prefix(sign.size());
    return found;
  }

  const OperatorRow* skip_operator(Precedence loosest) {
    if (rest_.empty() || rest_.front() == ')') return nullptr;
    for (const OperatorRow& row : kOperatorTable) {
      if (row.spellings[0].front() != rest_.front() || row.precedence < loosest) continue;
      if (row.placing != Placing::before && row.op != Operator::join && skip(row.spellings[0])) return &row;
    }
    return nullptr;
  }

  // A negative card stands alone in the text, or in its brackets.
  int inside() { return rest_.starts_with('-') ? number() : steps(Precedence::sum); }

  int steps(Precedence loosest) {
    int left = operand();
    while (const OperatorRow* row = left != kNoTerm ? skip_operator(loosest) : nullptr) {
      if (row->placing == Placing::after) {
        left = expression_.unary(row->op, left);
        continue;
      }
      // A chain groups from the left, and a power from the right.
      const int tighter = static_cast<int>(row->precedence) + (row->chain != Chain::none ? 1 : 0);
      const int right = steps(static_cast<Precedence>(tighter));
      left = right != kNoTerm ? expression_.step(row->op, left, right) : kNoTerm;
    }
    return left;
  }

  int operand() {
    if (!rest_.empty() && is_digit(rest_.front())) return number();
    if (skip("(")) return closed(inside());
    for (const OperatorRow& row : kOperatorTable) {
      if (row.placing != Placing::before || !skip(row.spellings[0])) continue;
      const int inner = skip("(") ? closed(steps(Precedence::sum)) : kNoTerm;
      return inner != kNoTerm ? expression_.unary(row.op, inner) : kNoTerm;
    }
    return kNoTerm;
  }

  int closed(int term) { return skip(")") ? term : kNoTerm; }

  int number() {
    constexpr std::size_t kMostDigits = 18;
    const int sign = skip("-") ? -1 : 1;
    std::int64_t value = 0;
    std::size_t digits = 0;
    for (; digits < std::min(kMostDigits, rest_.size()) && is_digit(rest_[digits]); ++digits)
      value = 10 * value + (rest_[digits] - '0');
    rest_.remove_prefix(digits);
    return digits > 0 ? expression_.number(sign * value) : kNoTerm;
  }

  std::string_view rest_;
  Expression& expression_;
};

}  // namespace

bool read_stored_text(std::string_view text, Expression& expression) {
  constexpr std::size_t kLongest = 1000;  // which bounds the depth of the recursion
  expression.terms.clear();
  return text.size() <= kLongest && StoredTextReader(text, expression).read();
}

}  // namespace make24
