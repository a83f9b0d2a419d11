#include "cli/marking.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <utility>

#include "cli/file_run.hpp"
#include "cli/input/columns.hpp"
#include "cli/json.hpp"
#include "support/escape.hpp"
#include "support/figures.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

constexpr std::array kVerdictColumns{"correct", "reason", "detail", "message", "rank", "value", "distance"};

bool is_one_of(const input::Indexes& columns, std::size_t column) {
  return std::find(columns.begin(), columns.end(), column) != columns.end();
}

// A form, or a table with a column for each pupil: each answer becomes a row of its own.
bool has_answer_columns(const input::Row& row) {
  return row.columns.is_form() || row.columns.answers.size() > 1;
}

// Its name, or its number if the name is missing or taken.
std::string column_name(const input::Row& row, std::size_t column) {
  std::string name = column < row.names.size() ? row.names[column] : "";
  const auto first = std::find(row.names.begin(), row.names.end(), name) - row.names.begin();
  if (!name.empty() && static_cast<std::size_t>(first) == column) return name;
  return name + (name.empty() ? "" : " ") + std::to_string(column + 1);
}

Json cell_json(const input::Cell& cell) {
  if (cell.kind == input::Cell::Kind::text) return cell.text;
  if (cell.kind == input::Cell::Kind::literal)
    return cell.text.empty() ? Json() : Json::parse(cell.text, nullptr, false);
  Json whole = cell.kind == input::Cell::Kind::list ? Json::array() : Json::object();
  for (const input::Cell& part : cell.parts)
    (whole.is_array() ? whole.emplace_back() : whole[part.key]) = cell_json(part);
  return whole;
}

std::string json_text(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  return std::all_of(text.begin(), text.end(), is_plain) ? '"' + std::string(text) + '"' : compact(text);
}

template <typename Numbers>
std::string json_list(const Numbers& numbers) {
  std::string text = "[";
  for (const auto number : numbers) text.append(text.size() > 1 ? "," : "").append(std::to_string(number));
  return text + ']';
}

// The cells that were not read, or null.
Json other_cells(const input::Row& row) {
  Json cells;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const input::Columns& read = row.columns;
    if (is_one_of(read.hand, column) || is_one_of(read.answers, column) || read.target == column) continue;
    const bool has_name = column < row.names.size() && !row.names[column].empty();
    if (has_name || !row.cells[column].text.empty())
      cells[column_name(row, column)] = cell_json(row.cells[column]);
  }
  return cells;
}

// The cells named as a pupil's; failing that, the first that has no known purpose.
std::string pupil_of(const input::Row& row) {
  std::string pupil;
  for (const input::Role role : {input::Role::pupil, input::Role::unknown}) {
    for (std::size_t column = 0; column < row.names.size() && (role == input::Role::pupil || pupil.empty());
         ++column) {
      const std::string_view text = text_at(row.cells, column);
      if (input::role_of(row.names[column]) != role || is_one_of(row.columns.answers, column)) continue;
      // A time stamp in another language has digits but no letter.
      if (role == input::Role::unknown && text.find_first_not_of("0123456789-/:. ") == std::string_view::npos)
        continue;
      pupil.append(pupil.empty() ? "" : " ").append(text);
    }
    if (!trim(pupil).empty()) return std::string(trim(pupil));
  }
  return "line " + std::to_string(row.line);
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::replace_if(
      line.begin(), line.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return line;
}

}  // namespace

// Written as text: building a JSON object for each row would add a quarter to the time of a large file.
std::string verdict_members(const Hand& hand, int target, const Verdict& verdict) {
  std::string text;
  const auto put = [&](std::string_view key, std::string_view value) {
    text.append(text.empty() ? "\"" : ",\"").append(key).append("\":").append(value);
  };
  const auto number = [](std::optional<int> figure) { return figure ? std::to_string(*figure) : "null"; };
  put("hand", json_list(hand));
  put("target", number(target));
  put("correct", verdict.correct ? "true" : "false");
  put("reason", json_text(to_string(verdict.reason)));
  put("message", json_text(verdict.message));
  put("rank", number(verdict.rank));
  put("solution_key", verdict.correct ? json_text(verdict.solution_key) : "null");
  put("value", verdict.value ? json_text(to_string(*verdict.value)) : "null");
  put("position", number(verdict.position));
  put("detail", verdict.detail ? json_text(to_string(*verdict.detail)) : "null");
  put("cards", json_list(verdict.cards));
  put("distance", !verdict.distance                      ? "null"
                  : verdict.distance->denominator() == 1 ? to_string(*verdict.distance)
                                                         : compact(json_number(*verdict.distance)));
  return text;
}

MarkSheet::MarkSheet(const ChosenGame& chosen)
    : rules_(chosen.rules()),
      json_(chosen.arguments().has("json")),
      csv_(chosen.arguments().has("csv") || chosen.arguments().has("raw")),
      raw_(chosen.arguments().has("raw")),
      total_by_(chosen.arguments().text("total-by")) {
  for (const char* flag : {"csv", "raw"}) chosen.arguments().exclude(flag, "json");
}

