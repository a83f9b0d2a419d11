// Looking ahead in a file of rows.
#pragma once

#include <deque>

#include "cli/input/batch.hpp"
#include "cli/input/lines.hpp"

namespace make24 {

struct Line {
  std::string text;
  std::size_t number = 0;
  bool cut = false;  // it goes on past kLongestRow
};

class LineQueue {
 public:
  explicit LineQueue(std::istream& input) : reader_(input, kLongestRow) {}

  // Null past the end. Looking beyond a line that is cut loses its rest.
  const Line* peek(std::size_t ahead = 0);
  // Whether `peek` would find a line without waiting for input.
  bool ready(std::size_t ahead) { return ahead < held_.size() || reader_.ready(); }
  void pop(std::size_t count = 1);
  // Takes the next line, or the next piece of `line` if that is cut.
  bool take_piece(Line& line);

 private:
  LineReader reader_;
  std::deque<Line> held_;
  bool ended_ = false;  // a terminal would wait again after its end of file
};

// An empty line, or one of empty cells, or a ruled line.
bool is_blank(std::string_view line);
// "#,hand", "#7,1 2 3 4" and "#N/A" are rows.
bool is_comment(std::string_view line);

Error row_too_long();

}  // namespace make24
