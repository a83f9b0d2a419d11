#include "play/reading/tokens.hpp"

#include <algorithm>

#include "make24/check.hpp"
#include "table/base/text.hpp"
#include "table/base/unicode.hpp"
#include "table/rules/operators.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

struct Vocabulary {
  std::string_view words;
  Kind kind;
  Operator op = Operator::add;
};

// Besides the spellings in the table of operators. The longest match wins.
constexpr Vocabulary kVocabulary[] = {
    {"|plus|加|加上|", Kind::sign, Operator::add},
    {"|minus|&minus;|减|減|减去|減去|减掉|減掉|", Kind::sign, Operator::subtract},
    {R"(|\cdot|\cdotp|\ast|\bullet|times|multiplied by|&times;|&middot;|乘|乘以|乘上|乘于|乘於|)", Kind::sign,
     Operator::multiply},
    {R"(|\slash|divided by|over|&divide;|除|除以|除于|除於|)", Kind::sign, Operator::divide},
    {"|to the power of|", Kind::sign, Operator::power},
    {"|square root of|根号|根號|", Kind::prefix, Operator::root},
    {R"(|\frac|\dfrac|\tfrac|\cfrac|)", Kind::frac},
    {R"(|\over|)", Kind::over},
    {R"(|\approx|\to|\rightarrow|\implies|equals|equal to|is equal to|would be|is|makes|gives|)"
     "等于|等於|是|为|為|得|得到|",
     Kind::equals},
    {R"(|no|none|nosolution|impossible|unsolvable|insolvable|insoluble|unsolveable|unreachable|)"
     R"(not possible|not solvable|not exist|cannot|can not|can't|can"t|cant|\emptyset|\varnothing|∅|)"
     "无|無|没|沒|不可能|不可解|不能|不存在|算不出|做不到|解不出|解不了|",
     Kind::denial},
    {R"(|answer|answers|ans|solution|solutions|expression|equation|result|output|conclusion|final|the|my|so|thus|therefore|)"
     R"(there|there's|there"s|it|it's|it"s|this|these|that|are|has|have|does|exist|exists|found|valid|possible|)"
     R"(such|way|be|done|made|solved|reached|make|reach|get|to|for|from|with|using|and|hand|puzzle|cards|)"
     R"(then|hence|print|numbers|points|correct|\therefore|\checkmark|✓|✔|✅|🎉|)"
     "答案|答|解答|解法|解|算式|表达式|表達式|结果|結果|最终|最終|所以|因此|有|法|此|本|这|這|该|該|题|題|"
     "组|組|牌|算出|得出|来|來|的|点|點|",
     Kind::filler},
};

// It changes only how an answer looks.
constexpr std::string_view kMarkup =
    R"(|\left|\right|\big|\bigl|\bigr|\bigg|\biggl|\biggr|\boxed|\fbox|\text|\textbf|\textit|\textrm|\texttt|)"
    R"(\mathrm|\mathbf|\mathit|\mathtt|\mathsf|\mathbin|\boldsymbol|\mbox|\displaystyle|\textstyle|\quad|)"
    R"(\qquad|\thinspace|\enspace|\,|\;|\:|\!|&nbsp;|♠|♥|)";
constexpr std::string_view kMarkupWithArgument = R"(|\begin{|\end{|\hspace{|\color{|\textcolor{|)";
constexpr std::size_t kLongestMarkup = 64;
constexpr std::string_view kArrowSigns = R"(|→|⇒|->|=>|\to|\rightarrow|\Rightarrow|\implies|)";
constexpr std::string_view kBrackets = "([{)]}";

class Lexer {
 public:
  Lexer(const Folded& folded, std::string_view part, const Faces* faces)
      : folded_(folded),
        text_(folded.text().substr(0, folded.offset(part) + part.size())),
        faces_(faces),
        at_(folded.offset(part)) {}

  Tokens run() {
    tokens_.reserve(text_.size() - at_);
    while (at_ < text_.size()) next();
    return std::move(tokens_);
  }

