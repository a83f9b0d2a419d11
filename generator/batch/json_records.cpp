// JSON becomes a tree of cells, in which the rows are then found.
#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>
#include <sstream>

#include "batch/records.hpp"
#include "table/base/text.hpp"

namespace make24::input {
namespace {

using JsonParser = nlohmann::ordered_json;
using CellKind = Cell::Kind;

class JsonRows {
 public:
  explicit JsonRows(RowMaker& rows) : rows_(rows), options_(rows.options) {}

  // `outer` has the plain members of the objects around the value, which its rows share.
  void take(Cell& value, const Cells& outer) {
    if (value.is_plain()) return emit(value.line, split_line(value.text, options_), outer, true);
    if (holds_rows(value)) return open_up(value, outer);
    Record record;
    if (value.kind == CellKind::object) {
      record.cells.reserve(value.parts.size());
      flatten(value, record.cells, false);
    } else if (is_all_words(value.parts, options_) && is_known_header(value.parts, options_)) {
      header_ = std::move(value.parts);
      return;
    } else if (header_.empty() && !options_.hand_column && options_.content != Content::answers &&
               count_hands(value, true) == 0) {
      return emit(value.line, {0, {{value.text}}}, outer, true);
    } else {
      record.cells = std::move(value.parts);
      record.cells.resize(std::max(record.cells.size(), header_.size()));
      for (std::size_t column = 0; column < header_.size(); ++column)
        record.cells[column].key = header_[column].text;
    }
    emit(value.line, std::move(record), outer, false);
  }

  // Several rows, rather than being one or a cell of one.
  bool holds_rows(const Cell& value, bool is_alone = false) const {
    const Cells& parts = value.parts;
    if (value.is_taken) return true;
    if (value.kind == CellKind::object) {
      const auto is_inner = [&](const Cell& part) {
        return has_hand_key(part) || holds_rows(part, parts.size() == 1);
      };
      const auto is_own_hand = [&](const Cell& part) {
        return is_hand_name(part.key, options_) && likeness_of(part) != Likeness::none;
      };
      const auto is_row = [&](const Cell& part) { return part.kind == CellKind::object && has_hand(part); };
      return (std::any_of(parts.begin(), parts.end(), is_inner) ||
              std::count_if(parts.begin(), parts.end(), is_row) > 1) &&
             std::none_of(parts.begin(), parts.end(), is_own_hand);
    }
    if (parts.empty() || is_card(parts[0].text, options_)) return false;
    if (!value.key.empty()) return count_hands(value, is_alone || is_hand_name(value.key, options_)) > 0;
    // One hand among other cells is a row, and so is a list whose second or later cell a flag asks for.
    const bool has_columns = !header_.empty() || parse_digits(options_.hand_column.value_or("")) > 1;
    return parts[0].kind == CellKind::object ||
           (!parts[0].is_plain() && likeness_of(parts[0]) == Likeness::none) ||
           (!has_columns && (parts.size() == 1 || count_hands(value, true) > 1));
  }

  void open_up(Cell& value, Cells outer) {
    if (value.kind == CellKind::list) {
      for (Cell& part : value.parts) take(part, outer);
      return;
    }
    Cells members;
    flatten(value, members, true);
    const bool is_keyed =
        std::any_of(members.begin(), members.end(), [&](const Cell& member) { return has_hand_key(member); });
    const auto key_is_hand = [&](const Cell& member) {
      return is_keyed && likeness(member.key, options_) != Likeness::none;
    };
    const auto is_inner = [&](const Cell& member) {
      return key_is_hand(member) || has_hand(member) || holds_rows(member, members.size() == 1);
    };
    for (const Cell& member : members) {
      if (is_inner(member)) continue;
      const Role role = role_of(member.key);
      if (member.is_plain())
        outer.insert(outer.begin(), member);
      else if (role == Role::target || (role == Role::answer && options_.content == Content::answers))
        return rows_.refuse(member.line, bad_input("the list " + quote(member.key) +
                                                   " lies beside the hands: make each row an object"));
      else
        rows_.note("not reading the list " + quote(member.key) + ", which holds no hands");
      if (outer.size() > kMostColumns) return rows_.refuse(member.line, too_many_cells());
    }
    for (Cell& member : members) {
      if (key_is_hand(member))
        take_keyed(member, outer);
      else if (holds_rows(member, members.size() == 1))
        open_up(member, outer);
      else if (is_inner(member))
        take(member, outer);
    }
  }

