// Finding the rows in JSON.
#include <algorithm>
#include <iterator>
#include <utility>

#include "batch/records.hpp"
#include "support/failure.hpp"

namespace make24::input {
namespace {

// What a value is: something else, one hand, a row with a hand among its cells, or a holder of rows.
enum class Shape { other, hand, row, rows };

// Gives every long list inside the value all its elements.
void complete(Cell& value) {
  if (!value.source.empty()) {
    value.parts.clear();
    for_each_element(value, [&](Cell& part) { value.parts.push_back(std::move(part)); });
  }
  for (Cell& part : value.parts) complete(part);
}

class JsonRows {
 public:
  explicit JsonRows(RowMaker& rows) : rows_(rows), options_(rows.options) {}

  // `shared` has the plain members of the objects around the value.
  void take(Cell& value, const Cells& shared) {
    const Shape shape = value.is_plain() ? Shape::hand : shape_of(value, true);
    const bool is_list = value.kind == Cell::Kind::list;
    if (value.is_plain() || (shape == Shape::hand && header_.empty() && !options_.hand_column)) {
      emit(value.line, split_line(value.text, options_), shared);
    } else if (is_list && (shape == Shape::rows || value.parts.empty())) {
      for_each_element(value, [&](Cell& part) { take(part, shared); });
    } else if (shape == Shape::rows) {
      open_up(value, shared);
    } else if (is_list && is_all_words(value.parts, options_) && is_known_header(value.parts, options_)) {
      header_ = std::move(value.parts);
    } else {
      if (is_list) value.parts.resize(std::max(value.parts.size(), header_.size()));
      for (std::size_t column = 0; is_list && column < header_.size(); ++column)
        value.parts[column].key = header_[column].text;
      emit(value.line, {0, members_of(value)}, shared);
    }
  }

 private:
  bool is_named_by_flag(const Cell& member) const {
    return is_flagged(options_.hand_column, member.key) || is_flagged(options_.answer_column, member.key) ||
           is_flagged(options_.target_column, member.key);
  }

  // Bare numbers such as 3388 count only where nothing else is likely: under a hand's name, or under none.
  Shape shape_of(const Cell& value, bool takes_bare) const {
    if (!value.is_plain())
      return value.kind == Cell::Kind::list ? shape_of_list(value, takes_bare) : shape_of_object(value);
    const Likeness like = line_likeness(value.text, options_);
    const bool is_bare =
        like == Likeness::bare && takes_bare &&
        (options_.hand || !has_any(value.text, "+*") || options_.content == Content::answers);
    return like == Likeness::sure || is_bare ? Shape::hand : Shape::other;
  }

  Shape shape_of_member(const Cell& member, const Cell& object) const {
    if (is_named_by_flag(member)) return Shape::other;
    return shape_of(member, role_of(member.key) == Role::hand || object.parts.size() == 1);
  }

  Shape shape_of_list(const Cell& list, bool takes_bare) const {
    const Cells& parts = list.parts;
    if (parts.empty()) return Shape::other;
    if ((is_card(parts.front().text, options_) || is_card(parts.back().text, options_)) &&
        likeness(list.text, options_) != Likeness::none)
      return Shape::hand;
    const auto is_literal = [](const Cell& part) {
      return part.kind == Cell::Kind::literal && !part.text.empty();
    };
    const bool is_mixed = std::ranges::any_of(parts, is_literal) && !std::ranges::all_of(parts, is_literal);
    std::size_t hands = 0;
    for (const Cell& part : parts) {
      const Shape shape = shape_of(part, takes_bare && !(is_mixed && is_literal(part)));  // that may be an id
      if (shape >= Shape::row) return Shape::rows;
      if (shape == Shape::hand) ++hands;
    }
    if (std::ranges::none_of(parts, &Cell::is_plain) && (takes_bare || hands > 0)) return Shape::rows;
    if (hands == 0) return Shape::other;
    // One hand among other cells is a row, and so is a list whose cells have a header, or numbers in a flag.
    const bool has_columns = !header_.empty() || parse_digits(options_.hand_column.value_or("")) > 1;
    if (!list.key.empty()) return hands > 1 || !is_mixed ? Shape::rows : Shape::other;
    return !has_columns && (hands > 1 || parts.size() == 1) ? Shape::rows : Shape::row;
  }

