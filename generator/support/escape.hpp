// Keeping text as text in a spreadsheet.
#pragma once

#include <string>
#include <string_view>

namespace make24 {

// `guarded` is for spreadsheets: text that one would run as a formula, or turn into a date, a time or another
// spelling of a number, gets a leading apostrophe. A plain number stays a number. `raw` is for programs.
enum class CsvStyle { guarded, raw };

// A CSV cell, in quotes if it needs them.
std::string csv_text(std::string_view text, CsvStyle style = CsvStyle::guarded);

// The text that `csv_text` was given, from a cell whose CSV quotes are already removed.
std::string_view unguard_csv_text(std::string_view cell);

}  // namespace make24