 private:
  void next() {
    const char c = text_[at_];
    if (is_digit(c) || (c == '.' && is_digit(peek(1)) && !after_word())) return number();
    if (is_space(c)) return skip(1);
    if (const std::size_t at = kBrackets.find(c); at != kNone)
      return bracket(at < 3 ? Kind::open : Kind::close, kBrackets[at % 3], 1);
    switch (c) {
      case '-':
        if (peek(1) == '>') return add(Kind::equals, 2);
        // The hyphen of "no-solution".
        if (after_word() && leading_letters(rest().substr(1)).size() > 1) return skip(1);
        break;
      case '!':
        // "!=" after a space is no factorial.
        if (after_operand() && !(peek(1) == '=' && is_space(text_[at_ - 1]))) break;
        return add(peek(1) == '=' ? Kind::unknown : Kind::filler, 1);
      case '=':
        return add(Kind::equals, peek(1) == '=' || peek(1) == '>' ? 2 : 1);
      case '*':
        return stars();
      case ':':
        return add(Kind::colon, 1);
      case '<':
        return tag();
      default:
        break;
    }
    if (!spelling() && !word()) other(c);
  }

  bool spelling() {
    std::string_view after = rest();
    const std::optional<Operator> op = take_sign(after);
    const std::size_t length = rest().size() - after.size();
    if (!op || (is_letter(peek(length - 1)) && is_letter(peek(length)))) return false;
    const bool prefix = row_of(*op).placing == Placing::before;
    const bool latex_prefix = prefix && peek(0) == '\\';
    if (latex_prefix && after.starts_with('[')) return false;  // \sqrt[3]{8} is another root
    push(prefix ? Kind::prefix : is_unary(*op) ? Kind::suffix : Kind::sign, length).op = *op;
    if (latex_prefix) bare_arguments(1);
    return true;
  }

  void other(char c) {
    if (is_letter(c)) return letters();
    if (c == '\\' && is_letter(peek(1))) {
      push(Kind::unknown, 1 + leading_letters(rest().substr(1)).size());
    } else if (c == '\\' && peek(1) == '\\' && is_space(peek(2))) {
      push(Kind::filler, 2);  // LaTeX's line break
    } else if (std::string_view("\\$`\"'_~&").find(c) != kNone && (c != '\\' || !is_digit(peek(1)))) {
      skip(1);  // any other backslash is Markdown's escape, or makes a bracket LaTeX's delimiter
    } else {
      push(std::string_view(".,;?#>").find(c) != kNone ? Kind::filler : Kind::unknown, decode(rest()).length);
    }
  }

  void number() {
    const auto end_of_digits = [&](std::size_t at) {
      return std::min(rest().find_first_not_of(kDigits, at), rest().size());
    };
    const std::size_t point = end_of_digits(0);
    const bool decimal = peek(point) == '.' && is_digit(peek(point + 1));
    const std::string_view text = rest().substr(0, decimal ? end_of_digits(point + 1) : point);
    // The result of a step may be as large as fits in 64 bits, which takes one digit more.
    const bool within_limit = std::ssize(text) <= kMaxDigits + (decimal || text.front() != '0' ? 1 : 0);
    const Result<Fraction> value = parse_fraction(text);
    push(within_limit && value ? Kind::number : Kind::long_number, text.size()).value = value ? *value : 0;
  }

  void stars() {
    std::size_t length = 0;
    std::int64_t count = 0;
    for (; peek(length) == '*' || (peek(length) == '\\' && peek(length + 1) == '*'); ++length)
      count += peek(length) == '*' ? 1 : 0;
    push(Kind::stars, length).value = count;
  }

  void tag() {
    const bool closing = peek(1) == '/';
    const std::size_t opening = closing || peek(1) == '|' ? 2 : 1;
    const std::string_view inside = rest().substr(opening);
    const std::string_view name = leading_letters(inside);
    const std::size_t end = inside.find_first_not_of("abcdefghijklmnopqrstuvwxyz_ /|");
    if (name.empty() || end == kNone || inside[end] != '>') return add(Kind::unknown, 1);
    const std::size_t length = opening + end + 1;
    if (name == "answer") push(Kind::filler, 0);
    if (name != "sup") return skip(length);
    if (!closing) sign(Operator::power, 0);
    bracket(closing ? Kind::close : Kind::open, '(', length);
  }

