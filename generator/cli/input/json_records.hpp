// JSON flattened into rows of cells while it is parsed, so that a list of any length takes constant memory.
#pragma once

#include <nlohmann/json.hpp>

#include "cli/input/cells.hpp"

namespace make24 {

struct JsonRecord {
  enum class Kind { scalar, array, object };

  std::size_t line = 0;
  Kind kind = Kind::scalar;
  Cells keys;   // of an object and the objects within it
  Cells cells;  // a list inside the row is one cell: its values, joined by spaces
};

// A top-level value is one row, unless it is a list of rows or an object around such a list.
class JsonRecords : public nlohmann::json::json_sax_t {
 public:
  // `line` is where the parser is. With `one_of_many`, as in JSON Lines, only a list of objects is opened up.
  JsonRecords(const BatchOptions& options, const BatchListener& listener, const std::size_t& line,
              bool one_of_many, std::function<void(JsonRecord&)> take)
      : options_(options),
        listener_(listener),
        line_(line),
        one_of_many_(one_of_many),
        take_(std::move(take)) {}

  // Why the parse stopped.
  const Error& error() const { return error_; }

  bool null() override { return scalar(""); }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override { return scalar(text); }
  bool string(string_t& text) override { return scalar(text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(string_t& name) override;
  bool start_object(std::size_t /*size*/) override { return open(JsonRecord::Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(JsonRecord::Kind::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t position, const std::string& token,
                   const nlohmann::json::exception& error) override;

 private:
  bool begin(JsonRecord::Kind kind, std::string_view text);
  bool starts_list_of_rows(JsonRecord::Kind kind, std::string_view text) const;
  bool scalar(std::string_view text);
  bool open(JsonRecord::Kind kind);
  bool close();

  const BatchOptions& options_;
  const BatchListener& listener_;
  const std::size_t& line_;
  bool one_of_many_;
  std::function<void(JsonRecord&)> take_;
  Error error_{ErrorCode::bad_input, {}};

  JsonRecord record_;
  std::string key_;
  std::string outer_target_;
  std::size_t depth_ = 0;
  std::size_t row_depth_ = 0;
  std::optional<std::size_t> cell_depth_;  // of the list that is being joined
  bool undecided_ = false;                 // a list has opened that may hold rows; its first value tells
  bool had_list_ = false;                  // so the top-level value is no row itself
};

}  // namespace make24
