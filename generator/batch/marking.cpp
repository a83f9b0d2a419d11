#include "batch/marking.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <utility>

#include "batch/columns.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"

namespace make24::input {
namespace {

constexpr std::array kVerdictColumns{"correct", "reason", "detail", "message", "rank", "value", "distance"};

// A form, or a table with a column for each pupil: each answer becomes a row of its own.
bool has_answer_columns(const Row& row) { return row.columns.is_form() || row.columns.answers.size() > 1; }

// Its name, or its number if the name is missing or taken.
std::string column_name(const Row& row, std::size_t column) {
  std::string name = column < row.names.size() ? row.names[column] : "";
  const auto first = std::find(row.names.begin(), row.names.end(), name) - row.names.begin();
  if (!name.empty() && static_cast<std::size_t>(first) == column) return name;
  return name + (name.empty() ? "" : " ") + std::to_string(column + 1);
}

Json cell_json(const Cell& cell) {
  if (cell.kind == Cell::Kind::text) return cell.text;
  if (cell.kind == Cell::Kind::literal)
    return cell.text.empty() ? Json() : Json::parse(cell.text, nullptr, false);
  Json whole = cell.kind == Cell::Kind::list ? Json::array() : Json::object();
  for (const Cell& part : cell.parts)
    (whole.is_array() ? whole.emplace_back() : whole[part.key]) = cell_json(part);
  return whole;
}

// The cells that were not read.
Json other_cells(const Row& row) {
  Json cells = Json::object();
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const bool has_name = column < row.names.size() && !row.names[column].empty();
    if (!row.columns.reads(column) && (has_name || !row.cells[column].text.empty()))
      cells[column_name(row, column)] = cell_json(row.cells[column]);
  }
  return cells;
}

// It comes to a card that it leaves out, or says that it comes to one.
bool ends_in_a_card(const Row& row, const Verdict& verdict, bool may_leave_cards) {
  const std::size_t equals = row.answer.rfind('=');
  const std::optional<std::int64_t> said =
      equals == std::string_view::npos ? std::nullopt : whole_number(row.answer.substr(equals + 1));
  return !verdict.correct && !row.entry->target && std::ranges::any_of(row.entry->hand, [&](int card) {
    return said == card ||
           (verdict.value == card && (verdict.detail == Detail::card_missing || may_leave_cards));
  });
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, is_space, ' ');
  return line;
}

// The row's own cells in a sheet, with their names as keys. Of several answers it has one.
Cells sheet_cells(const Row& row) {
  Cells cells;
  const std::size_t width = row.names.empty() ? row.columns.width : row.names.size();
  for (std::size_t column = 0; column < std::max(width, row.cells.size()); ++column) {
    const bool is_answer = std::ranges::count(row.columns.answers, column) > 0;
    const bool is_nested = column < row.cells.size() && !row.cells[column].is_plain() &&
                           std::ranges::count(row.columns.hand, column) == 0;
    const std::string text(row.item > 0 && is_answer ? row.answer
                           : is_nested               ? compact(cell_json(row.cells[column]))
                                                     : text_at(row.cells, column));
    if (column >= width && !cells.empty()) {
      if (!text.empty()) cells.back().text += ", " + text;  // the surplus of a refused row
    } else if (!is_answer || !has_answer_columns(row)) {
      cells.push_back({text, {}, column_name(row, column)});
    }
  }
  if (!has_answer_columns(row)) return cells;
  cells.push_back({column_name(row, row.answer_column), {}, row.columns.is_form() ? "hand" : "column"});
  cells.push_back({std::string(row.answer), {}, "answer"});
  return cells;
}

}  // namespace