  Shape shape_of_object(const Cell& object) const {
    const auto is_its_hand = [&](const Cell& member) {
      return is_flagged(options_.hand_column, member.key) ||
             (!options_.hand && role_of(member.key) == Role::hand && shape_of(member, true) == Shape::hand);
    };
    if (std::ranges::any_of(object.parts, is_its_hand)) return Shape::row;
    Shape best = Shape::other;
    int rows = 0;
    for (const Cell& member : object.parts) {
      const Role role = role_of(member.key);
      const Shape shape = has_hand_key(member) ? Shape::rows : shape_of_member(member, object);
      const bool is_cell = shape == Shape::hand || role == Role::card ||
                           (options_.hand && (role == Role::answer || role == Role::solution));
      if (shape == Shape::row) ++rows;
      best = std::max({best, shape, is_cell ? Shape::row : Shape::other});
    }
    return rows > 1 ? Shape::rows : best;
  }

  bool has_hand_key(const Cell& member) const {
    if (options_.hand) return whole_number(member.key).has_value();
    if (is_alpha(member.key[0]) && (member.key == lower(member.key) || is_digit(member.key[1]))) return false;
    const Likeness like = likeness(member.key, options_);
    const Cell& first = member.parts.empty() ? member : member.parts[0];
    return like == Likeness::sure ||
           (like == Likeness::bare && is_answer(first, options_) && is_made_of(first.text, member.key));
  }

  // The members of an object inside another count as members of that one, unless a flag names it.
  Cells members_of(Cell& value) const {
    Cells members;
    for (Cell& part : value.parts) {
      if (value.kind == Cell::Kind::list || part.kind != Cell::Kind::object || is_named_by_flag(part)) {
        members.push_back(std::move(part));
      } else {
        std::ranges::move(members_of(part), std::back_inserter(members));
      }
    }
    return members;
  }

  void open_up(Cell& object, Cells shared) {
    Cells& members = object.parts;
    const bool is_keyed = std::ranges::any_of(members, [&](const Cell& one) { return has_hand_key(one); });
    const auto is_key = [&](const Cell& one) {
      return is_keyed && (has_hand_key(one) || likeness(one.key, options_) != Likeness::none);
    };
    const auto lies_beside = [&](const Cell& one) {
      return !is_key(one) && shape_of_member(one, object) < Shape::row;
    };
    auto member = std::stable_partition(members.begin(), members.end(), lies_beside);
    if (!std::all_of(members.begin(), member, [&](const Cell& one) { return share(one, shared); })) return;
    for (; member != members.end(); ++member) {
      // Rows may be grouped by their target: {"10": [...]}.
      Cells around = shared;
      if (!is_key(*member) && whole_number(member->key)) around.push_back({member->key, {}, "key"});
      is_key(*member) ? take_keyed(*member, around) : take(*member, around);
    }
  }

  // False if the rows beside this member cannot be read without it.
  bool share(const Cell& member, Cells& shared) {
    const Role role = role_of(member.key);
    const bool is_needed = role == Role::target || is_named_by_flag(member) ||
                           (role == Role::answer && options_.content == Content::answers);
    if (member.kind == Cell::Kind::object)
      return std::ranges::all_of(member.parts, [&](const Cell& part) { return share(part, shared); });
    if (shared.size() == kMostColumns || (is_needed && !member.is_plain())) {
      const std::string cause =
          "the list " + quote(member.key) + " lies beside the hands: make each row an object";
      rows_.refuse(member.line, member.is_plain() ? too_many_cells() : bad_input(cause));
      return false;
    }
    if (member.is_plain()) shared.insert(shared.begin(), member);
    if (!member.is_plain() || likeness(member.text, options_) == Likeness::sure)
      rows_.note("not reading " + quote(member.key) + ", which lies beside the rows");
    return true;
  }

