#include "audit/stored_text.hpp"

#include <charconv>

#include "base/text.hpp"

namespace make24 {
namespace {

// Each method returns the index of the term that it read, or kNoTerm.
class StoredTextReader {
 public:
  StoredTextReader(std::string_view text, Expression& expression) : rest_(text), expression_(expression) {}

  bool read() { return steps(Precedence::sum) != kNoTerm && rest_.empty(); }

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
    if (skip("(")) return closed(rest_.starts_with('-') ? number() : steps(Precedence::sum));
    for (const OperatorRow& row : kOperatorTable) {
      if (row.placing != Placing::before || !skip(row.spellings[0])) continue;
      const int inner = skip("(") ? closed(steps(Precedence::sum)) : kNoTerm;
      return inner != kNoTerm ? expression_.unary(row.op, inner) : kNoTerm;
    }
    return kNoTerm;
  }

  int closed(int term) { return skip(")") ? term : kNoTerm; }

  int number() {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return error == std::errc() && value >= -kMaxCardValue ? expression_.number(value) : kNoTerm;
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
