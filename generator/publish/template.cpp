#include "publish/template.hpp"

#include <stdexcept>
#include <utility>

#include "support/escape.hpp"

namespace make24 {
namespace {

// A row's fields, and those around it.
struct Scope {
  const Fields& fields;
  const Scope* outer;

  const Field& find(std::string_view name) const {
    for (const Field& field : fields)
      if (field.name == name) return field;
    if (outer == nullptr)
      throw std::logic_error("a template asks for the unknown field " + std::string(name));
    return outer->find(name);
  }
};

// Returns what comes before the mark, and leaves what comes after it.
std::string_view take_until(std::string_view& source, const std::string& mark) {
  const std::size_t at = source.find(mark);
  if (at == std::string_view::npos) throw std::logic_error("a template lacks " + mark);
  return std::exchange(source, source.substr(at + mark.size())).substr(0, at);
}

bool is_set(const Field& field) {
  if (const auto* text = std::get_if<std::string>(&field.value)) return !text->empty();
  if (const auto* number = std::get_if<std::int64_t>(&field.value)) return *number != 0;
  if (const auto* rows = std::get_if<Rows>(&field.value)) return !rows->empty();
  if (const auto* markup = std::get_if<Markup>(&field.value)) return *markup != nullptr;
  return std::get<bool>(field.value);
}

void write_value(const Field& field, std::ostream& out) {
  if (const auto* text = std::get_if<std::string>(&field.value)) {
    out << escape_html(*text);
  } else if (const auto* number = std::get_if<std::int64_t>(&field.value)) {
    out << *number;
  } else if (const Markup& markup = std::get<Markup>(field.value)) {
    markup(out);
  }
}

void render(std::string_view source, const Scope& scope, std::ostream& out) {
  while (source.find("{{") != std::string_view::npos) {
    out << take_until(source, "{{");
    const std::string_view tag = take_until(source, "}}");
    if (!tag.starts_with('#') && !tag.starts_with('^')) {
      write_value(scope.find(tag), out);
      continue;
    }
    const Field& field = scope.find(tag.substr(1));
    const std::string_view body = take_until(source, "{{/" + std::string(field.name) + "}}");
    if (is_set(field) != tag.starts_with('#')) continue;
    const auto* rows = std::get_if<Rows>(&field.value);
    if (rows == nullptr || rows->empty()) {
      render(body, scope, out);
    } else {
      for (const Fields& row : *rows) render(body, {row, &scope}, out);
    }
  }
  out << source;
}

}  // namespace

Markup fill(std::string_view source, Fields fields) {
  return [source, fields = std::move(fields)](std::ostream& out) { render(source, {fields, nullptr}, out); };
}

}  // namespace make24