  // "3 3 8 8": an answer, a list of solutions, the row's other cells, or one of these for each target.
  void take_keyed(Cell& member, const Cells& shared) {
    const auto is_target = [](const Cell& part) { return whole_number(part.key).has_value(); };
    if (!member.parts.empty() && std::ranges::all_of(member.parts, is_target)) {
      for (Cell& part : member.parts) part.key.insert(0, member.key + " -> ");
      return for_each_element(member, [&](Cell& part) { take_keyed(part, shared); });
    }
    Record record{0, member.kind == Cell::Kind::object ? members_of(member) : Cells()};
    record.cells.push_back({member.key, Cell::Kind::text, options_.hand ? "target" : "hand"});
    if (member.kind != Cell::Kind::object && options_.content == Content::answers) {
      record.cells.push_back(!member.is_plain() && member.parts.empty() ? Cell{"no solution"} : member);
      record.cells.back().key = "answer";
    }
    emit(member.line, std::move(record), shared);
  }

  void emit(std::size_t line, Record record, const Cells& shared) {
    Cells& cells = record.cells;
    for (const Cell& member : shared)
      if (std::ranges::count(cells, member.key, &Cell::key) == 0) cells.push_back(member);
    if (cells.size() >= kMostColumns) return rows_.refuse(line, too_many_cells());
    Names names;
    for (Cell& cell : cells) {
      complete(cell);
      names.push_back(cell.key);
    }
    while (!names.empty() && names.back().empty()) names.pop_back();
    record.line = line;
    rows_.add(names, std::move(record));
  }

  RowMaker& rows_;
  const RowOptions& options_;
  Cells header_;  // of a list of lists
};

bool is_whole_value(const std::string* line) {
  return line != nullptr && line->size() <= kLongestRow && !parse_json(*line, 0).error;
}

// It is parsed to its end before any row is taken, since what follows the rows may bear on them.
void read_document(RowMaker& rows) {
  const std::size_t first = rows.text.line();
  std::string text;
  for (const std::string* line = nullptr; (line = rows.text.peek()) != nullptr; rows.text.skip()) {
    if (text.size() > kMostBytesHeld) throw Failure("a JSON document may have at most 1 GiB; use JSON Lines");
    text.append(trim(*line).starts_with("```") || is_comment(*line) ? std::string_view() : *line) += '\n';
  }
  Record document = parse_json(text, first);
  if (document.error) throw Failure("line " + std::to_string(document.line) + ": " + document.error->message);
  JsonRows finder(rows);
  for (Cell& value : document.cells) finder.take(value, {});
}

}  // namespace

void read_json_lines(RowMaker& rows) {
  for (JsonRows finder(rows); rows.find_line(); rows.text.skip()) {
    const std::string& line = *rows.text.peek();
    Record read =
        line.size() > kLongestRow ? Record{0, {}, row_too_long()} : parse_json(line, rows.text.line());
    if (read.error) rows.refuse(rows.text.line(), *read.error);
    for (Cell& value : read.cells) finder.take(value, {});
  }
}

bool read_json_records(RowMaker& rows) {
  const std::string_view line = trim(*rows.text.peek());
  if (!has_any(line.substr(0, 1), "[{") && !line.starts_with("//") && !line.starts_with("/*")) return false;
  const bool is_whole = is_whole_value(rows.text.peek());
  // "[4,3,4,6]", "{1,2,3,4}" and "[4,3,4,6]: answer" are how people type a hand.
  const std::string_view group = line.substr(0, line.find_first_of("]}"));
  if (line[0] != '/' && group != line && !has_any(group.substr(1), "[{\"") &&
      (!is_whole || (!rows.options.hand_column && likeness(line, rows.options) == Likeness::sure)))
    return false;
  // JSON Lines whose first is broken: the next is a whole value of the same kind, and does not continue it.
  const std::string* second =
      is_whole || has_any(line.substr(line.size() - 1), "[{") ? nullptr : rows.text.peek(1);
  const bool is_lines =
      is_whole || (is_whole_value(second) && second->starts_with(line[0]) && !second->ends_with(','));
  is_lines ? read_json_lines(rows) : read_document(rows);
  return true;
}

}  // namespace make24::input
