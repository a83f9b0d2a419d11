// Running the file reader on a text.
#pragma once

#include <string>
#include <vector>

#include "batch/rows.hpp"

namespace test {

inline make24::input::RowOptions answers() {
  make24::input::RowOptions options;
  options.content = make24::input::Content::answers;
  return options;
}

// Gives the bytes piece by piece, as a pipe may. Each row comes back as "LINE:HAND>TARGET=ANSWER|" or
// "LINE:bad|", each note as "note|", and with `logs_waits` each piece as "wait|".
inline std::string dripped(const std::vector<std::string>& pieces,
                           const make24::input::RowOptions& options = {}, bool logs_waits = true,
                           bool checks_hands = true) {
  std::string seen;
  std::size_t next = 0;
  const auto source = [&] {
    if (next == pieces.size()) return std::string();
    if (logs_waits) seen += "wait|";
    return pieces[next++];
  };
  const auto on_row = [&](const make24::input::Row& row) {
    seen += std::to_string(row.line) + ":";
    if (!row.entry || (checks_hands && !admit(options.rules, row.entry->hand))) {
      seen += "bad|";
      return;
    }
    seen += to_string(row.entry->hand) + (row.entry->target ? ">" + std::to_string(*row.entry->target) : "") +
            (options.content == make24::input::Content::answers ? "=" + std::string(row.answer) : "") + "|";
  };
  make24::TextReader text(source, std::nullopt);
  read_rows(text, options, {on_row, [&](const std::string&) { seen += "note|"; }});
  return seen;
}

inline std::string rows(const std::string& text, const make24::input::RowOptions& options = {}) {
  return dripped({text}, options, false);
}

// As with --live, where no hand is outside the rules.
inline std::string live_rows(const std::string& text, const make24::input::RowOptions& options = {}) {
  return dripped({text}, options, false, false);
}

}  // namespace test
