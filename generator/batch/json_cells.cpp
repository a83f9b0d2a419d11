// JSON text as a tree of cells.
#include <algorithm>
#include <istream>
#include <utility>

#include "batch/records.hpp"
#include "publish/puzzle_json.hpp"

namespace make24::input {
namespace {

using Kind = Cell::Kind;

// It is its own stream buffer, so as to know how far the library has read.
class CellParser : public Json::json_sax_t, std::streambuf {
 public:
  // `visit`, if there is one, is given the elements of the top list instead of that list.
  CellParser(std::string_view text, std::size_t line, std::function<void(Cell&)> visit = {})
      : visit_(std::move(visit)), counted_(text.data()), line_(line) {
    char* start = const_cast<char*>(text.data());  // never written to
    setg(start, start, start + text.size());
  }

  Record parse() {
    std::istream stream(this);
    for (int next = 0; (next = sgetc()) != traits_type::eof();) {
      if (is_space(static_cast<char>(next)) || next == ',') {
        sbumpc();
      } else if (!Json::sax_parse(stream, this, Json::input_format_t::json, false, true)) {
        return {line(), {}, error_};
      }
    }
    return {0, std::move(open_[0].parts)};
  }

  bool null() override { return add("", Kind::literal); }
  bool boolean(bool value) override { return add(value ? "true" : "false", Kind::literal); }
  bool number_integer(number_integer_t value) override { return add(std::to_string(value), Kind::literal); }
  bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value), Kind::literal); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add(text, Kind::literal);
  }
  bool string(string_t& text) override { return add(trim(text), Kind::text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add("", Kind::object); }
  bool start_array(std::size_t /*size*/) override { return add("", Kind::list); }
  bool end_object() override { return end_array(); }

  bool key(string_t& name) override {
    key_ = name;
    return true;
  }

  bool end_array() override {
    Cell value = std::move(open_.back());
    open_.pop_back();
    const bool is_long = value.kind == Kind::list && value.parts.size() == kMostColumns;
    value.source =
        is_long ? std::string_view(std::to_address(value.source.begin()), gptr()) : std::string_view();
    Cell& parent = open_.back();
    if (parent.text.size() <= kLongestPuzzle) {
      // Brackets keep "[8 13 40] 35" from being four cards, and a null in a hand is reported, not dropped.
      const bool is_null = value.kind == Kind::literal && value.text.empty() && parent.kind == Kind::list;
      const std::string text = is_null ? "null" : value.text.substr(0, kLongestPuzzle + 1);
      parent.text.append(parent.text.empty() ? "" : " ")
          .append(has_any(text, " ,") ? '[' + text + ']' : text);
    }
    if (visit_ && open_.size() == 2) {
      visit_(value);
    } else if (parent.kind != Kind::list || parent.parts.size() < kMostColumns) {
      parent.parts.push_back(std::move(value));
    }
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const Json::exception& error) override {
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

  // Of the last character read, which may be the line break after a number.
  std::size_t line() {
    const char* last = gptr() - 1;
    return line_ += static_cast<std::size_t>(std::count(std::exchange(counted_, last), last, '\n'));
  }

  bool add(std::string_view text, Kind kind) {
    open_.push_back({std::string(text), kind, std::exchange(key_, {}), {}, line(), {gptr() - 1, 1}});
    if (open_.size() <= kDeepest + 2) return !open_.back().is_plain() || end_array();
    error_ = bad_input("the JSON is nested too deeply: the limit is 32");
    return false;
  }

  std::function<void(Cell&)> visit_;
  const char* counted_;
  std::size_t line_;
  Cells open_{1};  // a holder for the top values, and then the lists and objects around the parser's place
  std::string key_;
  std::optional<Error> error_;
};

}  // namespace

Record parse_json(std::string_view text, std::size_t line) { return CellParser(text, line).parse(); }

void for_each_element(Cell& list, const std::function<void(Cell&)>& visit) {
  if (list.source.empty()) {
    for (Cell& part : list.parts) visit(part);
  } else {
    CellParser(list.source, list.line, visit).parse();
  }
}

}  // namespace make24::input
