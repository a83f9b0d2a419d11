#include "cli/file_run.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "batch/cells.hpp"
#include "cli/common_flags.hpp"
#include "support/figures.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

input::RowOptions row_options(const Rules& rules, const Arguments& arguments, input::Content content) {
  input::RowOptions options{rules,
                            content,
                            arguments.text("hand-column"),
                            arguments.text("answer-column"),
                            arguments.text("target-column"),
                            arguments.text("hand")};
  options.assumes_target = !arguments.has("target");
  options.language = chosen_language(arguments);
  for (const char* flag : {"hand-column", "target-in-hand"}) arguments.exclude("hand", flag);
  if (options.hand) or_throw(read_puzzle(*options.hand, options));
  if (const auto end = arguments.choice("target-in-hand"))
    options.target_in_hand = static_cast<input::End>(*end);
  return options;
}

void print_note(const std::string& path, const std::string& remark) {
  std::cerr << file_name(path) + ": note: " + remark + '\n';
}

std::string refusal_of(const std::string& path, const input::Row& row, const Error& error) {
  const std::string question = row.columns.is_form() ? quote(row.names[row.answer_column]) + ": " : "";
  return file_name(path) + ':' + std::to_string(row.line) + ": " + question + error.message;
}

// Returns the number of comment lines.
std::size_t read_file(const std::string& path, const Arguments& arguments, const input::RowOptions& options,
                      const std::function<void(const input::Row&)>& visit,
                      const std::function<void()>& on_pause) {
  try {
    TextReader text = open_text(path, arguments.text("encoding"), on_pause);
    return read_rows(text, options, {visit, [&](const std::string& remark) { print_note(path, remark); }});
  } catch (const Failure& failure) {
    throw Failure(file_name(path) + ": " + failure.what());
  }
}

Result<int> target_of(const input::Row& row, const Result<int>& usual) {
  if (!row.entry) return row.entry.error();
  if (row.entry->target) return *row.entry->target;
  return usual ? usual
               : bad_input(usual.error().message +
                           "; if the row has it, give --target-column or --target-in-hand");
}

}  // namespace

std::vector<Flag> column_flags() {
  return {{"hand-column", "NAME",
           "where the file has the hand: a header, a number from 1, or several, as in 2-5"},
          {"target-column", "NAME", "where it has the target (default: one named so, else --target)"},
          {"target-in-hand", "first|last", "that number of the hand's cell is the target"},
          {"hand", "CARDS", "one hand for every row; a row's leading number is its target"}};
}

std::vector<Flag> file_flags(input::Content content) {
  std::vector<Flag> all =
      flags({{{"file", "FILE", "read many from lines, CSV, TSV, JSON or JSON Lines; - is standard input"}},
             column_flags()});
  if (content != input::Content::answers) return all;
  return flags({all,
                {{"answer-column", "NAME", "where it has the answer; several, as in Ann,Bob, are all marked"},
                 {"total-by", "NAME", "end with the number of right answers for each value of this column"},
                 {"csv", "", "give the rows back for a spreadsheet, with the verdict in further columns"},
                 {"raw", "", "as --csv, but for a program: commas, and no apostrophe or byte-order mark"}}});
}

bool has_file(const Arguments& arguments) {
  if (arguments.has("file") && !arguments.words().empty())
    throw Failure("--file cannot be used together with " + quote(arguments.sentence()));
  for (const Flag& flag : file_flags(input::Content::answers))
    if (arguments.has(flag.name) && !arguments.has("file")) throw Failure("--" + flag.name + " needs --file");
  return arguments.has("file");
}

input::Entry read_words(const std::string& words, const ChosenGame& chosen, input::Content content) {
  const Arguments& arguments = chosen.arguments();
  input::Entry entry = or_throw(read_puzzle(words, row_options(chosen.rules(), arguments, content)));
  // Where the number of cards is free, "12345" may be five of them.
  if (chosen.any_card_count() && content != input::Content::values && parse_digits(words) &&
      words.size() > entry.hand.size() && words.size() <= kMaxCards)
    throw Failure(quote(words) + " is ambiguous without separators: put spaces between the cards");
  if (entry.target && arguments.has("target") && entry.target != chosen.given_target())
    throw Failure(quote(words) + " and --target name different targets");
  return entry;
}

ExitStatus run_file(const ChosenGame& chosen, const FileRun& run) {
  const Arguments& arguments = chosen.arguments();
  const std::string path = arguments.text("file").value_or("-");
  const Result<int> usual = run.needs_target ? chosen.usual_target() : 0;
  input::RowOptions options = row_options(chosen.rules(), arguments, run.content);
  options.assumes_target = options.assumes_target && run.needs_target;

  ExitStatus status = kYes;
  std::int64_t answered = 0;
  std::int64_t refused = 0;
  std::int64_t outside = 0;
  bool overruled = false;
  const auto visit = [&](const input::Row& row) {
    const Result<int> target = target_of(row, usual);
    if (target && run.needs_target && usual && *target != *usual && arguments.has("target") &&
        !std::exchange(overruled, true))
      print_note(path, "--target applies only to rows that have no target of their own");
    const Result<bool> yes = target ? run.answer(row, *target) : target.error();
    ++(yes ? answered : refused);
    status = std::max(status, !yes ? kError : *yes ? kYes : kNo);
    if (!std::cout) throw std::runtime_error("cannot write to standard output");
    if (yes) return;
    if (yes.error().code == ErrorCode::unreadable_table) throw std::runtime_error(yes.error().message);
    if (yes.error().code == ErrorCode::outside_rules && target && row.entry->hand.size() != 1) ++outside;
    std::cerr << refusal_of(path, row, yes.error()) + '\n';
    if (run.sheet != nullptr) run.sheet->add_refused(row, yes.error());
  };
  const auto comments = static_cast<std::int64_t>(read_file(path, arguments, options, visit, [&] {
    if (run.sheet != nullptr) run.sheet->pause();
  }));
  if (run.sheet != nullptr) {
    run.sheet->finish();
    if (const std::int64_t count = run.sheet->ending_in_a_card(); count > 0 && options.assumes_target)
      print_note(path, counted(count, "answer") +
                           " ended in a number of the hand itself; if that number is the "
                           "target, give --target-in-hand first or last");
  }
  if (outside > 0 && chosen.game().table() != nullptr)
    print_note(path,
               "for the " + counted(outside, "row") + " outside the table, run: " + chosen.live_command());
  if (answered + refused == 0) print_note(path, "there are no rows");
  std::cerr << file_name(path) + ": " + with_commas(answered) + " answered, " + with_commas(refused) +
                   " refused" +
                   (comments > 0 ? ", " + counted(comments, "comment line") + " skipped\n" : "\n");
  return status;
}

std::vector<ListedPuzzle> read_puzzles(const std::string& path, const Rules& rules,
                                       const Arguments& arguments) {
  const Result<int> usual = only_target(rules);  // a pack would keep a guess of 24 unseen
  std::vector<ListedPuzzle> puzzles;
  const auto visit = [&](const input::Row& row) {
    const Result<int> target = target_of(row, usual);
    const Status status = target ? admit(rules, row.entry->hand, *target) : target.error();
    // Not a Failure, which would get the file's name again.
    if (!status) throw std::runtime_error(refusal_of(path, row, status.error()));
    puzzles.push_back({row.entry->hand, *target, row.line});
  };
  read_file(path, arguments, row_options(rules, arguments, input::Content::hands), visit, {});
  return puzzles;
}

}  // namespace make24::cli
