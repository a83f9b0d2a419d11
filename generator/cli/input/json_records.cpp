#include "cli/input/json_records.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/input/headers.hpp"

namespace make24 {

using Kind = JsonRecord::Kind;

bool JsonRecords::key(string_t& name) {
  key_ = name;
  return true;
}

bool JsonRecords::starts_list_of_rows(Kind kind, std::string_view text) const {
  const Likeness like = likeness(text, options_);
  if (record_.kind == Kind::object) {
    // {"hands": [...]}, but not {"hand": "1 2 3 4", "steps": [[...]]} or {"cards": [{"rank": 1}, ...]}.
    const Cells before(record_.keys.begin(), record_.keys.end() - 1);
    if (one_of_many_ || same_name(key_, "cards") || same_name(key_, "hand")) return false;
    return (kind != Kind::scalar || like >= Likeness::weak) &&
           std::none_of(before.begin(), before.end(),
                        [](const std::string& name) { return role_of(name) == Role::hand; });
  }
  if (kind == Kind::object) return true;
  if (one_of_many_ || like == Likeness::card) return false;
  return !options_.with_answers || like == Likeness::none;  // not ["3 3 8 8", "8/(3-8/3)"]
}

bool JsonRecords::begin(Kind kind, std::string_view text) {
  if (std::exchange(undecided_, false) && starts_list_of_rows(kind, text)) {
    row_depth_ = depth_;
    cell_depth_.reset();
    had_list_ = true;
  }
  if (depth_ == row_depth_) {
    record_ = {line_, kind, {}, {}};
    if (kind == Kind::scalar) record_.cells.emplace_back(text);
    return true;
  }
  if (cell_depth_) {
    // Of our own list of solutions, the first stands as the answer.
    std::string& cell = record_.cells.back();
    if (cell.empty() || record_.keys.empty() || record_.keys.back() != "solutions")
      cell.append(cell.empty() || text.empty() ? "" : " ").append(text);
    return true;
  }
  if (record_.kind == Kind::object && kind == Kind::object) return true;
  if (record_.cells.size() == kMostColumns) {
    error_ = too_many_columns();
    return false;
  }
  if (record_.kind == Kind::object) record_.keys.push_back(key_);
  record_.cells.emplace_back(trim(text));
  if (kind != Kind::scalar) cell_depth_ = depth_;
  return true;
}

bool JsonRecords::scalar(std::string_view text) {
  if (!begin(Kind::scalar, text)) return false;
  if (depth_ == row_depth_) take_(record_);
  if (depth_ == 1 && row_depth_ == 0 && record_.kind == Kind::object && !one_of_many_ &&
      role_of(key_) == Role::target)
    outer_target_ = text;
  return true;
}

bool JsonRecords::open(Kind kind) {
  if (depth_ == kDeepestJson) {
    error_ = {ErrorCode::too_large,
              "the JSON is nested too deeply: the limit is " + std::to_string(kDeepestJson)};
    return false;
  }
  const bool in_cell = cell_depth_.has_value();
  if (!begin(kind, "")) return false;
  undecided_ =
      kind == Kind::array && row_depth_ == 0 && !in_cell && (depth_ == 0 || record_.kind == Kind::object);
  ++depth_;
  return true;
}

namespace {

// Under `keep = none` a solvable puzzle has no solutions either.
bool says_solvable(const Cells& keys, const Cells& cells) {
  const auto key = std::find(keys.begin(), keys.end(), "solvable");
  return key != keys.end() && cells.at(static_cast<std::size_t>(key - keys.begin())) == "true";
}

}  // namespace

bool JsonRecords::close() {
  --depth_;
  const bool empty_list = std::exchange(undecided_, false) && depth_ == 0 && !one_of_many_;
  if (cell_depth_ == depth_) {
    cell_depth_.reset();
    if (!record_.keys.empty() && record_.keys.back() == "solutions" && record_.cells.back().empty() &&
        !says_solvable(record_.keys, record_.cells))
      record_.cells.back() = "no solution";
  }
  if (depth_ < row_depth_) {
    row_depth_ = 0;
    record_ = {line_, Kind::object, {}, {}};
  } else if (depth_ == row_depth_ && (depth_ > 0 || !had_list_) && !empty_list) {
    take_(record_);
  }
  if (depth_ == 0 && had_list_ && !outer_target_.empty())
    listener_.note("ignoring the target " + quote(outer_target_) +
                   " outside the list; give it with --target");
  return true;
}

bool JsonRecords::parse_error(std::size_t /*position*/, const std::string& token,
                              const nlohmann::json::exception& error) {
  // The library's own position counts from the start of this value, and its quotation may be of any length.
  const std::string_view message = error.what();
  const std::size_t dash = message.find(" - ");
  const std::string_view cause =
      dash == std::string_view::npos ? "a number is too large" : message.substr(dash + 3);
  constexpr std::size_t kShown = 24;
  error_.message = "invalid JSON: " + std::string(cause.substr(0, cause.find("; last read"))) + ", at " +
                   quote(token.substr(token.size() - std::min(token.size(), kShown)));
  return false;
}

}  // namespace make24
