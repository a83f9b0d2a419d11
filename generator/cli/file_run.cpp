#include "cli/file_run.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "batch/cells.hpp"
#include "cli/reading.hpp"
#include "support/figures.hpp"
#include "table/base/text.hpp"

namespace make24::cli {

std::vector<Flag> file_flags(input::Content content) {
  std::vector<Flag> all{
      {"file", "FILE", "read many from lines, CSV, TSV, JSON or JSON Lines; - is standard input"},
      {"hand-column", "NAME",
       "where the file has the hand: a header, a number from 1, or several, as in 2-5"},
      {"target-column", "NAME", "where it has the target (default: one named so, else --target)"}};
  if (content != input::Content::answers) return all;
  return flags({all,
                {{"answer-column", "NAME", "where it has the answer; several, as in Ann,Bob, are all marked"},
                 {"total-by", "NAME", "end with the number of right answers for each value of this column"},
                 {"csv", "", "give the rows back, with the verdict in further columns"},
                 {"raw", "", "as --csv, but for a program: no apostrophe guards dates and formulas"}}});
}

bool has_file(const Arguments& arguments) {
  if (arguments.has("file") && !arguments.words().empty())
    throw Failure("--file cannot be used together with " + quote(arguments.sentence()));
  for (const Flag& flag : file_flags(input::Content::answers))
    if (arguments.has(flag.name) && !arguments.has("file")) throw Failure("--" + flag.name + " needs --file");
  return arguments.has("file");
}

input::RowOptions row_options(const ChosenGame& chosen, input::Content content) {
  const Arguments& arguments = chosen.arguments();
  return {chosen.rules(),
          chosen.any_card_count() || content == input::Content::values,
          content,
          arguments.text("hand-column"),
          arguments.text("answer-column"),
          arguments.text("target-column"),
          chosen_language(arguments)};
}

input::Entry read_words(const std::string& words, const ChosenGame& chosen, input::Content content) {
  input::Entry entry = or_throw(read_puzzle(words, row_options(chosen, content)));
  if (entry.target && chosen.arguments().has("target") && entry.target != chosen.given_target())
    throw Failure(quote(words) + " and --target name different targets");
  return entry;
}

ExitStatus run_file(const ChosenGame& chosen, const FileRun& run) {
  const std::string path = chosen.arguments().text("file").value_or("-");
  const std::string name = path == "-" ? "standard input" : path;
  const Result<int> usual = run.needs_target ? chosen.usual_target() : 0;
  const input::RowOptions options = row_options(chosen, run.content);

  ExitStatus status = kYes;
  std::int64_t answered = 0;
  std::int64_t refused = 0;
  std::int64_t outside = 0;
  bool overruled = false;
  input::RowListener listener;
  listener.note = [&](const std::string& remark) { std::cerr << name + ": note: " + remark + '\n'; };
  const auto answer = [&](const input::Row& row) -> Result<bool> {
    const std::optional<int> own = row.entry->target;
    if (!own && !usual) return usual.error();
    if (own && run.needs_target && usual && own != *usual && chosen.arguments().has("target") &&
        !std::exchange(overruled, true))
      listener.note("--target applies only to rows that have no target of their own");
    Result<bool> yes = run.answer(row, own ? *own : *usual);
    if (!yes && yes.error().code == ErrorCode::outside_rules && row.entry->hand.size() != 1) ++outside;
    return yes;
  };
  listener.row = [&](const input::Row& row) {
    const Result<bool> yes = row.entry ? answer(row) : row.entry.error();
    if (!yes && yes.error().code == ErrorCode::unreadable_table)
      throw std::runtime_error(yes.error().message);
    if (!yes) std::cerr << name + ':' + std::to_string(row.line) + ": " + yes.error().message + '\n';
    if (!yes && run.refused) run.refused(row, yes.error());
    ++(yes ? answered : refused);
    status = std::max(status, !yes ? kError : *yes ? kYes : kNo);
    if (!std::cout) throw std::runtime_error("cannot write to standard output");
  };
  std::int64_t comments = 0;
  std::optional<TextReader> text;
  const auto tell_doubt = [&] {
    if (text && !text->doubt().empty()) listener.note(text->doubt());
  };
  try {
    text.emplace(open_bytes(path), chosen.arguments().text("encoding"));
    comments = static_cast<std::int64_t>(read_rows(*text, options, listener));
  } catch (const Failure& failure) {
    tell_doubt();
    throw Failure(name + ": " + failure.what());
  }
  tell_doubt();
  if (run.finish) run.finish();
  if (outside > 0 && chosen.game().table() != nullptr)
    listener.note("for the " + counted(outside, "row") + " outside the table, run: " + chosen.live_command());
  if (answered + refused == 0) listener.note("there are no rows");
  std::cerr << name + ": " + with_commas(answered) + " answered, " + with_commas(refused) + " refused" +
                   (comments > 0 ? ", " + counted(comments, "comment line") + " skipped\n" : "\n");
  return status;
}

}  // namespace make24::cli