 private:
  // Of a text, or of a list of cards.
  Likeness likeness_of(const Cell& value) const {
    if (value.is_plain()) return line_likeness(value.text, options_);
    const bool has_cards =
        value.kind == CellKind::list && !value.parts.empty() && is_card(value.parts[0].text, options_);
    return has_cards ? likeness(value.text, options_) : Likeness::none;
  }

  bool has_hand(const Cell& value) const {
    const Likeness like = likeness_of(value);
    return like == Likeness::sure || (like != Likeness::none && is_hand_name(value.key, options_)) ||
           has_hand_key(value) || role_of(value.key) == Role::card || count_hands(value, false) > 0;
  }

  // Up to two. A number in front of a text is an id.
  int count_hands(const Cell& value, bool takes_bare) const {
    int count = 0;
    for (const Cell& part : value.parts) {
      const bool is_id = part.kind == CellKind::literal && value.parts.back().kind != CellKind::literal;
      const Likeness like = !takes_bare || is_id ? Likeness::none
                            : part.is_plain()    ? likeness_of(part)
                                                 : likeness(part.text, options_);
      if ((like != Likeness::none || has_hand(part)) && ++count == 2) break;
    }
    return count;
  }

  bool has_hand_key(const Cell& member) const {
    const Likeness like = is_alpha(member.key[0]) && member.key == lower(member.key)
                              ? Likeness::none
                              : likeness(member.key, options_);
    const Cell& first = member.parts.empty() ? member : member.parts[0];
    return like == Likeness::sure ||
           (like == Likeness::bare && is_answer(first, options_) && is_made_of(first.text, member.key));
  }

  // The members of an object inside another count as members of that one.
  void flatten(Cell& object, Cells& members, bool keeps_rows) const {
    for (Cell& part : object.parts) {
      if (part.kind == CellKind::object && !(keeps_rows && (has_hand(part) || holds_rows(part))))
        flatten(part, members, keeps_rows);
      else
        members.push_back(std::move(part));
    }
  }

  // "3 3 8 8": an answer, a list of solutions, the row's other cells, or one of these for each target.
  void take_keyed(Cell& member, const Cells& outer) {
    const auto is_target = [&](const Cell& part) {
      return !part.key.empty() && read_puzzle(member.key, options_, part.key);
    };
    if (!member.parts.empty() && std::all_of(member.parts.begin(), member.parts.end(), is_target)) {
      for (Cell& part : member.parts) {
        part.key = member.key + " -> " + part.key;
        take_keyed(part, outer);
      }
      return;
    }
    Record record;
    if (member.kind == CellKind::object) flatten(member, record.cells, false);
    record.cells.push_back({member.key, CellKind::text, "hand"});
    record.fixed = member.kind != CellKind::object && options_.content == Content::answers ? 2 : 1;
    if (record.fixed == 2)
      record.cells.push_back(member.kind == CellKind::list && member.parts.empty() ? Cell{"no solution"}
                                                                                   : member);
    if (record.fixed == 2) record.cells.back().key = "answer";
    emit(member.line, std::move(record), outer, false);
  }

  void emit(std::size_t line, Record record, const Cells& outer, bool is_line) {
    Cells& cells = record.cells;
    if (is_line) record.fixed = cells.size();
    for (std::size_t column = 0; is_line && column < cells.size(); ++column)
      cells[column].key = column == 0 ? "hand" : "answer";
    for (const Cell& shared : outer)
      if (std::none_of(cells.begin(), cells.end(), [&](const Cell& own) { return own.key == shared.key; }))
        cells.insert(cells.end() - static_cast<std::ptrdiff_t>(record.fixed), shared);
    if (cells.size() > kMostColumns) return rows_.refuse(line, too_many_cells());
    Names names;
    names.reserve(cells.size());
    for (const Cell& cell : cells) names.push_back(cell.key);
    while (!names.empty() && names.back().empty()) names.pop_back();
    record.line = line;
    rows_.add(names, std::move(record));
  }