void MarkSheet::add(const input::Row& row, int target, const Verdict& verdict) {
  Total* total = total_of(row);
  if (total != nullptr) {
    ++total->marked;
    if (verdict.correct) ++total->right;
  }
  if (json_) {
    std::string text =
        "{" + verdict_members(row.entry->hand, target, verdict) + ",\"line\":" + std::to_string(row.line);
    if (has_answer_columns(row)) text += ",\"column\":" + json_text(column_name(row, row.answer_column));
    if (row.item > 0) text += ",\"item\":" + std::to_string(row.item);
    const Json cells = other_cells(row);
    std::cout << text + ",\"cells\":" + (cells.is_null() ? "{}" : compact(cells)) + "}\n";
  } else if (csv_) {
    const auto text = [](const auto& figure) { return figure ? std::string(to_string(*figure)) : ""; };
    print_csv(row, {verdict.correct ? "1" : "0", std::string(to_string(verdict.reason)), text(verdict.detail),
                    verdict.message, verdict.rank ? std::to_string(*verdict.rank) : "", text(verdict.value),
                    text(verdict.distance)});
  } else {
    if (total != nullptr) std::cout << total->name << ": ";
    std::cout << name_puzzle(row.entry->hand, target, rules_) << ": "
              << quote(on_one_line(row.answer.substr(0, 1000))) << ": " << verdict.message << '\n';
  }
}

void MarkSheet::add_refused(const input::Row& row, const Error& error) {
  if (row.columns.answers.empty() && !csv_names_) return;  // it is not yet known what the columns are
  if (Total* total = row.columns.answers.empty() || row.cells.empty() ? nullptr : total_of(row))
    ++total->refused;
  if (csv_ && !row.cells.empty()) print_csv(row, {"", "refused", "", error.message, "", "", ""});
}

MarkSheet::Total* MarkSheet::total_of(const input::Row& row) {
  std::string name;
  std::string key;
  if (total_by_) {
    const std::size_t width = std::max(row.names.size(), row.cells.size());
    try {
      name = trim(text_at(row.cells, input::find_columns(*total_by_, "total-by", row.names, width)));
    } catch (const Failure&) {
      if (totals_.empty()) throw;  // a later JSON row may just lack the key
    }
    if (name.empty()) name = "(empty)";
  } else if (row.columns.is_form()) {
    name = pupil_of(row);
    key = std::to_string(row.line);  // two pupils may share a name
  } else if (has_answer_columns(row)) {
    name = column_name(row, row.answer_column);
  } else {
    return nullptr;
  }
  const auto [place, is_new] = total_places_.try_emplace(key + name, totals_.size());
  if (is_new) totals_.push_back({on_one_line(name)});
  return &totals_[place->second];
}

void MarkSheet::print_csv(const input::Row& row, const std::vector<std::string>& verdict) {
  input::Names names;
  std::vector<std::string> cells;
  const std::size_t width = row.names.empty() ? row.columns.width : row.names.size();
  for (std::size_t column = 0; column < std::max(width, row.cells.size()); ++column) {
    const bool is_answer = is_one_of(row.columns.answers, column);
    if (is_answer && has_answer_columns(row)) continue;
    const bool is_nested =
        column < row.cells.size() && !row.cells[column].is_plain() && !is_one_of(row.columns.hand, column);
    const std::string text(row.item > 0 && is_answer ? row.answer
                           : is_nested               ? compact(cell_json(row.cells[column]))
                                                     : text_at(row.cells, column));
    if (column >= width && !cells.empty()) {
      if (!text.empty()) cells.back() += ", " + text;  // the surplus of a refused row
      continue;
    }
    names.push_back(column_name(row, column));
    cells.push_back(text);
  }
  if (has_answer_columns(row)) {
    names.insert(names.end(), {row.columns.is_form() ? "hand" : "column", "answer"});
    cells.insert(cells.end(), {column_name(row, row.answer_column), std::string(row.answer)});
  }
  const auto print = [&](const std::vector<std::string>& line) {
    for (const std::string& cell : line)
      std::cout << (&cell == line.data() ? "" : ",")
                << csv_text(cell, raw_ ? CsvStyle::raw : CsvStyle::guarded);
    std::cout << '\n';
  };
  if (!csv_names_) {
    input::Names header = csv_names_.emplace(names);
    for (std::string name : kVerdictColumns) {
      while (
          std::any_of(names.begin(), names.end(), [&](const std::string& own) { return lower(own) == name; }))
        name.insert(0, "verdict_");
      header.push_back(name);
    }
    print(header);
  }
  // The rows of a JSON file need not have the same keys.
  std::vector<std::string> line(csv_names_->size());
  for (std::size_t own = 0; own < names.size(); ++own) {
    const auto place =
        names == *csv_names_
            ? own
            : static_cast<std::size_t>(std::find(csv_names_->begin(), csv_names_->end(), names[own]) -
                                       csv_names_->begin());
    if (place < line.size()) {
      line[place] = std::move(cells[own]);
    } else if (!std::exchange(lacked_column_, true)) {
      std::cerr << "make24: note: the CSV has the first row's keys, so not " + quote(names[own]) +
                       " of line " + std::to_string(row.line) + "; --json keeps every key\n";
    }
  }
  line.insert(line.end(), verdict.begin(), verdict.end());
  print(line);
}

void MarkSheet::print_totals() const {
  std::ostream& out = json_ || csv_ ? std::cerr : std::cout;
  if (!totals_.empty() && &out == &std::cout) out << '\n';
  for (const Total& total : totals_) {
    out << total.name + ": " + with_commas(total.right) + " of " + with_commas(total.marked) + " right" +
               (total.refused > 0 ? ", and " + with_commas(total.refused) + " not marked\n" : "\n");
  }
}

}  // namespace make24::cli