Json verdict_json(const Hand& hand, int target, const Verdict& verdict) {
  const auto text = [](const auto& figure) { return figure ? Json(to_string(*figure)) : Json(); };
  Json object = json_object(16);
  object["hand"] = json_of(hand);
  object["target"] = target;
  object["correct"] = verdict.correct;
  object["reason"] = to_string(verdict.reason);
  object["message"] = verdict.message;
  object["rank"] = or_null(verdict.rank);
  object["solution_key"] = verdict.correct ? Json(verdict.solution_key) : Json();
  object["value"] = text(verdict.value);
  object["position"] = or_null(verdict.position);
  object["detail"] = text(verdict.detail);
  object["cards"] = verdict.cards;
  object["distance"] = verdict.distance ? json_number(*verdict.distance) : Json();
  return object;
}

MarkSheet::MarkSheet(const Rules& rules, Format format, std::optional<std::string> total_by)
    : rules_(rules),
      format_(format),
      total_by_(std::move(total_by)),
      csv_(format == Format::csv ? CsvStyle::guarded : CsvStyle::raw) {}

void MarkSheet::add(const Row& row, int target, const Verdict& verdict) {
  if (ends_in_a_card(row, verdict, rules_.use == Use::any)) ++ending_in_a_card_;
  Total* total = total_of(row);
  if (total != nullptr) ++(verdict.correct ? total->right : total->wrong);
  if (format_ == Format::json) {
    Json object = verdict_json(row.entry->hand, target, verdict);
    object["line"] = row.line;
    if (has_answer_columns(row)) object["column"] = column_name(row, row.answer_column);
    if (row.item > 0) object["item"] = row.item;
    object["cells"] = other_cells(row);
    std::cout << compact(object) << '\n';
  } else if (format_ != Format::text) {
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

void MarkSheet::add_refused(const Row& row, const Error& error) {
  if (row.columns.answers.empty() && csv_names_.empty()) return;  // it is not yet known what the columns are
  if (Total* total = row.columns.answers.empty() || row.cells.empty() ? nullptr : total_of(row))
    ++total->refused;
  if (format_ >= Format::csv && !row.cells.empty())
    print_csv(row, {"", "refused", "", error.message, "", "", ""});
}

MarkSheet::Total* MarkSheet::total_of(const Row& row) {
  std::string name;
  std::string key;
  if (total_by_) {
    const std::size_t width = std::max(row.names.size(), row.cells.size());
    try {
      name = trim(text_at(row.cells, find_columns(*total_by_, "total-by", row.names, width)));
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
  if (is_new) totals_.push_back({printable(on_one_line(name))});
  return &totals_[place->second];
}

void MarkSheet::print_csv(const Row& row, const Names& verdict) {
  Cells cells = sheet_cells(row);
  std::vector<AlignedRows::Cell> line;
  if (csv_names_.empty()) {
    for (const Cell& cell : cells) line.push_back({csv_names_.emplace_back(cell.key)});
    for (std::string name : kVerdictColumns) {
      while (std::ranges::any_of(csv_names_, [&](const std::string& own) { return lower(own) == name; }))
        name.insert(0, "verdict_");
      line.push_back({name});
    }
    csv_.add(std::exchange(line, {}), row.separator);
  }
  // The rows of a JSON file need not have the same keys.
  for (const std::string& name : csv_names_) {
    const auto cell = std::ranges::find(cells, name, &Cell::key);
    line.push_back({cell == cells.end() ? "" : cell->text});
    if (cell != cells.end()) cells.erase(cell);
  }
  if (!cells.empty() && !std::exchange(lacked_column_, true))
    std::cerr << "make24: note: the CSV has the first row's keys, so not " + quote(cells[0].key) +
                     " of line " + std::to_string(row.line) + "; --json keeps every key\n";
  for (const std::string& text : verdict) line.push_back({text});
  csv_.add(line, row.separator);
}

void MarkSheet::finish() {
  csv_.release();
  std::ostream& out = format_ != Format::text ? std::cerr : std::cout;
  if (!totals_.empty() && &out == &std::cout) out << '\n';
  for (const Total& total : totals_) {
    out << total.name + ": " + with_commas(total.right) + " of " + with_commas(total.right + total.wrong) +
               " right" +
               (total.refused > 0 ? ", and " + with_commas(total.refused) + " not marked\n" : "\n");
  }
}

}  // namespace make24::input