  RowMaker& rows_;
  const RowOptions& options_;
  Cells header_;  // of a list of lists
};

// Parses values from one line or from the whole text, which it reads as a stream.
class JsonReader : public JsonParser::json_sax_t, std::streambuf {
 public:
  explicit JsonReader(RowMaker& rows) : rows_(rows), text_(rows.text), finder_(rows) {}

  void read_line() {
    line_ = text_.line();
    piece_ = trim(text_.peek());
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size() - (piece_.ends_with(',') ? 1 : 0));
    if (!text_.peek().ends_with('\n')) {
      rows_.refuse(line_, row_too_long());
    } else if (JsonParser::sax_parse(stream_, this, JsonParser::input_format_t::json, true, true)) {
      take_top();
    } else {
      rows_.refuse(line_, error_);
    }
    open_.assign(1, {});
    key_.clear();
    text_.skip_line();
  }

  // After an error there is no telling where the next row starts.
  void read_document() {
    is_document_ = true;

    for (int next = 0; (next = sgetc()) != traits_type::eof();) {
      if (is_space(static_cast<char>(next)) || next == ',') {
        sbumpc();
      } else if (JsonParser::sax_parse(stream_, this, JsonParser::input_format_t::json, false, true)) {
        take_top();
      } else {
        for (; open_.size() > 1; open_.pop_back()) take_list_so_far();
        return rows_.refuse(line_, bad_input((unread_ > kLongestRow ? row_too_long() : error_).message +
                                             "; the rest is not read"));
      }
    }
  }

