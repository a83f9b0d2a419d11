#include "publish/template.hpp"

#include <mustache.hpp>
#include <stdexcept>

namespace make24 {
namespace {

kainjow::mustache::data data_of(const Fields& value) {
  if (value.is_null() || value == Fields("")) return false;
  if (value.is_boolean()) return value.get<bool>();
  if (value.is_primitive()) return value.is_string() ? value.get<std::string>() : value.dump();
  using Type = kainjow::mustache::data::type;
  kainjow::mustache::data data(value.is_array() ? Type::list : Type::object);
  for (const auto& item : value.items())
    value.is_array() ? data.push_back(data_of(item.value())) : data.set(item.key(), data_of(item.value()));
  return data;
}

}  // namespace

std::string fill(std::string_view source, const Fields& fields) {
  kainjow::mustache::mustache parsed{std::string(source)};
  if (!parsed.is_valid()) throw std::logic_error(parsed.error_message());
  return parsed.render(data_of(fields));
}

}  // namespace make24
