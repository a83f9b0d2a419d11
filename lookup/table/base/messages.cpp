#include "table/base/messages.hpp"

#include "table/base/errors.hpp"
#include "table/base/text.hpp"

namespace make24 {

std::string_view to_string(Language language) { return language == Language::zh ? "zh" : "en"; }

Result<Language> parse_language(std::string_view text) {
  const std::string_view locale = trim(text);
  const std::string name = lower(locale.substr(0, locale.find_first_of("-_")));
  for (const Language language : {Language::en, Language::zh})
    if (name == to_string(language)) return language;
  return bad_input(quote(text) + " is not a language of the messages: choose en or zh");
}

std::string say(const Message& message, Language language, std::initializer_list<std::string_view> values) {
  std::string_view pattern = language == Language::zh ? message.zh : message.en;
  std::string text;
  for (std::size_t at = 0; (at = pattern.find('{')) != std::string_view::npos;
       pattern.remove_prefix(at + 3)) {
    const auto index = static_cast<std::size_t>(pattern[at + 1] - '0');
    text.append(pattern.substr(0, at)).append(index < values.size() ? values.begin()[index] : "");
  }
  return text.append(pattern);
}

}  // namespace make24
