#include "cli/input/batch.hpp"

#include "cli/input/formats.hpp"
#include "support/failure.hpp"

namespace make24 {
namespace {

void refuse_unless_text(std::string_view start) {
  if (start.starts_with("PK\3\4") || start.starts_with("\xD0\xCF\x11\xE0"))
    throw Failure("this is a workbook or an archive, not text: save it as CSV");
  if (start.starts_with("\x1F\x8B")) throw Failure("this is compressed: unpack it, or pipe it through zcat");
  if (start.find('\0') != std::string_view::npos) throw Failure("this is not text in UTF-8 or UTF-16");
}

}  // namespace

void BatchReader::read(const BatchListener& listener) {
  LineQueue queue(input_);
  while (queue.peek() != nullptr && !queue.peek()->cut &&
         (is_blank(queue.peek()->text) || is_comment(queue.peek()->text)))
    queue.pop();
  if (queue.peek() == nullptr) return;
  refuse_unless_text(queue.peek()->text);
  if (starts_json(queue, options_)) {
    read_json_rows(queue, options_, listener);
  } else {
    read_text_rows(queue, options_, listener);
  }
}

}  // namespace make24
