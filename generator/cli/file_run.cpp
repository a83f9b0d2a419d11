#include "cli/file_run.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include "base/text.hpp"
#include "cli/reading.hpp"

namespace make24::cli {
namespace {

void open_file(const std::string& path, std::ifstream& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored))
    throw Failure("cannot read '" + path + "': it is a folder");
  file.open(path, std::ios::binary);
  if (!file) throw Failure("cannot read '" + path + "': " + std::generic_category().message(errno));
  file.tie(&std::cout);  // it may be a pipe
}

}  // namespace

std::vector<Flag> batch_flags(bool with_answers) {
  std::vector<Flag> all{
      {"file", "FILE", "read many from lines, CSV, TSV, JSON or JSON Lines; - is standard input"},
      {"hand-column", "NAME",
       "where the file has the hand: a header, a number from 1, or several, as in 2-5"},
      {"target-column", "NAME", "where it has the target (default: one named so, else --target)"}};
  if (with_answers) all.push_back({"answer-column", "NAME", "where it has the answer"});
  return all;
}

bool is_batch(const Arguments& arguments) {
  if (arguments.has("file") && !arguments.words().empty())
    throw Failure("--file cannot be used together with " + quote(arguments.sentence()));
  for (const Flag& flag : batch_flags(true))
    if (arguments.has(flag.name) && !arguments.has("file")) throw Failure("--" + flag.name + " needs --file");
  return arguments.has("file");
}

ExitStatus run_batch(const Arguments& arguments, BatchOptions options, const RowAnswer& answer) {
  const std::string path = arguments.text("file").value_or("-");
  const std::string name = path == "-" ? "standard input" : path;
  std::ifstream file;
  if (path != "-") open_file(path, file);
  options.hand_column = arguments.text("hand-column");
  options.answer_column = arguments.text("answer-column");
  options.target_column = arguments.text("target-column");
  const std::optional<int> target = given_target(arguments, options.rules);
  const Result<int> usual = usual_target(target, options.rules);

  std::optional<ExitStatus> status;
  bool overruled = false;
  BatchListener listener;
  listener.note = [&](const std::string& remark) { std::cerr << name + ": note: " + remark + '\n'; };
  const auto answer_row = [&](std::size_t line, const BatchRow& row) -> Result<bool> {
    if (!row.target && !usual) return usual.error();
    if (target && row.target && row.target != target && !std::exchange(overruled, true))
      listener.note("--target applies only to rows that have no target of their own");
    return answer(line, row, row.target ? *row.target : *usual);
  };
  listener.row = [&](std::size_t line, const Result<BatchRow>& row) {
    const Result<bool> yes = row ? answer_row(line, *row) : row.error();
    if (!yes && yes.error().code == ErrorCode::unreadable_table)
      throw std::runtime_error(yes.error().message);
    if (!yes) std::cerr << name + ':' + std::to_string(line) + ": " + yes.error().message + '\n';
    status = std::max(status.value_or(kYes), !yes ? kError : *yes ? kYes : kNo);
    if (!std::cout) throw std::runtime_error("cannot write to standard output");
  };
  try {
    BatchReader(path == "-" ? std::cin : file, std::move(options)).read(listener);
  } catch (const Failure& failure) {
    throw Failure(name + ": " + failure.what());
  }
  if (!status) listener.note("there are no rows");
  return status.value_or(kYes);
}

std::string name_puzzle(const Hand& hand, int target, const Rules& rules) {
  const bool obvious = rules.target_count() == 1 && rules.has_target(target);
  return to_string(hand) + (obvious ? "" : " -> " + std::to_string(target));
}

}  // namespace make24::cli