  bool word() {
    const std::string_view text = rest();
    if (text.front() == 'x' && !is_letter(peek(1))) return false;
    if (const std::size_t length = match_word(kMarkup, text); length > 0) {
      // A box is no factor of what stands before it.
      if (text.starts_with("\\boxed") && (tokens_.empty() || after_operand())) push(Kind::filler, 0);
      skip(length);
      return true;
    }
    if (match_word(kMarkupWithArgument, text) > 0 && text.substr(0, kLongestMarkup).find('}') != kNone) {
      skip(text.find('}') + 1);
      return true;
    }
    const Vocabulary* best = nullptr;
    std::size_t longest = 0;
    for (const Vocabulary& vocabulary : kVocabulary) {
      const std::size_t length = match_word(vocabulary.words, text);
      if (length > longest) best = &vocabulary;
      longest = std::max(longest, length);
    }
    if (best == nullptr) return false;
    // In "No, there is a solution" the first word denies nothing.
    const bool interjection = text.starts_with("no") && longest == 2 &&
                              std::string_view(",.;!").find(peek(2)) != kNone &&
                              !trim(text.substr(3)).empty();
    push(interjection ? Kind::filler : best->kind, longest).op = best->op;
    if (best->kind == Kind::frac) bare_arguments(2);
    return true;
  }

  // LaTeX reads \frac83 as 8/3.
  void bare_arguments(int count) {
    for (int argument = 0; argument < count; ++argument) {
      while (is_space(peek(0))) skip(1);
      const char digit = peek(0);
      if (!is_digit(digit)) return;
      push(Kind::number, 1).value = digit - '0';
    }
  }

  void letters() {
    const std::string_view name = leading_letters(rest());
    if (card_named(name, faces_)) return named_card(name);
    if (name.find_first_not_of(faces_ != nullptr ? "atjqkx" : "atx") != kNone)
      return add(Kind::unknown, name.size());
    for (const char letter : name)  // "KxQ"
      letter == 'x' ? sign(Operator::multiply, 1) : named_card({&letter, 1});
  }

  void named_card(std::string_view name) {
    Token& token = push(Kind::number, name.size());
    token.value = *card_named(name, faces_);
    if (name == "a" || name == "ace") token.shade = Token::Shade::ace;
  }

  bool after_word() const {
    return at_ > 0 && is_letter(text_[at_ - 1]) && !after_operand() &&
           (tokens_.empty() || tokens_.back().kind != Kind::sign);
  }
  bool after_operand() const { return !tokens_.empty() && tokens_.back().ends_operand(); }

  std::string_view rest() const { return text_.substr(at_); }
  char peek(std::size_t ahead) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  void skip(std::size_t length) { at_ += length; }
  void add(Kind kind, std::size_t length) { push(kind, length); }
  void sign(Operator op, std::size_t length) { push(Kind::sign, length).op = op; }
  void bracket(Kind kind, char opening, std::size_t length) { push(kind, length).bracket = opening; }

  Token& push(Kind kind, std::size_t length) {
    Token& token = tokens_.emplace_back();
    token.kind = kind;
    token.first = at_;
    token.last = at_ += length;
    if (kind != Kind::equals) return token;
    const std::string_view typed = folded_.typed(token.first, token.last);
    if (match_word(R"(|≈|\approx|)", typed) > 0) token.shade = Token::Shade::roughly;
    if (match_word(kArrowSigns, typed) > 0) token.shade = Token::Shade::arrow;
    return token;
  }

  const Folded& folded_;
  std::string_view text_;  // up to the end of the part
  const Faces* faces_;
  std::size_t at_;
  Tokens tokens_;
};

}  // namespace

Tokens tokenize(const Folded& folded, std::string_view part, const Faces* faces) {
  return Lexer(folded, part, faces).run();
}

bool contains(std::span<const Token> tokens, Kind kind) {
  return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) { return token.kind == kind; });
}

bool has_arithmetic(std::span<const Token> tokens) {
  for (std::size_t next = 1; next < tokens.size(); ++next) {
    const Token& token = tokens[next - 1];
    const bool between = token.is_between() && next > 1 && tokens[next - 2].ends_operand();
    const bool operand = tokens[next].starts_operand() || tokens[next].is_minus();
    if (operand && (between || token.kind == Kind::frac || token.kind == Kind::prefix)) return true;
  }
  return false;
}

}  // namespace make24