  bool null() override { return add("", CellKind::literal); }
  bool boolean(bool value) override { return add(value ? "true" : "false", CellKind::literal); }
  bool number_integer(number_integer_t value) override {
    return add(std::to_string(value), CellKind::literal);
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add(std::to_string(value), CellKind::literal);
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add(text, CellKind::literal);
  }
  bool string(string_t& text) override { return add(trim(text), CellKind::text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add("", CellKind::object); }
  bool start_array(std::size_t /*size*/) override { return add("", CellKind::list); }
  bool end_object() override { return end_array(); }

  bool key(string_t& name) override {
    key_ = name;
    if (open_.back().is_taken && role_of(name) == Role::target)
      rows_.refuse(line_, bad_input("the rows above were answered without this target: put it before them"));
    return true;
  }

  bool end_array() override {
    Cell value = std::move(open_.back());
    open_.pop_back();
    Cell& parent = open_.back();
    // A null in a list is spelled out, so that it is reported rather than dropped from a hand.
    const bool is_null =
        value.kind == CellKind::literal && value.text.empty() && parent.kind == CellKind::list;
    if (parent.text.size() <= kLongestPuzzle)
      parent.text.append(parent.text.empty() ? "" : " ")
          .append(is_null ? "null" : std::string_view(value.text).substr(0, kLongestPuzzle + 1));

    if (open_.size() > 1) parent.parts.reserve(4);
    parent.parts.push_back(std::move(value));
    // A long list is not kept. Looking only when its size has doubled keeps the time linear.
    if (parent.is_taken || (held_ > kKeptWhole && std::has_single_bit(parent.parts.size())))
      take_list_so_far();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const JsonParser::exception& error) override {
    // The library's own position counts from the start of this value, and its quotation may be of any length.
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::string_view cause =
        dash == std::string_view::npos ? "a number is too large" : message.substr(dash + 3);
    error_ = bad_input("invalid JSON: " + std::string(cause.substr(0, cause.find("; last read"))) + ", at " +
                       quote(token.substr(token.size() - std::min<std::size_t>(token.size(), 24))));
    return false;
  }

 private:
  static constexpr std::size_t kDeepest = 32;
  static constexpr std::size_t kKeptWhole = 1 << 18;
  static constexpr std::size_t kCostOfValue = 16;

  int_type underflow() override {
    if (!is_document_) return traits_type::eof();
    piece_ = text_.peek();
    if (piece_.empty() || unread_ > kLongestRow) return traits_type::eof();
    unread_ += piece_.size();
    line_ = text_.line();
    text_.skip(piece_.size());
    if (piece_.starts_with('`') && is_blank(piece_)) piece_ = "\n";
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return traits_type::to_int_type(piece_.front());
  }

  bool add(std::string_view text, CellKind kind) {
    unread_ = 0;
    held_ = (open_.size() > 1 ? held_ : 0) + text.size() + key_.size() + kCostOfValue;
    open_.push_back({std::string(text), kind, std::exchange(key_, {}), {}, line_});
    if (held_ <= kLongestRow && open_.size() <= kDeepest + 2) return !open_.back().is_plain() || end_array();
    error_ =
        held_ > kLongestRow ? row_too_long() : bad_input("the JSON is nested too deeply: the limit is 32");
    return false;
  }

  // A list that is a whole document holds rows, unless it holds cards.
  bool holds_rows(const Cell& list, bool is_top) const {
    return finder_.holds_rows(list) ||
           (is_top && list.kind == CellKind::list &&
            (list.parts.empty() || (is_document_ && !is_card(list.parts[0].text, rows_.options))));
  }

  void take_top() {
    Cell value = std::move(open_[0].parts.back());
    open_.assign(1, {});
    if (value.kind == CellKind::list && holds_rows(value, true)) return finder_.open_up(value, {});
    finder_.take(value, {});
  }

  void take_list_so_far() {
    if (open_.back().kind != CellKind::list || !holds_rows(open_.back(), open_.size() == 2)) return;
    Cells outer;
    for (Cell& around : open_) {
      around.is_taken = true;
      for (const Cell& member : around.parts)
        if (member.is_plain() && !member.key.empty() && outer.size() < kMostColumns)
          outer.insert(outer.begin(), member);
    }
    finder_.open_up(open_.back(), outer);
    open_.back().parts.clear();
    held_ = 0;
  }

  RowMaker& rows_;
  TextReader& text_;
  JsonRows finder_;
  std::istream stream_{this};
  bool is_document_ = false;
  std::string piece_;
  std::size_t line_ = 0;
  std::size_t unread_ = 0;  // bytes since the last value
  std::size_t held_ = 0;
  Cells open_{1};  // a holder for the top value, and then the lists and objects around the parser's place
  std::string key_;
  Error error_ = bad_input("");
};

bool is_whole_value(std::string_view line) {
  std::istringstream stream{std::string(line.ends_with('\n') ? line : "")};
  return JsonParser::accept(stream, true);
}

}  // namespace

void read_json_lines(RowMaker& rows) {
  for (JsonReader reader(rows); rows.find_line();) reader.read_line();
}

bool read_json_records(RowMaker& rows) {
  const std::string_view peeked = rows.text.peek();
  const std::string line(trim(peeked).substr(0, kLongestPuzzle));
  const bool is_remark = line.starts_with("//") || line.starts_with("/*");
  if (!is_remark && !line.starts_with('[') && !line.starts_with('{')) return false;
  const bool is_whole = is_whole_value(peeked);
  // "[4,3,4,6]", "{1,2,3,4}" and "[4,3,4,6]: answer" are how people type a hand.
  const std::size_t inside = line.find_first_not_of(" \t", 1);
  if (!is_remark && inside != std::string::npos && line.find_first_of("[{\"", inside) != inside &&
      line.find_first_of("]}") != std::string::npos &&
      !(is_whole && likeness(line, rows.options) != Likeness::sure) && peeked.ends_with('\n'))
    return false;
  // JSON Lines whose first is broken: the next is a whole value of the same kind, and does not continue it.
  const bool may_be_broken =
      !is_whole && peeked.ends_with('\n') && !line.ends_with('[') && !line.ends_with('{');
  const std::string_view second = may_be_broken ? rows.text.peek(peeked.size()) : "";
  if (is_whole || (second.starts_with(line[0]) && is_whole_value(second))) {
    read_json_lines(rows);
  } else {
    JsonReader(rows).read_document();
  }
  return true;
}

}  // namespace make24::input
