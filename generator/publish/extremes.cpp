#include "publish/extremes.hpp"

#include "support/figures.hpp"

namespace make24 {

void Extremes::add(const std::string& name, double value, const std::string& text) {
  if (value > highest_.value) highest_ = {value, text};
  if (value < lowest_.value) lowest_ = {value, text};
  for (End* end : {&highest_, &lowest_})
    if (value == end->value) end->names.push_back(name);
}

std::string Extremes::End::phrase() const {
  constexpr std::size_t kMostNamed = 5;
  std::vector<std::string> shown = names;
  if (names.size() > kMostNamed) {
    shown.resize(kMostNamed);
    shown.back() = counted(static_cast<std::int64_t>(names.size() - kMostNamed + 1), "other");
  }
  std::string list = (names.size() == 1 ? "is " : "are ") + shown.front();
  for (std::size_t i = 1; i < shown.size(); ++i) list += (i + 1 == shown.size() ? " and " : ", ") + shown[i];
  return list + " (" + text + ")";
}

std::string Extremes::sentence(const std::string& measure) const {
  if (highest_.value <= lowest_.value) return {};
  return measure + ", the highest " + highest_.phrase() + ", and the lowest " + lowest_.phrase() + ". ";
}

std::string Extremes::mark(double value) const {
  if (highest_.value <= lowest_.value) return {};
  return value == highest_.value ? "highest" : value == lowest_.value ? "lowest" : "";
}

}  // namespace make24
