#include <sqlite3.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <new>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/help/help.hpp"
#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

// `make24 info mine.db` means `--db mine.db`. The last word of `check` is a player's text, and never a path.
void take_bare_table(const Command& command, Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (words.empty() || !command.takes("db")) return;
  const bool last_is_answer = command.name == "check" && !arguments.has("file");
  if (words.size() > 1 && names_table(words.front())) {
    arguments.take_word_as(0, "db");
  } else if (!last_is_answer && names_table(words.back())) {
    arguments.take_word_as(words.size() - 1, "db");
  }
}

ExitStatus run_command(const Command& command, const std::vector<std::string>& tokens) {
  Arguments arguments(command.flags, tokens);
  if (arguments.has("help")) {
    print_help(command);
    return kYes;
  }
  take_bare_table(command, arguments);
  if (command.words.empty() && !arguments.words().empty())
    throw Failure(command.name + " takes only flags, not " + quote(arguments.words().front()) +
                  "; see 'make24 " + command.name + " --help'");
  return command.run(arguments);
}

ExitStatus run(std::vector<std::string> tokens) {
  if (tokens.empty()) {
    print_overview(std::cerr);
    return kError;
  }
  if (tokens.front() == "--complete" && tokens.size() > 1)
    return print_completions({tokens.begin() + 1, tokens.end()});
  if (tokens.front() == "help") tokens.front() = "--help";
  // Flags may come before the command.
  const auto last = tokens.front().starts_with('-') ? tokens.end() : tokens.begin() + 1;
  for (auto token = tokens.begin(); token != last; ++token) {
    if (const std::optional<Command> command = find_command(*token)) {
      tokens.erase(token);
      return run_command(*command, tokens);
    }
  }

  const Arguments arguments(program_flags(), {tokens.begin(), last});
  if (!arguments.words().empty()) {
    const std::string& typed = arguments.words().front();
    std::vector<std::string> names;
    for (const Command& command : all_commands()) names.push_back(command.name);
    const std::string advice = is_digit(typed[typed.starts_with('-') ? 1 : 0])
                                   ? "; did you mean 'make24 solve CARDS'?"
                                   : suggestion(typed, names);
    throw Failure("unknown command " + quote(typed) + (advice.empty() ? "; see 'make24 --help'" : advice));
  }
  if (arguments.has("version")) {
    std::cout << "make24 " MAKE24_VERSION << '\n';
  } else if (arguments.has("man-page")) {
    print_man_page(MAKE24_VERSION);
  } else {
    print_overview(std::cout);
  }
  return kYes;
}

}  // namespace
}  // namespace make24::cli

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  // A file-size limit then fails the write, which is reported and cleaned up, instead of killing the process.
  std::signal(SIGXFSZ, SIG_IGN);
  // Counting SQLite's memory takes a lock on every allocation.
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  try {
    const int status = make24::cli::run({argv + std::min(argc, 1), argv + argc});
    if (!std::cout.flush()) throw make24::Failure("cannot write to standard output");
    return status;
  } catch (const std::bad_alloc&) {
    std::cerr << "make24: out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "make24: " << error.what() << '\n';
  }
  return make24::cli::kError;
}
