#include "play/reading/parse.hpp"

#include <iterator>
#include <utility>

#include "make24/check.hpp"
#include "play/reading/reply.hpp"
#include "table/base/messages.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

Answer too_long(const Message& message, std::size_t limit, Language language) {
  return {Answer::Kind::too_long, say(message, language, {std::to_string(limit)})};
}

// Takes the line nearest the anchor, and as many more as can be read.
Answer read_lines(const Folded& folded, const std::vector<std::vector<Tokens>>& lines, Anchor anchor,
                  Dialect dialect) {
  Answer answer = parse_steps(folded, lines.front(), dialect);
  std::vector<Equation>& equations = answer.equations;
  if (equations.empty()) return answer;
  // In "1+2 = 3, so (1+2+3)*4 = 24" the last expression may sum up the steps before it.
  const std::size_t count = equations.size();
  if (count > 1 && equations.back().main().expression.terms.size() > 3)
    answer.runs.push_back({0, count - 1, count});
  answer.runs.push_back({0, 0, count});

  for (std::size_t index = 1; index < lines.size(); ++index) {
    std::vector<Equation> more = parse_steps(folded, lines[index], dialect).equations;
    if (more.empty()) break;
    equations.insert(anchor == Anchor::last ? equations.begin() : equations.end(),
                     std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    if (anchor == Anchor::last)
      for (Answer::Run& run : answer.runs)
        run = {run.stated + more.size(), run.first + more.size(), run.end + more.size()};
    answer.runs.push_back({0, 0, equations.size()});
  }
  return answer;
}

Answer parse(std::string_view text, const Faces* faces, Dialect dialect) {
  if (text.size() > kMaxReplyBytes)
    return too_long(messages::kReplyTooLong, kMaxReplyBytes, dialect.language);
  const Folded folded(text);
  const Passage passage = marked_answer(folded, faces);
  Lines read = lines_of(folded, passage, faces);
  if (denies_solution(folded, read)) return {Answer::Kind::no_solution};
  if (read.steps.empty()) {
    if (read.cut_short) return too_long(messages::kAnswerTooLong, kMaxAnswerBytes, dialect.language);
    // One number, or text whose fault the grammar will name.
    const Tokens line = passage.result.empty() ? without_label(std::move(read.line)) : passage.result;
    if (line.empty()) return {Answer::Kind::unreadable, say(messages::kNoAnswer, dialect.language)};
    return read_lines(folded, {{line}}, passage.anchor, dialect);
  }
  Answer answer = read_lines(folded, read.steps, passage.anchor, dialect);
  Tokens marked = passage.result;
  if (marked.empty() || marked[0].first <= read.steps[0].back()[0].first) return answer;
  if (parse_steps(folded, {marked}, dialect).equations.empty())  // "3*" still marks the number 3
    std::erase_if(marked, [](const Token& token) { return !token.is_number(); });
  for (Equation& result : parse_steps(folded, {marked}, dialect).equations)
    answer.result = std::move(result.sides[0].expression);
  return answer;
}

}  // namespace

Answer parse_answer(std::string_view text, const Rules& rules, Language language) {
  return parse(text, &rules.faces, {language, false, rules.left_to_right});
}

Result<Expression> parse_expression(std::string_view text) {
  const Answer answer = parse(text, nullptr, {Language::en, true});
  if (answer.equations.size() == 1) return answer.equations.front().main().expression;
  return Error{answer.kind == Answer::Kind::too_long ? ErrorCode::too_large : ErrorCode::bad_input,
               quote(text) + " is not an expression" + (answer.problem.empty() ? "" : ": " + answer.problem)};
}

}  // namespace make24
