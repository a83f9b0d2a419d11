// Filling in the files of templates/. Their tags are a part of Mustache:
//
//   {{name}}               the field's value, escaped for HTML unless it is Markup
//   {{#name}}...{{/name}}  once for each row of a list, or once if the value is true, not 0 or not empty
//   {{^name}}...{{/name}}  once otherwise
//
// Inside a list, a name that the row lacks is looked for in the fields around it.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace make24 {

// Writes a part of the output that is our own, when its turn comes. A user's text is never Markup.
using Markup = std::function<void(std::ostream&)>;

struct Field;
using Fields = std::vector<Field>;
using Rows = std::vector<Fields>;

struct Field {
  std::string_view name;
  std::variant<std::string, std::int64_t, bool, Rows, Markup> value;
};

// The source must outlive the result, which throws std::logic_error at a tag that it cannot fill.
Markup fill(std::string_view source, Fields fields = {});

}  // namespace make24
